"""Changes a typed grid cell by cell, so that its spacing, frame and comments stay."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from pnp._layouts.cells import EMPTY, Token
from pnp._layouts.grid import column_letter
from pnp._layouts.rows import Row, TypedGrid
from pnp._layouts.splicing import Edit, EditedText, spliced

WordRows = Sequence[Sequence[str]]

_DIGITS = re.compile(r"\d+")


def regridded(
    document: EditedText, table: TypedGrid, old: WordRows, new: WordRows
) -> list[Edit] | None:
    """Returns the edits that turn `old` into `new`, or None if the grid must be retyped."""
    lines = [*table.letters, *(row.cells + row.numbers for row in table.rows)]
    if not all(token.span for line in lines for token in line) or len(old[0]) < 2:
        return None
    cell_writer = _CellWriter(document, table)
    if len(new[0]) != len(old[0]) and not all(map(cell_writer.is_one_line, table.rows)):
        return None
    if len(new) != len(old) and not cell_writer.rows_stand_alone():
        return None
    edits: list[Edit] = []
    letters = [column_letter(x) for x in range(max(len(old[0]), len(new[0])))]
    for line in table.letters:
        edits += cell_writer.retyped(line, letters[: len(line)], letters[: len(new[0])])
    for row, before, after in zip(table.rows, old, new, strict=False):
        edits += cell_writer.retyped(row.cells, before, after)
    for row in table.rows[len(new) :]:
        edits += document.remove(*cell_writer.extent(row))
    last = table.rows[-1]
    added = (cell_writer.copied(last, old[-1], new[y], y + 1) for y in range(len(old), len(new)))
    return [*edits, document.below(_span(last.cells[0])[0], added)]


def _span(token: Token) -> tuple[int, int]:
    assert token.span
    return token.span


class _CellWriter:
    """Writes cells with the same spacing and delimiters as the existing ones."""

    def __init__(self, document: EditedText, table: TypedGrid) -> None:
        self._document, self._text, self._rows = document, document.text, table.rows
        gaps = [self._gap(*pair) for row in table.rows for pair in pairwise(row.cells)]
        self._in_columns = any("  " in gap for gap in gaps)
        self._blank = "" if any(cell.empty for row in table.rows for cell in row.cells) else EMPTY

    def _gap(self, left: Token, right: Token) -> str:
        return self._text[_span(left)[1] : _span(right)[0]]

    def _word(self, word: str) -> str:
        return self._blank if word == EMPTY else word

    def extent(self, row: Row) -> tuple[int, int]:
        """Returns the span of a row's line, without its indentation and its comment."""
        at = _span(row.cells[0])[0]
        start = self._document.line_start(at)
        line = self._text[start : self._document.line_end(at)].partition("#")[0]
        end = max(start + len(line.rstrip(" ")), _span(row.cells[-1])[1])
        return min(at, start + len(line) - len(line.lstrip(" "))), end

    def is_one_line(self, row: Row) -> bool:
        return self._document.line_end(_span(row.cells[0])[0]) >= _span(row.cells[-1])[1]

    def rows_stand_alone(self) -> bool:
        """Returns whether each row can be copied or removed as a line. A row in brackets cannot."""
        return all(
            self.is_one_line(row) and not self._text.startswith("[", self.extent(row)[0])
            for row in self._rows
        )

    def retyped(self, cells: list[Token], old: Sequence[str], new: Sequence[str]) -> Iterator[Edit]:
        kept = min(len(old), len(new))
        # Three dots that a word processor joined into one sign share a span.
        for (start, end), group in groupby(range(len(old)), lambda x: _span(cells[x])):
            columns = list(group)
            if columns[0] < kept and any(x >= kept or old[x] != new[x] for x in columns):
                word = "".join(self._word(new[x]) for x in columns if x < kept)
                yield self._set(start, end, word, last=columns[-1] >= kept - 1)
        end = _span(cells[-1])[1]
        if len(new) < len(old):
            yield Edit(_span(cells[kept - 1])[1], end)
        elif len(new) > len(old):
            gap = self._gap(*cells[-2:])
            pitch = _span(cells[-1])[0] - _span(cells[-2])[0]
            added = ""
            for before, word in pairwise(map(self._word, new[kept - 1 :])):
                aligned = self._in_columns and not gap.strip(" ")
                added += (" " * max(1, pitch - len(before)) if aligned else gap) + word
            yield Edit(end, end, added)

    def _set(self, start: int, end: int, word: str, last: bool) -> Edit:
        rest = self._text[end : self._document.line_end(end)]
        spaces = len(rest) - len(rest.lstrip(" "))
        if self._in_columns and spaces and not last:
            return Edit(start, end + spaces, f"{word} ".ljust(end + spaces - start))
        return Edit(start, end, word)

    def copied(self, row: Row, old: Sequence[str], new: Sequence[str], number: int) -> str:
        edits = list(self.retyped(row.cells, old, new))
        for start, end in map(_span, row.numbers):
            # A row's label, such as "Row 1:" or "(1)", keeps its form.
            [digits] = _DIGITS.finditer(self._text, start, end)
            has_room = self._text.endswith("  ", 0, digits.start())
            longer = len(str(number)) > len(digits[0]) and has_room
            edits.append(Edit(digits.start() - longer, digits.end(), str(number)))
        start, end = self.extent(row)
        start = self._document.line_start(start)
        moved = (Edit(edit.start - start, edit.end - start, edit.text) for edit in edits)
        return spliced(self._text[start:end], moved)
