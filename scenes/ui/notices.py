"""Things that the player has to be told, whatever is on the screen."""

from collections import deque
from collections.abc import Sequence

from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.translation import _
from scenes.ui.tween import ease_out, progress

#: A message is shown for at least so many seconds, and a long one until it can have been read.
_LEAST_SECONDS, _LETTERS_A_SECOND = 7.0, 12
#: The same for news from a table, which lies over a game that goes on.
_BRIEF_SECONDS, _BRIEF_LETTERS_A_SECOND = 2.5, 18


def cannot_save(error: OSError) -> str:
    return _("The game cannot save: {cause}").format(cause=error.strerror)


class Notices:
    """A banner at the top of the window, one message at a time."""

    def __init__(self) -> None:
        self._waiting: deque[str] = deque()
        self._age = 0.0
        self._answer = ""
        #: The scene that the answer belongs to.
        self._answered: object = None
        self._mentioned: set[str] = set()

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    @property
    def current(self) -> str:
        return self._waiting[0] if self._waiting else ""

    @property
    def _shown_for(self) -> float:
        if self.current in self._mentioned:
            return max(_BRIEF_SECONDS, len(self.current) / _BRIEF_LETTERS_A_SECOND)
        return max(_LEAST_SECONDS, len(self.current) / _LETTERS_A_SECOND)

    def tell(self, message: str) -> None:
        self._mentioned.discard(message)
        if message not in self._waiting:
            self._waiting.append(message)

    def mention(self, message: str) -> None:
        """Queue news from a networked table, which is shown briefly."""
        self.tell(message)
        self._mentioned.add(message)

    def drop_mentions(self) -> None:
        if self.current in self._mentioned:
            self._age = 0
        self._waiting = deque(message for message in self._waiting if message not in self._mentioned)
        self._mentioned.clear()

    def answer(self, message: str) -> None:
        """Show at once what came of the player's last try, until the next answer or until its screen goes."""
        self.drop_answer()
        self._waiting.appendleft(message)
        self._answer, self._age = message, 0

    def drop_answer(self) -> None:
        if self.current == self._answer:
            self._age = 0
        if self._answer in self._waiting:
            self._waiting.remove(self._answer)
        self._answer, self._answered = "", None

    def update(self, dt: float, scenes: Sequence[object]) -> None:
        """`scenes` are the screen in sight and the dialogs over it."""
        if self._answer and self._answered is None:
            self._answered = scenes[-1]
        elif self._answer and self._answered not in scenes:
            self.drop_answer()
        self._age = self._age + dt if self._waiting else 0
        if self._age > self._shown_for:
            if self._waiting.popleft() == self._answer:
                self._answer = ""
            self._age = 0

    def draw(self, canvas: Canvas) -> None:
        if not self._waiting:
            return
        size = canvas.measure(self._waiting[0], theme.BODY, 1400)
        shown = ease_out(progress(min(self._age, self._shown_for - self._age), 0, 0.25))
        y = (size.y + 64) * shown - size.y / 2 - 20
        room = centered((canvas.area.centerx, y), size.x, size.y)
        canvas.box(room.inflate(72, 40), theme.PANEL, 24, theme.GOLD, 3)
        canvas.text(self._waiting[0], room, theme.BODY)
