"""Reads the catalogues, which hold every word that pnp prints or shows.

A language has one shared catalogue, and one for each game and theme. Each is a YAML file of nested
sections, and an entry's id is its path with dots, such as `footer.page`. An entry is a text or a
list of texts. `words.py` explains the braces in them.
"""

import io
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import TypeAlias

import yaml

Entry: TypeAlias = str | list[str]
Catalogue: TypeAlias = Mapping[str, Entry]
_Section: TypeAlias = Mapping[str, "Entry | _Section"]

ENGLISH = "en"
BOLD = "\x02"  # This character switches bold type on or off.
SHARED = Path(__file__).parent
LANGUAGES = tuple(sorted(file.stem for file in (SHARED / "languages").glob("*.yaml")))

# YAML would take a star at the start of a text for an alias, so it is shown this character instead.
_HIDDEN_STAR = "\ue000"
# Stars mean bold in a catalogue, so a dagger stands for a printed star.
_MARKUP = str.maketrans({_HIDDEN_STAR: BOLD, "†": "*"})


@cache
def read(folder: Path, language: str) -> Catalogue:
    """Returns the entries of one catalogue by id. `folder` is SHARED, a game's or a theme's."""
    return dict(_entries(_sections(folder / "languages" / f"{language}.yaml")))


@cache
def combined(language: str, *folders: Path | None) -> Catalogue:
    """Returns the shared entries, a game's and a theme's. Of two with one id, the later counts."""
    found = (read(folder, language) for folder in (SHARED, *folders) if folder)
    return {id: entry for catalogue in found for id, entry in catalogue.items()}


def _sections(file: Path) -> _Section:
    """Reads a file's YAML. The base loader leaves every value as text, even `no` and `12`."""
    stream = io.StringIO(file.read_text("utf-8").replace("*", _HIDDEN_STAR))
    stream.name = str(file)  # YAML's errors then name the file.
    return yaml.load(stream, getattr(yaml, "CBaseLoader", yaml.BaseLoader)) or {}


def _entries(section: _Section, prefix: str = "") -> Iterator[tuple[str, Entry]]:
    for name, value in section.items():
        if isinstance(value, str):
            yield prefix + name, value.translate(_MARKUP)
        elif isinstance(value, list):
            if not all(isinstance(text, str) for text in value):
                raise ValueError(f"an item of {prefix}{name} is not a text; put it in quotes")
            yield prefix + name, [text.translate(_MARKUP) for text in value]
        else:
            yield from _entries(value, f"{prefix}{name}.")
