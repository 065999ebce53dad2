"""Merges layouts three ways, value by value. Undo and resizing are merges too."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from pnp._games import GAMES
from pnp._games.values import RULE, Key, Valued, Values, differences
from pnp._layouts.grid import Grid
from pnp._layouts.layout import Layout

SIDES = ("width", "height")


class Merged(NamedTuple):
    """The two results of a merge, which differ only in the values that clash."""

    first: Layout  # In this one the first version wins each clash.
    second: Layout
    clashes: list[Key]


def values_of(layout: Layout) -> Values[Layout]:
    return GAMES[layout.game].editing.VALUES


def merge(base: Layout, first: Layout, second: Layout) -> Merged:
    """Joins the changes that two versions made to `base`.

    The result keeps the first version's names and order, since it is written into that text.
    """
    if first.grid == second.grid == base.grid:
        return _merge_values(base, first, second)
    grids, clashes = _sizes(base, first, second)
    results = {}
    for grid in dict.fromkeys(grids):
        versions = [_at_size(base, each, grid) for each in (first, second)]
        results[grid] = _merge_values(_resize(base, grid), *versions)
    for result in results.values():
        clashes += [key for key in result.clashes if key not in clashes]
    return Merged(results[grids[0]].first, results[grids[1]].second, clashes)


def resized_restoring(layout: Layout, grid: Grid, larger: Layout) -> Layout:
    """Resizes a layout, and takes what was cut off from a larger, earlier version of it."""
    now = _resize(layout, grid)
    whole, cut = _resize(larger, grid), _resize(_resize(larger, layout.grid), grid)
    return now if cut == whole else _merge_values(cut, now, whole).first


def _resize(layout: Layout, grid: Grid) -> Layout:
    return layout if layout.grid == grid else GAMES[layout.game].editing.resize(layout, grid)


def _sizes(base: Layout, first: Layout, second: Layout) -> tuple[list[Grid], list[Key]]:
    """Returns the size with which each version wins, and the sides that clash."""
    grids, clashes = [first.grid, second.grid], []
    for side in SIDES:
        old, one, other = (getattr(each.grid, side) for each in (base, first, second))
        if one == other:
            continue
        new, unchanged = (other, first) if one == old else (one, second)
        if old not in (one, other) or _cut_off(base, unchanged, side, new):
            clashes.append(Key(side))
        else:
            grids = [replace(grid, **{side: new}) for grid in grids]
    return grids, clashes


def _cut_off(base: Layout, version: Layout, side: str, length: int) -> bool:
    """Tells whether shortening a side would take away a change that this version made."""
    grid = replace(version.grid, **{side: length})
    return bool(_lost(_resize(base, version.grid), version, grid))


def _lost(base: Layout, version: Layout, grid: Grid) -> set[Key]:
    """Finds the changes that a new size would cut off, and the values linked to them."""
    if grid.width >= version.grid.width and grid.height >= version.grid.height:
        return set()
    values = values_of(base)

    def cut_from(layout: Layout) -> set[Key]:
        """Returns the values that the new size cuts off.

        A value that only follows the size, such as a pawn in a corner, is not among them.
        """
        again = _resize(_resize(layout, grid), layout.grid)
        return {key for key in differences(values.of(layout), values.of(again)) if key.kind != RULE}

    lost = cut_from(version).intersection(differences(values.of(base), values.of(version)))
    outside = cut_from(base) | lost
    for group in values.linked(base, version, base):
        if outside.intersection(group):
            lost.update(group)
    return lost


def _at_size(base: Layout, version: Layout, grid: Grid) -> Layout:
    """Resizes a version to the merged size.

    If that cuts off half of a swap, it undoes the whole swap.
    """
    values, old = values_of(base), _resize(base, version.grid)
    lost = _lost(old, version, grid)
    swapped = [key for group in values.linked(old, version, old) for key in group if key in lost]
    if swapped:
        version = values.applied(version, _taken(values.of(version), values.of(old), swapped))
    return version if version.grid == grid else resized_restoring(version, grid, base)


def _merge_values(base: Layout, first: Layout, second: Layout) -> Merged:
    values = values_of(base)
    base, first, second = values.matched(base, first, second)
    old, one, other = map(values.of, (base, first, second))
    firsts, seconds = set(differences(old, one)), set(differences(old, other))
    open_keys = differences(one, other)
    links = [*values.linked(base, first, second), *values.linked(base, second, first)]

    def attempt() -> Merged:
        clashing: set[Key] = set()
        for group in _joined([*links, *([key] for key in firsts & seconds)]):
            group.intersection_update(open_keys)
            if group & firsts and group & seconds:
                clashing |= group
        agreed = seconds - clashing - firsts
        results = (_taken(one, other, keys) for keys in (agreed, agreed | clashing))
        mine, theirs = (values.applied(first, each) for each in results)
        return Merged(mine, theirs, [key for key in open_keys if key in clashing])

    merged = attempt()
    if at_odds := values.rules_at_odds(merged.first) + values.rules_at_odds(merged.second):
        links.append([key for key in open_keys if key.kind == RULE and key.name in at_odds])
        return attempt()
    return merged


def _joined(groups: Iterable[Collection[Key]]) -> list[set[Key]]:
    """Merges the groups that share a key."""
    united: list[set[Key]] = []
    for group in map(set, groups):
        touching = [each for each in united if each & group]
        united = [*(each for each in united if not each & group), group.union(*touching)]
    return united


def _taken(values: Valued, source: Valued, keys: Collection[Key]) -> dict[Key, Any]:
    """Returns the values with some of them copied from `source`.

    A new value goes after the key that it follows in `source`.
    """
    following: dict[Key | None, list[Key]] = {}
    for _, alike in groupby(source, lambda key: key.kind):
        last = None
        for key in alike:
            if key in values:
                last = key
            elif key in keys:
                following.setdefault(last, []).append(key)
    order = [*following.get(None, ())]
    order += [each for key in values for each in (key, *following.get(key, ()))]
    found = {key: (source if key in keys else values).get(key) for key in order}
    return {key: value for key, value in found.items() if value is not None}
