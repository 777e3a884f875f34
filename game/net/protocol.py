"""What a host and its guests say to each other. `docs/developers/network.md` describes it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.cards import Color
from game.errors import GameError
from game.events import Event
from game.host.updates import Ring, Update
from game.records.cast import Portrait
from game.records.record import Record
from game.rules import DeckName
from game.scores import RoundScore
from game.wording.network import Reaction, RefusalReason

PROTOCOL = 1
#: Seconds between the comment lines of a stream.
HEARTBEAT = 2.0
#: A client gives a stream up, and opens a new one, after this many seconds without a line.
LONGEST_SILENCE = 5.0

Stage = Literal["lobby", "playing", "round_over", "match_over"]
Token = Annotated[str, Meta(pattern="^[0-9A-Za-z_-]{1,200}\\Z")]
_Short = Annotated[str, Meta(max_length=200)]


class RefusalError(GameError):
    """A request that the host turns down. The message is for people, in the language of whoever asked."""

    def __init__(self, reason: RefusalReason | str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class Refusal(Struct):
    reason: str
    message: str


class Join(Struct, kw_only=True):
    protocol: int
    code: _Short
    name: _Short = ""
    language: _Short = "en"
    watch: bool = False
    #: Whether the client is a copy of the game, which wants `update` and `record` in place of `words`.
    app: bool = False
    portrait: Portrait | None = None


class Joined(Struct):
    seat: int | None
    token: Token


class MakeMove(Struct, frozen=True):
    move: _Short
    #: A call or a catch needs none.
    step: int | None = None


class Ready(Struct):
    """Ready for the next round, or for a rematch."""


class Pulse(Struct):
    """The client is still reading. Once it has sent one, it counts as away when they stop."""


class Back(Struct):
    """The person takes their seat back from the bot that has been playing for them."""


class Leave(Struct):
    """In the lobby this frees the seat. In a match the seat stays the person's, who is then away."""


class Skip(Struct):
    """Skip to the round's result once no person is still in it, or to the only person's next decision."""


class AskHint(Struct):
    pass


class React(Struct):
    reaction: Reaction


class Speak(Struct):
    """Change the language of this client's states."""

    language: _Short


Request = MakeMove | Ready | Pulse | Back | Leave | Skip | AskHint | React | Speak
#: Each is posted to `/api/NAME`.
REQUESTS: dict[str, type[Request]] = {
    "move": MakeMove,
    "ready": Ready,
    "pulse": Pulse,
    "back": Back,
    "leave": Leave,
    "skip": Skip,
    "hint": AskHint,
    "react": React,
    "language": Speak,
}


class Done(Struct, omit_defaults=True):
    """The answer to a request that was granted. Only a hint fills it."""

    move: str = ""
    text: str = ""


class SeatState(Struct, frozen=True):
    #: "free" is a seat that waits for a person.
    holder: Literal["person", "bot", "free"]
    #: The bot's level, or that the person is away, in words.
    note: str = ""
    away: bool = False
    #: Whether a bot plays for the person.
    stand_in: bool = False
    ready: bool = False
    #: The letter that partners share.
    team: str = ""


class Remark(Struct, frozen=True):
    seat: int
    reaction: Reaction
    text: str


class Timer(Struct, frozen=True):
    """When it runs out, a bot plays for the seat on turn, or the next round is dealt."""

    seconds_left: float
    length: float


class HeldCard(Struct, frozen=True, omit_defaults=True):
    card: str
    name: str
    #: The legal ways to play it alone: one for each color or seat that it could name.
    #: Those that take more cards along can be hundreds, and stand only in the state's `legal`.
    moves: tuple[str, ...] = ()
    #: Why it cannot be played, if it has no moves.
    why_not: str = ""
    bluff: bool = False
    #: What the player should know before playing it: that it is a bluff, or would hit themselves.
    warning: str = ""


class SeatWords(Struct, frozen=True, omit_defaults=True):
    #: That the seat was knocked out, or its place. It is empty while the seat is in the round.
    left: str = ""
    #: How near its hand is to a knock-out, if it is near.
    danger: str = ""
    #: The names of the faces and the backs that this client sees of it.
    cards: str = ""
    #: The picture that its portrait changes to for a moment, if the new events make it gloat or wince.
    expression: str = ""
    #: What stands beside it in the result of the match.
    result: str = ""


class Offer(Struct, frozen=True):
    """A legal move that needs no card."""

    move: str
    label: str


class Words(Struct, frozen=True, kw_only=True):
    """The position in the client's language, so that the client needs no rule."""

    #: What this seat may do now. It is empty when there is nothing to decide.
    prompt: str
    #: One sentence for each of the state's `events`.
    events: tuple[str, ...]
    #: The round's latest sentences, oldest first.
    log: tuple[str, ...]
    #: The top card's name.
    top: str
    #: The name of the back that the draw pile shows, if it shows one.
    draw_back: str
    seats: tuple[SeatWords, ...]
    #: Sorted by color.
    hand: tuple[HeldCard, ...]
    offers: tuple[Offer, ...]
    #: Why the draw pile cannot be pressed, and why UNO cannot be called. Each is empty if it can.
    why_not_draw: str
    why_not_call: str
    #: What the picker asks, if the offers are colors.
    color_question: str
    #: Who has won the round, and the match.
    round_result: str
    match_result: str
    #: What the places of the match go by, or why a match goes on past its target.
    result_caption: str


class State(Struct, frozen=True, kw_only=True):
    """All that one client may know. In the lobby, the fields from `round` on are empty."""

    stage: Stage
    seat: int | None
    step: int
    names: tuple[str, ...]
    portraits: tuple[Portrait, ...]
    scores: tuple[int, ...]
    seats: tuple[SeatState, ...]
    language: str
    #: The name of the rules, the goal, and whatever else everybody has to be told, such as a chosen seed.
    rules: str
    goal: str
    notes: tuple[str, ...]
    deck: DeckName
    #: The size at which a hand is knocked out, or 0.
    knockout: int
    chosen_seed: bool
    hints: bool
    locked: bool
    watchers: int
    #: A reaction that somebody has just sent.
    remark: Remark | None = None

    round: int = 0
    #: The step at which this round was dealt, which tells one round from every other.
    deal: int = 0
    hand: str = ""
    counts: tuple[int, ...] = ()
    legal: tuple[str, ...] = ()
    events: tuple[Event, ...] = ()
    top: str | None = None
    color: Color | None = None
    turn: int | None = None
    direction: int = 1
    pending: int = 0
    exposed: tuple[int, ...] = ()
    winner: int | None = None
    called: tuple[int, ...] = ()
    drawn: str | None = None
    draw_count: int = 0
    #: The latest discards, top card last.
    discards: tuple[str, ...] = ()
    #: The seats that have left the round, in the order in which they did.
    out: tuple[int, ...] = ()
    #: If the cards have two faces: the side in play, each seat's backs, and the back of the next card.
    #: Here and in `open_hands`, a hand that this client may not see is an empty string.
    side: str | None = None
    backs: tuple[str, ...] = ()
    draw_back: str | None = None
    open_hands: tuple[str, ...] = ()
    may_skip: bool = False
    rings: tuple[Ring, ...] = ()
    timer: Timer | None = None
    score: RoundScore | None = None
    words: Words | None = None
    update: Update | None = None
    #: It is sent only once the match is over.
    record: Record | None = None
