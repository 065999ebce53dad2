"""Decodes one channel of a JPEG to pixels. The site needs it for low ink, as it has no Pillow.

A block is a weighted sum of 64 cosine patterns. Each pattern is held as one long integer, with 32
bits for each sample, so that a single multiplication weighs all 64 samples.
"""

import math
from functools import cache
from itertools import product

from pnp._draw.jpeg_blocks import SIDE, Coefficients, JpegBlocks

_SAMPLES = SIDE * SIDE
_BITS, _FRACTION_BITS = 32, 16
_ZERO = 1 << 15  # Each sample is raised by this, so that none borrows from its neighbour.
_CLAMPED = bytes(_ZERO) + bytes(range(256)) + b"\xff" * (_ZERO - 256)
_ALL_BITS = (1 << _BITS * _SAMPLES) - 1


def _packed(samples: list[float]) -> int:
    return sum(round(value * (1 << _FRACTION_BITS)) << _BITS * n for n, value in enumerate(samples))


@cache
def _patterns() -> tuple[int, list[int]]:
    """Returns a block of middle grey, and the patterns in the zigzag order of ITU-T T.81."""

    def wave(frequency: int, at: int) -> float:
        weight = 0.5 if frequency else math.sqrt(1 / SIDE)
        return weight * math.cos((at + 0.5) * frequency * math.pi / SIDE)

    pairs = list(product(range(SIDE), repeat=2))
    zigzag = sorted(pairs, key=lambda pair: (sum(pair), pair[1 - sum(pair) % 2]))
    patterns = [_packed([wave(v, y) * wave(u, x) for y, x in pairs]) for v, u in zigzag]
    return _packed([_ZERO + 128.5] * _SAMPLES), patterns


def _rows(blocks: list[Coefficients]) -> list[bytes]:
    """Returns the eight rows of samples that a row of blocks holds."""
    grey, patterns = _patterns()
    sums = (sum([patterns[index] * value for index, value in block], grey) for block in blocks)
    size = _BITS * _SAMPLES // 8
    packed = b"".join((each & _ALL_BITS).to_bytes(size, "little") for each in sums)
    samples = bytes(map(_CLAMPED.__getitem__, memoryview(packed).cast("H")[1::2]))
    eights = memoryview(samples).cast("Q")
    return [eights[row::SIDE].tobytes() for row in range(SIDE)]


def channel(blocks: JpegBlocks, index: int) -> bytes:
    """Returns one byte for each pixel, of Y, Cb or Cr, in rows from the top."""
    rows = [row for strip in blocks.coefficients(index) for row in _rows(strip)]
    (width, height), (across, down) = blocks.size, blocks.resolution(index)
    if across < 1:
        columns = [int(x * across) for x in range(width)]
        rows = [bytes(map(row.__getitem__, columns)) for row in rows]
    return b"".join(rows[int(y * down)][:width] for y in range(height))
