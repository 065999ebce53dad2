"""Takes a house apart for merging and undo, into cells, rooms, openings, stairs and cars."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import Any

from pnp._base import limits
from pnp._base.words import Words
from pnp._games.values import CELL, Key, Size, Valued, Values, named
from pnp._games.zombie_house.board import content_values, deck_edits, resizing
from pnp._games.zombie_house.board.layout import DECK, YARD, House
from pnp._games.zombie_house.rules import facts
from pnp._layouts.grid import GAP, Edge, edge

RoomEntries = tuple[tuple[str, str], ...]


class HouseValues(Values[House]):
    """A cell goes by the name of its spot, which stays the same when another storey is resized."""

    def own(self, layout: House) -> dict[Key, Any]:
        spots = resizing.spots(layout.grid)

        def names(cells: Iterable[int]) -> tuple[str, ...]:
            return tuple(spots[cell].name for cell in cells)

        marks = _marks(layout).items()
        values: dict[Key, Any] = {Key(CELL, name): mark for name, mark in marks if mark != YARD}
        values |= {Key("kind", mark): kind for mark, kind in layout.rooms}
        values |= {Key("label", mark): label for mark, label in layout.labels}
        # A door and a window on one edge are two values of one thing.
        for opening, pairs in (("door", layout.doors), ("window", layout.windows)):
            for key in (Key("opening", "-".join(names(pair))) for pair in pairs):
                values[key] = (*values.get(key, ()), opening)
        values |= Counter(Key("stairs", "-".join(sorted(names(pair)))) for pair in layout.stairs)
        values |= {Key("start"): names(layout.start), Key("exit"): names(layout.exit)}
        values |= Counter(Key("cards", name) for name in names(layout.cards or ()))
        return values | content_values.of(layout)

    def with_own(self, layout: House, values: Valued) -> House:
        squares = {spot.name: square for spot, square in resizing.squares(layout.grid).items()}
        cells = {name: s for name, s in squares.items() if values.get(Key(CELL, name)) != GAP}
        letters = {cell: values.get(Key(CELL, name), YARD) for name, cell in cells.items()}
        marks = "".join(letters.get(square, GAP) for square in layout.grid.squares)

        def found(names: Iterable[str]) -> tuple[int, ...]:
            return tuple(cells[name] for name in names if name in cells)

        def edges(names: Iterable[str]) -> tuple[Edge, ...]:
            pairs = (found(name.split("-")) for name in names)
            return tuple(edge(*pair) for pair in pairs if len(pair) == 2)

        def entries(kind: str, old: RoomEntries) -> RoomEntries:
            """Returns the rooms' kinds or labels, without those of removed rooms.

            An entry that never had a room stays.
            """
            stray = dict(old).keys() - set(layout.marks)
            given = named(values, kind).items()
            return tuple(sorted(each for each in given if each[0] in marks or each[0] in stray))

        def openings(wanted: str) -> Iterator[str]:
            for name, kinds in named(values, "opening").items():
                yield from [name] * kinds.count(wanted)

        return replace(
            content_values.applied(layout, values),
            grid=replace(layout.grid, gaps=frozenset(layout.grid.squares).difference(letters)),
            marks=marks,
            rooms=entries("kind", layout.rooms),
            labels=entries("label", layout.labels),
            doors=edges(openings("door")),
            windows=edges(openings("window")),
            stairs=edges(Counter(named(values, "stairs")).elements()),
            start=found(values.get(Key("start"), ())),
            exit=found(values.get(Key("exit"), ())),
            cards=found(Counter(named(values, "cards")).elements()) or None,
        )

    def describe(self, layout: House, key: Key, words: Words) -> tuple[str, str] | None:
        def on_board(names: Iterable[str]) -> list[str]:
            squares = (self.square(layout, name) for name in names)
            return layout.grid.names(square for square in squares if square is not None)

        value, place = self.own(layout).get(key, ()), "-".join(on_board(key.name.split("-")))
        if key.kind == "opening" and place:
            return place, words.series([words(f"tool.{kind}") for kind in value])
        if key.kind in ("cards", "stairs") and place:
            return place, words.series([words(f"tool.{key.kind}")] * (value or 0))
        if key.kind in ("start", "exit"):
            return words(f"tool.{key.kind}"), words.series(on_board(value))
        return content_values.describe(layout, key, words)

    def square(self, layout: House, name: str) -> int | None:
        squares = resizing.squares(layout.grid).items()
        return next((square for spot, square in squares if spot.name == name), None)

    def size(self, layout: House) -> Size:
        return resizing.size(layout.grid)

    def fits(self, size: Size) -> bool:
        return resizing.spare_columns(size) >= 0

    def with_storeys(self, layout: House, size: Size) -> House:
        return resizing.resize(layout, resizing.grid_of(layout.grid, size))

    def player_counts(self, layout: House) -> Sequence[int]:
        return facts.CAST_SIZES

    def matched(self, base: House, first: House, second: House) -> tuple[House, House, House]:
        """Gives each room the same letter in all three versions.

        A version may have changed a room's letter, or both may use one letter for different rooms.
        """
        for mark in sorted(set(base.marks) - {YARD, GAP}):
            if new := _new_letter(base, first, mark):
                base, second = (_exchanged(each, mark, new) for each in (base, second))
        second = _apart(second, first, base)
        return base, _apart(first, second, base), second

    def summed(self, base: House, first: House, second: House) -> tuple[House, House]:
        for players in min(first.player_counts, second.player_counts, key=len):
            decks = (
                Counter(each.for_players(each.nearest_player_count(players)).deck)
                for each in (base, first, second)
            )
            for card, copies in deck_edits.exchanged_twice(*decks).items():
                first, second = (h.with_rule(DECK + card, copies, players) for h in (first, second))
        return first, second

    def linked(self, base: House, changed: House, other: House) -> Iterator[list[Key]]:
        """Yields the keys of each room that one version removed and the other renamed.

        Such a room is kept or removed whole. A cell that is cut away takes along what is on it.
        """
        old, others = _marks(base), self.own(other)
        for name, mark in _marks(changed).items():
            if mark == GAP != old.get(name):
                cars = (k for k in map(Key, ("start", "exit")) if name in others[k])
                yield [Key(CELL, name), *cars, *(k for k in others if name in k.name.split("-"))]
        yield from content_values.linked(base, changed, other)
        for mark in sorted(set(base.marks) - {YARD, GAP, *changed.marks}):
            if mark in other.marks and _about(other, mark) != _about(base, mark):
                cells = (Key(CELL, name) for name in _cells(base, mark))
                yield [Key("kind", mark), Key("label", mark), *cells]

    def rules_at_odds(self, layout: House) -> list[str]:
        too_many = layout.largest_deck() > limits.DECK_CARDS
        return [DECK + card for card in layout.card_types] if too_many else []


def _marks(house: House) -> dict[str, str]:
    """Returns each spot's mark by the spot's name."""
    spots = resizing.spots(house.grid)
    return {
        spot.name: house.marks[square] if spots.get(square) == spot else GAP
        for spot, square in resizing.squares(house.grid).items()
    }


def _cells(house: House, mark: str) -> set[str]:
    return {name for name, each in _marks(house).items() if each == mark}


def _about(house: House, mark: str) -> tuple[str | None, str]:
    return dict(house.rooms).get(mark), house.label_of(mark)


def _new_letter(base: House, house: House, mark: str) -> str:
    """Returns the letter that a room of `base` has in `house`, if only its letter differs."""
    cells = _cells(base, mark)
    new = _marks(house).get(min(cells), YARD)
    is_same = cells == _cells(house, new) and _about(base, mark) == _about(house, new)
    return new if is_same and new not in base.marks + YARD + GAP else ""


def _relettered(entries: Iterable[tuple[str, str]], letters: Mapping[str, str]) -> RoomEntries:
    return tuple(sorted((letters.get(mark, mark), value) for mark, value in entries))


def _exchanged(house: House, first: str, second: str) -> House:
    letters = {first: second, second: first}
    return replace(
        house,
        marks="".join(letters.get(mark, mark) for mark in house.marks),
        rooms=_relettered(house.rooms, letters),
        labels=_relettered(house.labels, letters),
    )


def _apart(house: House, other: House, base: House) -> House:
    """Gives a free letter to new cells, if their letter means a different room in `other`."""
    for mark in sorted(set(house.marks) & {*other.marks, *base.marks} - {YARD, GAP}):
        old, mine, theirs = (_cells(each, mark) for each in (base, house, other))
        if not (added := mine - old) or theirs & (old | mine):
            continue
        taken = house.marks + other.marks + base.marks
        taken += "".join(m for each in (house, other) for m, _ in each.rooms + each.labels)
        if not (free := next((letter for letter in ascii_uppercase if letter not in taken), "")):
            break
        renamed = _exchanged(house, mark, free)
        cells = {cell for cell, spot in resizing.spots(house.grid).items() if spot.name in added}
        house = replace(
            house,
            marks="".join(free if c in cells else m for c, m in enumerate(house.marks)),
            rooms=tuple(sorted({*renamed.rooms, *(house.rooms if old else ())})),
            labels=tuple(sorted({*renamed.labels, *(house.labels if old else ())})),
        )
    return house
