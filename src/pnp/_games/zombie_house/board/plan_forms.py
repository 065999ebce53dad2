"""Describes and sets the fields of Design's Board tab: the storeys and the rooms."""

from collections.abc import Iterator
from dataclasses import replace

from pnp._base import limits
from pnp._base.words import Words
from pnp._games.editing import Field, FormSection
from pnp._games.values import SIDES
from pnp._games.zombie_house.board import resizing, upstairs
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.floors import floor_of, room_kinds
from pnp._games.zombie_house.print.storeys import storey_names
from pnp._games.zombie_house.rules import facts

FIELDS = ("kind", "label", "add-storey", "remove-storey")


def _kind_name(kind: str, words: Words) -> str:
    return words(f"room-kind.{kind}") if kind in facts.ROOM_KINDS else kind


def rooms(house: House, words: Words) -> dict[str, tuple[str, str]]:
    """Returns each room's name and colour by its letter. Rooms of one name are numbered."""
    names = {
        m: house.label_of(m) or _kind_name(kind, words) for m, kind in room_kinds(house).items()
    }
    found = {}
    for mark, kind in room_kinds(house).items():
        alike = [other for other in names if names[other] == names[mark]]
        number = f" {words.number(alike.index(mark) + 1)}" if len(alike) > 1 else ""
        found[mark] = names[mark] + number, floor_of(kind).colour
    return found


def storeys_with(house: House, mark: str) -> list[int]:
    """Returns the storeys on which a room, or the yard, has cells."""
    spots = resizing.spots(house.grid).items()
    return sorted({spot.storey for cell, spot in spots if house.marks[cell] == mark})


def stairs(house: House, words: Words) -> Iterator[tuple[int, str]]:
    """Yields each cell that has stairs, and where they lead from there."""
    spots, names = resizing.spots(house.grid), storey_names(house, words)
    for cell, far in (ends for pair in house.stairs for ends in (pair, pair[::-1])):
        yield (
            cell,
            words("field.stairs-to", cell=house.grid.name(far), storey=names[spots[far].storey]),
        )


def _storeys(house: House, words: Words) -> Iterator[FormSection]:
    frames, names = resizing.frames(house.grid), storey_names(house, words)
    spare = resizing.spare_columns(resizing.size(house.grid))
    for storey, frame in enumerate(frames):
        allowed = upstairs.SIDES if storey else facts.SIDE_LENGTHS
        widths = range(
            allowed.start, max(allowed.start + 1, min(allowed.stop, frame.width + spare + 1))
        )
        fields = [
            Field(resizing.of_storey(side, storey), words(f"design.{side}"), str(length), lengths)
            for side, length, lengths in zip(SIDES, frame[2:], (widths, allowed), strict=True)
        ]
        if 0 < storey == len(frames) - 1:
            label = words("field.remove-storey")
            fields.append(Field(f"remove-storey/{storey}", label, "", control="remove"))
        title = names[storey] or words("design.size")
        help = " ".join(
            words("field.stairs-from", cell=house.grid.name(cell), stairs=leads)
            for cell, leads in stairs(house, words)
            if resizing.spots(house.grid)[cell].storey == storey
        )
        yield FormSection("board", title, fields, help=help, storeys=[storey], frame=frame)
    if upstairs.has_room(house):
        add = Field(f"add-storey/{len(frames)}", words("field.add-storey"), "", control="add")
        yield FormSection("board", add.label, [add], shown="storeys")


def groups(house: House, words: Words) -> Iterator[FormSection]:
    yield from _storeys(house, words)
    kinds = room_kinds(house)
    for mark, (name, colour) in rooms(house, words).items():
        choices = {each: _kind_name(each, words) for each in (*facts.ROOM_KINDS, kinds[mark])}
        label = house.label_of(mark)
        fields = [
            Field(f"kind/{mark}", words("field.kind"), kinds[mark], choices=choices),
            Field(f"label/{mark}", words("field.label"), label, longest=limits.LABEL_LENGTH),
        ]
        yield FormSection("board", name, fields, colour, storeys=storeys_with(house, mark))


def _with_entry(entries: tuple[tuple[str, str], ...], mark: str, value: str) -> dict[str, str]:
    return {m: each for m, each in sorted((dict(entries) | {mark: value}).items()) if each}


def fill(house: House, what: str, mark: str, value: str) -> House:
    if what == "kind":
        return replace(house, rooms=tuple(_with_entry(house.rooms, mark, value).items()))
    if what == "label":
        return replace(house, labels=tuple(_with_entry(house.labels, mark, value).items()))
    return upstairs.with_storey(house) if what == "add-storey" else upstairs.without_storey(house)
