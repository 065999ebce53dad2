"""Joining two people's changes to one text, line by line."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple


class _Change(NamedTuple):
    """`lines` take the place of the old lines from `start` up to `end`."""

    start: int
    end: int
    lines: tuple[str, ...]

    def clashes(self, other: "_Change") -> bool:
        return self.start < other.end and other.start < self.end


class Merged(NamedTuple):
    text: str
    clean: bool  # whether every change of both is in it


def _lines(text: str) -> list[str]:
    return text.replace("\r\n", "\n").removesuffix("\n").split("\n")


def _changes(old: list[str], new: list[str]) -> Iterator[_Change]:
    for kind, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if kind == "equal":
            continue
        if end - start == last - first:
            pairs = zip(range(start, end), new[first:last], strict=True)
            yield from (_Change(at, at + 1, (line,)) for at, line in pairs if line != old[at])
        else:
            yield _Change(start, end, tuple(new[first:last]))


def merge(base: str, first: str, second: str) -> Merged:
    """Both texts' changes to `base`. Where they changed the same line, `first` has its way."""
    if base == second or first == second:
        return Merged(first, True)
    if base == first:
        return Merged(second, True)
    lines = _lines(base)
    kept = list(_changes(lines, _lines(first)))
    others = [change for change in _changes(lines, _lines(second)) if change not in kept]
    fitting = [change for change in others if not any(map(change.clashes, kept))]
    for change in sorted([*kept, *fitting], reverse=True):
        lines[change.start : change.end] = change.lines
    ending = "\r\n" if "\r\n" in first else "\n"
    return Merged("".join(line + ending for line in lines), fitting == others)
