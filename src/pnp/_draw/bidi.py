"""Splits text into left-to-right and right-to-left runs.

This is Unicode's bidirectional algorithm (UAX 9) without explicit embeddings, which are taken out
of users' text. python-bidi gives no levels, and its pure-Python part does not pair brackets.
"""

import re
import unicodedata
from itertools import groupby

Levels = tuple[int, ...]  # Each character has one. Those with odd levels run right to left.

_OPEN_BRACKETS = 63  # Rule BD16 allows this many at once.
_NOT_LATIN = re.compile("[^\x00-\u024f\u2010-\u2027\u2212]")
_CROSSED = {"\u298d": "\u2990", "\u298f": "\u298e"}


def is_latin(text: str) -> bool:
    """Tells whether a text has only Latin letters and common punctuation, and so is one run."""
    return text.isascii() or not _NOT_LATIN.search(text)


def starts_rtl(text: str) -> bool:
    """Tells whether the first letter that has a direction runs right to left."""
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def set_apart(name: str, rtl: bool) -> str:
    """Returns a name that a number or another name can follow, in a text of this direction.

    A name in the other direction gets a direction mark, or what follows would move to its far side.
    """
    return name if starts_rtl(name) == rtl else name + ("\u200f" if rtl else "\u200e")


def levels(text: str, rtl: bool) -> Levels:
    """Returns the embedding level of each character of a paragraph."""
    base = "R" if rtl else "L"
    written = [unicodedata.bidirectional(char) or "L" for char in text]
    # Joiners and the like take no part (X9), and then go with the character before them.
    counted = [at for at, kind in enumerate(written) if kind != "BN"]
    kinds = _resolve_weak_types([written[at] for at in counted], base)
    _resolve_brackets("".join([text[at] for at in counted]), kinds, base)
    _resolve_neutrals(kinds, base)
    level_of = {"R": 1, "L": 2 * rtl, "N": 2}
    found, level = dict(zip(counted, kinds, strict=True)), int(rtl)
    resolved = [level := level_of[found[at]] if at in found else level for at in range(len(text))]
    at_end = True
    # Rule L1 resets tabs, and the spaces before a tab or before the end.
    for at in reversed(range(len(text))):
        if at_end := written[at] == "S" or (at_end and written[at] in ("WS", "BN")):
            resolved[at] = int(rtl)
    return tuple(resolved)


def runs(line: Levels) -> list[tuple[int, int, bool]]:
    """Returns each run's start, its end and whether it is right to left, in visual order."""
    spans, start = [], 0
    for level, group in groupby(line):
        spans.append((start, start := start + len(list(group)), level))
    groups = groupby(spans, key=lambda span: span[2] > 0)
    spans = [span for raised, group in groups for span in list(group)[:: -1 if raised else 1]]
    return [(start, end, level == 1) for start, end, level in spans]


def _resolve_weak_types(kinds: list[str], base: str) -> list[str]:
    """Applies rules W1 to W7. What remains is L, R, N (a raised number) or "" (neutral)."""
    strong = base
    for at, kind in enumerate(kinds):  # This applies rules W1 and W2.
        if kind == "NSM":
            kinds[at] = kinds[at - 1] if at else base
        elif kind in ("L", "R", "AL"):
            strong = kind
        elif kind == "EN" and strong == "AL":
            kinds[at] = "AN"
    for at in range(1, len(kinds) - 1):  # This applies rule W4.
        before = kinds[at - 1]
        if before == kinds[at + 1] and (kinds[at], before) in (
            ("CS", "EN"),
            ("CS", "AN"),
            ("ES", "EN"),
        ):
            kinds[at] = before
    for at in (*range(len(kinds)), *reversed(range(len(kinds)))):  # This applies rule W5.
        if kinds[at] == "ET" and "EN" in kinds[max(at - 1, 0) : at + 2]:
            kinds[at] = "EN"
    strong = base
    for at, kind in enumerate(kinds):  # This applies rules W3, W6 and W7.
        if kind in ("L", "R", "AL"):
            strong = kinds[at] = "L" if kind == "L" else "R"
        elif kind in ("EN", "AN"):
            kinds[at] = "L" if kind == "EN" and strong == "L" else "N"
        else:
            kinds[at] = ""
    return kinds


def _direction(kind: str) -> str:
    return "R" if kind == "N" else kind


def _closing_bracket(char: str) -> str | None:
    """Returns an opening bracket's partner, which Unicode puts one or two places after it."""
    if unicodedata.category(char) != "Ps" or not unicodedata.mirrored(char):
        return None
    after = (chr(ord(char) + step) for step in (1, 2))
    return _CROSSED.get(char) or next((c for c in after if unicodedata.category(c) == "Pe"), None)


def _pairs(text: str) -> list[tuple[int, int]]:
    """Pairs brackets by rule BD16.

    A closing one discards any that were opened after its partner.
    """
    waiting: list[tuple[str, int]] = []
    pairs = []
    for at, written in enumerate(text):
        char = unicodedata.normalize("NFC", written)[0]  # Angle brackets have two codes.
        if closer := _closing_bracket(char):
            if len(waiting) == _OPEN_BRACKETS:
                return []
            waiting.append((closer, at))
        elif partners := [depth for depth, (wanted, _) in enumerate(waiting) if wanted == char]:
            pairs.append((waiting[partners[-1]][1], at))
            del waiting[partners[-1] :]
    return sorted(pairs)


def _resolve_brackets(text: str, kinds: list[str], base: str) -> None:
    """Applies rule N0: both brackets of a pair, and any marks on them, take one direction."""
    for start, end in _pairs(text):
        if inside := {_direction(kind) for kind in kinds[start:end] if kind}:
            before = next((_direction(kind) for kind in reversed(kinds[:start]) if kind), base)
            for at in (start, end):
                kinds[at] = base if base in inside else before
                while (at := at + 1) < len(text) and unicodedata.bidirectional(text[at]) == "NSM":
                    kinds[at] = kinds[at - 1]


def _resolve_neutrals(kinds: list[str], base: str) -> None:
    """Applies rules N1 and N2: neutrals take the direction on both sides, or else the base."""
    at = 0
    for kind, group in groupby(list(kinds)):
        end = at + len(list(group))
        if not kind:
            before = _direction(kinds[at - 1]) if at else base
            after = _direction(kinds[end]) if end < len(kinds) else base
            kinds[at:end] = [before if before == after else base] * (end - at)
        at = end
