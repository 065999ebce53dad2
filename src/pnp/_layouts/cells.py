"""Splits one line of a grid into cells. It may be typed, or pasted from a sheet or a table."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnp._layouts.grid import GAP
from pnp._layouts.problems import Place
from pnp._layouts.tidy import plain_syntax

SEPARATORS = r"\s,;|"  # These go inside a character class of a regular expression.
EMPTY = "."
_QUOTED_NOTHING = "\0"  # This stands for an empty pair of quotes. No file can hold it.
_DECORATION = "\"'`*"

# Keyboards and word processors give these signs for three dots and for a tilde.
_SIGNS = {"\t": "\t", "…": "...", **dict.fromkeys("\u02dc\u223c\uff5e\u301c", GAP)}


class Token(NamedTuple):
    text: str
    place: Place
    span: tuple[int, int] | None = None  # These are its offsets, if it can be edited in place.
    empty: bool = False  # This is set if nothing stands between its two delimiters.


class Line:
    """One line of a grid. `start` is its offset in the file, or None if it is not typed so."""

    def __init__(self, typed: str, place: Place, start: int | None) -> None:
        self.place, self._start = place, start
        self.text = ""
        # Each character of `text` has its span in `typed` here.
        self._spans: list[tuple[int, int]] = []
        for found in re.finditer("\"\"|“”|''|.", typed):
            sign = _SIGNS.get(found[0]) or plain_syntax(found[0])
            if len(found[0]) == 2:
                sign = _QUOTED_NOTHING
            elif sign in _DECORATION:
                sign = " " * len(sign)
            self.text += sign
            self._spans += [found.span()] * len(sign)
        self._spans.append((len(typed), len(typed)))

    def _token(self, first: int, end: int) -> Token:
        left = self._spans[first][0]
        right = self._spans[end - 1][1] if end > first else left
        span = None if self._start is None else (self._start + left, self._start + right)
        place = Place(self.place.line, self.place.column + left)
        text = self.text[first:end].replace(_QUOTED_NOTHING, "")
        return Token(text or EMPTY, place, span, not text)

    def words(self, word: re.Pattern[str]) -> list[Token]:
        return [self._token(*found.span()) for found in word.finditer(self.text)]

    def fields(self, word: re.Pattern[str], delimiter: str) -> Iterator[Token]:
        """Yields a token for each word, and for each cell that is left empty."""
        fields = self.text.split(delimiter)
        at = 0
        for index, field in enumerate(fields):
            end = at + len(field)
            if field.strip():
                yield from (self._token(*m.span()) for m in word.finditer(self.text, at, end))
            elif delimiter != "|":
                yield self._token(end, end)
            elif 0 < index < len(fields) - 1:  # A table's outer bars have no cell beyond them.
                yield self._token(*[min(at + 1, end)] * 2)
            at = end + 1

    def is_rule(self) -> bool:
        """Returns whether this is the line of dashes under a Markdown table's header."""
        return bool(re.fullmatch(r"[\s|:+=-]+", self.text) and re.search("[-=]", self.text))
