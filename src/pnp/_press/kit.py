"""Defines the types in which a game describes its kit. Sizes are in mm."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pnp._base.words import Message, Words
from pnp._draw.scene import Drawing, Outline
from pnp._draw.shapes import Point
from pnp._draw.text import Block
from pnp._press.chapters import TitledPage
from pnp._press.flow import Palette, Typesetter

SAFE = 2.0  # Nothing that matters lies closer than this to a cut.
NAME_PLATE = 0.12  # This share of a cover's height, at its foot, is left for the board's name.

Illustration = Callable[[float, float], Drawing]  # It fills the width and height that it is given.


class Folded(NamedTuple):
    """The front view and the size of a piece after it is folded and glued."""

    drawing: Drawing
    width: float
    height: float
    depth: float


class Cutout(NamedTuple):
    """One piece to cut out. Its front and back have their top left corner at the origin."""

    kind: str
    number: int
    name: str
    front: Drawing
    edge: str  # This colour lies under both faces, and runs on into the bleed.
    back: Drawing | None = None
    folds: Sequence[tuple[Point, Point]] = ()
    outline: Outline = ()  # It is empty if the piece is a plain rectangle.
    folded: Folded | None = None
    joints: int = 0  # It is glued, taped or pinned in this many places.
    alias: str = ""  # An export calls it this, if a theme has another word for its name.

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.number}"


class Batch(NamedTuple):
    """Pieces of one size, which belong to one part of the kit."""

    part: str
    title: str
    width: float
    height: float
    pieces: Sequence[Cutout]
    note: str = ""  # These few words go into the sheet's footer.
    # If true, its one piece gets a sheet of its own, which a copy shop can trim.
    alone: bool = False


class Document(NamedTuple):
    """A section of pages to read or to write on."""

    part: str
    title: str
    # This takes the height of a page's body.
    pages: Callable[[Typesetter, float], Sequence[Drawing | TitledPage]]


class Step(NamedTuple):
    """One step in making a kit. It is left out if none of its pieces is printed."""

    part: str  # This names a part of the kit, or a kind of piece.
    text: str
    figure: Callable[[Typesetter], Block] | None = None
    needs: str = ""  # This is a thing to fetch for the step, other than scissors and glue.


class Placement(NamedTuple):
    """Where a piece lies on the players' table. The outer corner of cell A1 is the origin."""

    piece: str  # This is the piece's id.
    x: float  # This point is the piece's centre.
    y: float
    turn: float = 0  # degrees clockwise
    face_up: bool = True


class Kit(NamedTuple):
    """All that is printed for one board, before it is put on pages."""

    name: str  # This is the board's name.
    author: str
    palette: Palette
    words: Words
    cover: Illustration  # It shows the game's title, and serves as the box's lid too.
    box_side: Illustration  # This is a long, low strip.
    documents: Sequence[Document]
    batches: Sequence[Batch]
    assembly: Sequence[Step]  # These steps follow the cutting.
    # This takes the number of players, and lists the lowest pieces first.
    set_up: Callable[[int], Sequence[Placement]]
    # This goes under the assembly guide.
    inside_cover: Callable[[Typesetter, float], Block] | None = None
    # For a part or a kind of piece, a sentence says which household things can replace it.
    household: Mapping[str, str] = {}
    # These parts are made only if `only` names them. They are not exported, or packed in the box.
    on_request: Mapping[str, Callable[[], Sequence[Batch]]] = {}
    replaces: Mapping[str, str] = {}  # Whoever prints one of these parts can do without the other.
    compact: bool = False  # If true, the cover and the assembly guide share one page.
    audience: str = ""  # This line on the cover says who the board is for.
    notes: Callable[[Typesetter], list[Block]] | None = None  # These stand above the credit.
    warnings: Sequence[Message] = ()
