"""Pictures that the host has decoded. Nothing here needs Pillow."""

import io
import struct
import zlib
from typing import Any, cast

from reportlab.pdfbase.pdfdoc import PDFError
from reportlab.pdfbase.pdfutils import readJPEGInfo

from pnp._base import limits
from pnp._draw.scene import Image
from pnp._draw.sources import BadDrawing, Pixels, Raster

_FAINT = bytes(alpha * 3 // 10 for alpha in range(256))  # we cannot trace what we cannot decode


def read_pixels(pixels: Pixels) -> Raster:
    try:
        width, height, channels, _ = cast(Any, readJPEGInfo)(io.BytesIO(pixels.jpeg))
        count = width * height
        if count > limits.IMAGE_PIXELS:
            raise BadDrawing(f"it has more than the limit of {limits.IMAGE_PIXELS:,} pixels")
        alphas = len(zlib.decompressobj().decompress(pixels.alpha, count + 1))
    except (struct.error, PDFError, zlib.error) as error:
        raise BadDrawing("it is not a whole picture. Choose it again") from error
    whole = Image(width, height, pixels.jpeg, pixels.alpha)
    if not (whole.is_jpeg and count and channels == 3) or (pixels.alpha and alphas != count):
        raise BadDrawing("it is not a colour JPEG with an alpha plane of its size. Choose it again")

    def image(_: int, low_ink: bool) -> Image:
        if not low_ink:
            return whole
        alpha = zlib.decompress(pixels.alpha) if pixels.alpha else b"\xff" * count
        return whole._replace(alpha=zlib.compress(alpha.translate(_FAINT)))

    return Raster(width, height, not pixels.alpha, image)
