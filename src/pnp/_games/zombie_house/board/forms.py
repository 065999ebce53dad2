"""Describes and sets the fields of the app's forms: rooms, rules, the deck and the characters."""

from dataclasses import replace
from functools import partial

from pnp._base import limits
from pnp._base.errors import PnpError
from pnp._base.words import Words
from pnp._games.editing import Field, FormSection, by_players
from pnp._games.zombie_house.board.layout import COPIES, HEARTS, WEIGHT, House
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.print.floors import floor_of, room_kinds
from pnp._games.zombie_house.rules import facts

_WAYS = {"moves": facts.MOVES, "weapons": facts.WEAPON_USE}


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


def _room_groups(house: House, words: Words) -> list[FormSection]:
    def fields(mark: str, kind: str) -> list[Field]:
        choices = {each: _kind_name(each, words) for each in (*facts.ROOM_KINDS, kind)}
        label = house.label_of(mark)
        return [
            Field(f"kind/{mark}", words("field.kind"), kind, choices=choices),
            Field(f"label/{mark}", words("field.label"), label, longest=limits.LABEL_LENGTH),
        ]

    kinds = room_kinds(house)
    return [
        FormSection("board", name, fields(mark, kinds[mark]), colour)
        for mark, (name, colour) in rooms(house, words).items()
    ]


def _rule(house: House, name: str, label: str, allowed: range = range(0), art: str = "") -> Field:
    what, _, which = name.partition("/")
    if what == "spinner":
        values = by_players(house, lambda n: house.rule(what, n)[facts.SECTORS.index(which)])
    else:
        values = by_players(house, partial(house.rule, name))
    return Field(name, label, values[facts.USUAL_PLAYERS], allowed, by_players=values, art=art)


def _character(house: House, who: str, words: Words) -> FormSection:
    usual = words(f"names.{who}")
    hearts = house.for_players(facts.USUAL_PLAYERS).hearts_of(who)
    name = Field(f"name/{who}", words("design.name"), house.name_of(who), usual=usual)
    fields = [
        name._replace(longest=limits.LABEL_LENGTH),
        Field(f"own-hearts/{who}", words("field.hearts"), str(hearts), HEARTS),
    ]
    return FormSection("family", usual, fields, portrait=who)


def groups(house: House, words: Words) -> list[FormSection]:
    rule = partial(_rule, house)
    rules = [rule("hearts", words("field.hearts"), HEARTS, "heart")] + [
        rule(name, words(f"field.{name}"))._replace(choices={w: words(f"way.{w}") for w in ways})
        for name, ways in _WAYS.items()
    ]
    sectors = [rule(f"spinner/{s}", words(f"sectors.{s}"), WEIGHT, s) for s in facts.SECTORS]
    deck = (
        FormSection(
            "deck",
            words(f"thing.{group}"),
            [rule(f"deck/{card}", words(f"cards.{card}"), COPIES, card) for card in cards],
            total=sum(cards.values()),
        )
        for group, cards in facts.GROUPS.items()
    )
    return [
        *_room_groups(house, words),
        FormSection("rules", words("design.house-rules"), rules),
        FormSection("rules", words("field.spinner"), sectors),
        *deck,
        *(_character(house, who, words) for who in facts.CHARACTERS),
    ]


def _with_entry(entries: tuple[tuple[str, str], ...], mark: str, value: str) -> dict[str, str]:
    return {m: each for m, each in sorted((dict(entries) | {mark: value}).items()) if each}


def fill(house: House, field: str, value: str, players: list[int], words: Words) -> House:
    what, _, which = field.partition("/")
    if what == "kind":
        return replace(house, rooms=tuple(_with_entry(house.rooms, which, value).items()))
    if what == "label":
        return replace(house, labels=tuple(_with_entry(house.labels, which, value).items()))
    if what == "name":
        return house.with_character(house.character(which)._replace(name=value))
    if what == "own-hearts":
        plain = house.with_character(house.character(which)._replace(hearts=None))
        if all(str(plain.for_players(n).hearts_of(which)) == value for n in players) or not value:
            return plain
        return house.with_character(house.character(which)._replace(hearts=int(value)))
    for count in players:
        if what == "spinner":
            weights, index = list(house.rule(what, count)), facts.SECTORS.index(which)
            weights[index] = int(value or facts.WEIGHTS[index])
            house = house.with_rule(what, tuple(weights), count)
        else:
            house = house.with_rule(field, int(value) if value.isdigit() else value or None, count)
    if house.largest_deck() > limits.DECK_CARDS:
        raise PnpError(HouseMessage("refusal.deck", n=limits.DECK_CARDS))
    return house
