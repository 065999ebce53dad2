"""Takes a house's cards, characters and cast apart for merging and undo.

A trait's key has the id of its field in Design, so that a clash can name it.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from pnp._base.words import Words
from pnp._games.values import RULE, Key, Valued, named
from pnp._games.zombie_house.board.layout import DECK, House
from pnp._games.zombie_house.board.traits import OF_CARD, OF_CHARACTER, Settings, with_trait
from pnp._games.zombie_house.rules import content, facts
from pnp._games.zombie_house.rules.content import CardSettings, CharacterSettings

_CAST = Key("cast")
_OWN = ("like", "character")  # These kinds of value say that an own card or character exists.
_REFERENCES = ("like", "beaten-by", "has")
_CARD_TRAITS = {"like": "like", **OF_CARD}


def _traits(settings: Settings, kinds: Mapping[str, str]) -> dict[Key, str]:
    """Returns the given traits as text, in which a 0 does not count as empty."""
    given = content.given(settings)
    return {Key(kind, settings.id): str(given[t]) for kind, t in kinds.items() if t in given}


def _with_traits(settings: Settings, kinds: Mapping[str, str], values: Valued) -> Settings:
    for kind, trait in kinds.items():
        settings = with_trait(settings, trait, values.get(Key(kind, settings.id), ""))
    return settings


def of(house: House) -> dict[Key, Any]:
    values: dict[Key, Any] = {} if house.cast == content.CAST else {_CAST: house.cast}
    for card in house.card_settings:
        values |= _traits(card, _CARD_TRAITS)
    for who in house.characters:
        values |= {} if who.id in content.CHARACTERS else {Key("character", who.id): True}
        values |= _traits(who, OF_CHARACTER)
    return values


def applied(house: House, values: Valued) -> House:
    """Sets the cards, the characters and the cast. Those that the house has keep their order."""
    cards = [*content.CARDS, *named(values, "like")]
    changed = [key.name for key in values if key.kind in _CARD_TRAITS]
    people = [*content.CHARACTERS, *named(values, "character")]
    new = replace(house, card_settings=(), characters=(), cast=values.get(_CAST, content.CAST))
    for id in dict.fromkeys([*(card.id for card in house.card_settings), *changed]):
        if id in cards:
            new = new.with_card(_with_traits(CardSettings(id), _CARD_TRAITS, values))
    for id in dict.fromkeys([*(who.id for who in house.characters), *people]):
        if id in people:
            new = new.with_character(_with_traits(CharacterSettings(id), OF_CHARACTER, values))
    gone = {DECK + card for card in house.card_types if card not in cards}
    return new.with_rules({rule: n for rule, n in house.given_rules().items() if rule not in gone})


def describe(house: House, key: Key, words: Words) -> tuple[str, str] | None:
    if key.kind == "like" and key.name in house.card_types:
        like = house.card_types[house.card(key.name).like]
        name = words.say(house.card_types[key.name].called)
        return name, words("field.like", name=words.say(like.called))
    if key.kind == "character" and key.name in house.character_types:
        return words.say(house.character_types[key.name].called), words("clash.yes")
    return None


def linked(base: House, changed: House, other: House) -> Iterator[list[Key]]:
    """Yields all about each card or character that was removed, or that both made differently.

    It is kept or removed whole, with whatever names it and the copies that took its place.
    """
    old, new, others = map(of, (base, changed, other))

    def origin(values: Valued, id: str) -> list[object]:
        return [values.get(Key(kind, id)) for kind in _OWN]

    for id in dict.fromkeys(key.name for key in {**old, **new} if key.kind in _OWN):
        was, now, theirs = (origin(each, id) for each in (old, new, others))
        if now in (was, theirs) or not (any(was) or any(theirs)):
            continue
        every = [*old.items(), *new.items(), *others.items()]
        group = [k for k, v in every if k.name == id or (k.kind in _REFERENCES and v == id)]
        group += [_CAST] if any(id in each.cast for each in (base, changed, other)) else []
        decks = [each.most_copies() for each in (base, changed)]
        cards = [c for c in base.card_types if decks[0].get(c) != decks[1].get(c)]
        counted = [id, *cards] if id in base.card_types else [id]
        yield group + [Key(RULE, DECK + card, n) for card in counted for n in facts.CAST_SIZES]
