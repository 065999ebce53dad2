"""Reads the `grid` entry, whether it is typed, pasted from a spreadsheet or written as lists."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pnp._base import limits
from pnp._base.text import fold
from pnp._base.words import Message
from pnp._layouts.cells import EMPTY, Line, Token
from pnp._layouts.grid import GAP, Grid, column_letter
from pnp._layouts.problems import Place
from pnp._layouts.reader import Reader
from pnp._layouts.tidy import GRID_KEY_LINE
from pnp._layouts.tree import Node, lines_of

_ROW_NUMBER = re.compile(r"(?:row-?)?[(\[]?([0-9]{1,3})-?[.:)\]-]{0,2}")
# A row's number with signs or a word around it, as in "1.", "(1)", "1 -" or "Row 1:".
_ROW_LABEL = re.compile(
    r"(?i)[\s|]*((?:row ?)?[(\[]?\d{1,3}(?:\.(?=[\s|,;])|\.\)|[:)\]]| ?-(?=\s)| :|(?=[\s|,;])))"
)
_TYPED_BLANKS = (EMPTY, "blank")


class Row(NamedTuple):
    """One typed row: its cells, and the row numbers at either end."""

    cells: list[Token]
    numbers: list[Token]


class TypedGrid(NamedTuple):
    """A grid as it was typed."""

    rows: list[Row]
    letters: list[list[Token]]  # These are the lines of column letters above and below the rows.

    def is_even(self) -> bool:
        return len({*map(len, self.letters), *(len(row.cells) for row in self.rows)}) == 1


def read_grid(
    reader: Reader, node: Node, word: re.Pattern[str], usual: Grid | None = None
) -> tuple[Grid, list[Token]]:
    """Returns the grid's shape and one token a square. `word` finds the cells in a line.

    The game's `usual` size helps to tell a pasted grid that has lost its empty edge cells.
    """
    table = read_table(reader, node, word)
    rows = [row.cells for row in table.rows]
    for number, row in enumerate(table.rows, 1):
        for token in row.numbers:
            if int(given := _ROW_NUMBER.sub(r"\1", fold(token.text))) != number:
                message = Message("grid.misnumbered", row=number, given=given)
                reader.refuse(token.place, message, Message("grid-hint.misnumbered"))
    if all(token.text == GAP for cells in rows for token in cells):
        hint = Message("grid-hint.empty", key=GRID_KEY_LINE)
        reader.refuse(node.place, Message("grid.empty"), hint)
        raise reader.failure()
    width = Counter(map(len, table.letters or filter(None, rows))).most_common(1)[0][0]
    if max(width, len(rows)) > limits.GRID_SIDE:
        raise _too_large(reader, node)
    uneven = [(number, cells) for number, cells in enumerate(rows, 1) if len(cells) != width]
    for number, cells in uneven:
        sizes = {"row": number, "n": len(cells), "width": width}
        if len(cells) > width:
            message, hint = Message("grid.long-row", **sizes), Message("grid-hint.long-row")
        elif _is_pasted(reader, node, table):
            message, hint = Message("grid.short-row", **sizes), Message("grid-hint.trimmed-row")
        else:
            message, hint = Message("grid.short-row", **sizes), Message("grid-hint.short-row")
        reader.refuse(cells[0].place if cells else node.place, message, hint)
    if uneven:
        raise reader.failure()
    tokens = [token for cells in rows for token in cells]
    gaps = frozenset(square for square, token in enumerate(tokens) if token.text == GAP)
    grid = Grid(width, len(rows), gaps)
    reader.places |= {grid.name(cell): token.place for cell, token in enumerate(tokens)}
    if _is_pasted(reader, node, table):
        _suspect_lost_edges(reader, node, table, usual or grid)
    return grid, tokens


def _is_pasted(reader: Reader, node: Node, table: TypedGrid) -> bool:
    """Returns whether the grid looks copied from a spreadsheet: it has delimiters, and no dots."""
    cells = (cell for row in table.rows for cell in row.cells)
    if not node.is_block_text or any(
        c.text.lower() in _TYPED_BLANKS and not c.empty for c in cells
    ):
        return False
    return any(sign in reader.source[node.start : node.end] for sign in ",;\t")


def _suspect_lost_edges(reader: Reader, node: Node, table: TypedGrid, usual: Grid) -> None:
    """Checks whether a pasted grid may have lost empty rows or columns at its edges.

    Spreadsheets leave those out, and text editors trim their tabs.
    """
    rows = [row.cells for row in table.rows]
    reader.may_lack_columns = any(not cells[-1].empty for cells in rows)
    reader.may_lack_rows = any(not cell.empty for cell in rows[0] + rows[-1])
    width, height = len(rows[0]), len(rows)
    # An empty row whose tabs were trimmed is a blank line.
    lines = [line for line, _, _ in _lines(reader, node)]
    has_blank_line = any(not line.strip(" ") for line in lines)
    is_small = width < usual.width or height < usual.height
    # Rows had to be filled up at their ends, yet none starts empty: both ends were trimmed.
    is_shifted = any(c[-1].span is None for c in rows) and not any(c[0].empty for c in rows)
    if is_shifted or (is_small and (has_blank_line or "waive/size" not in reader.places)):
        message = Message("grid.trimmed", width=width, height=height)
        reader.notice(reader.places["grid"], message, Message("grid-hint.trimmed"))


def read_table(reader: Reader, node: Node, word: re.Pattern[str]) -> TypedGrid:
    if node.pairs is not None:
        hint = Message("grid-hint.not-rows", key=GRID_KEY_LINE)
        reader.refuse(node.place, Message("grid.not-rows"), hint)
        raise reader.failure()
    lines: list[Line] = []
    rows: list[list[Token] | Line] = []
    for item in node.items if node.items is not None else [node]:
        if item.text is None:
            rows.append(
                [
                    _cell(reader, cell, item)
                    for cell in reader.items(item, Message("layout-term.row"))
                ]
            )
            continue
        for typed, place, start in _lines(reader, item):
            row = typed.partition("#")[0]
            if len(row.rstrip()) > 40 * limits.GRID_SIDE or len(lines) > 3 * limits.GRID_SIDE:
                raise _too_large(reader, node)
            if row.strip(" ") and (row.strip() or row == typed) and len(row) < limits.VALUES:
                lines.append(Line(row, place, start))
                rows.append(lines[-1])
    word = _with_row_labels(word, lines)
    table = _framed([_words(row, word) if isinstance(row, Line) else row for row in rows])
    return _with_empty_cells(table, lines, word) or table


def _words(line: Line, word: re.Pattern[str]) -> list[Token]:
    return [] if line.is_rule() else line.words(word)


def _with_row_labels(word: re.Pattern[str], lines: list[Line]) -> re.Pattern[str]:
    """Returns a pattern that also takes a row's label, such as "1.", as one word.

    A dot is a cell too. It belongs to the number only if every numbered row has it, because
    "10. . ." may stand below "9 . . ." to keep the columns straight.
    """
    labels = [found[1] for line in lines if (found := _ROW_LABEL.match(line.text))]
    if not all(label.endswith(".") for label in labels):
        labels = [label for label in labels if not label.endswith(".")]
    if not (labels := [label for label in labels if not label.isdecimal()]):
        return word
    either = "|".join(map(re.escape, sorted(set(labels), key=len, reverse=True)))
    return re.compile(f"{either}|{word.pattern}", word.flags)


def _too_large(reader: Reader, node: Node) -> Exception:
    message = Message("grid.too-large", side=limits.GRID_SIDE)
    reader.refuse(node.place, message, Message("grid-hint.too-large"))
    return reader.failure()


def _inside(node: Node) -> tuple[int, int]:
    """Returns the start and the end of a text without its quotes."""
    return node.start + bool(node.style), node.end - bool(node.style)


def _cell(reader: Reader, node: Node, row: Node) -> Token:
    start, end = _inside(node)
    as_typed = reader.source[start:end] == node.text and not row.alias_of
    text = "?" if node.text is None else node.text.strip() or EMPTY
    return Token(text, node.place, (start, end) if as_typed else None)


def _lines(reader: Reader, node: Node) -> Iterator[tuple[str, Place, int | None]]:
    """Yields a text's lines, each with its place and, if the file has it verbatim, its offset."""
    if node.is_block_text:
        for below, (start, line) in enumerate(lines_of(reader.source, node.start, node.end)):
            if below:
                yield line, Place(node.place.line + below), start
        return
    start, end = _inside(node)
    lines = (node.prose if node.style else node.text or "").split("\n")
    as_typed = "\\n".join(lines) == reader.source[start:end]
    for line in lines:
        place = Place(node.place.line, node.place.column + start - node.start)
        yield line, place if as_typed else node.place, start if as_typed else None
        start += len(line) + len("\\n")


def _framed(lines: list[list[Token]]) -> TypedGrid:
    """Separates the column letters and the row numbers from the cells."""
    lines, letters = list(filter(None, lines)), []
    for end in (0, -1):
        given = [token for token in lines[end] if not token.empty] if lines else []
        texts = [token.text.upper() for token in given]
        if len(texts) > 3 and texts == [column_letter(x) for x in range(len(texts))]:
            letters.append(given)
            del lines[end]
    rows = []
    for cells in map(list, lines):
        numbers = []
        for end in (0, -1):
            if cells and _ROW_NUMBER.fullmatch(fold(cells[end].text)):
                numbers.append(cells.pop(end))
        rows.append(Row(cells, numbers))
    return TypedGrid(rows, letters)


def _with_empty_cells(
    words: TypedGrid, lines: list[Line], word: re.Pattern[str]
) -> TypedGrid | None:
    """Reads the grid as a spreadsheet, where each delimiter ends a cell, or returns None.

    Someone who types dots may also double tabs to line them up, or end each row with a comma.
    """
    has_dots = any(c.text.lower() in _TYPED_BLANKS for row in words.rows for c in row.cells)
    delimiter = next((sign for sign in "|,;\t" if any(sign in line.text for line in lines)), "")
    if not delimiter or (has_dots and words.is_even()):
        return None
    rows = [list(line.fields(word, delimiter)) for line in lines if not line.is_rule()]
    if len(lines) > 1 and lines[1].is_rule() and not lines[0].words(word):
        # An empty header row is dropped, unless the grid needs it to be square.
        rows = rows[len(rows[0]) != len(rows) :]
    table = _framed(rows)
    if words.is_even() and not any(cell.empty for row in table.rows for cell in row.cells[:-1]):
        return None
    if delimiter == "\t" and not has_dots and any(c.empty for r in table.rows for c in r.cells):
        # Text editors take the tabs off the end of a line.
        width = max(map(len, [*table.letters, *(row.cells for row in table.rows)]))
        for cells, _ in table.rows:
            cells += [Token(EMPTY, lines[0].place, None, True)] * (width - len(cells))
    return table if table.is_even() or not (has_dots or words.is_even()) else None
