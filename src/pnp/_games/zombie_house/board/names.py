"""Finds cards and characters by their printed names, which users often type in place of ids."""

from collections.abc import Iterable

from pnp._base.catalogues import LANGUAGES
from pnp._base.text import fold, quoted
from pnp._base.words import Words
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.rules.content import CardType, CharacterType
from pnp._layouts.reader import Reader


def _ids_by_name(house: House, among: Iterable[CardType | CharacterType]) -> dict[str, str]:
    every = [Words(language, HouseMessage.game_folder, house.theme) for language in LANGUAGES]
    return {fold(words.say(each.called)): each.id for each in among for words in every}


def card_named(house: House, typed: str) -> str:
    """Returns the id of the card that has this name in any language, or an empty string."""
    return _ids_by_name(house, house.card_types.values()).get(fold(typed), "")


def character_named(house: House, typed: str) -> str:
    """Does the same as `card_named` for a character."""
    return _ids_by_name(house, house.character_types.values()).get(fold(typed), "")


def id_named(house: House, typed: str) -> str:
    """Does the same as `card_named` for a card or a character."""
    return card_named(house, typed) or character_named(house, typed)


def notice_namesakes(reader: Reader, house: House) -> None:
    """Warns if the layout gives a card the name of another that is in play."""
    in_play = dict.fromkeys([*house.in_deck(), *house.weapons_in_play()])
    named = [card for card in in_play if card.is_own or card.name]
    taken = _ids_by_name(house, (card for card in in_play if card not in named)) if named else {}
    for card in named:
        if taken.setdefault(fold(card.called), card.id) != card.id:
            message = HouseMessage("house-file.same-name", name=quoted(card.called))
            hint = HouseMessage("house-file-hint.same-name")
            reader.notice(reader.places[f"card-types/{card.id}"], message, hint)
