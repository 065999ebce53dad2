"""Reads one picture, with the reader that its content calls for."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from pnp._base import limits
from pnp._base.resources import ART
from pnp._base.words import Message
from pnp._draw.scaled_photos import read_scaled_photo
from pnp._draw.sources import BadDrawing, Raster, ScaledPhoto, Unsupported, Vector
from pnp._draw.svg_reader import read_plain
from pnp._draw.svg_tree import is_svg, parse_svg

_PLAIN_BYTES = 200 * 1024  # For a larger SVG, resvg is much faster and gives a smaller result.
_HAIRLINE = 1 / 500  # A hairline is thinner than this share of the drawing's longer side.


def bundled_names() -> list[str]:
    return sorted(file.stem for file in ART.glob("*.svg"))


@cache
def bundled(file: Path) -> Vector:
    """Returns one of the drawings that come with pnp."""
    picture = read_plain(parse_svg(file.read_bytes()))
    assert picture, f"{file} is not plain"
    return picture


def _has_hairlines(picture: Vector) -> bool:
    """Tells whether it has strokes so thin that a printer would widen them and blot out detail."""
    least = _HAIRLINE * max(picture.width, picture.height)
    return any(shape.stroke and 0 < shape.width < least for shape in picture.shapes)


def read(ours: Iterable[Path], source: Callable[[], bytes] | ScaledPhoto) -> Vector | Raster | None:
    """Reads a user's picture. Returns None for an unchanged copy of a drawing in `ours`."""
    if isinstance(source, ScaledPhoto):
        jpeg = source.jpeg
        return read_scaled_photo(source) or read(ours, lambda: jpeg)
    content = source()
    if len(content) > limits.IMAGE_BYTES:
        raise BadDrawing(Message("picture.too-many-bytes", mb=limits.IMAGE_BYTES >> 20))
    if any(content == file.read_bytes() for file in ours):
        return None
    svg = is_svg(content)
    plain = read_plain(parse_svg(content)) if svg and len(content) <= _PLAIN_BYTES else None
    if plain and not _has_hairlines(plain):
        return plain
    try:  # These imports come late, because the site has neither Pillow nor resvg.
        if svg:
            from pnp._draw.svg_raster import read_svg

            return read_svg(content, source)
        from pnp._draw.raster import read_raster

        return read_raster(content, source)
    except ImportError as error:
        raise Unsupported(Message("picture.missing-package", package=error.name)) from error
