"""Finds a legal board that is a few swaps and turns away from a broken one."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pnp._games.editing import Fix, FixStep
from pnp._games.vampire_radar.board.checks import RULES, faults
from pnp._games.vampire_radar.board.layout import Board, kind_of
from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import SIDE_NAMES

_BEAM_WIDTH = 3
_BUDGET = 500_000  # The search checks this many cells at most, which bounds its time.


class _Attempt(NamedTuple):
    penalty: float  # This is 1 or more while a rule is broken.
    board: Board
    steps: tuple[FixStep, ...]
    suspects: list[int]


def _scored(board: Board, steps: tuple[FixStep, ...]) -> _Attempt:
    waived = [rule for rule in board.waive if RULES[rule]]
    penalty, suspects = 0.0, list[int]()
    for fault in faults(board):
        if fault.rule == "tile-count" and fault.forbids(waived):
            penalty += 2 * sum(abs(n - board.counts()[kind]) for kind, n in facts.TILES.items())
        elif fault.forbids(waived):
            penalty += 1 + max(0, len(fault.cells) - 3) / 2 * (fault.rule == "wall-chain")
            suspects += fault.cells
            if fault.rule == "sealed-area":
                suspects += [near for cell in fault.cells for near in board.grid.beside(cell)]
        elif fault.advice:
            penalty += 0.01
    return _Attempt(penalty, board, steps, list(dict.fromkeys(suspects)))


def _changes(attempt: _Attempt) -> Iterator[tuple[FixStep, dict[int, str]]]:
    """Yields single changes that may help, each with its new tiles, the smallest first."""
    board = attempt.board
    grid, tiles, counts = board.grid, board.tiles, board.counts()
    missing = [kind for kind, wanted in facts.TILES.items() if counts[kind] < wanted]
    if missing and "tile-count" not in board.waive:
        choices = [f"wall-{side}" for side in SIDE_NAMES] if missing[0] == "wall" else missing[:1]
        for cell in grid.cells:
            if counts[kind := kind_of(tiles[cell])] > facts.TILES[kind]:
                yield from ((FixStep(f"lay-{new}", [cell]), {cell: new}) for new in choices)
        return
    suspects = [cell for cell in attempt.suspects if tiles[cell] != "blank"][:8]
    for cell in suspects:
        for side in SIDE_NAMES:
            if kind_of(tiles[cell]) == "wall" and tiles[cell] != f"wall-{side}":
                yield FixStep(f"turn-{side}", [cell]), {cell: f"wall-{side}"}
    pairs = [(a, b) for a in suspects for b in grid.cells if tiles[a] != tiles[b]]
    for a, b in sorted(pairs, key=lambda pair: grid.distance(*pair))[:300]:
        yield FixStep("swap", [a, b]), {a: tiles[b], b: tiles[a]}


def nearest(layout: Board) -> Fix | None:
    """Finds a nearby legal board by beam search. A board always gets the same result."""
    sized = not any(f.rule == "size" and f.forbids(layout.waive) for f in faults(layout))
    countable = "tile-count" in layout.waive or len(layout.grid.cells) == len(facts.GRID.cells)
    beam = [_scored(layout, ())]
    if not sized or not countable or not all(RULES[r] for r in layout.waive):
        return None
    if beam[0].penalty < 1:
        return Fix(layout, ())
    seen = {layout.tiles}
    while beam and len(seen) * len(layout.tiles) < _BUDGET:
        tried = []
        for attempt in beam:
            for step, change in _changes(attempt):
                tiles = tuple(change.get(c, tile) for c, tile in enumerate(attempt.board.tiles))
                if tiles not in seen:
                    seen.add(tiles)
                    tried.append(_scored(replace(layout, tiles=tiles), (*attempt.steps, step)))
                    if not tried[-1].penalty:
                        return Fix(tried[-1].board, tried[-1].steps)
        tried.sort(key=lambda attempt: attempt.penalty)
        if tried and tried[0].penalty < 1:
            return Fix(tried[0].board, tried[0].steps)
        beam = tried[: _BEAM_WIDTH if tried and tried[0].penalty < 4 else 1]
    return None
