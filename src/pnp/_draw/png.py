"""Renders pages as PNG files. They are made from the PDF, so that both show the same."""

import math
import struct
import zlib
from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import Any, NamedTuple

import pypdfium2

_BAND = 4_000_000  # This many pixels are drawn at a time, so that a large page takes little memory.


class PngSettings(NamedTuple):
    dpi: float
    transparent: bool = False
    pixels: tuple[int, int] | None = None  # If this size is not given, it follows from `dpi`.


def _chunk(kind: bytes, content: bytes) -> bytes:
    body = kind + content
    return struct.pack(">I", len(content)) + body + struct.pack(">I", zlib.crc32(body))


def _bands(page: Any, width: int, height: int, transparent: bool) -> Iterator[bytes]:
    """Yields bands of rows from the top. Each row starts with PNG's byte for "no filter"."""
    raw, rows = pypdfium2.raw, min(height, max(1, _BAND // width))
    kind = raw.FPDFBitmap_BGRA if transparent else raw.FPDFBitmap_BGR
    bitmap = pypdfium2.PdfBitmap.new_native(width, rows, kind, rev_byteorder=True)
    pixels, stride = memoryview(bitmap.buffer).cast("B"), bitmap.stride
    try:
        for top in range(0, height, rows):
            bitmap.fill_rect((255, 255, 255, 0 if transparent else 255), 0, 0, width, rows)
            raw.FPDF_RenderPageBitmap(
                bitmap, page, 0, -top, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER
            )
            starts = range(0, min(rows, height - top) * stride, stride)
            yield b"\0".join([b"", *(pixels[start : start + stride] for start in starts)])
    finally:
        bitmap.close()


def _png(page: Any, settings: PngSettings) -> bytes:
    dpi, transparent, pixels = settings
    width, height = pixels or (math.ceil(points * dpi / 72) for points in page.get_size())
    packer, per_metre = zlib.compressobj(3), round(dpi / 0.0254)
    packed = [packer.compress(band) for band in _bands(page, width, height, transparent)]
    return b"".join(
        [
            b"\x89PNG\r\n\x1a\n",
            _chunk(b"IHDR", struct.pack(">IIBB3x", width, height, 8, 6 if transparent else 2)),
            _chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
            _chunk(b"IDAT", b"".join([*packed, packer.flush()])),
            _chunk(b"IEND", b""),
        ]
    )


def render_each(pdf: bytes, all_settings: Iterable[PngSettings]) -> Iterator[bytes]:
    """Yields a PNG file for each page of a PDF, each with its own settings."""
    document = pypdfium2.PdfDocument(pdf)
    try:
        for page, settings in zip(document, all_settings, strict=False):
            png = _png(page, settings)
            page.close()
            yield png
    finally:
        document.close()


def render_pngs(pdf: bytes, dpi: int, transparent: bool = False) -> Iterator[bytes]:
    return render_each(pdf, repeat(PngSettings(dpi, transparent)))
