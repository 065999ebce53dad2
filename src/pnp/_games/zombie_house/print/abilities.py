"""Tells what a character can do, in a sentence and in pictures, from its traits."""

from typing import NamedTuple

from pnp._base.words import Words
from pnp._draw.scene import INK, Art, Drawing, Group
from pnp._draw.shapes import arrow
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.icons import card_icon, countable, dots, plus, sector_icon
from pnp._games.zombie_house.print.style import PALETTE
from pnp._games.zombie_house.print.variants import variants
from pnp._games.zombie_house.rules.content import CharacterType, Kind
from pnp._press.flow import Typesetter

PICTURE = 30.0, 11.0  # An ability's picture has this width and height.
_SIDE = PICTURE[1]
_SECOND = PICTURE[0] - _SIDE
_PLUS = plus(PICTURE[0] / 2, _SIDE / 2, 4)


class Ability(NamedTuple):
    text: str
    picture: Drawing | None = None


def _weapon(house: House, who: CharacterType, words: Words) -> Ability:
    card = house.card_types[who.has]
    name = words.say(card.called)
    if not card.sector:
        icon = card_icon(house, card.id, _SECOND / 2, 0, _SIDE, words)
        return Ability(words("ability.has", card=name), icon)
    text = words("ability.has-weapon", card=name, sector=words(f"sectors.{card.sector}"))
    icon = card_icon(house, card.id, 0, 0, _SIDE, words)
    return Ability(text, Group([icon, _PLUS, sector_icon(card.sector, _SECOND, 0, _SIDE)]))


def _steps(who: CharacterType, words: Words) -> Ability:
    extra = dots(who.steps, _SECOND + _SIDE / 2, _SIDE / 2, 4.8)
    text = words("ability.step" if who.steps == 1 else "ability.steps", n=who.steps)
    return Ability(text, Group([Art("step", 0, 0, _SIDE, _SIDE), _PLUS, extra]))


def _healing(house: House, who: CharacterType, words: Words) -> Ability:
    first, *others = house.in_deck(Kind.HEALING)
    hearts = first.heals * who.heals
    row = Typesetter(words, PALETTE, PICTURE[0])
    picture: list[Drawing] = [
        card_icon(house, first.id, row.left(0, _SIDE), 0, _SIDE, words),
        arrow((row.left(11.6, 0), _SIDE / 2), (row.left(16.2, 0), _SIDE / 2), INK, 0.7),
        countable("heart", hearts, row.left(16.6, 13.4), 0, 13.4, _SIDE),
    ]
    if others:
        return Ability(words("ability.heals-any", n=who.heals), Group(picture))
    return Ability(words("ability.heals", n=hearts, card=words.say(first.called)), Group(picture))


def abilities(house: House, character: str, words: Words) -> list[Ability]:
    """Returns at least one entry. An ability that this deck gives no use for is left out."""
    who, found = house.character_types[character], list[Ability]()
    if who.has:
        found.append(_weapon(house, who, words))
    if who.steps:
        found.append(_steps(who, words))
    if who.heals > 1 and house.in_deck(Kind.HEALING):
        found.append(_healing(house, who, words))
    if found:
        return found
    others = [name for name in house.cast if name != character]
    has_most = variants(house, lambda h: h.hearts_of(character) > max(map(h.hearts_of, others)))
    return [Ability(words("ability.plain" if False in has_most else "ability.hearts"))]


def ability(house: House, character: str, words: Words) -> str:
    return " ".join(each.text for each in abilities(house, character, words))
