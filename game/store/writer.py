"""The thread that does the disk's work, so that no frame waits for it."""

from collections.abc import Callable, Hashable
from threading import Condition, Lock, Thread

Job = Callable[[], None]
#: Seconds between tries at a write that failed.
_RETRY_PAUSE = 2.0
#: Seconds for which a disk that does not answer can hold up a read, or the exit.
_WAIT_LIMIT = 10.0


class Writer:
    """Keeps the newest job for each file, and tries it until it works. The thread ends when none is left."""

    def __init__(self) -> None:
        #: Held while a job runs. Hold it to rename or delete what a job may write.
        self.job_lock = Lock()
        self._changed = Condition()
        self._due: dict[Hashable, Job] = {}
        self._failed: dict[Hashable, tuple[Job, OSError]] = {}
        self._alive = self._working = self._held = False
        self._bug: Exception | None = None

    def put(self, file: Hashable, job: Job) -> None:
        with self._changed:
            self._due[file] = job
            self._changed.notify_all()
            if not self._held:
                self.release()

    def hold(self) -> None:
        """Begin no work until `release` or `wait` is called."""
        self._held = True

    def release(self) -> None:
        with self._changed:
            self._held = False
            if self._due and not self._alive:
                self._alive = True
                Thread(target=self._run, name="writer", daemon=True).start()

    @property
    def busy(self) -> bool:
        with self._changed:
            return self._working or bool(self._due)

    @property
    def failing(self) -> bool:
        return bool(self._failed)

    def trouble(self) -> OSError | None:
        """Return the error that keeps a file unsaved. A job's other exceptions are bugs, and are raised."""
        with self._changed:
            if bug := self._bug:
                self._bug = None
                raise bug
            return next((error for _, error in self._failed.values()), None)

    def wait(self) -> bool:
        """Wait until every job has been tried. Return False if the disk does not answer in time."""
        with self._changed:
            self.release()
            return self._changed.wait_for(lambda: not self.busy, _WAIT_LIMIT)

    def flush(self) -> bool:
        """Try what has failed once more, and say whether everything is saved."""
        with self._changed:
            answers = self.wait()
            self._retry()
            return answers and self.wait() and not self._failed and not self._bug

    def close(self) -> bool:
        """Flush, and give up on whatever still fails."""
        with self._changed:
            saved = self.flush()
            self._failed.clear()
            self._changed.notify_all()
            return saved

    def _retry(self) -> None:
        self._due = {file: job for file, (job, _) in self._failed.items()} | self._due
        self._changed.notify_all()

    def _run(self) -> None:
        while True:
            with self._changed:
                if not self._changed.wait_for(lambda: self._due or not self._failed, _RETRY_PAUSE):
                    self._retry()
                if not self._due:
                    self._alive = False
                    return
                file = next(iter(self._due))
                job, self._working = self._due.pop(file), True
            failure = None
            try:
                with self.job_lock:
                    job()
            except OSError as error:
                failure = error
            except Exception as error:
                self._bug = error
            with self._changed:
                if failure:
                    self._failed[file] = job, failure
                else:
                    self._failed.pop(file, None)
                self._working = False
                self._changed.notify_all()
