"""What one seat did in a finished round, in the terms that the achievements ask about."""

from dataclasses import dataclass

from game import events as ev
from game.events import Cause, WonBy
from game.position import Start
from game.records.lineup import catch_is_credited
from game.records.record import Player
from game.round import Round
from game.stats.feats import Feats, count_feats


@dataclass
class Story:
    seats: int
    feats: Feats
    side_won: bool = False
    #: How this seat won the round, if it did, and what the other sides were left holding.
    won_by: WonBy | None = None
    points: int = 0
    #: The play that emptied its hand, and whether that was on the night side.
    last_play: ev.Played | None = None
    out_at_night: bool = False
    cards_dealt: int = 0
    cards_taken: int = 0
    largest_hand: int = 0
    #: The most plays in a row with no other seat's turn between them.
    longest_run: int = 0
    most_of_a_number: int = 0
    largest_sweep: int = 0
    #: The most cards that it was rid of by one swap of hands.
    best_swap: int = 0
    largest_deflection: int = 0
    #: The most cards that somebody took for a stack of which this seat played the last card.
    largest_stack: int = 0
    catches: int = 0
    bluffs_exposed: int = 0
    unchallenged_bluffs: int = 0


def story_of(round: Round, start: Start, players: tuple[Player, ...], seat: int, bluffs: int) -> Story:
    """`bluffs` is how often the seat bluffed, which the events do not tell."""
    feats = [Feats() for _ in players]
    count_feats(round.log, feats)
    hand, night = len(start.hands[seat].split()), start.side == "night"
    story = Story(len(players), feats[seat], cards_dealt=hand, largest_hand=hand, unchallenged_bluffs=bluffs)
    side = round.rules.side(seat, len(players))
    story.side_won = round.winner in side
    last_player, run = None, 0
    for event in round.log:
        match event:
            case ev.Played():
                last_player, run = event.seat, run + 1 if event.seat == seat else 0
                if event.seat == seat:
                    hand -= len(event.cards)
                    _note_play(story, event, run)
                    story.last_play, story.out_at_night = (None, False) if hand else (event, night)
            case ev.Drew() if event.seat == seat:
                hand += len(event.cards)
                story.cards_taken += len(event.cards)
            case ev.Drew(cause=Cause.TURN):
                run = 0
            case ev.Drew(cause=Cause.PENALTY, until=None) if last_player == seat:
                story.largest_stack = max(story.largest_stack, len(event.cards))
            case ev.NewHands():
                before, hand = hand, len(event.hands[seat])
                if isinstance(event, ev.Flipped):
                    night = event.night
                elif isinstance(event, ev.Swapped) and event.seat == seat:
                    story.best_swap = max(story.best_swap, before - hand)
            case ev.Deflected() if event.seat == seat:
                story.largest_deflection = max(story.largest_deflection, event.total)
            case ev.Caught() if event.seat == seat:
                story.catches += catch_is_credited(players, seat, event.target)
            case ev.Challenged(bluff=True):
                story.bluffs_exposed += event.seat == seat
                story.unchallenged_bluffs -= event.accused == seat
            case ev.WentOut() if event.seat == seat:
                story.won_by = event.won_by
                story.points = sum(round.worth(other) for other in range(len(players)) if other not in side)
        story.largest_hand = max(story.largest_hand, hand)
    return story


def _note_play(story: Story, play: ev.Played, run: int) -> None:
    story.longest_run = max(story.longest_run, run)
    if play.card.effect.sweeps:
        story.largest_sweep = max(story.largest_sweep, len(play.cards))
    else:
        story.most_of_a_number = max(story.most_of_a_number, len(play.cards))
