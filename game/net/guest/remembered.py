"""What the game remembers of playing over a network."""

from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.net.hosting.saved import Options
from game.net.protocol import Token
from game.store import Store

_Name = Annotated[str, Meta(max_length=200)]


class Remembered(Struct, frozen=True):
    #: The name that was typed last, and the name that the current profile had then.
    name: _Name = ""
    typed_by: _Name = ""
    firewall_explained: bool = False
    #: The options of the last table hosted here.
    options: Options = field(default_factory=Options)
    #: The last table joined, with the name and the token of the seat there.
    link: str = ""
    seated_as: _Name = ""
    token: Token | None = None

    @property
    def name_at_last_table(self) -> str:
        """A file without `seated_as` has only the one name."""
        return self.seated_as or self.name


def recall(store: Store) -> Remembered:
    store.writer.wait()
    return store.read_private(Remembered, store.network) or Remembered()


def remember(store: Store, **changes: object) -> None:
    store.save_private(replace(recall(store), **changes), store.network)
