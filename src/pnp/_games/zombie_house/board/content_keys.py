"""Reads and writes the keys `card-types`, `characters` and `cast`, and gives their schema."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from pnp._base import limits
from pnp._base.text import fold, quoted, suggest
from pnp._games.zombie_house.board import ids, names
from pnp._games.zombie_house.board.layout import HEARTS, House
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.rules import content, facts
from pnp._games.zombie_house.rules.content import CardSettings, CardType, CharacterSettings
from pnp._layouts import schema
from pnp._layouts.problems import Place
from pnp._layouts.reader import Reader
from pnp._layouts.tree import Node
from pnp._layouts.writer import Entries

ID: schema.Schema = {"type": "string", "pattern": f"^{ids.PATTERN}$", "maxLength": ids.LONGEST}
_NAME = schema.text(limits.LABEL_LENGTH)
_CARD = {
    "like": schema.described(
        "The card whose behaviour and drawing a new one starts from.",
        {**ID, "examples": list(content.CARDS)},
    ),
    "name": _NAME,
    "steps": schema.described("A monster adds this to the spin.", schema.whole(facts.SPEEDS)),
    "bite": schema.described("The hearts that a monster's bite takes.", schema.whole(facts.BITES)),
    "beaten-by": schema.described("The one weapon that alone beats a monster.", ID),
    "heals": schema.described("The hearts that an item gives.", schema.whole(facts.HEALS)),
}
_CHARACTER = {
    "name": _NAME,
    "hearts": schema.whole(HEARTS),
    "steps": schema.described("The most steps that it may add.", schema.whole(facts.EXTRA_STEPS)),
    "heals": schema.described("How many times over healing works.", schema.whole(facts.HEALS)),
    "has": schema.described(f"A weapon that it always has, or `{content.NOTHING}`.", ID),
}


def by_id(standard: Mapping[str, schema.Schema], own: schema.Schema) -> schema.Schema:
    """Returns the schema of a mapping whose keys are the standard ids and the layout's own."""
    return {**schema.keyed(standard), "propertyNames": ID, "additionalProperties": own}


def _or_name(entry: Mapping[str, schema.Schema]) -> schema.Schema:
    return {"anyOf": [schema.keyed(entry), _NAME]}


def _keys_of(card: CardType) -> dict[str, schema.Schema]:
    """Returns the keys with which a standard card can be changed."""
    keys = ["name", *(trait.replace("_", "-") for trait in content.TRAITS_OF.get(card.kind, ()))]
    return {key: _CARD[key] for key in keys}


KEYS = {
    "card-types": schema.described(
        "Your own cards, and changes to the standard ones.",
        by_id(
            {id: _or_name(_keys_of(card)) for id, card in content.CARDS.items()},
            {**schema.keyed(_CARD), "required": ["like"]},
        ),
    ),
    "characters": schema.described(
        "Your own characters, and changes to the standard ones.",
        by_id(dict.fromkeys(content.CHARACTERS, _or_name(_CHARACTER)), _or_name(_CHARACTER)),
    ),
    "cast": schema.described(
        "The characters in the kit. No more people can play than that.",
        {**schema.array(ID, facts.CAST_SIZES), "uniqueItems": True, "default": list(content.CAST)},
    ),
}


def read(reader: Reader, nodes: Mapping[str, Node], house: House) -> House:
    """Returns the house with the file's cards, characters and cast."""
    cards = _by_id(reader, nodes.get("card-types"), "card-types", content.CARDS, content.CHARACTERS)
    taken = {*content.CARDS, *cards}
    people = _by_id(reader, nodes.get("characters"), "characters", content.CHARACTERS, taken)
    for id, node in cards.items():
        house = house.with_card(_card(reader, id, node))
    for id, node in people.items():
        house = house.with_character(_character(reader, id, node))
    for card in house.card_settings:
        _check_card(reader, house, card)
    for who in house.characters:
        if who.has not in ("", content.NOTHING):
            _check_weapon(reader, house, who.id, "has", who.has)
    return replace(house, cast=_cast(reader, nodes["cast"], house)) if "cast" in nodes else house


def _refuse_as(reader: Reader, place: Place, case: str, **arguments: object) -> None:
    message = HouseMessage(f"house-file.{case}", **arguments)
    reader.refuse(place, message, HouseMessage(f"house-file-hint.{case}", **arguments))


def _by_id(
    reader: Reader, node: Node | None, what: str, standard: Collection[str], taken: Collection[str]
) -> dict[str, Node]:
    """Returns the entries of a mapping whose keys may be new ids. `taken` may not be used."""
    typed = [fold(key.text or "") for key, _ in (node.pairs if node else None) or ()]
    known = dict.fromkeys([*standard, *typed])
    if node and len(known) - len(standard) > facts.MOST_OWN[what]:
        _refuse_as(reader, node.place, "too-many", key=what, n=facts.MOST_OWN[what])
        raise reader.failure()
    entries = reader.mapping(node, what, known)
    for id in entries:
        if case := _fault_of_id(id, taken):
            example = ids.new_id(id, {*known, *taken}, "my-own")
            place = reader.places[f"{what}/{id}"]
            _refuse_as(reader, place, case, id=quoted(id), example=example, n=ids.LONGEST)
    return entries


def _fault_of_id(id: str, taken: Collection[str]) -> str:
    if not ids.is_well_formed(id):
        return "bad-id"
    if ids.is_drawing(id):
        return "drawing-id"
    return "reserved-id" if ids.is_reserved(id) else "taken-id" if id in taken else ""


def _traits(reader: Reader, id: str, node: Node, keys: Collection[str]) -> dict[str, Node]:
    """Returns an entry's keys. An entry that is only a text gives the name."""
    hint = HouseMessage("house-file-hint.unknown-trait", keys=list(keys))
    return reader.mapping(node, id, keys, hint) if node.text is None else {"name": node}


def _id(reader: Reader, given: Mapping[str, Node], key: str) -> str:
    if (node := given.get(key)) and node.items is not None:
        _refuse_as(reader, node.place, "one-card", key=key)
        raise reader.failure()
    return fold(reader.text(node, key, limits.LABEL_LENGTH))


def _steps(reader: Reader, node: Node | None, allowed: range) -> int | None:
    """Reads a number of steps, which may have a sign."""
    signed = fold((node.text if node else None) or "").replace("\u2212", "-")
    if re.fullmatch("[+-][0-9]", signed) and int(signed) in allowed:
        return int(signed)
    return reader.number(node, "steps", allowed)


def _card(reader: Reader, id: str, node: Node) -> CardSettings:
    given = _traits(reader, id, node, _CARD)
    return CardSettings(
        id,
        like=_id(reader, given, "like"),
        name=reader.label(given.get("name"), HouseMessage("house-term.card-name")),
        steps=_steps(reader, given.get("steps"), facts.SPEEDS),
        bite=reader.number(given.get("bite"), "bite", facts.BITES),
        beaten_by=_id(reader, given, "beaten-by"),
        heals=reader.number(given.get("heals"), "heals", facts.HEALS),
    )


def _character(reader: Reader, id: str, node: Node) -> CharacterSettings:
    given = _traits(reader, id, node, _CHARACTER)
    return CharacterSettings(
        id,
        name=reader.label(given.get("name"), HouseMessage("house-term.character-name")),
        hearts=reader.number(given.get("hearts"), "hearts", HEARTS),
        steps=_steps(reader, given.get("steps"), facts.EXTRA_STEPS),
        heals=reader.number(given.get("heals"), "heals", facts.HEALS),
        has=_id(reader, given, "has"),
    )


def declared(house: House) -> list[str]:
    """Returns the id of every card, also of one that is refused for its `like`."""
    return list(dict.fromkeys([*house.card_types, *(card.id for card in house.card_settings)]))


def by_name(house: House, typed: str) -> HouseMessage | None:
    """Returns a hint with the id of the card that is printed with this name, if there is one."""
    id = names.card_named(house, typed)
    return HouseMessage("house-file-hint.card-by-id", id=id) if id and id != typed else None


def _check_card(reader: Reader, house: House, card: CardSettings) -> None:
    if card.id not in house.card_types:
        _check_like(reader, house, card)
        return
    known = house.card_types[card.id]
    if card.like and not known.is_own:
        _refuse_as(reader, reader.places[f"{card.id}/like"], "standard-like", id=card.id)
    allowed = ("like", "name", *content.TRAITS_OF.get(known.kind, ()))
    for trait in content.given(card):
        key = trait.replace("_", "-")
        if trait not in allowed:
            kinds = [kind for kind, traits in content.TRAITS_OF.items() if trait in traits]
            models = [each.id for each in content.of_kind(content.CARDS.values(), *kinds)]
            place = reader.places[f"{card.id}/{key}"]
            _refuse_as(reader, place, "wrong-trait", id=card.id, key=key, models=models)
        elif trait == "beaten_by":
            _check_weapon(reader, house, card.id, key, card.beaten_by)


def _check_like(reader: Reader, house: House, card: CardSettings) -> None:
    """Says why a new card has no model, unless the fault lies with a card that it is like."""
    place = reader.places.get(f"{card.id}/like", reader.places[f"card-types/{card.id}"])
    if not card.like:
        models = HouseMessage("house-file-hint.no-like", models=list(content.CARDS))
        message = HouseMessage("house-file.no-like", id=quoted(card.id))
        hint = by_name(house, card.id) or suggest(card.id, content.CARDS, models, 0.75)
        reader.refuse(place, message, hint)
    elif card.like not in declared(house):
        message = HouseMessage("house-file.unknown-card", key="like", card=quoted(card.like))
        hint = by_name(house, card.like) or suggest(card.like, house.card_types)
        reader.refuse(place, message, hint)
    else:
        chain = [card.id]
        while (like := house.card(chain[-1]).like) and like not in chain:
            chain.append(like)
        if like == card.id == min(chain):
            _refuse_as(reader, place, "like-circle", cards=list(map(quoted, [*chain, like])))


def _check_weapon(reader: Reader, house: House, owner: str, key: str, weapon: str) -> None:
    """Checks that the card which `beaten-by` or `has` names is a weapon."""
    weapons = [id for id, card in house.card_types.items() if card.group == "weapons"]
    if weapon in house.card_types:
        case = "" if weapon in weapons else "not-weapon"
    else:
        case = "" if weapon in declared(house) else "unknown-card"
    if case:
        message = HouseMessage(f"house-file.{case}", key=key, card=quoted(weapon))
        choices = [*weapons, content.NOTHING] if key == "has" else weapons
        listed = HouseMessage("house-file-hint.not-weapon", choices=choices)
        hint = by_name(house, weapon) or suggest(weapon, choices, listed)
        reader.refuse(reader.places[f"{owner}/{key}"], message, hint)


def _cast(reader: Reader, node: Node, house: House) -> tuple[str, ...]:
    cast: list[str] = []
    items, known = reader.items(node, "cast"), list(house.character_types)
    for item in items:
        if (id := fold(item.text or "")) in cast:
            _refuse_as(reader, item.place, "cast-twice", id=quoted(id))
        elif id in known:
            cast.append(id)
        else:
            message = HouseMessage("house-file.unknown-character", id=quoted(item.text or ""))
            hint = HouseMessage("house-file-hint.unknown-character", choices=known)
            if meant := names.character_named(house, id):
                reader.refuse(item.place, message, HouseMessage("house-file-hint.by-id", id=meant))
            else:
                reader.refuse(item.place, message, suggest(id, known, hint, 0.75))
    if len(items) not in facts.CAST_SIZES:
        sizes = {"least": facts.CAST_SIZES[0], "most": facts.CAST_SIZES[-1]}
        _refuse_as(reader, node.place, "cast-size", n=len(items), **sizes)
        return house.cast
    # Others stand in for refused names, so that no number of players is refused with them.
    return tuple(dict.fromkeys([*cast, *known]))[: len(items)]


def entries(house: House) -> Entries:
    def entry(settings: CardSettings | CharacterSettings) -> dict[str, object]:
        return {key.replace("_", "-"): value for key, value in content.given(settings).items()}

    return {
        "card-types": {card.id: entry(card) for card in house.card_settings},
        "characters": {who.id: entry(who) for who in house.characters},
        "cast": [] if house.cast == content.CAST else list(house.cast),
    }
