"""The achievements, and which of them a match has earned."""

from collections.abc import Callable
from typing import NamedTuple

from game.deeds.story import Story, story_of
from game.events import WonBy
from game.match import Match
from game.records.record import Record


class Victory(NamedTuple):
    """A match that a seat's side has won by playing it to its end."""

    experts_beaten: int
    hinted: bool
    in_a_team: bool
    rounds: int
    rounds_lost: int
    #: The most points by which it was behind the leader between two rounds.
    worst_gap: int


class Achievement(NamedTuple):
    #: It is stored, so it never changes.
    id: str
    #: Both are translated where they are shown.
    name: str
    line: str
    #: The names of its pictures: an icon, or cards or portraits to be fanned out.
    badge: str
    #: One of the two says what earns it.
    in_round: Callable[[Story], object] = lambda story: False
    in_match: Callable[[Victory], object] = lambda victory: False


def N_(text: str) -> str:
    """Babel extracts the texts that are marked with this name."""
    return text


def _went_out_on_a_wild_penalty(story: Story) -> bool:
    play = story.last_play
    return bool(play and not play.event.card.color and play.event.card.effect.penalty)


# fmt: off
ACHIEVEMENTS = (
    Achievement("first_round", N_("Down to None"), N_("Win a round."),
                "cards/R1", lambda story: story.side_won),
    Achievement("catch", N_("Eagle Eye"), N_("Catch somebody who forgot to call UNO."),
                "icons/eye", lambda story: story.catches),
    Achievement("challenge", N_("Lie Detector"), N_("Expose a bluff with a challenge."),
                "icons/danger", lambda story: story.challenges_won),
    Achievement("bluff", N_("Poker Face"), N_("Get away with a bluff, and win that round."),
                "cards/back cards/W4", lambda story: story.won_by and story.bluffs > story.found_out),
    Achievement("parting_gift", N_("Parting Gift"), N_("Go out with a wild that makes somebody draw."),
                "cards/W4", _went_out_on_a_wild_penalty),
    Achievement("clean_run", N_("Clean Run"), N_("Win a round from 7 cards or more without drawing any."),
                "icons/forward",
                lambda story: story.won_by and story.cards_dealt >= 7 and not story.cards_taken.total()),
    Achievement("long_way", N_("The Long Way Home"), N_("Win a round after holding 15 cards."),
                "cards/back cards/back cards/G1", lambda story: story.won_by and story.largest_hand >= 15),
    Achievement("solo", N_("Solo"), N_("Play 4 times in a row before anybody else gets a turn."),
                "cards/YS cards/GS cards/BS", lambda story: story.most_plays_in_a_row >= 4),
    Achievement("avalanche", N_("Avalanche"), N_("Top a stack that makes somebody draw 12 cards."),
                "cards/RD cards/YD cards/W4", lambda story: story.largest_stack >= 12),
    Achievement("jackpot", N_("Jackpot"), N_("Win a round with 200 points left in your rivals' hands."),
                "icons/star", lambda story: story.points >= 200),
    Achievement("full_house", N_("Full House"), N_("Win a round at a table of 8 or more."),
                "portraits/mina portraits/otto portraits/pim",
                lambda story: story.won_by and story.seats >= 8),
    Achievement("jump", N_("Out of Nowhere"), N_("Go out by jumping in."),
                "cards/B5 cards/B5", lambda story: story.last_play and story.last_play.event.jumped),
    Achievement("swap", N_("Fair Trade"), N_("Use a 7 to swap your hand for one with 5 fewer cards."),
                "icons/swap", lambda story: max(story.swaps, default=0) >= 5),
    Achievement("three", N_("Three of a Kind"), N_("Play 3 cards of one number at once."),
                "cards/R3 cards/Y3 cards/G3", lambda story: story.largest_play(sweep=False) >= 3),
    Achievement("deflect", N_("Return to Sender"), N_("Deflect a penalty of 4 cards or more."),
                "icons/deflect", lambda story: story.largest_deflection >= 4),
    Achievement("night", N_("Night Owl"), N_("Go out on the night side of Day and Night."),
                "icons/moon", lambda story: story.last_play and story.last_play.at_night),
    Achievement("flips", N_("Dusk till Dawn"), N_("Play 3 Flips in one round."),
                "cards/YF cards/VF", lambda story: story.feats.flips >= 3),
    Achievement("sweep", N_("Clean Sweep"), N_("Get rid of 5 cards at once with a Sweep."),
                "icons/sweep", lambda story: story.largest_play(sweep=True) >= 5),
    Achievement("knockout", N_("Lights Out"), N_("Knock somebody out with a penalty."),
                "cards/W10", lambda story: story.feats.knockouts),
    Achievement("lasting", N_("Last One Standing"), N_("Win a round because all the others are knocked out."),
                "icons/knockout", lambda story: story.won_by is WonBy.LASTING),
    Achievement("team", N_("Better Together"), N_("Win a match with a partner."),
                "portraits/lek portraits/dara", in_match=lambda victory: victory.in_a_team),
    Achievement("clean_sheet", N_("Unbeaten"), N_("Win every round of a match of 3 rounds or more."),
                "cards/B1 cards/G1 cards/Y1",
                in_match=lambda victory: victory.rounds >= 3 and not victory.rounds_lost),
    Achievement("comeback", N_("Comeback"), N_("Win a match after being 200 points behind."),
                "icons/reverse", in_match=lambda victory: victory.worst_gap >= 200),
    Achievement("experts", N_("Giant Killer"), N_("Win a match against 3 experts, without hints."),
                "icons/crown", in_match=lambda victory: victory.experts_beaten >= 3 and not victory.hinted),
)
# fmt: on


def achievements_of(record: Record, match: Match, seat: int) -> frozenset[str]:
    """`match` is the record replayed. Only finished rounds count, so that nothing gives a hand away."""
    rounds = match.rounds[: match.finished_rounds]
    stories = [
        story_of(round, deal.start, record.players, seat)
        for round, deal in zip(rounds, match.spelled_out(), strict=False)
    ]
    victory = _victory(record, match, seat) if seat in match.winners else None
    return frozenset(
        achievement.id
        for achievement in ACHIEVEMENTS
        if any(map(achievement.in_round, stories)) or (victory and achievement.in_match(victory))
    )


def _victory(record: Record, match: Match, seat: int) -> Victory:
    side = match.side(seat)
    leader = min if match.rules.scoring == "lowest" else max
    return Victory(
        sum(player.bot == "expert" for other, player in enumerate(record.players) if other not in side),
        record.hinted,
        match.rules.teams,
        len(match.rounds),
        sum(round.winner not in side for round in match.rounds),
        max(abs(leader(round.scores) - round.scores[seat]) for round in match.rounds),
    )
