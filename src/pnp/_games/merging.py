"""Merges layouts three ways, value by value. Undo and resizing are merges too."""

from collections.abc import Collection, Iterable
from itertools import groupby
from typing import Any, NamedTuple

from pnp._games import GAMES
from pnp._games.editing import stretched
from pnp._games.values import RULE, Key, Size, Valued, Values, differences
from pnp._layouts.layout import Layout


class Merged(NamedTuple):
    """The two results of a merge, which differ only in the values that clash."""

    first: Layout  # In this one the first version wins each clash.
    second: Layout
    clashes: list[Key]


def values_of(layout: Layout) -> Values[Layout]:
    return GAMES[layout.game].editing.VALUES


def size_of(layout: Layout) -> Size:
    return values_of(layout).size(layout)


def merge(base: Layout, first: Layout, second: Layout) -> Merged:
    """Joins the changes that two versions made to `base`.

    The result keeps the first version's names and order, since it is written into that text.
    """
    if size_of(first) == size_of(second) == size_of(base):
        return _merge_values(base, first, second)

    def at(size: Size) -> Merged:
        versions = [_at_size(base, each, size) for each in (first, second)]
        return _merge_values(_resize(base, size), *versions)

    sizes, clashes = _sizes(base, first, second)
    results = [at(size) for size in sizes[: 1 + (sizes[0] != sizes[1])]]
    for result in results:
        clashes += [key for key in result.clashes if key not in clashes]
    return Merged(results[0].first, results[-1].second, clashes)


def resized_restoring(layout: Layout, size: Size, larger: Layout) -> Layout:
    """Resizes a layout, and takes what was cut off from a larger, earlier version of it."""
    now = _resize(layout, size)
    whole, cut = _resize(larger, size), _resize(_resize(larger, size_of(layout)), size)
    return now if cut == whole else _merge_values(cut, now, whole).first


def _resize(layout: Layout, size: Size) -> Layout:
    if size_of(layout) == size:
        return layout
    return values_of(layout).with_storeys(layout, size) or GAMES[layout.game].editing.resize(
        layout, stretched(layout.grid, size["width"], size["height"])
    )


def _sizes(base: Layout, first: Layout, second: Layout) -> tuple[list[Size], list[Key]]:
    """Returns the size with which each version wins, and the sides that clash.

    The sides of a storey that a version lacks have the length 0.
    """
    usual, *own = map(size_of, (base, first, second))
    sides = [side for side in {**own[0], **own[1]} if own[0].get(side) != own[1].get(side)]
    agreed, clashes = {}, []
    for side in sides:
        old, one, other = (each.get(side, 0) for each in (usual, *own))
        new, unchanged = (other, first) if one == old else (one, second)
        if old not in (one, other) or _cut_off(base, unchanged, side, new):
            clashes.append(Key(side))
        else:
            agreed[side] = new
    sizes: list[Size] = [{s: n for s, n in {**size, **agreed}.items() if n} for size in own]
    # A storey is kept or removed whole, and all the storeys must fit side by side.
    if (clashes and own[0].keys() != own[1].keys()) or not all(map(values_of(base).fits, sizes)):
        return own, list(map(Key, sides))
    return sizes, clashes


def _cut_off(base: Layout, version: Layout, side: str, length: int) -> bool:
    """Tells whether shortening a side would take away a change that this version made."""
    size = size_of(version)
    return bool(_lost(_resize(base, size), version, {**size, side: length}))


def _lost(base: Layout, version: Layout, size: Size) -> set[Key]:
    """Finds the changes that a new size would cut off, and the values linked to them."""
    if all(size.get(side, 0) >= length for side, length in size_of(version).items()):
        return set()
    values = values_of(base)

    def cut_from(layout: Layout) -> set[Key]:
        """Returns the values that the new size cuts off.

        A value that only follows the size, such as a pawn in a corner, is not among them.
        """
        again = _resize(_resize(layout, size), size_of(layout))
        return {key for key in differences(values.of(layout), values.of(again)) if key.kind != RULE}

    lost = cut_from(version).intersection(differences(values.of(base), values.of(version)))
    outside = cut_from(base) | lost
    for group in values.linked(base, version, base):
        if outside.intersection(group):
            lost.update(group)
    return lost


def _at_size(base: Layout, version: Layout, size: Size) -> Layout:
    """Resizes a version to the merged size.

    If that cuts off half of a swap, it undoes the whole swap.
    """
    values, old = values_of(base), _resize(base, size_of(version))
    lost = _lost(old, version, size)
    swapped = [key for group in values.linked(old, version, old) for key in group if key in lost]
    if swapped:
        version = values.applied(version, _taken(values.of(version), values.of(old), swapped))
    return version if size_of(version) == size else resized_restoring(version, size, base)


def _merge_values(base: Layout, first: Layout, second: Layout) -> Merged:
    values = values_of(base)
    base, first, second = values.matched(base, first, second)
    first, second = values.summed(base, first, second)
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
