"""Outlines in SVG's path syntax, which a browser's canvas reads too."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

from pnp._draw.scene import Outline, Segment

_NUMBER = r"-?[0-9]{1,3}(?:\.[0-9]{1,6})?"
_POINT = f"{_NUMBER} {_NUMBER}"
_TIDY = re.compile(f"(?=M)(?:[ML]{_POINT}|C{_POINT} {_POINT} {_POINT}|Z)++")
_SEGMENT = re.compile("([MLCZ])([^MLCZ]*)")


class TidyPath(Sequence[Segment]):
    """Path data with short, absolute numbers, as in the bundled drawings.

    A PDF takes the numbers as they are written, so they are read only if something else asks.
    """

    def __init__(self, data: str) -> None:
        self.written: list[tuple[str, str]] = _SEGMENT.findall(data)

    @cached_property
    def _segments(self) -> Outline:
        return [(command, tuple(map(float, text.split()))) for command, text in self.written]

    def __len__(self) -> int:
        return len(self.written)

    def __getitem__(self, index: Any) -> Any:
        return self._segments[index]

    def __iter__(self) -> Iterator[Segment]:
        return iter(self._segments)


def tidy_path(data: str) -> TidyPath | None:
    return TidyPath(data) if _TIDY.fullmatch(data) else None


def number(value: float) -> str:
    return f"{round(value, 3) + 0:g}"


@lru_cache(maxsize=8192)  # the editor draws the same art after every edit
def _segment(segment: Segment) -> str:
    return segment[0] + " ".join(map(number, segment[1]))


def path_data(outline: Outline) -> str:
    return "".join(map(_segment, outline))
