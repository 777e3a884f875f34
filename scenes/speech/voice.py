"""The voice that the announcer speaks through. It has a thread of its own, so that no frame waits for it."""

import re
from collections import deque
from contextlib import suppress
from threading import Condition, Thread
from time import monotonic
from typing import NamedTuple, Protocol

from scenes.speech.service import Service, reader_is_running

#: Line-break and direction marks are for the screen, and some synthesizers spell them out.
_SILENT = re.compile("[\0\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
#: A synthesizer's usual pace, for a service that cannot tell when it has finished.
_LETTERS_A_SECOND = 15
#: A service may take this many seconds to report that it has begun to speak.
_ONSET = 0.3
_POLL = 0.03
#: The game stops waiting for a service that has not come back from a call in this long.
_PATIENCE = 5.0


class Voice(Protocol):
    """Speaks text aloud. None of its methods may block."""

    @property
    def speaking(self) -> bool:
        """Whether anything that it was given is still to be heard."""

    @property
    def failed(self) -> bool:
        """Whether the last thing that it was given found no speech service."""

    @property
    def reader_found(self) -> bool: ...

    def look_for_reader(self) -> None:
        """Set `reader_found`, in a while, if a screen reader is running."""

    def say(self, text: str, language: str, interrupt: bool) -> None: ...


def pronounceable(text: str) -> str:
    return _SILENT.sub("", text).strip()


class _Utterance(NamedTuple):
    text: str
    language: str
    interrupt: bool


class SystemVoice:
    """Speaks through the system, one utterance at a time, as some services drop one for the next."""

    def __init__(self) -> None:
        self.failed = False
        self.reader_found = False
        self._waiting: deque[_Utterance] = deque()
        self._changed = Condition()
        self._thread: Thread | None = None
        self._busy = False
        self._alive_at = 0.0

    @property
    def speaking(self) -> bool:
        with self._changed:
            return (self._busy or bool(self._waiting)) and monotonic() - self._alive_at < _PATIENCE

    def look_for_reader(self) -> None:
        Thread(target=self._look, name="screen reader", daemon=True).start()

    def say(self, text: str, language: str, interrupt: bool) -> None:
        with self._changed:
            if not self._busy:
                self._alive_at = monotonic()
            if interrupt:
                self._waiting.clear()
            self.failed = False
            self._waiting.append(_Utterance(text, language, interrupt))
            self._changed.notify()
        if self._thread is None:
            self._thread = Thread(target=self._work, name="speech", daemon=True)
            self._thread.start()

    def _look(self) -> None:
        with suppress(ImportError, OSError, RuntimeError):
            self.reader_found = reader_is_running()

    def _work(self) -> None:
        service = None
        while True:
            with self._changed:
                self._busy = False
                self._changed.wait_for(lambda: self._waiting)
                utterance, self._busy = self._waiting.popleft(), True
            try:
                service = service or Service()
                service.say(*utterance)
                self._wait_until_spoken(service, utterance.text)
            except Exception:
                # Whatever is wrong with the service, the game plays on, and the next utterance tries anew.
                service = None
                with self._changed:
                    self._waiting.clear()
                    self.failed = True

    def _wait_until_spoken(self, service: Service, text: str) -> None:
        start, estimate = monotonic(), _ONSET + len(text) / _LETTERS_A_SECOND
        begun = False
        while True:
            speaking = service.speaking
            self._alive_at = monotonic()
            begun |= bool(speaking)
            # A service that never reports that it is speaking is timed like one that cannot tell.
            limit = 4 * estimate if speaking else 0 if begun else estimate
            if self._alive_at - start >= limit:
                return
            with self._changed:
                if self._changed.wait_for(lambda: self._waiting and self._waiting[0].interrupt, _POLL):
                    return
