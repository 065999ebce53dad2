"""Users' art as it is handed to us, and the two kinds of picture that it is read into."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

from pnp._draw.scene import Image, Shape

COVERED = 0.95  # of an SVG, for it to have a background: its corners may be round
LONGEST = 3500  # pixels a side, at most: the height of A4 at 300 dpi


class Pixels(NamedTuple):
    """A picture that the host has decoded and scaled, as a browser can. It is embedded as it is."""

    jpeg: bytes  # upright, in sRGB
    alpha: bytes = b""  # as in `Image`; without it, this is a photo


# By file name. A file is read each time that it is needed, so that none stays in memory.
ArtFiles: TypeAlias = Mapping[str, Callable[[], bytes] | Pixels]


class BadDrawing(Exception):
    """The message names the cause and the cure."""


class Unsupported(BadDrawing):
    """The file may be sound, but is not of a kind that we read."""


class Vector(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]


class Raster(NamedTuple):
    width: float
    height: float
    opaque: bool
    image: Callable[[int, bool], Image]  # from the pixels across that are needed, and low ink
    scalable: bool = False  # an SVG, which is as fine as it is asked to be
    warnings: tuple[str, ...] = ()
