"""Sharing games out among worker processes."""

import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from typing import TYPE_CHECKING, Self

from pnp._base import garbage
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._play.series import GameBatch, Played, Runner, play_batch

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing.connection import Connection

_MOST_WORKERS = 60  # Windows waits on at most 61
_WORTH_WORKERS = 3  # batches
_INTERRUPTS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGHUP")]
_stopping = threading.Event()  # set in a worker once its results are no longer wanted


@contextmanager
def _signals_held() -> Iterator[None]:
    """Put interrupts off. A process that starts meanwhile is born with them blocked."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    came: list[int] = []
    handlers = {n: signal.signal(n, lambda n, frame: came.append(n)) for n in _INTERRUPTS}
    if sys.platform != "win32":
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, _INTERRUPTS)
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for each in came[:1]:
            signal.raise_signal(each)


def _start_worker(stop: "Connection") -> None:
    """Interrupts are the parent's to handle, and a worker does not outlive it."""
    from multiprocessing import parent_process

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    def await_stop() -> None:
        with suppress(OSError):
            stop.poll(None)
        _stopping.set()

    for number in _INTERRUPTS:
        signal.signal(number, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=end_with_parent, daemon=True).start()
    threading.Thread(target=await_stop, daemon=True).start()
    garbage.collect_rarely()


def _play_in_worker(batch: GameBatch) -> Played:
    return play_batch(batch, _stopping.is_set)


def all_cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return usable or 1


def _can_travel(batch: GameBatch) -> bool:
    """Another program's bot may be a lambda or a local class, which no worker can import."""
    try:
        pickle.dumps(dict(batch.series.bots))
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return True


class Workers(Runner):
    """The processes start with the first job that is long enough to need them."""

    def __init__(self, jobs: int = 1, progress: Callable[[int], None] | None = None) -> None:
        super().__init__(progress)
        self._jobs = min(jobs, _MOST_WORKERS)
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._pool:
            self._stop.send_bytes(b"")  # or Ctrl-C would wait for the games that are under way
            self._pool.shutdown(cancel_futures=True)

    def play(self, batches: Iterable[GameBatch]) -> Iterator[Played]:
        first = list(islice(rest := iter(batches), _WORTH_WORKERS))
        if self._jobs > 1 and len(first) == _WORTH_WORKERS and _can_travel(first[0]):
            return self._in_workers(chain(first, rest))
        return super().play(chain(first, rest))

    def _in_workers(self, batches: Iterable[GameBatch]) -> Iterator[Played]:
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
        from multiprocessing import Pipe

        # Only a few batches are under way at a time, so memory does not grow with the games.
        waiting: deque[Future[Played]] = deque()
        try:
            if self._pool is None:
                with _signals_held():
                    stop, self._stop = Pipe(duplex=False)
                    self._pool = ProcessPoolExecutor(self._jobs, None, _start_worker, (stop,))
            for batch in batches:
                with _signals_held():  # this may start a worker
                    waiting.append(self._pool.submit(_play_in_worker, batch))
                if len(waiting) >= 4 * self._jobs:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except (BrokenExecutor, OSError) as error:
            raise PnpError(Message("stopped.worker-died")) from error
