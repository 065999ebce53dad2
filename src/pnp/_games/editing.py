"""Defines the types with which a game tells the app what can be changed."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from pnp._layouts.grid import Edge, Grid
from pnp._layouts.layout import Layout

# A tool paints cells, drags one cell to another, spans a rectangle, or picks an edge.
Gesture = Literal["paint", "swap", "box", "edge"]


class Tool(NamedTuple):
    id: str
    label: str
    gesture: Gesture
    help: str
    art: str = ""
    colour: str = ""
    left: int | None = None  # This many are left to lay. It is negative if too many are laid.
    instant: Sequence[int] = ()  # For a swap, one tap on any of these cells is a whole stroke.
    edges: Sequence[Edge] = ()  # The pointer snaps to these edges.
    players: Sequence[int] = ()  # This is set if it applies only to some numbers of players.


class Stroke(NamedTuple):
    """One use of a tool on the board."""

    tool: str
    # These are the cells in the order touched, a box's corners, or the two cells beside an edge.
    cells: list[int]


class Pawn(NamedTuple):
    """Something that starts on the board and is not printed on it."""

    cell: int
    art: str
    colour: str
    players: Sequence[int]


class Field(NamedTuple):
    """A form's input. It takes a number within `allowed`, one of `choices`, or else text."""

    id: str
    label: str
    value: str
    allowed: range = range(0)
    choices: Mapping[str, str] = {}  # This maps each choice to its label.
    longest: int = 0
    usual: str = ""  # An empty text stands for this value.
    # For a rule, this holds its value for each number of players.
    by_players: Mapping[int, str] = {}
    art: str = ""


class FormSection(NamedTuple):
    tab: Literal["board", "rules", "deck", "family"]
    title: str
    fields: Sequence[Field] = ()
    colour: str = ""
    portrait: str = ""  # A photo may replace this drawing.
    total: int | None = None  # The section's fields should add up to this.


class Step(NamedTuple):
    """One change that a fix makes. `what` is its id in the game's catalogue, under `step`."""

    what: str
    cells: Sequence[int] = ()


class Fix(NamedTuple):
    layout: Layout
    steps: tuple[Step, ...]


def by_players(layout: Layout, value: Callable[[int], object]) -> dict[int, str]:
    return {players: str(value(players)) for players in layout.player_counts}


def moved(cell: int, old: Grid, new: Grid) -> int | None:
    """Returns the cell of the same name on a board of another size, or None."""
    return new.at(*old.xy(cell))


def within(grid: Grid, sides: range) -> Grid:
    """Returns the nearest size whose width and height are in `sides`."""
    return Grid(*(min(max(side, sides[0]), sides[-1]) for side in (grid.width, grid.height)))
