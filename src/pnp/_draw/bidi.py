"""Splitting a line into left-to-right and right-to-left runs.

This is the implicit part of Unicode's bidirectional algorithm (UAX 9), bracket pairs
included. python-bidi returns reordered text, but shaping needs the runs in logical order.
"""

import unicodedata
from itertools import groupby

_OPENERS = {")": "(", "]": "[", "}": "{"}


def starts_rtl(text: str) -> bool:
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def runs(text: str, rtl: bool) -> list[tuple[int, int, bool]]:
    """Start, end and whether it is right to left, for each run from the left."""
    if text.isascii() and not rtl:
        return [(0, len(text), False)]
    base = "R" if rtl else "L"
    kinds = _weak([unicodedata.bidirectional(char) for char in text], base)
    _brackets(text, kinds, base)
    _neutrals(kinds, base)
    level_of = {"R": 1, "L": 2 * rtl}
    spans, start = [], 0
    for level, group in groupby(level_of.get(kind, 2) for kind in kinds):
        spans.append((start, start := start + len(list(group)), level))
    groups = groupby(spans, key=lambda span: span[2] > 0)
    spans = [span for raised, group in groups for span in list(group)[:: -1 if raised else 1]]
    return [(start, end, level == 1) for start, end, level in spans]


def _weak(kinds: list[str], base: str) -> list[str]:
    """Leaves L, R, N (a number amid right-to-left text) and "" (neutral)."""
    strong = base
    for at, kind in enumerate(kinds):
        if kind in ("NSM", "BN"):
            kinds[at] = kinds[at - 1] if at else base
        elif kind in ("L", "R", "AL"):
            strong = kind
        elif kind == "EN" and strong == "AL":
            kinds[at] = "AN"
    for at in range(1, len(kinds) - 1):
        before = kinds[at - 1]
        if before == kinds[at + 1] and (kinds[at], before) in (
            ("CS", "EN"),
            ("CS", "AN"),
            ("ES", "EN"),
        ):
            kinds[at] = before
    for at in (*range(len(kinds)), *reversed(range(len(kinds)))):
        if kinds[at] == "ET" and "EN" in kinds[max(at - 1, 0) : at + 2]:
            kinds[at] = "EN"
    strong = base
    for at, kind in enumerate(kinds):
        if kind in ("L", "R", "AL"):
            strong = kinds[at] = "L" if kind == "L" else "R"
        elif kind in ("EN", "AN"):
            kinds[at] = "L" if kind == "EN" and strong == "L" else "N"
        else:
            kinds[at] = ""
    return kinds


def _side(kind: str) -> str:
    return "R" if kind == "N" else kind


def _brackets(text: str, kinds: list[str], base: str) -> None:
    """Both brackets of a pair take one direction."""
    open_at: list[int] = []
    pairs = []
    for at, char in enumerate(text):
        if char in _OPENERS.values():
            open_at.append(at)
        elif open_at and _OPENERS.get(char) == text[open_at[-1]]:
            pairs.append((open_at.pop(), at))
    for start, end in sorted(pairs):
        if inside := {_side(kind) for kind in kinds[start:end] if kind}:
            before = next((_side(kind) for kind in reversed(kinds[:start]) if kind), base)
            kinds[start] = kinds[end] = base if base in inside else before


def _neutrals(kinds: list[str], base: str) -> None:
    at = 0
    for kind, group in groupby(list(kinds)):
        end = at + len(list(group))
        if not kind:
            before = _side(kinds[at - 1]) if at else base
            after = _side(kinds[end]) if end < len(kinds) else base
            kinds[at:end] = [before if before == after else base] * (end - at)
        at = end
