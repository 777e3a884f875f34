"""A file dropped on the window."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import GameError
from game.records.record import replay
from game.store import read_record
from game.wording.text import printable
from scenes.screens.replay.viewer import Viewer
from scenes.ui.translation import _

if TYPE_CHECKING:
    from scenes.shell.app import App


def open_dropped(app: "App", path: Path) -> None:
    """The viewer lies over whatever is on the screen, which waits under it."""
    try:
        record = read_record(path)
        replay(record)
    except GameError as error:
        words = _("{file} cannot be opened: {cause}").format(file=path.name, cause=error)
        app.notices.tell(printable(words))
        return
    if isinstance(app.scenes.top, Viewer):
        app.scenes.pop()
    app.scenes.push(Viewer(app, record))
