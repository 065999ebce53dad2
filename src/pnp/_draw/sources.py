"""Defines users' art as it is handed to us, and the two kinds of picture that it is read into."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from pnp._base.words import Message
from pnp._draw.areas import WHOLE, Polygon, Region
from pnp._draw.scene import Image, Shape

# An SVG has a background if this share of it is covered, which allows round corners.
COVERED = 0.95
LONGEST = 3500  # An image has at most this many pixels a side, the height of A4 at 300 dpi.
CROP_MARGIN = (
    3  # This many pixels are kept around a printed part, as viewers blend across its edge.
)


class ScaledPhoto(NamedTuple):
    """A picture that the app's page has already scaled, so that it prints without Pillow."""

    jpeg: bytes  # It is upright and in sRGB.
    alpha: bytes = b""  # This is as in `Image`. A picture without it is treated as a photo.


# The keys are file names. A file is read each time it is needed, so none stays in memory.
ArtFiles: TypeAlias = Mapping[str, Callable[[], bytes] | ScaledPhoto]


class BadDrawing(Exception):
    """A picture is refused. The message gives the cause and the cure, but not the file's name."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class Unsupported(BadDrawing):
    """The file may be sound, but is not of a kind that we read."""


class Vector(NamedTuple):
    """A drawing that is made of shapes."""

    width: float
    height: float
    shapes: list[Shape]


class Raster(NamedTuple):
    """A picture made of pixels, which are decoded only when they are needed.

    `image` takes the width in pixels that the whole picture should have, whether to save ink, and
    the parts that are printed (no parts means all of it). It returns only those parts, and the box
    in which they lie.
    """

    width: float
    height: float
    opaque: bool
    image: Callable[[int, bool, Sequence[Polygon]], tuple[Image, Region]]
    subject: Callable[[], Region] = lambda: WHOLE  # This finds the part that a crop should keep.
    whole: bool = False  # It is a drawing on paper, or the file asks not to be cropped.
    scalable: bool = False  # It is an SVG, which is drawn as finely as it is needed.
    left_out: tuple[Message, ...] = ()  # These features of an SVG could not be drawn.
    blank: bool = False  # It is an SVG that draws nothing.
