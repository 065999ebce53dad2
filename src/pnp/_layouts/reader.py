"""Typed values from the tree. A bad value is noted and reading goes on, to report them all."""

import re
from collections.abc import Callable, Collection
from typing import TypeVar

from pnp._base import limits
from pnp._base.text import fold, quoted, suggest
from pnp._layouts.grid import CELL_NAME, Edge, Grid, edge
from pnp._layouts.problems import MORE, LayoutError, Place, Problem, misread
from pnp._layouts.tree import LINE_BREAK, Node

T = TypeVar("T")

_ON_THE_RIM = "; nobody leaves the board, so delete one that is on its outer edge"
_TYPO = 0.75  # the likeness of "gird" to "grid"; "theme" is less like "name", and no typo
LOST_EDGES = "the paste seems to have lost its empty edge cells"
FILL_EMPTY_CELLS = "type a dot in every empty cell of the sheet, and paste it again"


class Reader:
    def __init__(self, file: str, source: str) -> None:
        self.file = file
        self.source = source
        self.places: dict[str, Place] = {}
        self.notices: list[Problem] = []
        # These are set for a pasted grid, which may have lost empty cells at its edges.
        self.may_lack_columns = self.may_lack_rows = False
        self._has_blamed_paste = False
        self._problems: list[Problem] = []

    def refuse(self, place: Place, message: str, hint: str, cells: tuple[str, ...] = ()) -> None:
        if len(self._problems) == limits.PROBLEMS:
            message = f"reading stopped here, at the limit of {limits.PROBLEMS} errors"
            self._problems.append(misread("schema", place, message, MORE))
            raise self.failure()
        self._problems.append(misread("schema", place, message, hint, cells))

    def notice(self, place: Place, message: str, hint: str) -> None:
        """Something readable that was probably not meant."""
        self.notices.append(Problem("schema", "warning", (), *place, message, hint))

    def failure(self) -> LayoutError:
        in_order = sorted(self._problems, key=lambda p: (p.line, p.column))
        return LayoutError(self.file, in_order, self.source)

    def stop_if_refused(self) -> None:
        if self._problems:
            raise self.failure()

    def mapping(
        self, node: Node | None, what: str, keys: Collection[str], cure: str = ""
    ) -> dict[str, Node]:
        """The entries under their folded keys. Their places are kept as `what/key`."""
        if node is None:
            return {}
        if node.pairs is None:
            example = next(iter(keys), "key")
            hint = f"write it as '{example}: ...', with a space after the colon"
            self.refuse(node.place, f"{what or 'a layout'} must be keys with values", hint)
            return {}
        entries: dict[str, Node] = {}
        seen: dict[str, int] = {}
        for key_node, value in node.pairs:
            typed, place = key_node.text or "", key_node.place
            key = fold(typed)
            if not key:
                self.refuse(place, "this key is empty", "write its name before the colon")
            elif key not in keys:
                hint = suggest(typed, keys, cure, _TYPO)
                if ":" in key and key.partition(":")[0] in keys:
                    hint = "put a space after the colon"
                self.refuse(place, f"unknown key {quoted(typed)} in {what or 'the layout'}", hint)
            elif key in seen:
                message = f"duplicate key '{key}': it is also on line {seen[key]}"
                self.refuse(place, message, "join the two entries, or delete one")
            elif value.text == "" and not value.prose and value.style not in ("'", '"'):
                hint = "give it a value, or delete the key"
                if self._cut_at(value):
                    hint = "put quotes around text that starts with #"
                self.refuse(place, f"'{key}' is empty", hint)
            else:
                entries[key] = value
                self.places[f"{what}/{key}" if what else key] = place
            seen.setdefault(key, place.line)
        return entries

    def text(self, node: Node | None, what: str, longest: int) -> str:
        if node is None:
            return ""
        if node.text is None:
            hint = "put quotes around it" if node.style else f"write '{what}: |' above its lines"
            self.refuse(node.place, f"{what} must be text", hint)
        elif len(node.prose.strip()) > longest:
            message = f"{what} is longer than the limit of {longest:,} characters"
            self.refuse(node.place, message, "shorten it")
        elif not node.style and (cut := self._cut_at(node)):
            message = f"{what} ends at the #, which starts a comment"
            self.notice(cut, message, "put quotes around the text, or a space after the #")
        return node.prose.strip()

    def _cut_at(self, node: Node) -> Place | None:
        """`name: Room #5` is good YAML, but not what was meant."""
        if not re.match(r"\s#\w", self.source[node.end : node.end + 3]):
            return None
        lines = LINE_BREAK.split(self.source[: node.end])
        return Place(len(lines), len(lines[-1]) + 2)

    def number(self, node: Node | None, what: str, allowed: range, cure: str = "") -> int | None:
        if node is None:
            return None
        digits = fold(node.text or "")
        if re.fullmatch("[0-9]{1,9}", digits) and int(digits) in allowed:
            return int(digits)
        hint = "write " + (cure or f"a whole number from {allowed[0]} to {allowed[-1]}")
        self.refuse(node.place, f"{what} cannot be {_shown(node)}", hint)
        return None

    def choice(self, node: Node, what: str, choices: Collection[str]) -> str | None:
        if (word := fold(node.text or "")) in choices:
            return word
        self.refuse(node.place, f"unknown {what} {_shown(node)}", suggest(node.text or "", choices))
        return None

    def by_players(
        self, node: Node, what: str, counts: range, read: Callable[[Node], T]
    ) -> T | dict[int, T]:
        """A value, or `{players: value}`."""
        if node.pairs is None:
            return read(node)
        hint = f"a key here is a number of players, from {counts[0]} to {counts[-1]}"
        given = self.mapping(node, what, list(map(str, counts)), hint)
        return {int(players): read(value) for players, value in given.items()}

    def items(self, node: Node | None, what: str) -> list[Node]:
        """A list; its brackets may be left out."""
        if node is None:
            return []
        if node.text is not None:
            return [Node(node.place, part) for part in re.split("[,،]", node.text) if part.strip()]
        if node.items is None:
            self.refuse(node.place, f"{what} must be a list", "write it as [first, second]")
        return node.items or []

    def cells(self, node: Node | None, what: str, grid: Grid) -> list[int]:
        cells = []
        for item in self.items(node, what):
            if re.search(r"\d *- *[a-zA-Z]", item.text or ""):
                self.refuse(item.place, f"{_shown(item)} looks like a range", "list every cell")
            else:
                cells += self._cell_names(item, what, grid) or []
        return cells

    def edges(self, node: Node | None, what: str, grid: Grid) -> list[Edge]:
        """Pairs of cells. Their places are kept as `what/index`."""
        edges: list[Edge] = []
        for item in self.items(node, what):
            pair = item
            if item.items is not None:
                pair = Node(item.place, "-".join(part.text or "?" for part in item.items))
            cells = self._cell_names(pair, what, grid, _ON_THE_RIM)
            if cells and len(cells) == 2:
                self.places[f"{what}/{len(edges)}"] = item.place
                edges.append(edge(*cells))
            elif cells:
                hint = "name the cell on each side, as in F2-F3" + _ON_THE_RIM
                self.refuse(item.place, f"{_shown(pair)} in {what} is not two cells", hint)
        return edges

    def _cell_names(self, node: Node, what: str, grid: Grid, also: str = "") -> list[int] | None:
        words = fold(node.text or "")
        if not re.fullmatch(f"(?:{CELL_NAME}-?)+", words):
            hint = "write a column letter and a row number, as in B3"
            self.refuse(node.place, f"{_shown(node)} in {what} is not a cell", hint)
            return None
        cells = []
        for match in re.finditer(CELL_NAME, words):
            if (cell := grid.find(match[0])) is None:
                self._refuse_off_board(node.place, match[0].upper(), what, grid, also)
                return None
            cells.append(cell)
        return cells

    def _refuse_off_board(self, place: Place, name: str, what: str, grid: Grid, also: str) -> None:
        """If a trimmed paste explains the cell, say that once in place of many such errors."""
        message = f"{name} in {what} is off the board"
        cure = f"use a cell from A1 to {grid.name(grid.cells[-1])}"
        is_beside = grid.find(re.sub("[0-9]+", "1", name)) is None
        if not (self.may_lack_columns if is_beside else self.may_lack_rows):
            self.refuse(place, message, cure + also)
        elif not self._has_blamed_paste:
            self._has_blamed_paste = True
            size = f"the grid was read as {grid.width}x{grid.height}"
            hint = f"{FILL_EMPTY_CELLS}; if that size is right, {cure}"
            self.refuse(self.places["grid"], f"{LOST_EDGES}: {size}, so {message}", hint)


def _shown(node: Node) -> str:
    if node.text is not None:
        return quoted(node.text)
    return "a list" if node.items is not None else "a mapping"
