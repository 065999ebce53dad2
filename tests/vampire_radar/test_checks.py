from random import Random

import pytest

from pnp._games import checking
from pnp._games.vampire_radar.board import generate
from pnp._games.vampire_radar.board.checks import faults
from pnp._games.vampire_radar.board.fix import nearest
from pnp._games.vampire_radar.board.layout import Board
from support.samples import CASTLE, castle, findings, read

SMALL = "game: vampire-radar\ngrid: |\n" + "  . . . .\n" * 4


def test_the_sample_is_legal():
    assert findings(CASTLE) == []


@pytest.mark.parametrize(
    ("tiles", "rule", "cells"),
    [
        ({"B1": "bat"}, "tile-count", "B1 D2 C4 E4 F5"),
        ({"A1": "bullet", "E1": "."}, "corner-blank", "A1"),
        ({"D1": "bat", "F5": "."}, "bat-adjacent", "D1 D2"),
        ({"D4": "radar", "F4": "."}, "radar-adjacent", "D3 D4"),
        ({"B1": "radar", "F4": "."}, "radar-corner", "B1"),
        ({"F2": "wall-e"}, "wall-outside", "F2"),
        ({"B1": "wall-s", "C1": "wall-s", "C2": ".", "F2": "."}, "wall-chain", "B1 C1 A2"),
        ({"B1": "wall-w", "F2": "."}, "sealed-area", "A1"),
    ],
)
def test_each_rule_names_its_cells(tiles, rule, cells):
    assert findings(castle(**tiles)) == [(rule, "error", cells)]


def test_a_doubled_wall_only_warns():
    assert findings(castle(D1="wall-e", E1="wall-w", B1="bullet", C2=".", F2=".")) == [
        ("wall-doubled", "warning", "D1 E1")
    ]


def test_a_doubled_wall_counts_twice_in_a_chain():
    text = castle(C1="wall-e", D1="wall-w", F2=".", E6=".")
    assert ("wall-chain", "error", "C1 D1 C2") in findings(text)


def test_a_wall_between_two_bats_does_not_part_them():
    text = castle("waive: [tile-count]", C1="bat", D1="bat")
    assert ("bat-adjacent", "error", "C1 D1") in findings(text)


def test_waived_rules_become_warnings():
    assert {f[:2] for f in findings(SMALL)} == {("size", "error"), ("tile-count", "error")}
    assert {f[1] for f in findings(SMALL + "waive: [size, tile-count]")} == {"warning"}


@pytest.mark.parametrize(("width", "height"), [(3, 4), (4, 13)])
def test_a_waived_size_still_has_bounds(width, height):
    text = "game: vampire-radar\nwaive: [size]\ngrid: |\n" + f"  {'. ' * width}\n" * height
    assert ("size", "error", "") in findings(text)


def test_a_sealed_area_cannot_be_waived():
    text = castle("waive: [sealed-area]", B1="wall-w", F2=".")
    assert ("sealed-area", "error", "A1") in findings(text)


def test_tile_numbers_follow_kind_and_reading_order():
    numbers = read(castle(B1="bat")).numbers()
    assert numbers[:8] == [24, 1, 25, 26, 9, 27, 17, 10]
    assert numbers[29] == 39  # the fifth bat


def test_about_one_shuffle_in_sixty_is_legal():
    rng, board, legal = Random(1), read(CASTLE), 0
    inner = [cell for cell in board.grid.cells if cell not in board.grid.corners]
    for _ in range(10_000):
        laid = dict(
            zip(inner, rng.sample([board.tiles[c] for c in inner], len(inner)), strict=True)
        )
        tiles = (laid.get(cell, "blank") for cell in board.grid.cells)
        turned = tuple(f"wall-{rng.choice('nesw')}" if "wall" in t else t for t in tiles)
        legal += all(fault.advice for fault in faults(Board(grid=board.grid, tiles=turned)))
    assert 130 < legal < 210


@pytest.mark.parametrize("seed", range(15))
def test_a_fix_is_legal_and_near(seed):
    rng = Random(seed)
    board = generate.draw(rng)
    tiles = list(board.tiles)
    while checking.is_legal(checking.problems(board)):
        a, b = rng.sample(range(36), 2)
        tiles[a], tiles[b] = tiles[b], tiles[a]
        board = Board(grid=board.grid, tiles=tuple(tiles))
    found = nearest(board)
    assert checking.is_legal(checking.problems(found.layout))
    assert found.layout.counts() == board.counts()
    assert 1 <= len(found.steps) <= 3
