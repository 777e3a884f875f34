"""What the player is told about the data folder."""

from game.errors import NewerFormatError, brief
from game.store import Store
from game.store.news import DroppedValues, Forked, News, Refused, UnknownKeys
from game.wording.text import printable
from scenes.ui.notices import Notices, cannot_save
from scenes.ui.translation import _

#: Each notice takes seconds to show, and a folder may be full of bad files.
_MOST_AT_ONCE = 4


def _listed(names: list[str]) -> str:
    return ", ".join([*(f"'{brief(name)}'" for name in names[:5]), *["…"] * (len(names) > 5)])


class StorageNotices:
    """Watches the store from the loop, and says each thing once."""

    def __init__(self, store: Store, notices: Notices) -> None:
        self._store, self._notices = store, notices
        self._failing = False
        self._told: set[str] = set()

    def update(self) -> None:
        writer, news = self._store.writer, self._store.news
        error = writer.trouble()
        if bool(error) != self._failing:
            self._failing = bool(error)
            self._notices.tell(cannot_save(error) if error else _("The game is saving again."))
        messages = dict.fromkeys(printable(self._message(news.popleft())) for _item in range(len(news)))
        for message in [message for message in messages if message not in self._told][:_MOST_AT_ONCE]:
            self._notices.tell(message)
        self._told.update(messages)

    def _message(self, news: News) -> str:
        match news:
            case Forked():
                return _("This match was changed elsewhere. Your moves are saved as a separate match.")
            case UnknownKeys(file, names) | DroppedValues(file, names) if file == self._store.profiles:
                text = _("These values in {file} cannot be used, and all others are kept: {names}")
                return text.format(file=file.name, names=_listed(names))
            case UnknownKeys(file, keys) if file == self._store.settings:
                return _("Unknown settings have no effect: {names}").format(names=_listed(keys))
            case DroppedValues(file, paths) if file == self._store.settings:
                text = _("These settings cannot be used, and all others are kept: {names}")
                return text.format(names=_listed(paths))
            case DroppedValues(file, paths) | UnknownKeys(file, paths):
                text = _("{file} was opened without these damaged values: {names}")
                return text.format(file=file.name, names=_listed(paths))
            case Refused(path, cause, kept_as, restored):
                if isinstance(cause, NewerFormatError):
                    text = _("{file} comes from a newer version of the game, and is left as it is.")
                elif kept_as and restored:
                    text = _(
                        "{file} is damaged, so the game goes on from its last good copy. "
                        "The damaged one is in the folder “{folder}”: {cause}"
                    )
                elif kept_as:
                    text = _("{file} is damaged, and was moved to the folder “{folder}”: {cause}")
                elif path == self._store.settings:
                    text = _("The settings could not be read: {cause}")
                elif path == self._store.profiles:
                    text = _("The profiles could not be read: {cause}")
                else:
                    text = _("The saved match {file} cannot be opened: {cause}")
                return text.format(file=path.name, folder=self._store.damaged.name, cause=f"{cause!s:.200}")
