"""Defines the types with which a game tells the app what can be changed."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._layouts.grid import Edge, Grid
from pnp._layouts.layout import Layout

if TYPE_CHECKING:
    from pnp._draw.scene import Page

# A tool paints cells, drags one cell to another, spans a rectangle, picks an edge, or links two
# cells of different storeys.
Gesture = Literal["paint", "swap", "box", "edge", "link"]
SHAPE = "shape"  # This tool removes cells and restores them. No other tool works on a gap.
_MOST_STRANDED = 3


class Frame(NamedTuple):
    """The rectangle around a storey, in cells."""

    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, grid: Grid, cells: Collection[int]) -> Self:
        return cls(*grid.bounds(cells))


class Tool(NamedTuple):
    id: str
    label: str
    gesture: Gesture
    help: str
    art: str = ""
    colour: str = ""
    left: int | None = None  # This many are left to lay. It is negative if too many are laid.
    instant: Sequence[int] = ()  # One tap on any of these cells is a whole swap or link.
    edges: Sequence[Edge] = ()  # The pointer snaps to these edges.
    links: Sequence[Edge] = ()  # Each end of these is marked with the name of the other.
    players: Sequence[int] = ()  # This is set if it applies only to some numbers of players.
    storeys: Sequence[int] = ()  # This is set if it is offered only on some storeys, from 0.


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
    # A tick is on if its value is not empty. The others are buttons, and pressing one fills it.
    control: Literal["", "tick", "add", "remove"] = ""
    help: str = ""
    folded: bool = False  # It is shown only once the user asks for more.
    opens: str = ""  # Its label opens the section with this id.


class FormSection(NamedTuple):
    tab: Literal["board", "rules", "deck", "family"]
    title: str
    fields: Sequence[Field] = ()
    colour: str = ""
    portrait: str = ""  # A photo may replace this drawing.
    total: int | None = None  # The section's fields should add up to this.
    help: str = ""
    id: str = ""
    storeys: Sequence[int] = ()  # This is set if it is shown only with some storeys, from 0.
    frame: Frame | None = None  # The section is about the storey that lies here.
    # A section may stand in its tab, stand beside the storeys' names, open in a dialog, or serve
    # only to name the values in a clash. A "maker" is a dialog in which the user picks one of the
    # fields and types a name into it, to make something new.
    shown: Literal["inline", "storeys", "dialog", "maker", "never"] = "inline"
    face: Callable[[], "Page"] | None = None  # This draws the piece as it will print.


class FixStep(NamedTuple):
    """One change that a fix makes. `what` is its id in the game's catalogue, under `step`."""

    what: str
    cells: Sequence[int] = ()


class Fix(NamedTuple):
    layout: Layout
    steps: tuple[FixStep, ...]


def by_players(layout: Layout, value: Callable[[int], object]) -> dict[int, str]:
    return {players: str(value(players)) for players in layout.player_counts}


def moved(cell: int, old: Grid, new: Grid) -> int | None:
    """Returns the cell of the same name on a board of another size, or None."""
    return new.at(*old.xy(cell))


def stretched(grid: Grid, width: int, height: int) -> Grid:
    """Returns the grid at another size. A new square is a gap if the nearest old one is."""
    new = Grid(width, height)
    nearest = (
        grid.at(min(x, grid.width - 1), min(y, grid.height - 1))
        for x, y in map(new.xy, new.squares)
    )
    gaps = frozenset(square for square, cell in enumerate(nearest) if cell is None)
    return Grid(width, height, gaps) if len(gaps) < len(new.squares) else new


def within(grid: Grid, sides: range) -> Grid:
    """Returns the grid at the nearest size whose width and height are in `sides`."""
    width, height = (min(max(side, sides[0]), sides[-1]) for side in (grid.width, grid.height))
    return stretched(grid, width, height)


def reshaped(grid: Grid, squares: Sequence[int], fewest: int) -> Grid:
    """Returns the grid after a stroke of the shape tool, which must leave `fewest` cells.

    A stroke that begins on a gap restores cells, and any other removes them. A few cells that it
    leaves stranded go too, so that a corner can be cut away in any order.
    """
    gaps = grid.gaps.difference(squares) if squares[0] in grid.gaps else grid.gaps.union(squares)
    new = Grid(grid.width, grid.height, gaps)
    for island in new.islands() if new.gaps > grid.gaps else ():
        if len(island) <= _MOST_STRANDED and island not in grid.islands():
            new = Grid(grid.width, grid.height, new.gaps.union(island))
    if len(new.cells) < min(fewest, len(grid.cells)):
        raise PnpError(Message("refusal.few-cells", n=fewest))
    if len(new.islands()) > len(grid.islands()):
        raise PnpError(Message("refusal.in-two"))
    return new
