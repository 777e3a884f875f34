"""How far over the network the game may go."""

from collections.abc import Container

from msgspec import Struct

LOOPBACK, EVERY_INTERFACE = "127.0.0.1", "0.0.0.0"


class NetworkAccess(Struct, frozen=True):
    """By default it keeps to this computer, which is what every test, tool and benchmark gets."""

    #: The address on which a hosted table listens.
    host: str = LOOPBACK
    #: Whether tables are announced and looked for.
    discovery: bool = False
    #: The addresses at which a table may be joined or opened. None allows any.
    joinable: Container[str] | None = ()

    def may_reach(self, address: str) -> bool:
        return self.joinable is None or address in self.joinable


#: What a player's window has.
THE_NETWORK = NetworkAccess(EVERY_INTERFACE, discovery=True, joinable=None)
