from collections import Counter
from pathlib import Path
from random import Random

import pytest

import pnp
from pnp._games import GAMES
from pnp._games.vampire_radar.board import generate as castles
from pnp._games.zombie_house.board import generate as houses
from pnp._hosts.reading import load_file
from pnp._jobs import catalogue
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


def test_a_balanced_castle_holds_up_under_another_seed(run):
    [made] = run(
        "generate", "vampire-radar", "--balance", 50, "--players", 4, "--seed", 1, "--json"
    )
    assert made["reached"]
    assert f"{made['balance']:.1f}%" in pnp.load(made["file"]).notes
    assert (
        0.45
        <= run("simulate", made["file"], "--games", 4000, "--seed", 99, "--json")["wins"]["hunters"]
        / 4000
        <= 0.55
    )


def test_a_target_out_of_reach_is_reported_with_the_nearest(run, monkeypatch):
    """Here every board is as good as another, so no search can succeed."""
    monkeypatch.setattr(castles, "EFFORT", 4)
    monkeypatch.setattr("pnp._jobs.balance._BUDGET", 10)
    board = load_file(catalogue.defaults()[0])
    monkeypatch.setattr(castles, "draw", lambda rng: board)
    monkeypatch.setattr(castles, "vary", lambda *args: board)
    output = run("generate", "vampire-radar", "--balance", 95, "--seed", 1, "--jobs", 1).output
    assert "95% was not reached" in output
    assert "nearest found" in next(Path().glob("*.yaml")).read_text()


def test_a_balanced_house_says_what_was_changed(monkeypatch):
    monkeypatch.setattr(houses, "EFFORT", 2)
    [made] = pnp.generate("zombie-house", balance=88, players=2, seed=1)
    assert made.balance > 70
    assert "the search changed" in pnp.load(made.file).notes
    assert pnp.validate(made.file).problems == ()
