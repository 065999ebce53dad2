"""A theme's catalogue fits the game's, and leaves no grim entry for a ghost house to show."""

import re

import pytest

from pnp._base import catalogues
from pnp._base.catalogues import ENGLISH, LANGUAGES, SHARED
from pnp._base.words import COMMAND_SECTION
from pnp._games import GAMES
from support.gentleness import grim_words

HOUSE = GAMES["zombie-house"]
THEMES = {
    f"{game.id}/{name}": (game, theme)
    for game in GAMES.values()
    for name, theme in game.themes.items()
}
# These shared entries use such a word in another sense.
HARMLESS = {"simulation.target", "command.simulation.target", "command.stopped.worker-died"}
ARGUMENT = re.compile(r"\{(\w+)")


def texts(entry):
    return [entry] if isinstance(entry, str) else entry


def grim_entries(entries):
    found = {id: grim_words(ARGUMENT.sub("", " ".join(texts(entries[id])))) for id in entries}
    return {id: words for id, words in found.items() if words and id not in HARMLESS}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_entry_of_a_ghost_house_is_grim(language):
    entries = catalogues.combined(language, HOUSE.folder, HOUSE.themes["ghosts"].folder)
    assert grim_entries(entries) == {}, "give these a version in themes/ghosts/languages"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_usual_names_count_as_grim(language):
    found = grim_entries(catalogues.read(HOUSE.folder, language))
    assert {"game.title", "cards.hound", "cards.knife", "cards.pistol", "sectors.teeth"} <= {*found}


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_replaces_entries_that_exist_and_uses_their_arguments(name):
    game, theme = THEMES[name]
    usual = catalogues.read(SHARED, ENGLISH) | catalogues.read(game.folder, ENGLISH)
    for id, entry in catalogues.read(theme.folder, ENGLISH).items():
        assert id in usual, f"{id} replaces nothing"
        assert type(entry) is type(usual[id]), id
        for text, original in zip(texts(entry), texts(usual[id]), strict=True):
            found, wanted = (set(ARGUMENT.findall(each)) for each in (text, original))
            # A command gives a thing's id, and in a theme it may give its name instead.
            swappable = {"name", "key", "group"} if id.startswith(COMMAND_SECTION) else set()
            assert found - swappable == wanted - swappable, id
