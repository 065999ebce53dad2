"""Turns a picture into greys that a black-and-white printer shows well. It needs no Pillow."""

import math
from bisect import bisect_left
from collections import Counter
from itertools import accumulate
from operator import sub

# Yellow is nearly as light as paper, so a pixel is darkened by how far its Cb lies below neutral.
_YELLOWNESS = bytes(max(0, 122 - cb) * 3 // 4 for cb in range(256))
_NOT_NEGATIVE = bytes(range(256)) + bytes(256)  # A negative index gives black.
_SAMPLES = 200_000  # This many pixels are enough for a histogram.
_PAPER = 243  # A pixel at least this light is bare paper.
_OUTLIERS = 0.005  # This share of the pixels may become black, and as many white.
_LEAST_RANGE = 40  # Stretching a narrower range of greys would only show their noise.
_HEADROOM = 0.1  # This keeps a face from becoming white where it is the lightest thing.
_PHOTO_MEDIAN, _DRAWING_MEDIAN = 0.62, 0.4  # These are shares of white.
_PHOTO_GAMMAS, _DRAWING_GAMMAS = (0.45, 1.6), (1.5, 2.5)  # A gamma above 1 darkens.


def _percentile(counts: list[int], share: float) -> int:
    return bisect_left(list(accumulate(counts)), max(1, share * sum(counts)))


def _tone_curve(counts: list[int]) -> bytes:
    """Stretches a histogram from black to white, and moves its median to a grey that prints well.

    A picture that is mostly white is a drawing. Its marks are measured, and never made paler.
    """
    is_drawing = 2 * sum(counts[_PAPER:]) > sum(counts)
    if is_drawing:
        counts = counts[:_PAPER]
    darkest = _percentile(counts, _OUTLIERS)
    lightest = _PAPER + 4 if is_drawing else _percentile(counts, 1 - _OUTLIERS)
    if not any(counts) or (lightest - darkest < _LEAST_RANGE / 4 and not is_drawing):
        return bytes(range(256))
    black = max(0, min(darkest, lightest - _LEAST_RANGE))
    white = lightest if is_drawing else min(255, lightest + _HEADROOM * (lightest - black))

    def stretched(grey: int) -> float:
        return min(1, max(0, (grey - black) / (white - black)))

    median = min(0.99, max(0.01, stretched(_percentile(counts, 0.5))))
    gamma = math.log(_DRAWING_MEDIAN if is_drawing else _PHOTO_MEDIAN) / math.log(median)
    least, most = _DRAWING_GAMMAS if is_drawing else _PHOTO_GAMMAS
    gamma = min(most, max(least, gamma))
    return bytes(round(255 * stretched(grey) ** gamma) for grey in range(256))


def in_grey(luma: bytes, cb: bytes) -> bytes:
    """Returns one grey for each pixel, given the picture's Y and Cb channels."""
    greys = bytes(map(_NOT_NEGATIVE.__getitem__, map(sub, luma, cb.translate(_YELLOWNESS))))
    counts = Counter(greys[:: len(greys) // _SAMPLES | 1])
    return greys.translate(_tone_curve([counts[grey] for grey in range(256)]))
