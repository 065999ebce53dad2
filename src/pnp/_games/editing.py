"""The words in which a game tells the editor what can be changed."""

from typing import Literal, NamedTuple

from pnp._layouts.grid import Grid
from pnp._layouts.layout import Layout

Gesture = Literal["paint", "swap", "edge"]  # drag over cells, drag one to another, click an edge


class Tool(NamedTuple):
    id: str
    label: str
    gesture: Gesture
    help: str
    art: str = ""
    colour: str = ""
    badge: str = ""  # such as how many are left
    overdrawn: bool = False


class Stroke(NamedTuple):
    tool: str
    cells: list[int]  # in the order touched; for an edge, the cell on each side


class Field(NamedTuple):
    """A number within `allowed`, or one of `choices`."""

    id: str
    group: str
    label: str
    value: str
    allowed: range = range(0)
    choices: tuple[str, ...] = ()
    default: str = ""  # what an empty value stands for


class Fix(NamedTuple):
    layout: Layout
    steps: tuple[str, ...]


def moved(cell: int, old: Grid, new: Grid) -> int | None:
    """The cell of the same name on a board of another size."""
    return new.at(*old.xy(cell))
