"""The things that a page is made of."""

import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from pnp._draw.fonts import Run

INK = "#221a2e"
WHITE = "#ffffff"
BLACK = "#000000"  # for what a machine reads: it stays black when ink is saved
MM_PER_POINT = 25.4 / 72

Matrix = tuple[float, float, float, float, float, float]
# A command and its points: M and L have one, C has three, Z none.
Segment = tuple[str, tuple[float, ...]]
Outline = Sequence[Segment]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Shape(NamedTuple):
    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.3
    dash: tuple[float, ...] = ()
    rounded: bool = True  # line ends and joins
    even_odd: bool = False
    opacity: tuple[float, float] = (1, 1)  # of fill and stroke


class Text(NamedTuple):
    """One shaped line. Its left end is at x, on the baseline y."""

    x: float
    y: float
    size: float  # mm
    colour: str
    runs: Sequence["Run"]  # left to right
    source: str


class Art(NamedTuple):
    """A named drawing, as large as fits the box, in its middle.

    A user's photo in its place covers the frame's outline and is cut to it, under the frame's
    stroke. Without a frame it covers the box, with round corners.
    """

    name: str
    x: float
    y: float
    width: float
    height: float
    frame: Shape | None = None  # in the coordinates of the box
    backdrop: bool = False  # a user's SVG with a background of its own covers the frame too


class Image(NamedTuple):
    """Pixels in sRGB, in rows from the top, that fill the unit square."""

    width: int
    height: int
    colour: bytes  # a JPEG file, or three bytes a pixel in zlib's format
    alpha: bytes = b""  # one byte a pixel in zlib's format, unless it is opaque

    @property
    def is_jpeg(self) -> bool:
        return self.colour.startswith(b"\xff\xd8")


class Group(NamedTuple):
    items: Sequence["Drawing"]
    matrix: Matrix = IDENTITY
    clip: Outline = ()  # in the items' own coordinates
    key: str = ""  # groups with one key have the same items, which a file holds once
    trimming: bool = False  # left out when ink is to be saved


Drawing: TypeAlias = Shape | Text | Art | Image | Group


class Page(NamedTuple):
    width: float
    height: float
    drawing: Drawing
    bookmarks: Sequence[str] = ()
    trim: Sequence[float] = ()  # x, y, width and height, for a copy shop
    bleed: Sequence[float] = ()


def placed(items: Iterable[Drawing], x: float = 0, y: float = 0, scale: float = 1) -> Group:
    return Group(list(items), (scale, 0, 0, scale, x, y))


def turned(items: Iterable[Drawing], degrees: float, x: float, y: float) -> Group:
    """Rotates the items clockwise about a point."""
    cos, sin = (round(f(math.radians(degrees)), 9) for f in (math.cos, math.sin))
    return Group(list(items), (cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos))


def trimmings(items: Iterable[Drawing]) -> Group:
    """Groups decoration, which is left out when ink is to be saved."""
    return Group(list(items), trimming=True)
