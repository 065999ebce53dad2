"""Takes a layout apart into values that can each be changed without touching another."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from pnp._base.words import Words
from pnp._layouts.grid import GAP, Grid
from pnp._layouts.layout import Layout, Setting
from pnp._layouts.tidy import TEXT_KEYS

L = TypeVar("L", bound=Layout)

CELL, RULE, WAIVE = "cell", "rule", "waive"
SIDES = ("width", "height")
COMMON_KEYS = (*TEXT_KEYS, "theme")  # Every game's layout has these, and each is a text.

Size = Mapping[str, int]  # This holds each side's length under the id of its field in Design.


class Key(NamedTuple):
    """The address of one value. Cells go by their names, which a new size does not change."""

    kind: str
    name: str = ""
    players: int = 0  # The number of players for which a rule holds.
    position: int = 0  # The place of a number in a rule that is a list of numbers.


Valued = Mapping[Key, Any]  # A value that is empty or has its default is left out.


def named(values: Valued, kind: str) -> dict[str, Any]:
    """Returns the values of one kind, by name and in order."""
    return {key.name: value for key, value in values.items() if key.kind == kind}


def differences(first: Valued, second: Valued) -> list[Key]:
    return [key for key in {**first, **second} if first.get(key) != second.get(key)]


def shaped(grid: Grid, values: Valued) -> Grid:
    """Returns the grid with the gaps that these values give it."""
    gaps = frozenset(s for s in grid.squares if values.get(Key(CELL, grid.name(s))) == GAP)
    return Grid(grid.width, grid.height, gaps) if len(gaps) < len(grid.squares) else grid


def found(grid: Grid, names: Iterable[str]) -> list[int]:
    """Returns the cells with these names, without any that the grid lacks."""
    return [cell for cell in map(grid.find, names) if cell is not None]


def removed_cells(base: Grid, changed: Grid) -> Collection[str]:
    """Returns the names of the cells that have become gaps."""
    return [name for name in changed.names(changed.gaps) if base.find(name) is not None]


class Values(ABC, Generic[L]):
    """How one game's layouts are taken apart and put together. The size is not a value."""

    def of(self, layout: L) -> dict[Key, Any]:
        common = {Key(key): getattr(layout, key) for key in COMMON_KEYS}
        common |= {Key(WAIVE, rule): True for rule in layout.waive}
        values = {key: value for key, value in (common | self.own(layout)).items() if value}
        return values | dict(_rules(layout, self.player_counts(layout)))

    def applied(self, layout: L, values: Valued) -> L:
        """Returns a layout of the same size that has these values."""
        texts = {key: values.get(Key(key), "") for key in COMMON_KEYS}
        layout = replace(layout, waive=tuple(named(values, WAIVE)), **texts)
        return _with_rules(self.with_own(layout, values), values)

    @abstractmethod
    def own(self, layout: L) -> dict[Key, Any]:
        """Returns the values that only this game has, apart from its rules."""

    @abstractmethod
    def with_own(self, layout: L, values: Valued) -> L:
        """Returns the layout with the game's own values set. It is the inverse of `own`."""

    @abstractmethod
    def describe(self, layout: L, key: Key, words: Words) -> tuple[str, str] | None:
        """Returns the label and the text of a value that is neither a cell nor a form's field."""

    def square(self, layout: L, name: str) -> int | None:
        """Returns the square that a cell's key names, if the layout has it."""
        return layout.grid.rectangle.find(name)

    def player_counts(self, layout: L) -> Sequence[int]:
        """Returns every number of players that some version of the layout may allow."""
        return layout.player_counts

    def size(self, layout: L) -> Size:
        """Returns the lengths of the board's sides, or of each storey's."""
        return {side: getattr(layout.grid, side) for side in SIDES}

    def fits(self, size: Size) -> bool:
        """Tells whether a layout file can hold storeys of this size."""
        return True

    def with_storeys(self, layout: L, size: Size) -> L | None:
        """Returns the layout at this size, or None if the game has no storeys."""
        return None

    def matched(self, base: L, first: L, second: L) -> tuple[L, L, L]:
        """Renames things, so that each name means the same in the base and in its two versions."""
        return base, first, second

    def summed(self, base: L, first: L, second: L) -> tuple[L, L]:
        """Returns both versions with the sum of their changes, in the counts where those add up."""
        return first, second

    def linked(self, base: L, changed: L, other: L) -> Iterable[list[Key]]:
        """Finds the groups of changes in `changed` that must be kept or dropped together."""
        return ()

    def rules_at_odds(self, layout: L) -> list[str]:
        """Finds the rules whose values a layout file cannot hold together."""
        return []


def _numbers(setting: Setting) -> tuple[Any, ...]:
    return setting if isinstance(setting, tuple) else (setting,)


def _rules(layout: Layout, counts: Sequence[int]) -> Iterator[tuple[Key, Any]]:
    """More players than the layout allows get the rules of the most, as they would if it did."""
    for rule in layout.given_rules():
        plain = layout.with_rule(rule, None)
        for players in counts:
            nearest = layout.nearest_player_count(players)
            given, usual = (_numbers(each.rule(rule, nearest)) for each in (layout, plain))
            for position, value in enumerate(given):
                if value != usual[position]:
                    yield Key(RULE, rule, players, position), value


def _with_rules(layout: L, values: Valued) -> L:
    plain = layout.with_rules({})
    tables: dict[str, dict[int, Setting]] = {}
    for key, value in values.items():
        if key.kind == RULE and key.players in layout.player_counts:
            table = tables.setdefault(key.name, {})
            old = table.get(key.players) or plain.rule(key.name, key.players)
            if isinstance(old, tuple):
                value = (*old[: key.position], value, *old[key.position + 1 :])
            table[key.players] = value
    rules: dict[str, Setting] = {}
    for rule, table in tables.items():
        first, *rest = map(table.get, layout.player_counts)
        rules[rule] = first if all(each == first for each in rest) else table
    result = plain.with_rules(rules)
    # A rule that still means the same stays as the file spells it.
    for rule, spelling in layout.given_rules().items():
        if spelling != rules.get(rule):
            kept = result.with_rule(rule, spelling)
            if all(kept.rule(rule, n) == result.rule(rule, n) for n in layout.player_counts):
                result = kept
    return result
