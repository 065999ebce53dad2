"""Bot games for the page: the fairness meter, and one game to watch.

The page asks for games a slice at a time. A run therefore ends when the page stops asking,
and no thread outlives its request.
"""

import threading
import time
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from pnp._games import GAMES, checking
from pnp._jobs.replaying import replay
from pnp._layouts.layout import Layout
from pnp._layouts.problems import Problem
from pnp._play.series import among_equals
from pnp._play.tally import Tally
from pnp._play.verdict import FAIR, verdict

GAMES_WANTED = 2000
_SLICE = 0.15  # seconds
_SEED = 1  # that of `pnp simulate`, which so gives the same figure


class _Run(NamedTuple):
    tally: Tally
    unplayable: Problem | None


class _Cancelled(Exception):
    """An edit came during the playability check."""


class Table:
    """Games are played one request at a time: rules keep caches that threads cannot share."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self._edits = 0
        self._run = lru_cache(8)(self._begin)

    def _begin(self, layout: Layout, players: int) -> _Run:
        edits = self._edits

        def checkpoint() -> None:
            if edits != self._edits:
                raise _Cancelled

        return _Run(Tally(), checking.unplayable(layout, checkpoint))

    def interrupt(self) -> None:
        """End the slice under way, so that an edit has the processor to itself."""
        self._edits += 1

    def measure(self, layout: Layout, players: int) -> dict[str, Any]:
        playtest, edits = GAMES[layout.game].playtest, self._edits
        match = among_equals(playtest, replace(layout, name=""), players, _SEED)
        with self.lock:
            try:
                tally, unplayable = self._run(match.layout, players)
            except _Cancelled:
                return {"games": 0, "done": False}
            end = time.monotonic() + _SLICE
            for played in match.play(range(tally.games, GAMES_WANTED)):
                tally.add(playtest.outcome(played.state))
                if edits != self._edits or time.monotonic() > end:
                    break
            side = playtest.sides[0]
            return {
                "games": tally.games,
                "done": tally.games == GAMES_WANTED,
                "sides": playtest.sides,
                "rate": tally.rate(side),
                "interval": tally.interval(side),
                "fair": FAIR,
                "verdict": verdict(playtest, tally, dict.fromkeys(playtest.sides, "skilled")),
                "unplayable": unplayable,
                "heat": {
                    name: [tally.heat[name][c] for c in layout.grid.cells]
                    for name in playtest.heat_maps
                },
            }

    def watch(self, layout: Layout, players: int, number: int) -> dict[str, Any]:
        playtest = GAMES[layout.game].playtest
        match = among_equals(playtest, layout, players, _SEED)._replace(record=True)
        with self.lock:
            [played] = match.play([number])
            outcome = playtest.outcome(played.state)
            [replayed] = replay(layout, [(1, played.record())], "", tell=1)
            frames: list[Any] = [frame._asdict() | {"markers": []} for frame in replayed.frames]
        ending = f"Winner: {outcome.winner or 'nobody'} ({playtest.endings[outcome.ending]})."
        return {"frames": frames, "ending": ending}
