"""Takes a house apart for merging and undo, into cells, rooms, openings, cars and characters."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from string import ascii_uppercase
from typing import Any

from pnp._base import limits
from pnp._base.words import Words
from pnp._games.values import CELL, Key, Valued, Values, named
from pnp._games.zombie_house.board.layout import DECK, YARD, CharacterSettings, House
from pnp._games.zombie_house.rules import facts
from pnp._layouts.grid import Edge

RoomEntries = tuple[tuple[str, str], ...]


class HouseValues(Values[House]):
    def own(self, layout: House) -> dict[Key, Any]:
        grid = layout.grid
        marks = enumerate(layout.marks)
        values: dict[Key, Any] = {Key(CELL, grid.name(c)): m for c, m in marks if m != YARD}
        values |= {Key("kind", mark): kind for mark, kind in layout.rooms}
        values |= {Key("label", mark): label for mark, label in layout.labels}
        # A door and a window on one edge are two values of one thing.
        for opening, pairs in (("door", layout.doors), ("window", layout.windows)):
            for key in (Key("opening", grid.edge_name(pair)) for pair in pairs):
                values[key] = (*values.get(key, ()), opening)
        values[Key("start")] = tuple(grid.names(layout.start))
        values[Key("exit")] = tuple(grid.names(layout.exit))
        values |= Counter(Key("cards", name) for name in grid.names(layout.cards or ()))
        for who in layout.characters:
            values |= {Key("name", who.id): who.name, Key("own-hearts", who.id): who.hearts}
        return values

    def with_own(self, layout: House, values: Valued) -> House:
        cells = {layout.grid.name(cell): cell for cell in layout.grid.cells}
        marks = "".join(values.get(Key(CELL, name), YARD) for name in cells)

        def entries(kind: str, old: RoomEntries) -> RoomEntries:
            """Returns the rooms' kinds or labels, without those of removed rooms.

            An entry that never had a room stays.
            """
            stray = dict(old).keys() - set(layout.marks)
            given = named(values, kind).items()
            return tuple(sorted(each for each in given if each[0] in marks or each[0] in stray))

        def openings(wanted: str) -> Iterator[Edge]:
            for name, kinds in named(values, "opening").items():
                first, second = name.split("-")
                yield from [(cells[first], cells[second])] * kinds.count(wanted)

        characters = (
            CharacterSettings(
                who, values.get(Key("name", who), ""), values.get(Key("own-hearts", who))
            )
            for who in facts.CHARACTERS
        )
        cards = Counter(named(values, "cards")).elements()
        return replace(
            layout,
            marks=marks,
            rooms=entries("kind", layout.rooms),
            labels=entries("label", layout.labels),
            doors=tuple(openings("door")),
            windows=tuple(openings("window")),
            start=tuple(cells[name] for name in values.get(Key("start"), ())),
            exit=tuple(cells[name] for name in values.get(Key("exit"), ())),
            cards=tuple(cells[name] for name in cards) or None,
            characters=tuple(who for who in characters if who.name or who.hearts),
        )

    def describe(self, layout: House, key: Key, words: Words) -> tuple[str, str] | None:
        value = self.own(layout).get(key, ())
        if key.kind == "opening":
            return key.name, words.series([words(f"tool.{kind}") for kind in value])
        if key.kind == "cards":
            return key.name, words.series([words("tool.cards")] * (value or 0))
        if key.kind in ("start", "exit"):
            return words(f"tool.{key.kind}"), words.series(list(value))
        return None  # It belongs to a room that this house lacks.

    def matched(self, base: House, first: House, second: House) -> tuple[House, House, House]:
        """Gives each room the same letter in all three versions.

        A version may have changed a room's letter, or both may use one letter for different rooms.
        """
        for mark in sorted(set(base.marks) - {YARD}):
            if new := _new_letter(base, first, mark):
                base, second = (_exchanged(each, mark, new) for each in (base, second))
        second = _apart(second, first, base)
        return base, _apart(first, second, base), second

    def linked(self, base: House, changed: House, other: House) -> Iterator[list[Key]]:
        """Yields the keys of each room that one version removed and the other renamed.

        Such a room is kept or removed whole.
        """
        for mark in sorted(set(base.marks) - {YARD, *changed.marks}):
            if mark in other.marks and _about(other, mark) != _about(base, mark):
                cells = (Key(CELL, name) for name in base.grid.names(_cells(base, mark)))
                yield [Key("kind", mark), Key("label", mark), *cells]

    def rules_at_odds(self, layout: House) -> list[str]:
        too_many = layout.largest_deck() > limits.DECK_CARDS
        return [DECK + card for card in facts.DECK] if too_many else []


def _cells(house: House, mark: str) -> set[int]:
    return {cell for cell, each in enumerate(house.marks) if each == mark}


def _about(house: House, mark: str) -> tuple[str | None, str]:
    return dict(house.rooms).get(mark), house.label_of(mark)


def _new_letter(base: House, house: House, mark: str) -> str:
    """Returns the letter that a room of `base` has in `house`, if only its letter differs."""
    cells = _cells(base, mark)
    new = house.marks[min(cells)]
    is_same = cells == _cells(house, new) and _about(base, mark) == _about(house, new)
    return new if is_same and new not in base.marks + YARD else ""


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
    for mark in sorted(set(house.marks) & {*other.marks, *base.marks} - {YARD}):
        old, mine, theirs = (_cells(each, mark) for each in (base, house, other))
        if not (added := mine - old) or theirs & (old | mine):
            continue
        taken = house.marks + other.marks + base.marks
        taken += "".join(m for each in (house, other) for m, _ in each.rooms + each.labels)
        if not (free := next((letter for letter in ascii_uppercase if letter not in taken), "")):
            break
        renamed = _exchanged(house, mark, free)
        house = replace(
            house,
            marks="".join(free if c in added else m for c, m in enumerate(house.marks)),
            rooms=tuple(sorted({*renamed.rooms, *(house.rooms if old else ())})),
            labels=tuple(sorted({*renamed.labels, *(house.labels if old else ())})),
        )
    return house
