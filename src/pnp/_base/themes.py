"""Finds a game's themes. A theme changes words, drawings and colours, and never a rule.

A theme is a folder in the game's `themes/`. It holds only what differs from the usual game:

    languages/    a catalogue for each language, whose entries replace those with the same id
    art/          drawings, which replace those with the same name
    colours.yaml  pairs of colours: wherever we would paint the first, the second is painted
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from pnp._base.resources import ART


class Theme(NamedTuple):
    """One theme of one game. Without a folder, it is the usual one and changes nothing."""

    folder: Path | None = None

    def drawing(self, name: str) -> Path:
        """Returns the file of a drawing, which is the usual one unless the theme has its own."""
        return self.drawings().get(name) or ART / f"{name}.svg"

    def drawings(self) -> Mapping[str, Path]:
        """Returns the files of the theme's own drawings, by name."""
        return _drawings(self.folder) if self.folder else {}

    def colours(self) -> Mapping[str, str]:
        return _colours(self.folder) if self.folder else {}

    def colour(self, usual: str) -> str:
        """Returns the colour that takes the place of one of ours."""
        return self.colours().get(usual, usual)


USUAL = Theme()


@cache
def themes_in(game_folder: Path | None) -> Mapping[str, Theme]:
    """Returns a game's themes by name, without the usual one."""
    catalogues = sorted(game_folder.glob("themes/*/languages")) if game_folder else []
    return {found.parent.name: Theme(found.parent) for found in catalogues}


@cache
def _drawings(folder: Path) -> Mapping[str, Path]:
    return {file.stem: file for file in sorted(folder.glob("art/*.svg"))}


@cache
def _colours(folder: Path) -> Mapping[str, str]:
    file = folder / "colours.yaml"
    return (yaml.safe_load(file.read_text("utf-8")) if file.exists() else None) or {}
