"""A position in words, for a client that holds no rule."""

from game.cards import Card
from game.events import WentOut
from game.host.timeline import last_player
from game.host.updates import Update
from game.moves import Action, Move
from game.net.hosting.play import Play
from game.net.protocol import HeldCard, Offer, SeatWords, Words
from game.records.cast import Mood, portrait_picture
from game.refusals import why_not
from game.view import View
from game.wording.choices import color_question, warning
from game.wording.language import Language
from game.wording.moods import moods_at
from game.wording.names import card_name, color_title
from game.wording.narration import Narrator
from game.wording.network import bot_played, stand_in_name
from game.wording.page import left_note, limit_note, seen_cards
from game.wording.prompts import button_label, prompt, refusal
from game.wording.results import describe_result, tie_note
from game.wording.spoken import catch

_LOG_LENGTH, _MOST_TOLD = 12, 3


def stand_in_note(language: Language, play: Play, update: Update) -> str:
    """Tell a person what the bot that stands in for them has done lately in this round."""
    seat = update.you
    if seat is None or seat not in play.stand_ins or play.session.over:
        return ""
    narrator, events = Narrator(language, update.players, None), update.view.events
    narrator.names[seat] = stand_in_name(language)
    own = [event for event in events[play.stood_in_since.get(seat, 0) :] if narrator.actor(event) == seat]
    return bot_played(language, list(map(narrator.tell, own[-_MOST_TOLD:])))


def words_for(language: Language, update: Update, halted: bool) -> Words:
    """Put a position into words. Nobody is prompted at a table that is `halted`."""
    view, score = update.view, update.score
    narrator = Narrator(language, update.players, update.you)
    hand = () if update.face_down else view.hand
    held = {card: _held(language, view, card) for card in set(hand)}
    ending = view.events[-1] if view.events else None
    may_draw = view.moves(Action.DRAW) or view.moves(Action.ACCEPT)
    player = last_player(view.events)
    moods = {seat: mood for event in update.events for seat, mood in moods_at(event, player).items()}
    caption, results = tie_note(language, score, view.rules) if score else "", ("",) * len(view.counts)
    if score and score.match_end:
        caption, results = describe_result(language, score.match_end)
    return Words(
        prompt="" if halted else prompt(narrator, view),
        events=tuple(map(narrator.tell, update.events)),
        log=tuple(map(narrator.tell, view.events[-_LOG_LENGTH:])),
        top=card_name(language, view.top),
        draw_back=card_name(language, view.draw_back) if view.draw_back else "",
        seats=tuple(
            _about_seat(narrator, view, seat, moods.get(seat), result) for seat, result in enumerate(results)
        ),
        hand=tuple(map(held.__getitem__, sorted(hand, key=view.deck.faces.index))),
        offers=tuple(Offer(str(move), _label(narrator, view, move)) for move in view.legal if not move.card),
        why_not_draw="" if may_draw or update.face_down else _why_not(language, view, Action.DRAW),
        why_not_call=""
        if view.moves(Action.UNO) or update.face_down
        else _why_not(language, view, Action.UNO),
        color_question=color_question(language, view, None),
        round_result=narrator.tell(ending) if isinstance(ending, WentOut) else "",
        match_result=narrator.match_won(score.match_end.winners) if score and score.match_end else "",
        result_caption=caption,
    )


def _why_not(language: Language, view: View, action: Action, card: Card | None = None) -> str:
    return refusal(language, view, why_not(view, Move(view.seat, action, card)), card)


def _held(language: Language, view: View, card: Card) -> HeldCard:
    name, moves = card_name(language, card), tuple(map(str, view.plays_of([card])))
    if not moves:
        return HeldCard(str(card), name, why_not=_why_not(language, view, Action.PLAY, card))
    return HeldCard(
        str(card), name, moves, bluff=view.would_bluff(card), warning=warning(language, view, card)
    )


def _about_seat(narrator: Narrator, view: View, seat: int, mood: Mood | None, result: str) -> SeatWords:
    language = narrator.language
    near = view.rules.near_knockout(view.counts[seat])
    cards = "" if seat == narrator.you else seen_cards(language, view, seat)
    return SeatWords(
        left_note(language, view, seat),
        limit_note(language, view.rules.knockout) if near else "",
        cards,
        portrait_picture(narrator.portraits[seat], mood) if mood else "",
        result,
    )


def _label(narrator: Narrator, view: View, move: Move) -> str:
    if move.color:
        return color_title(narrator.language, move.color)
    if move.target is not None:
        return catch(narrator.language, narrator.names[move.target])
    return button_label(narrator.language, view, move.action)
