"""Shares games out among worker processes."""

import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from itertools import chain, islice
from multiprocessing import Pipe, parent_process
from multiprocessing.connection import Connection
from typing import Self

from pnp._base import garbage
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._play.series import GameBatch, Played, Runner, play_batch

_MOST_WORKERS = 60  # Windows can wait on at most 61 handles.
_FEWEST_BATCHES = 3  # A shorter job is not worth starting workers for.
_INTERRUPTS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGHUP")]
_stopping = threading.Event()  # It is set in a worker once its results are no longer wanted.


@contextmanager
def _signals_deferred() -> Iterator[None]:
    """Defers interrupts until the block ends. A process started in it has them blocked."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    received: list[int] = []
    handlers = {n: signal.signal(n, lambda n, frame: received.append(n)) for n in _INTERRUPTS}
    if sys.platform != "win32":
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, _INTERRUPTS)
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for each in received[:1]:
            signal.raise_signal(each)


def _start_worker(stop: Connection) -> None:
    """Makes a worker leave interrupts to its parent, and end when the parent does."""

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


def _can_be_pickled(batch: GameBatch) -> bool:
    """Tells whether the bots can be sent to a worker. A lambda or a local class cannot."""
    try:
        pickle.dumps(dict(batch.series.bots))
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return True


class Workers(Runner):
    """Plays games in processes, which start with the first job that is long enough to need them."""

    def __init__(self, jobs: int = 1, progress: Callable[[int], None] | None = None) -> None:
        super().__init__(progress)
        self._jobs = min(jobs, _MOST_WORKERS)
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._pool:
            self._stop.send_bytes(b"")  # Otherwise Ctrl-C would wait for the games under way.
            self._pool.shutdown(cancel_futures=True)

    def play(self, batches: Iterable[GameBatch]) -> Iterator[Played]:
        first = list(islice(rest := iter(batches), _FEWEST_BATCHES))
        if self._jobs > 1 and len(first) == _FEWEST_BATCHES and _can_be_pickled(first[0]):
            return self._in_workers(chain(first, rest))
        return super().play(chain(first, rest))

    def _in_workers(self, batches: Iterable[GameBatch]) -> Iterator[Played]:
        # Only a few batches are under way at a time, so memory does not grow with the games.
        waiting: deque[Future[Played]] = deque()
        try:
            if self._pool is None:
                with _signals_deferred():
                    stop, self._stop = Pipe(duplex=False)
                    self._pool = ProcessPoolExecutor(self._jobs, None, _start_worker, (stop,))
            for batch in batches:
                with _signals_deferred():  # Submitting may start a worker.
                    waiting.append(self._pool.submit(_play_in_worker, batch))
                if len(waiting) >= 4 * self._jobs:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except (BrokenExecutor, OSError) as error:
            raise PnpError(Message("stopped.worker-died")) from error
