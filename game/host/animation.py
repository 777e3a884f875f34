"""How many seconds things take to show, at normal speed.

The window and a host's pacing import these. The page gets them from `uv run python -m tools.page.generate`.
"""

#: A card's flight, a word that is shouted at a seat, and the look on a face that gloats or winces.
FLIGHT, SHOUT, EXPRESSION = 0.32, 1.1, 2.2
#: The pauses for a lost turn and for a change of direction.
SKIP, REVERSE = 0.4, 0.45
#: How long a challenge's verdict stays on the page, without the hand and with it.
VERDICT, VERDICT_WITH_HAND = 3.0, 5.0
#: The page's mark on a seat that is knocked out, and the part of that time for which a result waits.
KNOCK_OUT, AFTER_KNOCK_OUT = 1.5, 0.8
#: When the page's wave of a Flip starts, how long it takes to cross the screen, and one card's turn.
FLIP_START, FLIP_WAVE, TURN_OVER = 0.38, 0.65, 0.36
#: A Lottery's cards are turned up one by one, faster if there are many, and the last is left to be seen.
PER_LOTTERY_CARD, LONGEST_LOTTERY, AFTER_LOTTERY = 0.3, 3.6, 0.8
#: The page shows the last card land before the result covers it.
BEFORE_RESULT = 1.2
