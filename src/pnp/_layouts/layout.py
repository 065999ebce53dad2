"""What the layouts of all games have in common."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from pnp._layouts.grid import Grid
from pnp._layouts.problems import Place, Problem

FORMAT = 1


@dataclass(frozen=True)
class Origin:
    """The file that a layout was read from."""

    file: str = ""
    text: str = ""
    places: Mapping[str, Place] = field(default_factory=dict)
    notices: tuple[Problem, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Layout:
    game: ClassVar[str]

    grid: Grid
    name: str = ""
    author: str = ""
    notes: str = ""
    waive: tuple[str, ...] = ()
    origin: Origin = field(default_factory=Origin, compare=False, repr=False)
