"""What a host tells a table. All of it is plain data that survives JSON."""

from msgspec import Struct

from game.cards import Card
from game.events import Event
from game.moves import Move
from game.records.identity import Kind
from game.records.record import Player
from game.scores import RoundScore
from game.view import View
from game.wording.network import Reaction


class Ring(Struct, frozen=True):
    """A catch window that is still running."""

    seat: int
    #: From 1 down to 0.
    share_left: float
    #: Its whole length, in seconds.
    length: float
    #: The seconds at its start in which a person cannot be caught. It is 0 for a bot.
    safe: float = 0

    @property
    def elapsed(self) -> float:
        return (1 - self.share_left) * self.length


class Update(Struct, frozen=True, kw_only=True):
    """What has just happened, and the position that it led to, as one screen may see them."""

    players: tuple[Player, ...]
    round_number: int
    kind: Kind = "practice"
    hinted: bool = False
    view: View
    #: Empty when only time has passed. A round's first Update has the deal, if nobody has moved yet.
    events: tuple[Event, ...] = ()
    rings: tuple[Ring, ...] = ()
    #: The calls and catches that may be made from this screen.
    shouts: tuple[Move, ...] = ()
    #: Whether the host will go on by itself: a ring is running, or a bot's move or a forced one is due.
    host_busy: bool = False
    #: Whether this screen may skip to a person's next decision, or to the result if none is in the round.
    may_skip: bool = False
    #: Whether moves were skipped. Then there are no events, and the position is shown with no motion.
    skipped: bool = False
    score: RoundScore | None = None

    #: Whether several people take turns at this screen, so that nobody is "you".
    shared: bool = False
    #: Whether the screen shows only what all its people may see, as it does between their turns.
    face_down: bool = False
    #: The person who has to pick up their cards for play to go on.
    awaited: int | None = None
    #: Whether the people at a shared screen see each other's hands, and so need no hand-over.
    open_table: bool = False
    #: The events that only the person at a shared screen may see, shown before their hand is hidden.
    private_events: tuple[Event, ...] = ()

    #: Why a distant host did not make the move that this screen sent.
    refusal: str = ""
    #: The seat that has just sent a reaction over the network, and which.
    reaction: tuple[int, Reaction] | None = None

    #: The draw pile from the top. It is empty unless all cards lie face up.
    open_pile: tuple[Card, ...] = ()

    @property
    def you(self) -> int | None:
        """The seat that sentences call "you", or None on a shared screen."""
        return None if self.shared else self.view.seat
