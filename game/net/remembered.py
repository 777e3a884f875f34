"""What the game remembers of playing over a network."""

from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.net.protocol import Options, Token
from game.store import Store

_Name = Annotated[str, Meta(max_length=200)]


class Opening(Struct, frozen=True):
    """A server that has been asked for a table, and the device's secret in that request."""

    address: str
    device: _Name


class Remembered(Struct, frozen=True):
    #: The name that was typed last, and the name that the current profile had then.
    name: _Name = ""
    typed_by: _Name = ""
    firewall_explained: bool = False
    #: The port and the options of the last table hosted here. A phone remembers its person by the port.
    port: Annotated[int, Meta(ge=0, le=65_535)] = 0
    options: Options = field(default_factory=Options)
    #: The last table joined, with the name, the device's secret and the token there.
    device: _Name = ""
    link: str = ""
    seated_as: _Name = ""
    token: Token | None = None
    #: Whether the last table was hosted on a server, and the address and key of the last server used.
    hosts_on_server: bool = False
    server: str = ""
    server_key: _Name = ""
    #: It is kept until that table has been seen.
    opening: Opening | None = None

    @property
    def name_at_last_table(self) -> str:
        """A file without `seated_as` has only the one name."""
        return self.seated_as or self.name


def recall(store: Store) -> Remembered:
    store.writer.wait()
    return store.read_private(Remembered, store.network) or Remembered()


def remember(store: Store, **changes: object) -> None:
    store.save_private(replace(recall(store), **changes), store.network)
