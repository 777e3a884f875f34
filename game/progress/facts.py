"""The one reader of events. It counts what a seat did, for the statistics, achievements and goals."""

from collections.abc import Container, Iterable, Sequence

from msgspec import Struct, structs

from game import events as ev
from game.cards import Card, Color
from game.events import Cause, Event, WonBy
from game.position import Position
from game.view import View


class Facts(Struct, array_like=True, gc=False):
    """What one seat did, and what was done to it, in one round or in several.

    Over several rounds, a field that begins with `most_` keeps its highest value, and the others add up.
    """

    cards_dealt: int = 0
    wilds_dealt: int = 0
    most_cards_held: int = 0

    cards_played: int = 0
    #: Colored cards that have no number.
    actions_played: int = 0
    #: Plays that changed the color without a wild.
    color_changes: int = 0
    flips: int = 0
    jumps: int = 0
    most_of_a_number: int = 0
    most_in_a_sweep: int = 0
    #: Plays with no other seat's turn between them.
    most_plays_in_a_row: int = 0
    most_cards_between_draws: int = 0
    swaps: int = 0
    most_cards_swapped_away: int = 0

    #: The cards that it drew on its turn, and those that it took for any other cause.
    cards_drawn: int = 0
    penalty_cards: int = 0
    #: The largest penalty that it took, leaving aside those for not calling.
    most_cards_taken: int = 0
    #: Penalty cards that it played on a pending penalty.
    stacks: int = 0
    deflections: int = 0
    most_cards_deflected: int = 0
    #: What the others took for its cards, or for challenging them in vain.
    cards_inflicted: int = 0
    #: The largest stack that it topped, and that somebody took.
    most_cards_stacked: int = 0
    #: The seats that its penalties knocked out, and those knocked out in any way while its card was on top.
    knockouts: int = 0
    knockouts_on_its_card: int = 0
    knocked_out: int = 0

    calls: int = 0
    missed_calls: int = 0
    catches: int = 0
    #: Catches made in its name with a button that several people share.
    shared_catches: int = 0
    bluffs: int = 0
    bluffs_exposed: int = 0
    challenged_in_vain: int = 0
    challenges: int = 0
    challenges_won: int = 0

    #: How often it played its last card, and how often that was of each kind.
    finishes: int = 0
    wild_finishes: int = 0
    wild_penalty_finishes: int = 0
    jump_finishes: int = 0
    night_finishes: int = 0
    rounds_won: int = 0
    #: Rounds won because all the others were knocked out.
    rounds_outlasted: int = 0

    @property
    def most_cards_at_once(self) -> int:
        return max(self.most_of_a_number, self.most_in_a_sweep)


def total(facts: Iterable[Facts]) -> Facts:
    columns = zip(Facts.__struct_fields__, zip(*map(structs.astuple, facts), strict=True), strict=False)
    return Facts(*(max(column) if name.startswith("most_") else sum(column) for name, column in columns))


def facts_so_far(view: View) -> Facts:
    """Return the total for the View's seat, over every round that it has witnessed."""
    return total(read_round(events, view.seat) for events in (*view.past, view.events))


def read_round(
    events: Sequence[Event], seat: int, opening: Position | None = None, shared: Container[int] = ()
) -> Facts:
    """Return a seat's facts from one round's events, of which it needs only what that seat may see.

    A prepared position has no deal among its events, and needs its `opening`. `shared` has the seats that
    this one catches with a shared button.
    """
    reader = _Reader(seat, shared)
    if opening:
        reader.begin_with(opening)
    for event in events:
        reader.read(event)
    return reader.facts


class _Reader:
    """Goes through the events, and remembers as much of the position as the facts need."""

    def __init__(self, seat: int, shared: Container[int]) -> None:
        self.facts = Facts()
        self._seat, self._shared = seat, shared
        self._held = self._plays_in_a_row = self._cards_since_draw = 0
        self._color: Color | None = None
        self._night = self._penalty_pending = self._played_last = False
        self._last_draw = Cause.TURN

    def begin_with(self, opening: Position) -> None:
        self._color, self._night = opening.color, opening.night
        self._dealt(opening.faces.hands[self._seat])

    def read(self, event: Event) -> None:
        facts, seat = self.facts, self._seat
        match event:
            case ev.Played():
                self._played(event)
            case ev.Drew():
                self._drew(event)
            # These say nothing, and are too common to be tried against every case below.
            case ev.Passed() | ev.Skipped() | ev.Reversed():
                pass
            case ev.Threatened():
                self._penalty_pending = True
            case ev.Called() if event.seat == seat:
                facts.calls += 1
            case ev.Caught() if event.seat == seat:
                facts.shared_catches += event.target in self._shared
                facts.catches += event.target not in self._shared
            case ev.Challenged() if event.seat == seat:
                facts.challenges += 1
                facts.challenges_won += event.bluff
            case ev.Challenged() if event.accused == seat:
                facts.bluffs_exposed += event.bluff
                facts.challenged_in_vain += not event.bluff
            case ev.Deflected() if event.seat == seat:
                facts.deflections += 1
                facts.most_cards_deflected = max(facts.most_cards_deflected, event.total)
            case ev.KnockedOut() if event.seat == seat:
                facts.knocked_out += 1
            case ev.KnockedOut() if self._played_last:
                facts.knockouts_on_its_card += 1
                facts.knockouts += self._last_draw in ev.INFLICTED
            case ev.Dealt():
                self._dealt(event.hands[seat])
            case ev.NewHands():
                self._hands_changed(event)
            case ev.Turned():
                self._color = event.card.color
            case ev.ColorNamed():
                self._color = event.color
            case ev.WentOut() if event.seat == seat:
                facts.rounds_won += 1
                facts.rounds_outlasted += event.won_by is WonBy.LASTING

    def _hold(self, count: int) -> None:
        self._held = count
        self.facts.most_cards_held = max(self.facts.most_cards_held, count)

    def _dealt(self, hand: Sequence[Card | None]) -> None:
        self.facts.cards_dealt = len(hand)
        self.facts.wilds_dealt = sum(card.rank.wild for card in hand if card)
        self._hold(len(hand))

    def _played(self, event: ev.Played) -> None:
        self._played_last = event.seat == self._seat
        if self._played_last:
            self._count_play(event)
        else:
            self._plays_in_a_row = 0
        self._color = event.color

    def _count_play(self, event: ev.Played) -> None:
        facts, card, count = self.facts, event.card, len(event.cards)
        wild, effect = card.color is None, card.effect
        facts.cards_played += count
        facts.actions_played += not wild and card.number is None
        facts.color_changes += not wild and card.color is not self._color
        facts.flips += effect.flips
        facts.jumps += event.jumped
        facts.bluffs += event.bluff
        facts.stacks += self._penalty_pending and effect.penalty > 0
        if effect.sweeps:
            facts.most_in_a_sweep = max(facts.most_in_a_sweep, count)
        else:
            facts.most_of_a_number = max(facts.most_of_a_number, count)
        self._plays_in_a_row += 1
        self._cards_since_draw += count
        facts.most_plays_in_a_row = max(facts.most_plays_in_a_row, self._plays_in_a_row)
        facts.most_cards_between_draws = max(facts.most_cards_between_draws, self._cards_since_draw)
        self._held -= count
        if not self._held:
            facts.finishes += 1
            facts.wild_finishes += wild
            facts.wild_penalty_finishes += wild and effect.penalty > 0
            facts.jump_finishes += event.jumped
            facts.night_finishes += self._night

    def _drew(self, event: ev.Drew) -> None:
        facts, cause, count = self.facts, event.cause, len(event.cards)
        self._last_draw = cause
        self._penalty_pending &= cause is Cause.MISSED_CALL
        if event.seat == self._seat:
            self._count_draw(cause, count)
        elif cause is Cause.TURN:
            self._plays_in_a_row = 0
        elif self._played_last and cause in ev.INFLICTED:
            facts.cards_inflicted += count
            if cause is Cause.PENALTY and not event.until:
                facts.most_cards_stacked = max(facts.most_cards_stacked, count)

    def _count_draw(self, cause: Cause, count: int) -> None:
        facts = self.facts
        self._hold(self._held + count)
        self._cards_since_draw = 0
        if cause is Cause.TURN:
            facts.cards_drawn += count
            return
        facts.penalty_cards += count
        if cause is Cause.MISSED_CALL:
            facts.missed_calls += 1
        else:
            facts.most_cards_taken = max(facts.most_cards_taken, count)

    def _hands_changed(self, event: ev.NewHands) -> None:
        facts, held = self.facts, len(event.hands[self._seat])
        if isinstance(event, ev.Swapped) and event.seat == self._seat:
            facts.swaps += 1
            facts.most_cards_swapped_away = max(facts.most_cards_swapped_away, self._held - held)
        elif isinstance(event, ev.Flipped):
            self._color, self._night = event.discards[-1].color, event.night
        self._hold(held)
