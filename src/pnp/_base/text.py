"""Compares what people type, and shows it safely."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

from pnp._base.words import Message

DIRECTION_MARKS = "\u200e\u200f\u061c\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
INVISIBLE = DIRECTION_MARKS + "\ufeff\u200b\u2060"
DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"

_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FOLD = {ord(mark): None for mark in INVISIBLE + "\u200c"} | {ord(d): "-" for d in DASHES}
_NO_MARKS = dict.fromkeys(map(ord, INVISIBLE))


def fold(text: str) -> str:
    """Returns a keyword in its one spelling: lower case, ASCII digits, words joined by `-`."""
    if text.isascii() and text.isalnum():
        return text.lower()
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_FOLD)
        text = "".join(str(unicodedata.decimal(char, char)) for char in text)
    return re.sub(r"[\s_-]+", "-", text.strip().lower())


def harmless(text: str) -> str:
    """Returns text that cannot control a terminal or break a file format. Line breaks stay."""
    return _UNSAFE.sub("\ufffd", text).translate(_NO_MARKS)


def one_line(text: str) -> str:
    return " ".join(harmless(text).split())


def quoted(text: str) -> str:
    """Returns a short excerpt of the user's input in quotes, for a message."""
    line = one_line(text[:200])
    return f"'{line[:40]}...'" if len(line) > 43 else f"'{line}'"


def suggest(
    word: str, choices: Iterable[str], otherwise: Message | None = None, likeness: float = 0.6
) -> Message:
    """Returns a hint that names the choice nearest to `word`.

    If no choice has this `likeness`, from 0 to 1, the hint is `otherwise` or lists every choice.
    """
    known = list(choices)
    word = one_line(word[:40])
    if near := difflib.get_close_matches(fold(word), known, n=1, cutoff=likeness):
        return Message("suggestion.nearest", word=word, nearest=near[0])
    return otherwise or Message("suggestion.choices", choices=known)


def listed(words: Iterable[str], joint: str = "and") -> str:
    """Joins words in English, for the results that commands print."""
    *rest, last = words
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def counted(number: int, noun: str) -> str:
    """Returns a number with its English noun, for the results that commands print."""
    return f"{number:,} {noun}" + ("" if number == 1 else "s")
