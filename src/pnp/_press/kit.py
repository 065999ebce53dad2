"""What a game hands to the press. Sizes are in mm."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp._base.words import Words
from pnp._draw.scene import Drawing, Outline
from pnp._draw.shapes import Point
from pnp._draw.text import Block
from pnp._press.flow import Setter, Theme

SAFE = 2.0  # nothing that matters lies closer to a cut
NAME_PLATE = 0.12  # of a cover's height, at its foot, is left for the board's name

Scene = Callable[[float, float], Drawing]  # fills the width and height that it is given


class Folded(NamedTuple):
    """A piece once it is folded and glued: as seen from the front, and the room that it takes."""

    drawing: Drawing
    width: float
    height: float
    depth: float


class Cutout(NamedTuple):
    """Something to cut out. Its faces have their top left corner at the origin."""

    kind: str
    number: int
    name: str
    front: Drawing
    edge: str  # the colour under the faces, which runs on into the bleed
    back: Drawing | None = None
    folds: Sequence[tuple[Point, Point]] = ()
    outline: Outline = ()  # for a cutting machine, if it is not the trim box
    folded: Folded | None = None

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.number}"


class Batch(NamedTuple):
    """Pieces of one size."""

    part: str
    title: str
    width: float
    height: float
    pieces: Sequence[Cutout]
    note: str = ""  # a few words for the sheet's footer
    alone: bool = False  # one piece, on a sheet that a copy shop trims to it


class Document(NamedTuple):
    """Pages to read or write on."""

    part: str
    title: str
    pages: Callable[[Setter, float], Sequence[Drawing]]  # given the height to fill


def rules_document(title: str, write: Callable[[Setter], list[Block]], pages: int) -> Document:
    """Rules in two columns, on at most this many pages."""
    return Document("rules", title, lambda setter, height: setter.columns(write, height, pages))


class Placement(NamedTuple):
    """A piece on the table, which has A1's outer corner at the origin."""

    piece: str  # its id
    x: float  # of its middle
    y: float
    turn: float = 0  # degrees clockwise
    face_up: bool = True


class Kit(NamedTuple):
    name: str  # the board's
    author: str
    theme: Theme
    words: Words
    cover: Scene  # with the game's title; it is the box's lid too
    box_side: Scene  # a long, low strip
    documents: Sequence[Document]
    batches: Sequence[Batch]
    assembly: Sequence[str]  # steps after cutting
    figure: Callable[[Setter], Block]  # goes with those steps
    set_up: Callable[[int], Sequence[Placement]]  # for this many players, from the bottom up
    inside_cover: Callable[[Setter, float], Block] | None = None  # under the crafting notes
