"""The real mistakes of a round, worked out on a thread of its own."""

from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from game.bots.expert.advice import Advice
from game.bots.expert.mistakes import mistake
from game.host.timeline import Decision

_WORKER = ThreadPoolExecutor(1, "review")


class Mark(NamedTuple):
    decision: Decision
    advice: Advice


def _judge(decision: Decision) -> Mark | None:
    advice = mistake(decision.view, decision.move)
    return Mark(decision, advice) if advice else None


class Review:
    """Finds a round's mistakes. It asks about one decision a frame at most, so drawing stays smooth."""

    def __init__(self, decisions: Iterable[Decision]) -> None:
        #: By the frame in which the choice was made, in rising order.
        self.marks: dict[int, Mark] = {}
        self._waiting = deque(decisions)
        self._asked: Future[Mark | None] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._asked)

    def update(self) -> None:
        if self._asked and self._asked.done():
            mark, self._asked = self._asked.result(), None
            if mark:
                self.marks[mark.decision.step] = mark
        if self._waiting and not self._asked:
            self._asked = _WORKER.submit(_judge, self._waiting.popleft())

    def after(self, step: int) -> int | None:
        """Return the next marked frame after `step`, going round to the first after the last."""
        return next((marked for marked in self.marks if marked > step), next(iter(self.marks), None))
