"""A position, its round and its rules in words, for a client that holds no rule."""

from functools import cache, lru_cache

from game.cards import Card
from game.deck import Deck
from game.events import Exposed, WentOut
from game.host.timeline import last_player
from game.host.updates import Update
from game.moves import Action, Move
from game.net.hosting.play import Play
from game.net.protocol import HeldCard, Line, Offer, SeatWords, Words
from game.records.cast import Mood, portrait_picture
from game.refusals import why_not
from game.rules import Rules
from game.view import View
from game.wording.card_notes import card_note, held_card_note
from game.wording.choices import color_question, warning
from game.wording.language import Language
from game.wording.log import latest_news, log_lines, logged
from game.wording.moods import moods_at
from game.wording.names import card_name, color_title
from game.wording.narration import Narrator
from game.wording.network import bot_played, stand_in_name
from game.wording.options import value_name
from game.wording.page import left_note, limit_note, seen_cards
from game.wording.prompts import button_label, prompt, refusal
from game.wording.results import describe_result, tie_note
from game.wording.rulebook import rulebook
from game.wording.spoken import catch

_MOST_TOLD = 3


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
        latest=_latest(narrator, update),
        top=card_name(language, view.top),
        top_note=card_note(language, view.top, view.rules, len(view.seats_in)),
        draw_back=card_name(language, view.draw_back) if view.draw_back else "",
        seats=_about_seats(narrator, view, moods, results),
        hand=() if update.face_down else _hand(language, view),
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


def rules_lines(language: Language, rules: Rules) -> tuple[Line, ...]:
    """The page has no control that names the deck, so the first paragraph does."""
    deck, *paragraphs = rulebook(language, rules)
    return (
        Line(value_name(language, "deck", rules.deck), deck.detail),
        *(
            Line(each.title, each.detail, not each.detail, None, tuple(map(str, each.cards)), each.night)
            for each in paragraphs
        ),
    )


def round_lines(language: Language, update: Update) -> tuple[Line, ...]:
    narrator, view = Narrator(language, update.players, update.you), update.view
    return tuple(
        Line(sentence, details, seat=seat, cards=(str(card),) if card else (), night=night)
        for seat, sentence, details, card, night in log_lines(narrator, logged(view.events), view.night)
    )


def _latest(narrator: Narrator, update: Update) -> str:
    """A seat is told of its own ring first, and of another only if it may catch. A watcher is told of any."""
    ringing = [ring.seat for ring in update.rings]
    if update.you is not None:
        concerned = (update.you, *(move.target for move in update.shouts))
        ringing = [seat for seat in concerned if seat is not None and seat in ringing]
    return narrator.tell(Exposed(ringing[0])) if ringing else latest_news(narrator, update.view.events)


def _why_not(language: Language, view: View, action: Action, card: Card | None = None) -> str:
    return refusal(language, view, why_not(view, Move(view.seat, action, card)), card)


def _hand(language: Language, view: View) -> tuple[HeldCard, ...]:
    hand = sorted(view.hand, key=_places(view.deck).__getitem__)
    if view.choices or not hand:
        return tuple(_held(language, view, card) for card in hand)
    # A seat with nothing to decide has the same reason for every card.
    why_not, seats = _why_not(language, view, Action.PLAY, hand[0]), len(view.seats_in)
    return tuple(_resting(language, card, view.rules, seats, why_not) for card in hand)


@cache
def _places(deck: Deck) -> dict[Card, int]:
    return {card: place for place, card in enumerate(deck.faces)}


@lru_cache(4096)
def _resting(language: Language, card: Card, rules: Rules, seats: int, why_not: str) -> HeldCard:
    note = card_note(language, card, rules, seats)
    return HeldCard(str(card), card_name(language, card), note, why_not=why_not)


def _held(language: Language, view: View, card: Card) -> HeldCard:
    name, moves = card_name(language, card), tuple([str(move) for move in view.plays(card) if not move.more])
    note = held_card_note(language, view, card)
    if not moves:
        return HeldCard(str(card), name, note, why_not=_why_not(language, view, Action.PLAY, card))
    return HeldCard(
        str(card), name, note, moves, bluff=view.would_bluff(card), warning=warning(language, view, card)
    )


def _about_seats(
    narrator: Narrator, view: View, moods: dict[int, Mood], results: tuple[str, ...]
) -> tuple[SeatWords, ...]:
    if not (moods or any(results) or view.out or view.open_hands or view.backs or view.rules.knockout):
        return (SeatWords(),) * len(results)
    return tuple(
        _about_seat(narrator, view, seat, moods.get(seat), each) for seat, each in enumerate(results)
    )


def _about_seat(narrator: Narrator, view: View, seat: int, mood: Mood | None, result: str) -> SeatWords:
    language, near = narrator.language, view.rules.near_knockout(view.counts[seat])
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
