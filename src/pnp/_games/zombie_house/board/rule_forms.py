"""Describes and sets the fields of Design's Rules tab: the house rules and the spinner."""

from collections.abc import Iterator
from functools import partial

from pnp._base.words import Words
from pnp._games.editing import Field, FormSection, by_players
from pnp._games.zombie_house.board.layout import HEARTS, WEIGHT, House
from pnp._games.zombie_house.rules import facts

_WAYS = {"moves": facts.MOVES, "weapons": facts.WEAPON_USE}
_FIRST_LANTERNS = 4


def rule_field(
    house: House, name: str, label: str, allowed: range = range(0), art: str = ""
) -> Field:
    what, _, which = name.partition("/")
    if what == "spinner":
        values = by_players(house, lambda n: house.rule(what, n)[facts.SECTORS.index(which)])
    else:
        values = by_players(house, partial(house.rule, name))
    usual = values[house.usual_players]
    return Field(name, label, usual, allowed, by_players=values, art=art)


def _team(house: House, words: Words) -> Iterator[Field]:
    way = "together" if house.has_lanterns else "apart"
    choices = {each: words(f"way.{each}") for each in ("apart", "together")}
    yield Field("team", words("field.team"), way, choices=choices, help=words(f"way-help.{way}"))
    if house.has_lanterns:
        yield rule_field(house, "lanterns", words("field.lanterns"), facts.LANTERNS, "lantern")


def groups(house: House, words: Words) -> Iterator[FormSection]:
    rule = partial(rule_field, house)
    rules = [*_team(house, words), rule("hearts", words("field.hearts"), HEARTS, "heart")] + [
        rule(name, words(f"field.{name}"))._replace(choices={w: words(f"way.{w}") for w in ways})
        for name, ways in _WAYS.items()
    ]
    yield FormSection("rules", words("design.house-rules"), rules)
    sectors = [rule(f"spinner/{s}", words(f"sectors.{s}"), WEIGHT, s) for s in facts.SECTORS]
    yield FormSection("rules", words("field.spinner"), sectors)


def fill(house: House, field: str, value: str, players: list[int]) -> House:
    what, _, which = field.partition("/")
    if what == "team":
        is_same = house.has_lanterns == (value == "together")
        lanterns = None if house.has_lanterns else _FIRST_LANTERNS
        return house if is_same else house.with_rule("lanterns", lanterns)
    if what == "lanterns":
        value = value or str(_FIRST_LANTERNS)
    for count in players:
        if what == "spinner":
            weights, index = list(house.rule(what, count)), facts.SECTORS.index(which)
            weights[index] = int(value or facts.WEIGHTS[index])
            house = house.with_rule(what, tuple(weights), count)
        else:
            house = house.with_rule(field, int(value) if value.isdigit() else value or None, count)
    return house
