"""What one seat did in a round, in the terms that the achievements and the Tour's goals ask about."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game import events as ev
from game.cards import Card, Color, parse_card, parse_color
from game.deeds.feats import Feats, count_feats
from game.events import Cause, Event, WonBy
from game.position import Start
from game.records.lineup import catch_is_credited
from game.records.record import Player
from game.round import Round
from game.rules import Rules
from game.view import View


class Play(NamedTuple):
    """One of the seat's own plays."""

    event: ev.Played
    #: The color that was in force before it.
    on_color: Color | None
    at_night: bool
    answers_penalty: bool
    bluff: bool
    empties_hand: bool


@dataclass
class Story:
    seats: int
    feats: Feats
    plays: list[Play] = field(default_factory=list)
    side_won: bool = False
    #: How this seat won the round, if it did, and what the other sides were left holding.
    won_by: WonBy | None = None
    points: int = 0
    cards_dealt: int = 0
    cards_taken: Counter[Cause] = field(default_factory=Counter)
    largest_hand: int = 0
    #: The most plays in a row with no other seat's turn between them.
    most_plays_in_a_row: int = 0
    #: The most cards that it played without taking one in between.
    most_cards_between_draws: int = 0
    #: For each swap of hands that it chose, how many cards it was rid of.
    swaps: list[int] = field(default_factory=list)
    largest_deflection: int = 0
    #: What the others took for its penalty cards, or for challenging them in vain.
    cards_inflicted: int = 0
    #: The most cards that somebody took for a stack of which this seat played the last card.
    largest_stack: int = 0
    #: How many others were knocked out while its card was on top, whether by a penalty or by drawing.
    knocked_out_on_its_card: int = 0
    catches: int = 0
    challenges_won: int = 0
    #: How often it was challenged and had bluffed, and how often it had not.
    found_out: int = 0
    challenged_in_vain: int = 0

    @property
    def last_play(self) -> Play | None:
        """The play that emptied its hand, if one did."""
        return next((play for play in self.plays if play.empties_hand), None)

    @property
    def bluffs(self) -> int:
        return sum(play.bluff for play in self.plays)

    def largest_play(self, sweep: bool) -> int:
        """The most cards that went down at once with a Sweep, or else with several of a number."""
        events = (play.event for play in self.plays)
        return max((len(event.cards) for event in events if event.card.effect.sweeps == sweep), default=0)


def stories_so_far(view: View) -> list[Story]:
    """One for each round that the View's seat has witnessed. A View does not tell the `points`."""
    rounds = (*view.past, view.events)
    return [_Reader(view.rules, len(view.counts), view.seat).read(events) for events in rounds]


def story_of(round: Round, start: Start, players: Sequence[Player], seat: int) -> Story:
    """The story of a finished round. `start` is its opening, as `Match.spelled_out` writes it."""
    reader = _Reader(round.rules, len(players), seat)
    reader.begin_with(start)
    story = reader.read(
        [
            event
            for event in round.log
            if not isinstance(event, ev.Caught) or catch_is_credited(players, event.seat, event.target)
        ]
    )
    story.points = round.points if round.winner == seat else 0
    return story


def _faces(cards: str) -> list[Card]:
    return [parse_card(card.partition("/")[0]) for card in cards.split()]


class _Reader:
    """Goes through the events of one round, and keeps as much of the position as the story needs."""

    def __init__(self, rules: Rules, seats: int, seat: int) -> None:
        self._rules, self._seat = rules, seat
        self._feats = [Feats() for _ in range(seats)]
        self._story = Story(seats, self._feats[seat])
        self._hand: list[Card | None] = []
        self._top: Card | None = None
        self._color: Color | None = None
        self._night = self._threatened = self._played_last = False
        self._plays_in_a_row = self._cards_since_draw = 0

    def begin_with(self, start: Start) -> None:
        """A prepared position has no deal and no first card among its events."""
        self._hand = [*_faces(start.hands[self._seat])]
        self._story.cards_dealt = self._story.largest_hand = len(self._hand)
        self._night = start.side == "night"
        if start.color:
            self._top, self._color = _faces(start.discard)[-1], parse_color(start.color)

    def read(self, events: Sequence[Event]) -> Story:
        count_feats(events, self._feats)
        for event in events:
            self._count(event)
            self._follow(event)
            if len(self._hand) > self._story.largest_hand:
                self._story.largest_hand = len(self._hand)
        return self._story

    def _count(self, event: Event) -> None:
        """Add the event to the story. The position is still the one before it."""
        story, seat = self._story, self._seat
        match event:
            case ev.Dealt():
                story.cards_dealt = len(event.hands[seat])
            case ev.Played() if event.seat == seat:
                self._count_play(event)
            case ev.Drew() if event.seat == seat:
                story.cards_taken[event.cause] += len(event.cards)
            case ev.Drew() if self._played_last and event.cause in ev.INFLICTED:
                story.cards_inflicted += len(event.cards)
                if event.cause is Cause.PENALTY and not event.until:
                    story.largest_stack = max(story.largest_stack, len(event.cards))
            case ev.KnockedOut() if self._played_last and event.seat != seat:
                story.knocked_out_on_its_card += 1
            case ev.Swapped() if event.seat == seat:
                story.swaps.append(len(self._hand) - len(event.hands[seat]))
            case ev.Deflected() if event.seat == seat:
                story.largest_deflection = max(story.largest_deflection, event.total)
            case ev.Caught() if event.seat == seat:
                story.catches += 1
            case ev.Challenged() if event.seat == seat:
                story.challenges_won += event.bluff
            case ev.Challenged() if event.accused == seat:
                story.found_out += event.bluff
                story.challenged_in_vain += not event.bluff
            case ev.WentOut():
                story.side_won = event.seat in self._rules.side(seat, story.seats)
                story.won_by = event.won_by if event.seat == seat else None

    def _count_play(self, event: ev.Played) -> None:
        story = self._story
        bluff, empties = self._is_bluff(event.card), len(event.cards) == len(self._hand)
        story.plays.append(Play(event, self._color, self._night, self._threatened, bluff, empties))
        self._plays_in_a_row += 1
        self._cards_since_draw += len(event.cards)
        story.most_plays_in_a_row = max(story.most_plays_in_a_row, self._plays_in_a_row)
        story.most_cards_between_draws = max(story.most_cards_between_draws, self._cards_since_draw)

    def _follow(self, event: Event) -> None:
        """Bring the position up to date."""
        seat = self._seat
        match event:
            case ev.Played():
                self._top, self._color, self._threatened = event.card, event.color, False
                self._played_last = event.seat == seat
                if self._played_last:
                    # The View of a prepared position has no event that brought the first hand.
                    for card in event.cards:
                        if card in self._hand:
                            self._hand.remove(card)
                else:
                    self._plays_in_a_row = 0
            case ev.Drew():
                if event.cause is not Cause.MISSED_CALL:
                    self._threatened = False
                if event.seat == seat:
                    self._hand += event.cards
                    self._cards_since_draw = 0
                elif event.cause is Cause.TURN:
                    self._plays_in_a_row = 0
            case ev.Turned():
                self._top, self._color = event.card, event.card.color
            case ev.ColorNamed():
                self._color, self._threatened = event.color, False
            case ev.Threatened():
                self._threatened = event.seat == seat
            case ev.NewHands():
                self._hand = list(event.hands[seat])
                if isinstance(event, ev.Flipped):
                    self._top = top = event.discards[-1]
                    self._color, self._night = top.color, event.night

    def _is_bluff(self, card: Card) -> bool:
        """A bluff that nobody challenges leaves no event, so it is judged here as `bluff_proof` does."""
        if not card.effect.challengeable or self._threatened or self._rules.wild_four != "challenge":
            return False
        rank = self._top.rank if self._top and self._rules.bluff == "match" else None
        return any(
            held and held.color and (held.color is self._color or held.rank is rank) for held in self._hand
        )
