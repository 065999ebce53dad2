"""Defines the names and drawings by which the Play screen shows characters, cards and sectors."""

from pnp._base.catalogues import BOLD
from pnp._base.words import Words
from pnp._games.display import Appearance, isolated
from pnp._games.zombie_house.print import abilities
from pnp._games.zombie_house.print.artwork import card_art, character_art, character_colour
from pnp._games.zombie_house.print.style import SECTOR_COLOURS
from pnp._games.zombie_house.rules.actions import Card, Seat
from pnp._games.zombie_house.rules.content import CardType, CharacterType
from pnp._games.zombie_house.rules.position import Position
from pnp._games.zombie_house.rules.setup import Setup


def name_of(thing: CardType | CharacterType, words: Words) -> str:
    name = words.say(thing.called)
    return isolated(name) if thing.name else name


def character(setup: Setup, id: str, words: Words) -> Appearance:
    house = setup.house
    name = name_of(house.character_types[id], words)
    return Appearance(name, character_art(house, id), character_colour(house, id))


def player(position: Position, seat: Seat, words: Words) -> Appearance:
    return character(position.setup, position.everyone()[seat].name, words)


def ability(setup: Setup, id: str, words: Words) -> str:
    return abilities.ability(setup.house, id, words).replace(BOLD, "")


def card(setup: Setup, id: Card, words: Words) -> Appearance:
    known = setup.cards.types[id]
    return Appearance(name_of(known, words), card_art(known))


def sector(name: str, words: Words) -> Appearance:
    return Appearance(words(f"sectors.{name}"), name, words.theme.colour(SECTOR_COLOURS[name]))
