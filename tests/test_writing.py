"""Layouts as text again: whole, and with the user's own lines kept."""

from dataclasses import replace

import pytest

from pnp._games.loading import rewritten
from pnp._hosts.reading import load_file
from pnp._jobs import bundled_layouts
from pnp._jobs.generation import as_text
from support.samples import CASTLE, read


@pytest.mark.parametrize("name", bundled_layouts.bundled())
def test_round_trip(name):
    layout = load_file(bundled_layouts.bundled()[name])
    assert read(as_text(layout).decode()) == layout


@pytest.mark.parametrize(
    "name", ["No", "a: b", "#1", "'", '"', "“x”", "[x]", "- x", "x\\n", "*", "خانه", "~"]
)
def test_any_name_survives(name):
    old = read(CASTLE)
    assert rewritten(old, replace(old, name=name)).name == name


def test_only_the_changed_entry_is_touched():
    text = "# top\r\nAuthor:   “Me”  # mine\r\n" + CASTLE.replace("\n", "\r\n")
    assert rewritten(read(text), replace(read(text), name="New")).origin.text == text.replace(
        "Test Castle", "New"
    )
