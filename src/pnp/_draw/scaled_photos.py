"""Reads pictures that the app's page has scaled and saved as JPEG. Nothing here needs Pillow."""

import struct
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from pnp._base.words import Message
from pnp._draw import jpeg_segments
from pnp._draw.areas import WHOLE, Polygon, Region
from pnp._draw.jpeg_blocks import JpegBlocks
from pnp._draw.scene import Image
from pnp._draw.sources import BadDrawing, Raster, ScaledPhoto
from pnp._draw.subject import find_subject

_MOST_PIXELS = 4_000_000  # Cropping a larger picture in pure Python would be slow.
# Without Pillow we cannot trace a picture for low ink, so it is printed faintly instead.
_FAINT = bytes(alpha * 3 // 10 for alpha in range(256))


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
        with _refusing_damage():
            part, box = _analysed(pixels.jpeg)[0].cropped(printed) if printed else (jpeg, WHOLE)
        result = Image(*part.size, part.without_metadata(), pixels.alpha)
        return _faint(result) if low_ink else result, box

    return Raster(
        width,
        height,
        not pixels.alpha,
        image,
        subject=lambda: _analysed(pixels.jpeg)[1],
        whole=jpeg_segments.is_marked_whole(pixels.jpeg),
    )


def _faint(image: Image) -> Image:
    alpha = zlib.decompress(image.alpha) if image.alpha else b"\xff" * (image.width * image.height)
    return image._replace(alpha=zlib.compress(alpha.translate(_FAINT)))
