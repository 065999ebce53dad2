from collections import Counter
from pathlib import Path
from random import Random

import pytest

import pnp
from pnp._games import GAMES
from pnp._games.vampire_radar.board import generate as castles
from pnp._games.zombie_house.board import generate as houses
from pnp._layouts.grid import cells_of


@pytest.mark.parametrize("game", GAMES)
def test_layouts_are_distinct_clean_and_repeatable(run, game):
    made = run("generate", game, "--count", 5, "--seed", 3, "-o", "a", "--json")
    assert [(r["playable"], r["problems"]) for r in run("validate", "a", "--json")] == [
        (True, [])
    ] * 5
    assert len({Path(m["file"]).read_text().partition("grid")[2] for m in made}) == 5
    mine = Path(made[0]["file"])
    before = mine.read_text()
    mine.write_text("mine")
    [again] = run("generate", game, "--seed", 3, "-o", "a", "--json")
    assert (mine.read_text(), Path(again["file"]).read_text()) == ("mine", before)


def test_castles_favour_no_side_of_the_board():
    rng, quarters, sides = Random(1), Counter(), Counter()
    for board in (castles.draw(rng) for _ in range(200)):
        quarters.update((cell % 6 < 3, cell < 18) for cell in board.cells_with("radar"))
        sides.update(side for _, side in board.walls())
    for counts in (quarters, sides):
        expected = counts.total() / 4
        assert sum((n - expected) ** 2 / expected for n in counts.values()) < 16.3  # p = 0.001


def test_houses_look_like_houses():
    rng, outlines = Random(1), set()
    for house in (houses.draw(rng) for _ in range(40)):
        kinds = dict(house.rooms)
        rooms = [
            cells for area in house.areas() if house.marks[(cells := cells_of(area))[0]] != "."
        ]
        assert 4 <= len(rooms) == len(kinds) <= 8
        assert {"kitchen", "bedroom", "bathroom"} <= set(kinds.values())
        for cells in rooms:
            assert min(len(set(axis)) for axis in zip(*map(house.grid.xy, cells), strict=True)) >= 2
            assert any(set(door) & set(cells) for door in house.doors)
        assert all("." in (house.marks[a], house.marks[b]) for a, b in house.windows)
        assert 15 <= sum(house.marks[cell] == "." for cell in house.cards) <= 40
        outlines.add(tuple(mark == "." for mark in house.marks))
    assert len(outlines) > 30


@pytest.mark.parametrize(("game", "games"), [("vampire-radar", 200), ("zombie-house", 60)])
@pytest.mark.slow
def test_balance_shares_the_search_and_states_its_figure(run, monkeypatch, game, games):
    monkeypatch.setattr(GAMES[game].tuning, "GAMES", games)
    args = ["--balance", 85, "--players", 2, "--level", "beginner", "--seed", 1, "--jobs", 1]
    [made] = run("generate", game, *args, "--json")
    assert made["balance"] > 70
    assert made["reached"] == (abs(made["balance"] - 85) <= 5)
    assert f"{made['balance']:.1f}%" in pnp.load(made["file"]).notes
    assert "2 beginner players" in pnp.load(made["file"]).notes
    assert pnp.validate(made["file"]).problems == ()
