"""Independent tasks on every core, with the results in order.

`multiprocessing.Pool` hangs when a worker dies, and `ProcessPoolExecutor` cannot stop a stuck bot.
"""

import os
import signal
import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import chdir, suppress
from pathlib import Path
from typing import Any, TypeVar

from game.errors import BotError, GameError

Task = TypeVar("Task")
Result = TypeVar("Result")


def all_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def spread(job: Callable[[Task], Result], tasks: Sequence[Task], cores: int) -> Generator[Result, None, None]:
    """Map a picklable `job` over `tasks` on several cores. Closing the generator stops the workers."""
    cores = min(cores, len(tasks))
    if cores < 2:
        yield from map(job, tasks)
        return
    # Imported only here, so that the window does not wait for it.
    from multiprocessing import get_context

    # Spawn is the only start method that every system has, so all systems use it.
    context = get_context("spawn")
    workers, pipes, folder = [], [], Path.cwd()
    try:
        # Workers inherit this, so that Ctrl-C prints no traceback even while they start.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for core in range(cores):
                reader, writer = context.Pipe(duplex=False)
                pipes.append(reader)
                worker = context.Process(target=_work, args=(job, tasks[core::cores], writer.send, folder))
                # A new Python imports from the folder that it starts in, so it must not start in the user's.
                with writer, chdir(sys.base_prefix):
                    worker.start()
                workers.append(worker)
        finally:
            signal.signal(signal.SIGINT, handler)
        for index in range(len(tasks)):
            try:
                result = pipes[index % cores].recv()
            except EOFError:
                raise BotError("a process that was playing rounds ended without a result") from None
            if isinstance(result, GameError):
                raise result
            yield result
    finally:
        for worker in workers:
            worker.kill()
            worker.join()
        for pipe in pipes:
            pipe.close()


def _work(
    job: Callable[[Task], object], tasks: Sequence[Task], send: Callable[[Any], None], folder: Path
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.chdir(folder)
    # Standard output belongs to the parent's result.
    sys.stdout = sys.stderr
    with suppress(BrokenPipeError):
        try:
            for task in tasks:
                send(job(task))
        except GameError as error:
            send(error)
