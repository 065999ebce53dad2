"""Layouts as text again: whole, and with the user's own lines kept."""

from dataclasses import replace
from random import Random

import pytest

from pnp._app import edits
from pnp._games import GAMES
from pnp._games.loading import rewritten
from pnp._hosts.reading import load_file
from pnp._jobs import catalogue
from pnp._jobs.generation import as_text
from support.samples import CASTLE, read


@pytest.mark.parametrize("name", catalogue.bundled())
def test_round_trip(name):
    layout = load_file(catalogue.bundled()[name])
    assert read(as_text(layout).decode()) == layout


@pytest.mark.parametrize(
    "name", ["No", "a: b", "#1", "'", '"', "“x”", "[x]", "- x", "x\\n", "*", "خانه", "~"]
)
def test_any_name_survives(name):
    old = read(CASTLE)
    assert rewritten(old, replace(old, name=name)).name == name


def random_edit(layout, rng):
    if rng.random() < 0.15:
        return {"waive": rng.choice(edits.waivable(layout)), "on": rng.random() < 0.5}
    if rng.random() < 0.3:
        field = rng.choice([f for f in edits.fields(layout) if "life" not in f.id])
        return {"field": field.id, "value": rng.choice(field.choices or field.allowed[:5])}
    tool, cell = rng.choice(GAMES[layout.game].editing.tools(layout)), rng.choice(layout.grid.cells)
    return {"tool": tool.id, "cells": [cell, rng.choice(layout.grid.beside(cell))]}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", ["boathouse", "little-chapel"])
def test_random_edits_are_written_truly_and_keep_every_comment(name, seed):
    rng, layout = Random(seed), load_file(catalogue.bundled()[name])
    comments = [line[line.index("#") :] for line in layout.origin.text.splitlines() if "#" in line]
    notes = layout.notes
    for _ in range(50):
        edit = random_edit(layout, rng)
        wanted, layout = edits._changed(layout, edit), edits.apply(layout, edit)
        assert layout == wanted
    assert layout.notes == notes
    assert [comment for comment in comments if comment not in layout.origin.text] == []


def test_only_the_changed_entry_is_touched():
    text = "# top\r\nAuthor:   “Me”  # mine\r\n" + CASTLE.replace("\n", "\r\n")
    assert edits.apply(read(text), {"name": "New"}).origin.text == text.replace(
        "Test Castle", "New"
    )
