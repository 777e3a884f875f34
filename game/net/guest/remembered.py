"""What the game remembers of playing over a network."""

from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.net.hosting.saved import Options
from game.net.protocol import Token
from game.store import Store


class Remembered(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=200)] = ""
    firewall_explained: bool = False
    #: The options of the last table hosted here.
    options: Options = field(default_factory=Options)
    #: The last table joined, and the token for the seat there.
    link: str = ""
    token: Token | None = None


def recall(store: Store) -> Remembered:
    store.writer.wait()
    return store.read_private(Remembered, store.network) or Remembered()


def remember(store: Store, **changes: object) -> None:
    store.save_private(replace(recall(store), **changes), store.network)
