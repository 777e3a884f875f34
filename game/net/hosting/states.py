"""Makes a guest's state. All that it says of the cards comes from that guest's Update."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.cards import notation
from game.events import Event
from game.host.viewpoint import Viewpoint
from game.net.hosting.play import Play
from game.net.hosting.roster import Guest, Roster
from game.net.hosting.saved import Options
from game.net.hosting.words import words_for
from game.net.protocol import SeatState, State, Timer
from game.position import side_name
from game.records.record import portraits_of
from game.rules import Rules
from game.sight import Cards
from game.wording.language import Language
from game.wording.levels import describe_level
from game.wording.matches import kind_note
from game.wording.names import player_names, team_letter
from game.wording.network import chosen_seed_note, presence_note
from game.wording.options import describe_preset, goal, preset_of

_DISCARDS_SENT = 4


class Moment(NamedTuple):
    """What a table is like at one moment."""

    roster: Roster
    rules: Rules
    options: Options
    chosen_seed: bool
    #: None in the lobby.
    play: Play | None
    timer: Timer | None
    #: Whether moves have just been skipped.
    skipped: bool


def state_for(guest: Guest, moment: Moment, events: Sequence[Event] | None) -> State:
    """`events` have no card hidden yet. None stands for the start of a round or of a stream."""
    roster, play, language = moment.roster, moment.play, guest.language
    players, free = roster.players, roster.free_seats
    names = player_names(language, players)
    notes = [
        kind_note(language, play.session.kind) if play else "",
        chosen_seed_note(language) if moment.chosen_seed else "",
    ]
    state = State(
        stage="lobby",
        seat=guest.seat,
        step=0,
        names=tuple(
            "" if not play and seat in free and not players[seat].name else name
            for seat, name in enumerate(names)
        ),
        portraits=portraits_of(players),
        scores=(0,) * len(players),
        seats=tuple(_seat_state(language, moment, seat, seat in free) for seat in range(len(players))),
        language=language.code,
        rules=describe_preset(language, preset_of(moment.rules)).title,
        goal=goal(language, moment.rules),
        notes=tuple(filter(None, notes)),
        deck=moment.rules.deck,
        knockout=moment.rules.knockout,
        chosen_seed=moment.chosen_seed,
        hints=moment.options.hints,
        locked=moment.options.locked,
        watchers=sum(watcher.present for watcher in roster.watchers),
    )
    return _with_cards(state, guest, play, moment, events) if play else state


def _seat_state(language: Language, moment: Moment, seat: int, free: bool) -> SeatState:
    roster = moment.roster
    team = team_letter(seat, len(roster.planned)) if moment.rules.teams else ""
    guest, level = roster.in_seat(seat), roster.planned[seat].bot
    if level and not guest:
        return SeatState("bot", describe_level(language, level).title, team=team)
    away = not guest.present if guest else moment.play is not None
    stand_in = bool(moment.play and seat in moment.play.host.stand_ins)
    note = presence_note(language, away, stand_in)
    return SeatState("free" if free else "person", note, away, stand_in, bool(guest and guest.ready), team)


def _written(hands: Sequence[Cards]) -> tuple[str, ...]:
    return tuple(notation(filter(None, hand)) for hand in hands)


def _with_cards(
    state: State, guest: Guest, play: Play, moment: Moment, events: Sequence[Event] | None
) -> State:
    people = () if guest.seat is None else (guest.seat,)
    viewpoint = Viewpoint(play.host, people, skips_ahead=play.skips_ahead(guest))
    update = viewpoint.opening() if events is None else viewpoint.after(events)
    view, app = update.view, guest.saved.app
    return replace(
        state,
        stage=play.stage,
        step=play.step,
        scores=play.session.scores,
        round=update.round_number,
        deal=play.deal,
        hand="" if guest.seat is None else notation(view.hand),
        counts=view.counts,
        legal=tuple(map(str, view.legal)),
        events=update.events,
        top=str(view.top),
        color=view.color,
        turn=view.turn,
        direction=view.direction,
        pending=view.pending,
        exposed=tuple(sorted(view.exposed)),
        winner=view.winner,
        called=tuple(sorted(view.called)),
        drawn=view.drawn and str(view.drawn),
        draw_count=view.draw_count,
        discards=tuple(map(str, view.discards[-_DISCARDS_SENT:])),
        out=view.out,
        side=side_name(view.night) if view.backs else None,
        backs=_written(view.backs),
        draw_back=view.draw_back and str(view.draw_back),
        open_hands=_written(view.open_hands),
        may_skip=update.may_skip,
        rings=update.rings,
        timer=moment.timer,
        score=update.score,
        words=None if app else words_for(guest.language, update),
        # Whether the host is busy would tell of a bot that is about to jump in.
        update=replace(update, view=replace(view, past=()), host_busy=False, skipped=moment.skipped)
        if app
        else None,
        record=play.session.shareable_record() if app and play.stage == "match_over" else None,
    )
