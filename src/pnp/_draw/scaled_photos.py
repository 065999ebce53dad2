"""Reads pictures that the app's page has scaled and saved as JPEG. Nothing here needs Pillow."""

import math
import struct
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from pnp._base.words import Message
from pnp._draw import jpeg_segments
from pnp._draw.areas import WHOLE, Polygon, Region, bounds, extent_between
from pnp._draw.greys import in_grey
from pnp._draw.jpeg_blocks import JpegBlocks
from pnp._draw.jpeg_pixels import channel
from pnp._draw.scene import Image
from pnp._draw.sources import CROP_MARGIN, BadDrawing, Raster, ScaledPhoto
from pnp._draw.subject import find_subject

_MOST_PIXELS = 4_000_000  # Cropping a larger picture in pure Python would be slow.


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, struct.error, zlib.error) as error:
        raise BadDrawing(Message("picture.damaged")) from error


@lru_cache(maxsize=8)  # The Print screen sends the same photos after every change of an option.
def _analysed(content: bytes) -> tuple[JpegBlocks, Region]:
    """Returns a JPEG's blocks, and the region of its subject."""
    with _refusing_damage():
        blocks = JpegBlocks(jpeg_segments.split(content))
    return blocks, find_subject(blocks.thumbnail())


@lru_cache(maxsize=8)
def _greys(content: bytes) -> bytes:
    blocks = _analysed(content)[0]
    with _refusing_damage():
        return in_grey(channel(blocks, 0), channel(blocks, 1))


def _grey_image(
    pixels: ScaledPhoto, width: int, height: int, printed: Sequence[Polygon]
) -> tuple[Image, Region]:
    """Returns the printed parts in grey, and the box around them. The rest of it is white."""
    greys = _greys(pixels.jpeg)
    if not printed:
        return Image(width, height, zlib.compress(greys), pixels.alpha, is_grey=True), WHOLE

    def span(start: float, end: float, side: int) -> slice:
        first, last = int(start * side) - CROP_MARGIN, math.ceil(end * side) + CROP_MARGIN
        return slice(max(0, first), min(side, last))

    box = bounds(point for polygon in printed for point in polygon)
    columns, rows = span(box.left, box.right, width), span(box.top, box.bottom, height)
    kept = bytearray()
    for y in range(rows.start, rows.stop):
        source, row = greys[y * width : (y + 1) * width], bytearray(b"\xff" * width)
        band = (y - CROP_MARGIN) / height, (y + 1 + CROP_MARGIN) / height
        for extent in filter(None, (extent_between(polygon, *band) for polygon in printed)):
            shown = span(*extent, width)
            row[shown] = source[shown]
        kept += row[columns]
    size = columns.stop - columns.start, rows.stop - rows.start
    box = Region(
        columns.start / width, rows.start / height, columns.stop / width, rows.stop / height
    )
    return Image(*size, zlib.compress(kept), is_grey=True), box


def read_scaled_photo(pixels: ScaledPhoto) -> Raster | None:
    """Reads a photo that the page has scaled.

    Returns None for a JPEG that needs Pillow, such as one straight from a camera.
    """
    with _refusing_damage():
        jpeg = jpeg_segments.split(pixels.jpeg)
        width, height = jpeg.size if jpeg.is_simple else (0, 0)
        if not 0 < width * height <= _MOST_PIXELS:
            return None
        alphas = len(zlib.decompressobj().decompress(pixels.alpha, width * height + 1))
    if pixels.alpha and alphas != width * height:
        raise BadDrawing(Message("picture.bad-alpha"))

    def image(_: int, low_ink: bool, printed: Sequence[Polygon]) -> tuple[Image, Region]:
        if low_ink:
            return _grey_image(pixels, width, height, printed)
        with _refusing_damage():
            part, box = _analysed(pixels.jpeg)[0].cropped(printed) if printed else (jpeg, WHOLE)
        return Image(*part.size, part.without_metadata(), pixels.alpha), box

    return Raster(
        width,
        height,
        not pixels.alpha,
        image,
        subject=lambda: _analysed(pixels.jpeg)[1],
        whole=jpeg_segments.is_marked_whole(pixels.jpeg),
    )
