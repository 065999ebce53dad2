"""Castles with gaps, and castles with the family's names."""

import json
from random import Random

import pytest

import pnp
from pnp._games.vampire_radar.rules.actions import Move, Shoot, Start
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from support.play_core import Game
from support.samples import castle, findings, read

HEAD = "game: vampire-radar\nwaive: [size, tile-count]\ngrid: |\n"
L_SHAPE = f"""{HEAD}\
  .      .      .      ~      ~      ~
  .      bat    .      ~      ~      ~
  bullet .      .      .      bullet .
  .      radar  .      bat    .      .
  .      .      bullet .      .      .
"""
COURTYARD = f"""{HEAD}\
  .      .      bat    .      .
  .      .      .      .      .
  .      radar  ~      .      bullet
  .      .      .      .      .
  .      .      bullet .      .
"""
NAMES = "characters: {vampire: {name: Count Dad}, hunter-1: {name: 'Sara {*}'}}\n"


def test_the_corners_of_a_shape_are_the_cells_nearest_to_its_rectangles():
    grid = read(L_SHAPE).grid
    assert grid.names(grid.corners) == ["A1", "F3", "F5", "A5"]
    assert findings(L_SHAPE.replace("bullet .\n", ".      bullet\n"))[-1] == (
        "corner-blank",
        "error",
        "F3",
    )


def test_the_vampire_starts_away_from_every_edge_and_gap():
    setup = Setup(read(L_SHAPE), 4)
    assert setup.grid.names(setup.start_cells) == ["B2", "B3", "C3", "B4", "C4", "D4", "E4"]


def test_a_radar_counts_across_a_gap_and_a_shot_stops_at_it():
    setup = Setup(read(COURTYARD), 2)
    at, state = setup.grid.find, State(setup)
    state.apply(Start(at("D2")))
    state.pawns, state.to_act = {1: (at("A3"),)}, 1
    state.secret = state.secret._replace(cell=at("D3"))
    state.apply(Move(at("A3"), at("B3")))
    assert state.events[-1].radar == 2
    assert Move(at("B3"), at("C3")) not in state.legal()
    state.apply(Shoot(at("B3"), "e"))
    assert state.events[-1].hit is False


def test_a_part_that_gaps_cut_off_is_an_error():
    text = HEAD + "  . . . . ~ .\n" * 4
    assert ("sealed-area", "error", "F1 F2 F3 F4") in findings(text)


@pytest.mark.parametrize("level", ["beginner", "skilled", "expert"])
@pytest.mark.parametrize("text", [L_SHAPE, COURTYARD], ids=["L", "courtyard"])
def test_bots_play_a_shape_by_the_rules(run, save, text, level):
    board = save(text)
    run("simulate", board, "--games", 4, "--level", level, "--record", "games.jsonl", "--json")
    assert run("replay", board, "games.jsonl", "--json")["ok"]


def test_no_random_game_sets_foot_on_a_gap(save):
    layout = pnp.load(save(L_SHAPE))
    gaps = ["D1", "E1", "F1", "D2", "E2", "F2"]
    for seed in range(10):
        game, rng = pnp.play(layout, seed=seed), Random(seed)
        while game.to_act is not None:
            legal = game.view(game.to_act).legal
            assert not any(gap in json.dumps(legal) for gap in gaps)
            game.apply(rng.choice(legal))


def test_the_names_are_narrated(run, save):
    board = save(castle(NAMES))
    run("simulate", board, "--games", 1, "--record", "games.jsonl", "--json")
    told = run("replay", board, "games.jsonl").output
    assert "Count Dad" in told
    assert "Sara {*}" in told
    assert "unter 1" not in told


def test_the_names_are_on_the_play_screen():
    game = Game(castle(NAMES), [1, 1, "beginner"])
    names = [
        seat["appearance"]["name"].strip("\u2068\u2069") for seat in game.now["scene"]["seats"]
    ]
    assert names == ["Sara {*}", "Hunter 2", "Count Dad"]


@pytest.mark.parametrize("tilde", ["\u02dc", "\u223c", "\uff5e"])
def test_any_keyboards_tilde_is_a_gap(tilde):
    text = HEAD + "  . . . . .\n  . ~ . . .\n" * 2
    assert read(text.replace("~", tilde)) == read(text)
