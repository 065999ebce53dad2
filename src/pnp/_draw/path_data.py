"""Writes outlines in SVG's path syntax, which a browser's canvas reads too."""

from functools import lru_cache

from pnp._draw.scene import Outline, Segment


def number(value: float) -> str:
    return f"{round(value, 3) + 0:g}"


@lru_cache(maxsize=8192)  # The editor draws the same art after every edit.
def _segment(segment: Segment) -> str:
    return segment[0] + " ".join(map(number, segment[1]))


def path_data(outline: Outline) -> str:
    return "".join(map(_segment, outline))
