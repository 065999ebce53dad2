"""The app's core, through `handle` alone."""

import json
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from pnp._app import edits, long_jobs
from pnp._app.core import handle
from pnp._app.request import Request
from pnp._games import checking
from pnp._games.loading import rewritten
from pnp._jobs import bundled_layouts
from support.app import ask
from support.edits import random_edit
from support.samples import CASTLE, HOUSE, castle, house, read


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", ["boathouse", "little-chapel"])
def test_random_edits_are_written_truly_and_fix_it_mends_them(name, seed):
    rng, layout = Random(seed), bundled_layouts.load_bundled(name)
    comments = [line[line.index("#") :] for line in layout.origin.text.splitlines() if "#" in line]
    for _ in range(30):
        try:
            wanted = edits.changed(layout, Request(random_edit(layout, rng)))
        except edits.PnpError:
            continue
        layout = rewritten(layout, wanted)
        # A rule with a comment keeps its line when it is reset, and then gives the usual value.
        assert layout.with_rules({}) == wanted.with_rules({})
        for rule, n in product(layout.given_rules() | wanted.given_rules(), wanted.player_counts):
            assert layout.rule(rule, n) == wanted.rule(rule, n)
    assert [comment for comment in comments if comment not in layout.origin.text] == []
    assert ask("fix", text=layout.origin.text, lang="fa")["view"]["legal"]


@pytest.mark.parametrize(
    "text",
    [
        house(doors="[A1-A2, B4-C4, B4-C4]", windows="[]"),
        house(start="[C3, C3]", exit="[A1, C1]"),
        house(start="[J1]", waive="[cars]"),
        house(deck="{key: 0, launcher: 0, zombie: {2: 200}}"),
        house(cards="[A12, C3, C3]"),
        castle().replace("wall-e .\n", "wall-e .\n  . . . . . .\n"),
    ],
)
def test_fix_it_makes_a_board_legal_and_says_how(text):
    for lang in ("en", "fa"):
        assert not ask("view", text=text, lang=lang)["legal"]
    fixed = ask("fix", text=text)
    assert fixed["steps"]
    assert checking.is_legal(checking.problems(read(fixed["text"])))
    assert read(fixed["text"]).grid == read(text).grid


@pytest.mark.parametrize(
    "edit",
    [
        {},
        {"tool": "bat", "cells": [99]},
        {"tool": "x", "cells": [0]},
        {"tool": "bat", "cells": []},
        {"field": "width", "value": ""},
        {"field": "life", "value": "-1"},
        {"field": "max-life", "value": "1"},
        {"field": "name", "value": "x" * 99},
        {"waive": []},
    ],
)
def test_a_senseless_edit_is_explained(edit):
    assert ask("edit", text=CASTLE, **edit)["error"].endswith(".")


@pytest.mark.parametrize("body", ["", "[]", "{}", "[" * 100_000, '{"text": 1, "lang": []}'])
def test_a_senseless_request_is_refused(body):
    assert json.loads(handle("view", body))["error"]


def test_a_rule_is_set_for_one_number_of_players_or_for_all():
    text = ask("edit", text=CASTLE, field="bullets", value="۸", players=3)["text"]
    assert read(text).varying() == {"bullets": {2: 6, 3: 8, 4: 6}}
    assert ask("edit", text=text, field="bullets", value="6")["text"] == CASTLE


def test_growing_back_restores_what_was_cut_off_and_keeps_the_edits_between():
    small = ask("edit", text=HOUSE, field="width", value="6")
    edited = ask("edit", text=small["text"], tool="window", cells=[25, 26])["text"]
    grown = read(ask("edit", text=edited, uncut=small["uncut"], field="width", value="12")["text"])
    assert set(grown.windows) == {(49, 50), (43, 44)}
    assert replace(grown, windows=()) == replace(read(HOUSE), windows=())


def test_the_meter_agrees_with_simulate_at_each_level(run, save):
    steps = ask("measure", text=HOUSE, players=3)["progress"]
    readings = {step["reading"]["level"]: step["reading"] for step in steps if "reading" in step}
    assert list(readings) == ["beginner", "skilled", "expert"]
    for level, reading in readings.items():
        options = ("--players", 3, "--games", 2, "--level", level, "--jobs", 1, "--json")
        played = run("simulate", save(HOUSE), *options)
        assert reading["interval"] == played["intervals"]["survivors"]
        assert reading["rate"] / 3 <= reading["gotAway"] <= reading["rate"]


def test_long_work_stops_after_a_slice_and_is_dropped_on_cancel():
    request = json.dumps({"text": HOUSE, "job": "mine"})
    assert "result" not in json.loads(handle("make-fair", request))
    assert "mine" in long_jobs._jobs
    handle("cancel", request)
    assert "mine" not in long_jobs._jobs


def test_a_house_shrinks_to_a_flat_and_grows_back():
    board = {"text": HOUSE, "uncut": ""}
    for side, cells in (("width", 5), ("height", 5), ("height", 12), ("width", 12)):
        answer = ask("edit", **board, field=side, value=str(cells))
        board = {key: answer[key] for key in board}
        assert ask("fix", **board)["view"]["legal"]
    assert read(board["text"]) == read(HOUSE)
