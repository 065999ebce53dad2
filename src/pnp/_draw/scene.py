"""Defines the scene graph: the shapes, text, art, images and groups that a page is made of."""

import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from pnp._draw.fonts import Run

INK = "#221a2e"
WHITE = "#ffffff"
BLACK = "#000000"  # This is for marks that a machine reads, and for saving ink.
MM_PER_POINT = 25.4 / 72

Matrix = tuple[float, float, float, float, float, float]
# A segment is a path command and its points. M and L have one, C has three and Z has none.
Segment = tuple[str, tuple[float, ...]]
Outline = Sequence[Segment]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Shape(NamedTuple):
    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.3
    dash: tuple[float, ...] = ()
    rounded: bool = True  # This applies to line ends and joins.
    even_odd: bool = False
    opacity: tuple[float, float] = (1, 1)  # These are for the fill and the stroke.
    for_low_ink: bool = False  # If true, saving ink does not change it.


class Text(NamedTuple):
    """One line of text, shaped into glyphs. Its left end is at x, on the baseline y."""

    x: float
    y: float
    size: float  # mm
    colour: str
    runs: Sequence["Run"]  # These are in order from left to right.
    source: str
    for_low_ink: bool = False  # If true, saving ink does not change it.


class Art(NamedTuple):
    """A reference to a named drawing, which is centred in a box and made as large as fits.

    A user's photo that replaces the drawing is cropped to cover `frame`, whose stroke is drawn over
    it. Without a frame, the photo covers the box and gets round corners.
    """

    name: str
    x: float
    y: float
    width: float
    height: float
    frame: Shape | None = None  # This is in the same coordinates as the box.
    backdrop: bool = False  # If true, a user's SVG with a background covers the frame too.
    # These go behind and in front of a drawing that stands in for a user's picture.
    marks: "tuple[Drawing, Drawing] | None" = None


class Image(NamedTuple):
    """A raster in sRGB, in rows from the top. It fills the unit square."""

    width: int
    height: int
    colour: bytes  # This is a JPEG file, or three bytes a pixel in zlib's format.
    alpha: bytes = b""  # This is one byte a pixel in zlib's format, or empty if it is opaque.
    is_grey: bool = False  # If true, `colour` has one channel instead of three.

    @property
    def is_jpeg(self) -> bool:
        return self.colour.startswith(b"\xff\xd8")


class Group(NamedTuple):
    """Items that are transformed and clipped together."""

    items: Sequence["Drawing"]
    matrix: Matrix = IDENTITY
    clip: Outline = ()  # This is in the items' own coordinates.
    # Groups with the same key must have the same items, which a file then holds once.
    key: str = ""
    decorative: bool = False  # If true, the group is left out when ink is to be saved.
    for_low_ink: bool = False  # If true, the group is left out unless ink is to be saved.

    def shows(self, low_ink: bool) -> bool:
        return not (self.decorative if low_ink else self.for_low_ink)


Drawing: TypeAlias = Shape | Text | Art | Image | Group


class Page(NamedTuple):
    """A drawing and the size of the surface that it is rendered on."""

    width: float
    height: float
    drawing: Drawing
    bookmarks: Sequence[str] = ()
    # This box and the bleed box are x, y, width and height, for a copy shop.
    trim: Sequence[float] = ()
    bleed: Sequence[float] = ()


def placed(items: Iterable[Drawing], x: float = 0, y: float = 0, scale: float = 1) -> Group:
    """Scales the items, and moves their origin to (x, y)."""
    return Group(list(items), (scale, 0, 0, scale, x, y))


def turned(items: Iterable[Drawing], degrees: float, x: float, y: float) -> Group:
    """Rotates the items clockwise about a point."""
    cos, sin = (round(f(math.radians(degrees)), 9) for f in (math.cos, math.sin))
    return Group(list(items), (cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos))


def decoration(items: Iterable[Drawing]) -> Group:
    """Groups decoration, which is left out when ink is to be saved."""
    return Group(list(items), decorative=True)


def _for_low_ink(item: Drawing) -> Drawing:
    if isinstance(item, Group):
        key = item.key and f"{item.key}-low-ink"
        return item._replace(items=[*map(_for_low_ink, item.items)], key=key)
    return item._replace(for_low_ink=True) if isinstance(item, Shape | Text) else item


def by_ink(full: Iterable[Drawing], low: Iterable[Drawing]) -> Group:
    """Shows `full` in colour, and `low` when ink is to be saved. `low` keeps its own colours."""
    return Group([decoration(full), Group([*map(_for_low_ink, low)], for_low_ink=True)])
