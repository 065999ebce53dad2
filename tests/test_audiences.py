"""What each bundled board says about who it is for."""

import re

import pytest

import pnp
from pnp._base.resources import LAYOUTS
from pnp._games import GAMES
from pnp._jobs import bundled_layouts
from pnp._jobs.audiences import audience, figures
from pnp._jobs.fitting import with_printed_name
from support.samples import read

NAMES = list(bundled_layouts.bundled())
GAMES_PLAYED = 400


def test_the_list_says_who_each_board_is_for(run):
    lines = run("list").output
    for entry in run("list", "--json"):
        age, fewest, most, _, minutes = entry["audience"].values()
        said = f"Age {age} and up, {fewest} to {most} players, [a-z ]+, about {minutes} minutes"
        assert re.search(f"{entry['name']} +{entry['size']} +{said}\n", lines)


def test_a_bundled_board_builds_without_a_warning(run):
    assert run("build", "pumpkin-cottage", "--only", "board").stderr == ""


def test_a_board_that_was_changed_makes_no_claim():
    text = (LAYOUTS / "moonlit-crypt.yaml").read_text("utf-8")
    assert audience(read(text))
    assert audience(read(text + "house-rules: {life: 1}\n")) is None


@pytest.mark.parametrize("name", NAMES)
def test_only_a_board_that_beginners_win_is_good_for_a_first_game(name):
    layout = bundled_layouts.load_bundled(name)
    notes = layout.notes + with_printed_name(layout, "en").notes
    assert "first game" not in notes or figures(layout.game)["boards"][name]["wins"] >= 50


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_the_figures_are_those_of_beginner_bots(name):
    layout = bundled_layouts.load_bundled(name)
    stated = figures(layout.game)["boards"][name]
    result = pnp.simulate(name, games=GAMES_PLAYED, level="beginner", seed=1)
    wins = 100 * result.wins[GAMES[layout.game].playtest.sides[0]] / GAMES_PLAYED
    assert wins == pytest.approx(stated["wins"], abs=6)
    assert result.actions / GAMES_PLAYED == pytest.approx(stated["actions"], rel=0.1)
