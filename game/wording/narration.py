"""One sentence for each event, as told to one seat."""

from collections.abc import Sequence
from functools import cached_property

from game import events as ev
from game.events import Cause, Event, WonBy
from game.records.cast import Portrait
from game.records.lineup import catch_is_credited
from game.records.record import Player, portraits_of
from game.scores import RoundScore
from game.wording.language import Language
from game.wording.names import (
    card_name,
    card_names,
    color_name,
    count_cards,
    plate_names,
    player_names,
    rank_name,
)


class Narrator:
    """Tells events in sentences. `you` is the seat that is spoken to; with None, all are called by name."""

    def __init__(self, language: Language, players: Sequence[Player], you: int | None) -> None:
        self.language = language
        self.players = players
        self.names = player_names(language, players)
        self.you = you

    @cached_property
    def portraits(self) -> tuple[Portrait, ...]:
        return portraits_of(self.players)

    @cached_property
    def plates(self) -> list[str]:
        """The names for places that may cut them short."""
        return plate_names(self.names)

    def _about(self, seat: int, yours: str, theirs: str, **fields: object) -> str:
        return (yours if seat == self.you else theirs).format(name=self.names[seat], **fields)

    def _between(self, seat: int, other: int, by_you: str, to_you: str, apart: str, **fields: object) -> str:
        theirs = to_you if other == self.you else apart
        return self._about(seat, by_you, theirs, other=self.names[other], **fields)

    def actor(self, event: Event) -> int | None:
        """Return the seat that the sentence is about. If a catcher is unknown, that is the seat caught."""
        if isinstance(event, ev.Caught) and not catch_is_credited(self.players, event.seat, event.target):
            return event.target
        return getattr(event, "seat", getattr(event, "dealer", None))

    def tell(self, event: Event) -> str:
        _ = self.language.gettext
        match event:
            case ev.DrewForDealer(leaders=[seat]):
                return self._about(seat, _("You drew highest, and deal"), _("{name} drew highest, and deals"))
            case ev.DrewForDealer():
                return _("A tie: they draw again")
            case ev.Dealt(dealer=seat):
                return self._about(seat, _("You deal"), _("{name} deals"))
            case ev.Turned(buried=True, card=card):
                text = _("The round cannot start on {card}: it goes under the pile")
                return text.format(card=card_name(self.language, card))
            case ev.Turned(card=card):
                return _("The first card is {card}").format(card=card_name(self.language, card))
            case ev.Played():
                return self._played(event)
            case ev.ColorNamed(seat=seat, color=color):
                return self._about(
                    seat,
                    _("You choose {color}"),
                    _("{name} chooses {color}"),
                    color=color_name(self.language, color),
                )
            case ev.Drew():
                return self._drew(event)
            case ev.Reshuffled(set_aside=0):
                return _("The discards are shuffled into a new pile")
            case ev.Reshuffled():
                return _("The discards and the knocked-out hands are shuffled into a new pile")
            case ev.Passed(seat=seat):
                return self._about(seat, _("You pass"), _("{name} passes"))
            case ev.Skipped(seat=seat):
                return self._about(seat, _("You lose your turn"), _("{name} loses a turn"))
            case ev.SkippedAll(seat=seat):
                return self._about(
                    seat,
                    _("Everybody is skipped: you go again"),
                    _("Everybody is skipped: {name} goes again"),
                )
            case ev.Reversed(direction=direction):
                return (
                    _("Play now runs clockwise") if direction == 1 else _("Play now runs counter-clockwise")
                )
            case ev.Threatened(seat=seat, until=until) if until:
                return self._about(
                    seat,
                    _("You face drawing until {color} comes"),
                    _("{name} faces drawing until {color} comes"),
                    color=color_name(self.language, until),
                )
            case ev.Threatened(seat=seat, total=total):
                return self._about(
                    seat,
                    _("You face {cards}"),
                    _("{name} faces {cards}"),
                    cards=count_cards(self.language, total),
                )
            case ev.Deflected(seat=seat, target=other, total=total):
                return self._between(
                    seat,
                    other,
                    _("You deflect {cards} to {other}"),
                    _("{name} deflects {cards} to you"),
                    _("{name} deflects {cards} to {other}"),
                    cards=count_cards(self.language, total),
                )
            case ev.Challenged():
                return f"{self.challenge(event)} {self.verdict(event)}"
            case ev.Called(seat=seat):
                return self._about(seat, _("You call UNO!"), _("{name} calls UNO!"))
            case ev.Exposed(seat=seat):
                return self._about(
                    seat, _("One card left: call UNO!"), _("{name} has one card, and has not called")
                )
            case ev.Caught(target=other) if self.actor(event) == other:
                return _("{name} is caught!").format(name=self.names[other])
            case ev.Caught(seat=seat, target=other):
                return self._between(
                    seat,
                    other,
                    _("You catch {other}!"),
                    _("{name} catches you!"),
                    _("{name} catches {other}!"),
                )
            case ev.Swapped(seat=seat, target=other):
                return self._between(
                    seat,
                    other,
                    _("You swap hands with {other}"),
                    _("{name} swaps hands with you"),
                    _("{name} swaps hands with {other}"),
                )
            case ev.Rotated():
                return _("Every hand moves on one seat")
            case ev.Flipped(night=night, discards=discards):
                if night:
                    text = _("Every card turns over: it is night, and {card} is on top")
                else:
                    text = _("Every card turns over: it is day, and {card} is on top")
                return text.format(card=card_name(self.language, discards[-1]))
            case ev.KnockedOut(seat=seat, count=count):
                return self._about(
                    seat,
                    _("You reach {cards}, and are knocked out"),
                    _("{name} reaches {cards}, and is knocked out"),
                    cards=count_cards(self.language, count),
                )
            case ev.Placed(seat=seat, place=place):
                return self._about(
                    seat,
                    _("You go out, in place {place}"),
                    _("{name} goes out, in place {place}"),
                    place=place,
                )
            case ev.WentOut(seat=seat, won_by=won_by):
                return self.round_won(seat, won_by)
        raise AssertionError(event)

    def details(self, event: Event) -> str:
        """Name the cards that the listener saw and that `tell` only counts, if there are any."""
        _ = self.language.gettext
        match event:
            case ev.Played(under=under) if under:
                return _("Under it: {cards}").format(cards=card_names(self.language, under))
            case ev.Drew(cards=cards) if len(cards) > 1 and all(cards):
                return _("Drawn: {cards}").format(cards=card_names(self.language, filter(None, cards)))
        return ""

    def round_won(self, seat: int, won_by: WonBy = WonBy.GOING_OUT) -> str:
        _ = self.language.gettext
        if won_by is WonBy.LASTING:
            return self._about(
                seat, _("You are the last one in, and win!"), _("{name} is the last one in, and wins")
            )
        return self._about(seat, _("You win the round!"), _("{name} wins the round"))

    def round_scored(self, score: RoundScore) -> str:
        """Return who won the round. A winner who still holds cards has outlasted everybody else."""
        return self.round_won(
            score.winner, WonBy.LASTING if score.hands[score.winner].cards else WonBy.GOING_OUT
        )

    def match_won(self, winners: Sequence[int]) -> str:
        _ = self.language.gettext
        if len(winners) == 1:
            return self._about(winners[0], _("You win the match!"), _("{name} wins the match"))
        first, second = sorted(winners, key=lambda seat: seat != self.you)
        yours, theirs = _("You and {other} win the match!"), _("{name} and {other} win the match")
        return self._about(first, yours, theirs, other=self.names[second])

    def challenge(self, event: ev.Challenged) -> str:
        _ = self.language.gettext
        return self._between(
            event.seat,
            event.accused,
            _("You challenge {other}."),
            _("{name} challenges you."),
            _("{name} challenges {other}."),
        )

    def verdict(self, event: ev.Challenged) -> str:
        """Say whether it was a bluff, and why if the listener was shown the hand."""
        _ = self.language.gettext
        seat, color = event.accused, color_name(self.language, event.color)
        if not event.bluff:
            return self._about(
                seat, _("No bluff: you held no {color}."), _("No bluff: {name} held no {color}."), color=color
            )
        if not event.proof:
            return _("A bluff: {name} had a card to play.").format(name=self.names[seat])
        if any(card.color is event.color for card in event.proof):
            return self._about(
                seat, _("A bluff: you held {color}."), _("A bluff: {name} held {color}."), color=color
            )
        yours, theirs = (
            _("A bluff: you held a matching {rank}."),
            _("A bluff: {name} held a matching {rank}."),
        )
        return self._about(seat, yours, theirs, rank=rank_name(self.language, event.top.rank))

    def _played(self, event: ev.Played) -> str:
        _ = self.language.gettext
        if event.jumped:
            yours, theirs = _("You jump in with {card}"), _("{name} jumps in with {card}")
        elif event.color and not event.card.color:
            yours, theirs = (
                _("You play {card} and choose {color}"),
                _("{name} plays {card} and chooses {color}"),
            )
        else:
            yours, theirs = _("You play {card}"), _("{name} plays {card}")
        color = color_name(self.language, event.color) if event.color else ""
        play = self._about(event.seat, yours, theirs, card=card_name(self.language, event.card), color=color)
        if not event.under:
            return play
        if event.card.effect.sweeps:
            text = _("{play}, with {cards} of its color")
        else:
            text = _("{play}, with {cards} of the same number")
        return text.format(play=play, cards=count_cards(self.language, len(event.under)))

    def _drew(self, event: ev.Drew) -> str:
        _ = self.language.gettext
        if not event.cards:
            return _("There is nothing left to draw")
        seen = event.cards[0] if len(event.cards) == 1 else None
        cards = card_name(self.language, seen) if seen else count_cards(self.language, len(event.cards))
        if event.cause is Cause.MISSED_CALL:
            yours, theirs = _("You draw {cards} for not calling"), _("{name} draws {cards} for not calling")
        elif event.until:
            yours, theirs = (
                _("You draw {cards}, looking for {color}"),
                _("{name} draws {cards}, looking for {color}"),
            )
        else:
            yours, theirs = _("You draw {cards}"), _("{name} draws {cards}")
        color = color_name(self.language, event.until) if event.until else ""
        return self._about(event.seat, yours, theirs, cards=cards, color=color)
