"""Running games in one process or many, with the same result either way."""

import json
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from pnp._base.errors import PnpError
from pnp._layouts.layout import Layout
from pnp._play.memory import no_collecting
from pnp._play.protocol import Outcome, Playtest, Rules
from pnp._play.tally import Tally

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

_MOST_WORKERS = 60  # Windows waits on at most 61
_BATCH = 50  # games: enough to hide the cost of a worker, few enough for a prompt Ctrl-C


class Match(NamedTuple):
    """A series of games. Each has its own random stream, made from the seed and its number."""

    make_rules: Callable[[Any, int], Rules]
    layout: Layout
    players: int
    bots: dict[str, str]
    seed: int | str
    record: bool = False

    def rules(self) -> Rules:
        return _rules(self.make_rules, self.layout, self.players)

    def play(self, numbers: Iterable[int]) -> Iterator[Outcome]:
        rules = self.rules()
        for number in numbers:
            yield rules.play(self.bots, Random(f"{self.seed}/{number}"), self.record)


def skilled_match(playtest: Playtest, layout: Layout, players: int, seed: int | str) -> Match:
    return Match(playtest.rules, layout, players, dict.fromkeys(playtest.sides, "skilled"), seed)


@lru_cache(maxsize=1)
def _rules(make_rules: Callable[[Any, int], Rules], layout: Layout, players: int) -> Rules:
    return make_rules(layout, players)


def _play_batch(match: Match, numbers: range) -> tuple[Tally, bytes]:
    tally, lines = Tally(), []
    with no_collecting():
        for outcome in match.play(numbers):
            tally.add(outcome)
            if outcome.record is not None:
                lines.append(json.dumps(outcome.record) + "\n")
    return tally, "".join(lines).encode()


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def all_cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return usable or 1


class Runner:
    """Plays matches. Workers start with the first job that is long enough to need them."""

    def __init__(self, jobs: int = 1, progress: Callable[[int], None] | None = None) -> None:
        self._jobs = min(jobs, _MOST_WORKERS)
        self._progress = progress
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def run(self, match: Match, games: int, save: Callable[[bytes], object] | None = None) -> Tally:
        return self.run_all([match._replace(record=save is not None)], games, save)[0]

    def run_all(
        self, matches: list[Match], games: int, save: Callable[[bytes], object] | None = None
    ) -> list[Tally]:
        tallies = [Tally() for _ in matches]
        starts = range(0, games, _BATCH)
        batches = ((m, range(at, min(at + _BATCH, games))) for m in matches for at in starts)
        if self._jobs > 1 and len(matches) * len(starts) > 2:
            results = self._in_workers(batches)
        else:
            results = (_play_batch(*batch) for batch in batches)
        for index, (tally, lines) in enumerate(results):
            tallies[index // len(starts)].merge(tally)
            if save:
                save(lines)
            if self._progress:
                self._progress(tally.games)
        return tallies

    def _in_workers(self, batches: Iterable[tuple[Match, range]]) -> Iterator[tuple[Tally, bytes]]:
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

        # Only a few batches are under way at a time, so memory does not grow with the games.
        waiting: deque[Future[tuple[Tally, bytes]]] = deque()
        try:
            if self._pool is None:
                self._pool = ProcessPoolExecutor(self._jobs, None, _leave_interrupts_to_parent)
            for batch in batches:
                waiting.append(self._pool.submit(_play_batch, *batch))
                if len(waiting) >= 4 * self._jobs:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except (BrokenExecutor, OSError) as error:
            raise PnpError(
                "a worker process died or could not start, perhaps for lack of memory. "
                "Try again with --jobs 1."
            ) from error
