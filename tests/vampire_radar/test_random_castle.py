"""The printed steps for laying a castle at random lead to a legal one."""

from random import Random
from statistics import mean

import pytest

import pnp
from pnp._games import loading
from pnp._games.vampire_radar.board import checks
from pnp._games.vampire_radar.board.layout import Board, kind_of
from pnp._games.vampire_radar.print.random_castle import BROKEN
from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import SIDES
from pnp._layouts.writer import dump
from support import pdf
from support.samples import CASTLE_KIT

GRID = facts.GRID
OTHERS = [cell for cell in GRID.cells if cell not in GRID.corners]


class Table:
    """Follows the printed steps. It judges by the pictured rules, and makes its choices blindly."""

    def __init__(self, seed):
        self.rng, self.changes = Random(seed), 0
        stock = [kind for kind, n in facts.TILES.items() for _ in range(n)][: len(OTHERS)]
        self.rng.shuffle(stock)
        self.tiles = ["blank"] * len(GRID.cells)
        for cell, kind in zip(OTHERS, stock, strict=True):
            self.tiles[cell] = f"wall-{self.rng.choice(SIDES)}" if kind == "wall" else kind
        self.mend_by_swapping("radar", leave={"radar"})
        self.mend_by_swapping("bat", leave={"radar", "bat"})
        while broken := [cell for cell in self.board.cells_with("wall") if self.breaks(cell)]:
            self.mend_wall(self.rng.choice(broken))

    @property
    def board(self):
        return Board(grid=GRID, tiles=tuple(self.tiles))

    def breaks(self, cell):
        kind = kind_of(self.tiles[cell])
        for fault in checks.faults(self.board):
            if fault.rule == "sealed-area" and kind == "wall":
                if {cell, GRID.step(cell, self.tiles[cell][-1])} & set(fault.cells):
                    return True
            elif fault.rule in BROKEN and fault.rule.startswith(kind) and cell in fault.cells:
                return True
        return False

    def swap(self, a, b):
        self.tiles[a], self.tiles[b] = self.tiles[b], self.tiles[a]

    def mend_by_swapping(self, kind, leave):
        for cell in self.board.cells_with(kind):
            if self.breaks(cell):
                self.changes += 1
                for other in self.rng.sample(OTHERS, len(OTHERS)):
                    if self.tiles[other] not in leave:
                        self.swap(cell, other)
                        if not self.breaks(other):
                            break
                        self.swap(cell, other)

    def mend_wall(self, cell):
        self.changes += 1
        assert self.changes < 30
        for side in self.rng.sample(SIDES, len(SIDES)):
            self.tiles[cell] = f"wall-{side}"
            if not self.breaks(cell):
                return
        self.swap(cell, self.rng.choice([c for c in OTHERS if self.tiles[c] == "blank"]))


def test_the_page_has_the_steps_that_the_test_follows():
    page = pdf.texts(pnp.build(CASTLE_KIT, play=False, only=["rules"]).file)[-1]
    steps = ["Put 2 plain tiles away", "Shuffle the other 32", "Radars.", "Bats.", "Walls."]
    assert sorted(steps, key=page.index) == steps


def test_each_layout_rule_is_pictured_by_a_corner_that_breaks_only_it():
    assert set(BROKEN) == set(checks.RULES) - {"size", "tile-count", "unplayable"}
    for rule, corner in BROKEN.items():
        tiles = ["blank"] * len(GRID.cells)
        for cell in corner.grid.cells:
            tiles[GRID.at(*corner.grid.xy(cell))] = corner.tiles[cell]
        found = {fault.rule for fault in checks.faults(Board(grid=GRID, tiles=tuple(tiles)))}
        assert found - {"tile-count"} == {rule}


def test_the_steps_reach_a_legal_castle_with_few_changes():
    tables = [Table(seed) for seed in range(300)]
    assert [list(checks.faults(table.board)) for table in tables] == [[]] * len(tables)
    assert mean(table.changes for table in tables) < 5


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_such_a_castle_passes_the_whole_validation(save, run, seed):
    run("validate", save(dump(loading.entries(Table(seed).board))))
