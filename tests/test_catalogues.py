"""Every language has every entry, and entries are filled in by the language's own rules."""

import copy
import pickle
from string import Formatter

import pytest

from pnp._base import catalogues
from pnp._base.catalogues import BOLD, ENGLISH, LANGUAGES, SHARED
from pnp._base.words import COMMAND_SECTION, Message, Words
from pnp._draw.fonts import missing_glyphs
from pnp._games import GAMES

FOLDERS = [SHARED, *(game.folder for game in GAMES.values())]


def argument_names(entry):
    if isinstance(entry, list):
        return [argument_names(text) for text in entry]
    assert entry.count(BOLD) % 2 == 0, f"unpaired star in {entry}"
    assert missing_glyphs(entry) == []
    return {name for _, name, _, _ in Formatter().parse(entry) if name}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_language_has_every_entry_with_the_same_arguments(folder, language):
    english, other = (
        {
            id: argument_names(entry)
            for id, entry in catalogues.read(folder, name).items()
            if not id.startswith(COMMAND_SECTION)
        }
        for name in (ENGLISH, language)
    )
    assert other == english


def test_a_message_is_english_text_that_any_language_can_say():
    message = Message("default.illegal", cells=["A1", "B2", "C3"])
    assert message.endswith("are A1, B2 and C3")
    for same in (message, copy.deepcopy(message), pickle.loads(pickle.dumps(message))):
        assert "\u2068A1\u2069، \u2068B2\u2069 و \u2068C3\u2069" in Words("fa").say(same)
    assert Words("fa").say("the user's own words") == "the user's own words"


def test_a_noun_agrees_with_its_number():
    said = [Words(ENGLISH)("pieces.pawns", n=n) for n in (0, 1, 2, 1.5)]
    assert said == ["0\xa0pawns", "1\xa0pawn", "2\xa0pawns", "1.5\xa0pawns"]
    assert Message("pieces.pawns", n=1) == "1 pawn"
