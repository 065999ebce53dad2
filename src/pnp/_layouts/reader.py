"""Reads typed values from the tree. It goes on after a bad value, so that all are reported."""

import re
from collections.abc import Callable, Collection
from typing import TypeVar

from pnp._base import limits
from pnp._base.text import fold, one_line, quoted, suggest
from pnp._base.words import Message, themed
from pnp._layouts.grid import CELL_NAME, Edge, Grid, edge
from pnp._layouts.problems import LayoutError, Place, Problem, reading_error
from pnp._layouts.tree import LINE_BREAK, Node

T = TypeVar("T")

# A key this similar to a known one is a typo: "gird" for "grid" is, and "theme" for "name" is not.
_TYPO = 0.75


class Reader:
    """Reads values from the nodes of one file, and collects the errors and warnings."""

    def __init__(self, file: str, source: str) -> None:
        self.file = file
        self.source = source
        self.theme = ""  # Once the layout's theme has been read, errors use its words.
        self.places: dict[str, Place] = {}
        self.notices: list[Problem] = []
        # These are set for a pasted grid, which may have lost empty cells at its edges.
        self.may_lack_columns = self.may_lack_rows = False
        self._has_blamed_paste = False
        self._problems: list[Problem] = []

    def refuse(
        self, place: Place, message: Message, hint: Message, cells: tuple[str, ...] = ()
    ) -> None:
        """Notes an error. It raises only when the limit of errors is reached."""
        if len(self._problems) == limits.PROBLEMS:
            message = Message("layout-value.stopped", n=limits.PROBLEMS)
            self._problems.append(
                reading_error("schema", place, message, Message("layout-value-hint.more"))
            )
            raise self.failure()
        message, hint = themed(message, self.theme), themed(hint, self.theme)
        self._problems.append(reading_error("schema", place, message, hint, cells))

    def notice(self, place: Place, message: Message, hint: Message) -> None:
        """Notes a warning about something that can be read but was probably not meant."""
        self.notices.append(Problem("schema", "warning", (), *place, message, hint))

    def failure(self) -> LayoutError:
        in_order = sorted(self._problems, key=lambda p: (p.line, p.column))
        return LayoutError(self.file, in_order, self.source)

    def stop_if_refused(self) -> None:
        if self._problems:
            raise self.failure()

    def mapping(
        self,
        node: Node | None,
        what: str,
        keys: Collection[str],
        unknown_hint: Message | None = None,
        diagnose: Callable[[str], Message | None] = lambda key: None,
    ) -> dict[str, Node]:
        """Returns a mapping's entries by folded key, and keeps their places as `what/key`.

        `diagnose` returns the hint for an unknown key, if it knows what the user meant.
        """
        if node is None:
            return {}
        if node.pairs is None:
            example = next(iter(keys), "key")
            hint = Message("layout-value-hint.not-mapping", example=f"'{example}: ...'")
            message = Message(
                "layout-value.not-mapping", what=what or Message("layout-term.a-layout")
            )
            self.refuse(node.place, message, hint)
            return {}
        entries: dict[str, Node] = {}
        seen: dict[str, int] = {}
        for key_node, value in node.pairs:
            typed, place = key_node.text or "", key_node.place
            key = fold(typed)
            if not key:
                hint = Message("layout-value-hint.empty-key")
                self.refuse(place, Message("layout-value.empty-key"), hint)
            elif key not in keys:
                hint = diagnose(key) or suggest(typed, keys, unknown_hint, _TYPO)
                if ":" in key and key.partition(":")[0] in keys:
                    hint = Message("syntax-hint.space-after-colon")
                where = what or Message("layout-term.the-layout")
                message = Message("layout-value.unknown-key", key=quoted(typed), what=where)
                self.refuse(place, message, hint)
            elif key in seen:
                message = Message("layout-value.duplicate-key", key=key, line=seen[key])
                self.refuse(place, message, Message("layout-value-hint.duplicate-key"))
            elif value.text == "" and not value.prose and value.style not in ("'", '"'):
                hint = Message("layout-value-hint.empty")
                if self._cut_at(value):
                    hint = Message("syntax-hint.quote-first-sign", sign="#")
                self.refuse(place, Message("layout-value.empty", key=key), hint)
            else:
                entries[key] = value
                self.places[f"{what}/{key}" if what else key] = place
            seen.setdefault(key, place.line)
        return entries

    def label(self, node: Node | None, what: str) -> str:
        """Reads a short text of one line, such as a character's name."""
        return one_line(self.text(node, what, limits.LABEL_LENGTH))

    def text(self, node: Node | None, what: str, longest: int) -> str:
        if node is None:
            return ""
        if node.text is None:
            if node.style:
                hint = Message("layout-value-hint.quote")
            else:
                hint = Message("layout-value-hint.block", key=what)
            self.refuse(node.place, Message("layout-value.not-text", what=what), hint)
        elif len(node.prose.strip()) > longest:
            message = Message("layout-value.too-long", what=what, n=longest)
            self.refuse(node.place, message, Message("layout-value-hint.too-long"))
        elif not node.style and (cut := self._cut_at(node)):
            message = Message("layout-value.cut-by-comment", what=what)
            self.notice(cut, message, Message("layout-value-hint.cut-by-comment"))
        return node.prose.strip()

    def _cut_at(self, node: Node) -> Place | None:
        """Returns where a comment cuts a text short, as it does in `name: Room #5`."""
        if not re.match(r"\s#\w", self.source[node.end : node.end + 3]):
            return None
        lines = LINE_BREAK.split(self.source[: node.end])
        return Place(len(lines), len(lines[-1]) + 2)

    def number(
        self, node: Node | None, what: str, allowed: range, hint: Message | None = None
    ) -> int | None:
        if node is None:
            return None
        digits = fold(node.text or "")
        if re.fullmatch("[0-9]{1,9}", digits) and int(digits) in allowed:
            return int(digits)
        hint = hint or Message("layout-value-hint.bad-number", least=allowed[0], most=allowed[-1])
        message = Message("layout-value.bad-number", what=what, value=_shown(node))
        self.refuse(node.place, message, hint)
        return None

    def choice(self, node: Node, what: str, choices: Collection[str]) -> str | None:
        if (word := fold(node.text or "")) in choices:
            return word
        message = Message("layout-value.unknown-choice", what=what, value=_shown(node))
        self.refuse(node.place, message, suggest(node.text or "", choices))
        return None

    def by_players(
        self, node: Node, what: str, counts: range, read: Callable[[Node], T]
    ) -> T | dict[int, T]:
        """Reads either one value, or a mapping from numbers of players to values."""
        if node.pairs is None:
            return read(node)
        hint = Message("layout-value-hint.players", least=counts[0], most=counts[-1])
        given = self.mapping(node, what, list(map(str, counts)), hint)
        return {int(players): read(value) for players, value in given.items()}

    def items(self, node: Node | None, what: str) -> list[Node]:
        """Returns the items of a list, whose brackets may be left out."""
        if node is None:
            return []
        if node.text is not None:
            return [Node(node.place, part) for part in re.split("[,،]", node.text) if part.strip()]
        if node.items is None:
            message = Message("layout-value.not-list", what=what)
            self.refuse(node.place, message, Message("layout-value-hint.not-list"))
        return node.items or []

    def cells(self, node: Node | None, what: str, grid: Grid) -> list[int]:
        cells = []
        for item in self.items(node, what):
            if re.search(r"\d *- *[a-zA-Z]", item.text or ""):
                message = Message("layout-value.range", value=_shown(item))
                self.refuse(item.place, message, Message("layout-value-hint.range"))
            else:
                cells += self._cell_names(item, what, grid) or []
        return cells

    def edges(
        self, node: Node | None, what: str, grid: Grid, hint: Message | None = None
    ) -> list[Edge]:
        """Reads pairs of cells, and keeps their places as `what/index`."""
        edges: list[Edge] = []
        for item in self.items(node, what):
            pair = item
            if item.items is not None:
                pair = Node(item.place, "-".join(part.text or "?" for part in item.items))
            cells = self._cell_names(pair, what, grid, is_edge=True, hint=hint)
            if cells and len(cells) == 2:
                self.places[f"{what}/{len(edges)}"] = item.place
                edges.append(edge(*cells))
            elif cells:
                message = Message("layout-value.not-edge", value=_shown(pair), what=what)
                self.refuse(item.place, message, hint or Message("layout-value-hint.not-edge"))
        return edges

    def _cell_names(
        self, node: Node, what: str, grid: Grid, is_edge: bool = False, hint: Message | None = None
    ) -> list[int] | None:
        words = fold(node.text or "")
        if not re.fullmatch(f"(?:{CELL_NAME}-?)+", words):
            message = Message("layout-value.not-cell", value=_shown(node), what=what)
            self.refuse(node.place, message, hint or Message("layout-value-hint.not-cell"))
            return None
        cells = []
        for match in re.finditer(CELL_NAME, words):
            if (cell := grid.find(match[0])) is None:
                self._refuse_off_board(node.place, match[0].upper(), what, grid, is_edge)
                return None
            cells.append(cell)
        return cells

    def _refuse_off_board(
        self, place: Place, name: str, what: str, grid: Grid, is_edge: bool
    ) -> None:
        """Notes an error for a cell that is off the board.

        If a paste that lost its edges explains it, one error says so in place of many.
        """
        if grid.rectangle.find(name) is not None:
            message = Message("layout-value.on-gap", cell=name, what=what)
            self.refuse(place, message, Message("layout-value-hint.on-gap"))
            return
        message = Message("layout-value.off-board", cell=name, what=what)
        last = grid.name(grid.cells[-1])
        is_beside = grid.rectangle.find(re.sub("[0-9]+", "1", name)) is None
        if not (self.may_lack_columns if is_beside else self.may_lack_rows):
            if is_edge:
                hint = Message("layout-value-hint.edge-off-board", last=last)
            else:
                hint = Message("layout-value-hint.off-board", last=last)
            self.refuse(place, message, hint)
        elif not self._has_blamed_paste:
            self._has_blamed_paste = True
            size = {"width": grid.width, "height": grid.height}
            message = Message("grid.trimmed-off-board", problem=message, **size)
            hint = Message("grid-hint.trimmed-off-board", last=last)
            self.refuse(self.places["grid"], message, hint)


def _shown(node: Node) -> str:
    if node.text is not None:
        return quoted(node.text)
    return Message("layout-term.mapping") if node.items is None else Message("layout-term.list")
