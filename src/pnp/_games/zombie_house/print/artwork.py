"""Says which drawing and colour stand for each card and character, our own or a layout's."""

from itertools import count, takewhile

from pnp._base.themes import USUAL
from pnp._draw.naming import own_drawing
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.rules import content
from pnp._games.zombie_house.rules.content import CardType, Kind

_COLOURS = ("#c9ec8c", "#b4d8f8", "#a5eedd", "#ffc0b4", "#ffe68f")
# Each drawing that stands in for a new character has one of these behind it.
_STAND_IN_COLOURS = ("#ffd3a1", "#e0c8f8", "#c4ecf8", "#ffc9e3", "#dfe8b0", "#d5d9ff")
_LEADING = 3  # This many new monsters are shown before the standard ones.


def card_art(card: CardType) -> str:
    """Returns the name of a card's drawing. A new card without a picture has its model's."""
    return own_drawing(card.id, card.model) if card.is_own else card.id


def _stand_in(house: House, character: str) -> int:
    """Numbers the new characters from 0, so that no two of the cast share a drawing."""
    ordered = dict.fromkeys((*house.cast, *house.character_types))
    new = [who for who in ordered if who not in content.CHARACTERS]
    return new.index(character) % len(_STAND_IN_COLOURS)


def character_art(house: House, character: str) -> str:
    """Returns the name of a character's drawing, which never shows a weapon that it has lost."""
    if (usual := content.CHARACTERS.get(character)) is None:
        return own_drawing(character, f"stand-in-{_stand_in(house, character) + 1}")
    if usual.has and usual.has != house.character_types[character].has:
        return own_drawing(character, f"{character}-unarmed")
    return character


def character_colour(house: House, character: str) -> str:
    if character in content.CHARACTERS:
        return _COLOURS[list(content.CHARACTERS).index(character) % len(_COLOURS)]
    return _STAND_IN_COLOURS[_stand_in(house, character)]


def own_drawings(house: House) -> list[str]:
    """Returns the names of the drawings that differ from their card's or character's id."""
    names = {id: card_art(card) for id, card in house.card_types.items()}
    names |= {id: character_art(house, id) for id in house.character_types}
    return [name for id, name in names.items() if name != id]


def card_arts(card: CardType) -> list[str]:
    """Returns the drawings that a card's copies take in turn, such as `zombie` and `zombie-2`.

    A card that the layout names has only one, so that one picture of the user's serves each copy.
    """
    if card.is_own or card.name:
        return [card_art(card)]
    further = (f"{card.id}-{n}" for n in count(2))
    return [card.id, *takewhile(lambda name: USUAL.drawing(name).is_file(), further)]


def monster_arts(house: House) -> list[str]:
    """Returns drawings of the deck's monsters, with the layout's own first.

    New monsters without pictures look alike, so all but a few of them come after ours. Those few
    take the place of their models' drawings, which they may have borrowed.
    """
    copies, monsters = house.most_copies(), house.in_deck(Kind.MONSTER)
    own = [monster for monster in monsters if monster.is_own]
    ours = [card_arts(monster)[: copies[monster.id]] for monster in monsters if not monster.is_own]
    arts = [
        *map(card_art, own[:_LEADING]),
        *(first for first, *_ in ours),
        *map(card_art, own[_LEADING:]),
        *(art for _, *rest in ours for art in rest),
    ]
    borrowed = {monster.model for monster in own[:_LEADING]}
    return [art for art in arts if art not in borrowed]
