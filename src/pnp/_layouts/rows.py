"""The `grid` entry, in any of the ways that people lay one out."""

import re
from collections import Counter
from typing import NamedTuple

from pnp._base import limits
from pnp._base.text import counted, fold
from pnp._layouts.grid import Grid, column_letter
from pnp._layouts.problems import Place
from pnp._layouts.reader import Reader
from pnp._layouts.source import Node

SEPARATORS = r"\s,;|"  # for use inside a character class
_ROW_NUMBER = re.compile(r"([0-9]{1,3})[:)]?")


class Token(NamedTuple):
    text: str
    place: Place


def read_grid(reader: Reader, node: Node, word: re.Pattern[str]) -> tuple[Grid, list[Token]]:
    """The grid's size and one token a cell. `word` finds the cells in a line."""
    rows = [row for row in _rows(reader, node, word) if row]
    lettered = 0
    for end in (0, -1):
        if rows and _is_column_letters(rows[end]):
            lettered = len(rows.pop(end))
    rows = [_without_number(reader, row, number) for number, row in enumerate(rows, 1)]
    if not any(rows):
        reader.refuse(node.place, "the grid is empty", "write its rows below 'grid: |'")
        raise reader.failure()
    width = lettered or Counter(len(row) for row in rows if row).most_common(1)[0][0]
    if max(width, len(rows)) > limits.GRID_SIDE:
        raise _too_large(reader, node)
    uneven = [(number, row) for number, row in enumerate(rows, 1) if len(row) != width]
    for number, row in uneven:
        length, cure = (
            ("short", "add the missing") if len(row) < width else ("long", "remove spare")
        )
        message = f"row {number} is too {length}: it has {counted(len(row), 'cell')}, not {width}"
        hint = f"{cure} cells; an empty cell is written as a dot"
        reader.refuse(row[0].place if row else node.place, message, hint)
    if uneven:
        raise reader.failure()
    grid, tokens = Grid(width, len(rows)), [token for row in rows for token in row]
    reader.places |= {grid.name(cell): token.place for cell, token in enumerate(tokens)}
    return grid, tokens


def _too_large(reader: Reader, node: Node) -> Exception:
    side = limits.GRID_SIDE
    message = f"the grid is larger than the limit of {side}x{side}"
    reader.refuse(node.place, message, "write one row on each line, and make the board smaller")
    return reader.failure()


def _rows(reader: Reader, node: Node, word: re.Pattern[str]) -> list[list[Token]]:
    if node.pairs is not None:
        reader.refuse(node.place, "the grid must be rows of cells", "write them below 'grid: |'")
        raise reader.failure()
    rows: list[list[Token]] = []
    for item in node.items if node.items is not None else [node]:
        if item.text is None:
            cells = reader.items(item, "a row")
            rows.append([Token((cell.text or "?").strip(), cell.place) for cell in cells])
            continue
        for index, line in enumerate(item.text.split("\n")):
            start = Place(item.place.line, item.place.column + bool(item.style))
            if item.style == "|" and line:
                source = reader.lines[item.place.line + index]
                start = Place(item.place.line + index + 1, len(source) - len(line) + 1)
            row = line.partition("#")[0].rstrip()
            if len(row) > 40 * limits.GRID_SIDE or len(rows) > 2 * limits.GRID_SIDE:
                raise _too_large(reader, node)
            if re.search(r"[^\s,;] *[,;] *[,;] *[^\s,;]", row):
                reader.refuse(start, "this row has an empty cell", "write it as a dot")
            found = word.finditer(row)
            if tokens := [Token(m[0], Place(start.line, start.column + m.start())) for m in found]:
                rows.append(tokens)
    return rows


def _is_column_letters(row: list[Token]) -> bool:
    letters = [token.text.upper() for token in row]
    return len(row) > 3 and letters == [column_letter(x) for x in range(len(row))]


def _without_number(reader: Reader, row: list[Token], number: int) -> list[Token]:
    for end in (0, -1):
        if row and (match := _ROW_NUMBER.fullmatch(fold(row[end].text))):
            if int(match[1]) != number:
                message = f"row {number} is numbered {match[1]}"
                hint = "number the rows from 1 at the top; a cell cannot be a digit"
                reader.refuse(row[end].place, message, hint)
            row = row[1:] if end == 0 else row[:-1]
    return row
