"""Reading the catalogues, which hold every word that pnp prints or shows.

A language has one shared catalogue, and one in each game's folder. Each is a YAML file of nested
sections, and an entry's id is its path with dots, such as `footer.page`.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import TypeAlias

import yaml

Entry: TypeAlias = str | list[str]
Catalogue: TypeAlias = Mapping[str, Entry]
_Section: TypeAlias = Mapping[str, "Entry | _Section"]

ENGLISH = "en"
BOLD = "\x02"  # switches bold type on or off
SHARED = Path(__file__).parents[1]
LANGUAGES = tuple(sorted(file.stem for file in (SHARED / "languages").glob("*.yaml")))

# Stars mean bold in a catalogue, so a dagger stands for a printed star.
_MARKUP = str.maketrans({"*": BOLD, "†": "*"})


@cache
def read(folder: Path, language: str) -> Catalogue:
    """Returns the entries of one catalogue by id. `folder` is SHARED or a game's folder."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    entries: dict[str, Entry] = {}
    for file in [
        folder / "languages" / f"{language}.yaml",
        *sorted(folder.glob(f"languages/*/{language}.yaml")),
    ]:
        # YAML would take a star at the start of a text for an alias.
        text = file.read_text("utf-8").replace("*", "\ue000")
        entries.update(_entries(yaml.load(text, loader) or {}))
    return entries


@cache
def combined(language: str, game_folder: Path | None) -> Catalogue:
    """Returns the shared entries and a game's. Where both have an id, the game's entry counts."""
    return {**read(SHARED, language), **(read(game_folder, language) if game_folder else {})}


def _entries(section: _Section, prefix: str = "") -> Iterator[tuple[str, Entry]]:
    for name, value in section.items():
        if isinstance(value, str):
            yield prefix + name, _marked_up(value)
        elif isinstance(value, list):
            yield prefix + name, [_marked_up(text) for text in value]
        else:
            yield from _entries(value, f"{prefix}{name}.")


def _marked_up(text: str) -> str:
    return text.replace("\ue000", "*").translate(_MARKUP)
