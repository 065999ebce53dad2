"""Defines the cards and the characters by their traits, and reads the standard ones.

Settings are what a layout says about one card or character. A type is the result, with every trait
filled in from its model.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from pnp._games.zombie_house.messages import HouseMessage

NOTHING = "nothing"  # A layout gives this for a character who has no weapon of its own.


class Kind(StrEnum):
    """What a card does."""

    MONSTER = "monster"
    MELEE = "melee"  # It kills on the swords.
    FIREARM = "firearm"  # It kills on the target.
    EXPLOSIVE = "explosive"  # It is spent to kill an ordinary monster, or to break planks.
    SPECIAL = "special"  # It is spent to kill a monster that names it.
    HEALING = "healing"
    BARRICADE = "barricade"  # It bars a door or a window.
    ESCAPE = "escape"  # The truck does not leave without it.


GROUPS = {
    "monsters": (Kind.MONSTER,),
    "weapons": (Kind.MELEE, Kind.FIREARM, Kind.EXPLOSIVE, Kind.SPECIAL),
    "items": (Kind.HEALING, Kind.BARRICADE, Kind.ESCAPE),
}
SECTOR_OF = {Kind.MELEE: "swords", Kind.FIREARM: "target"}
# A card of any other kind has only a name.
TRAITS_OF = {Kind.MONSTER: ("steps", "bite", "beaten_by"), Kind.HEALING: ("heals",)}


class CardSettings(NamedTuple):
    """One entry of `card-types`. An empty text or None stands for a key that is left out."""

    id: str
    like: str = ""
    name: str = ""
    steps: int | None = None
    bite: int | None = None
    beaten_by: str = ""
    heals: int | None = None


class CharacterSettings(NamedTuple):
    """One entry of `characters`. An empty text or None stands for a key that is left out."""

    id: str
    name: str = ""
    hearts: int | None = None
    steps: int | None = None
    heals: int | None = None
    has: str = ""


class CardType(NamedTuple):
    id: str
    kind: Kind
    model: str  # This is the standard card that it starts from. A standard card is its own model.
    name: str = ""  # This is the layout's name for it, if it gives one.
    steps: int = 0  # A monster adds this to the spin.
    bite: int = 0
    beaten_by: str = ""  # If this is set, no other card beats the monster.
    heals: int = 0

    @property
    def is_own(self) -> bool:
        """Returns whether a layout added this card."""
        return self.id != self.model

    @property
    def called(self) -> str:
        """Returns the name to show, which `Words.say` translates if it is ours."""
        return self.name or _usual_name("cards", self.id, self.is_own)

    @property
    def mentioned(self) -> str:
        """Returns the name for a message, in which the commands call a standard card by its id."""
        if self.name or self.is_own:
            return self.called
        return HouseMessage("objection.card", key=self.id, name=self.called)

    @property
    def group(self) -> str:
        return next(group for group, kinds in GROUPS.items() if self.kind in kinds)

    @property
    def sector(self) -> str:
        """Returns the sector on which this weapon kills, or an empty string if it needs no spin."""
        return SECTOR_OF.get(self.kind, "")

    def beats(self, monster: "CardType") -> bool:
        if monster.beaten_by:
            return monster.beaten_by == self.id
        return self.kind in SECTOR_OF or self.kind is Kind.EXPLOSIVE


class CharacterType(NamedTuple):
    id: str
    name: str = ""  # This is the layout's name for it, if it gives one.
    hearts: int | None = None  # If this is set, it replaces the house's hearts and the extra ones.
    extra_hearts: int = 0
    steps: int = 0  # It may add up to this many steps to a move.
    heals: int = 1  # A healing card works this many times over.
    has: str = ""  # It always has this weapon, which is not a card in its hand.

    @property
    def is_own(self) -> bool:
        """Returns whether a layout added this character."""
        return self.id not in CHARACTERS

    @property
    def called(self) -> str:
        """Returns the name to show, which `Words.say` translates if it is ours."""
        return self.name or _usual_name("names", self.id, self.is_own)


def _usual_name(section: str, id: str, is_own: bool) -> str:
    if not is_own and HouseMessage.exists(f"{section}.{id}"):
        return HouseMessage(f"{section}.{id}")
    return id.replace("-", " ").capitalize()


def given(settings: CardSettings | CharacterSettings) -> dict[str, Any]:
    """Returns the fields that the settings do not leave out, apart from the id."""
    return {k: v for k, v in settings._asdict().items() if k != "id" and v not in ("", None)}


def _fields(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {key.replace("-", "_"): value for key, value in entry.items()}


def _standard_cards(entries: Mapping[str, Mapping[str, Any]]) -> dict[str, CardType]:
    cards: dict[str, CardType] = {}
    for id, entry in entries.items():
        traits = _fields(entry)
        like = traits.pop("like", "")
        model = cards[like] if like else CardType(id, Kind(traits.pop("kind")), id)
        cards[id] = model._replace(**{"id": id, "model": id, "name": "", **traits})
    return cards


_STANDARD = yaml.load(
    Path(__file__).with_name("standard.yaml").read_text("utf-8"),
    getattr(yaml, "CSafeLoader", yaml.SafeLoader),
)
CARDS: Mapping[str, CardType] = _standard_cards(_STANDARD["card-types"])
DECK: Mapping[str, int] = {card: _STANDARD["deck"].get(card, 0) for card in CARDS}
SMALL_DECK: tuple[str, ...] = tuple(_STANDARD["small-deck"])
CHARACTERS: Mapping[str, CharacterType] = {
    id: CharacterType(id, **_fields(entry)) for id, entry in _STANDARD["characters"].items()
}
CAST: tuple[str, ...] = tuple(_STANDARD["cast"])
ESCAPE_ITEMS = tuple(id for id, card in CARDS.items() if card.kind is Kind.ESCAPE and DECK[id])


@lru_cache(64)
def card_types(settings: tuple[CardSettings, ...]) -> Mapping[str, CardType]:
    """Returns every card by id. One whose `like` leads to no standard card is left out.

    A new card follows its model, so that a seed deals it where it would have dealt the model.
    """
    cards = dict(CARDS)
    for each in settings:
        if each.id in CARDS:
            cards[each.id] = _changed(cards[each.id], each)
    while ready := [each for each in settings if each.id not in cards and each.like in cards]:
        for each in ready:
            cards[each.id] = _changed(cards[each.like]._replace(id=each.id, name=""), each)
    listed = [cards[id] for id in (*CARDS, *(each.id for each in settings)) if id in cards]
    return {card.id: card for model in CARDS for card in listed if card.model == model}


def _changed(card: CardType, settings: CardSettings) -> CardType:
    allowed = ("name", *TRAITS_OF.get(card.kind, ()))
    return card._replace(**{key: value for key, value in given(settings).items() if key in allowed})


@lru_cache(64)
def character_types(settings: tuple[CharacterSettings, ...]) -> Mapping[str, CharacterType]:
    """Returns every character by id, the standard ones first."""
    characters = dict(CHARACTERS)
    for each in settings:
        character = characters.get(each.id, CharacterType(each.id))._replace(**given(each))
        characters[each.id] = character._replace(has="") if each.has == NOTHING else character
    return characters


def of_kind(cards: Iterable[CardType], *kinds: Kind) -> list[CardType]:
    return [card for card in cards if card.kind in kinds]
