"""Finds the id of a card or a character that a user called by its printed name."""

from collections.abc import Iterable

from pnp._base.catalogues import LANGUAGES
from pnp._base.text import fold
from pnp._base.words import Words
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.rules.content import CardType, CharacterType


def _id_named(house: House, typed: str, among: Iterable[CardType | CharacterType]) -> str:
    every = [Words(language, HouseMessage.game_folder, house.theme) for language in LANGUAGES]
    found = (each.id for each in among for words in every if fold(words.say(each.called)) == typed)
    return next(found, "")


def card_named(house: House, typed: str) -> str:
    """Returns the id of the card that has this name in any language, or an empty string."""
    return _id_named(house, fold(typed), house.card_types.values())


def character_named(house: House, typed: str) -> str:
    """Does the same as `card_named` for a character."""
    return _id_named(house, fold(typed), house.character_types.values())


def id_named(house: House, typed: str) -> str:
    """Does the same as `card_named` for a card or a character."""
    return card_named(house, typed) or character_named(house, typed)
