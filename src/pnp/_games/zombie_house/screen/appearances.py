"""Defines the names and drawings by which the Play screen shows characters, cards and sectors."""

from pnp._base.words import Words
from pnp._games.display import Appearance
from pnp._games.zombie_house.print.spinner import SECTOR_COLOURS
from pnp._games.zombie_house.print.style import CHARACTER_COLOURS
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Card, Seat
from pnp._games.zombie_house.rules.position import Position
from pnp._games.zombie_house.rules.setup import Setup


def character(setup: Setup, name: str, words: Words) -> Appearance:
    """Returns a character's appearance, under the name that the family gave it, if any.

    That name may be written in either direction, so Unicode's isolates set it apart from the
    sentence around it.
    """
    own = setup.house.name_of(name)
    return Appearance(
        f"\u2068{own}\u2069" if own else words(f"names.{name}"), name, CHARACTER_COLOURS[name]
    )


def player(position: Position, seat: Seat, words: Words) -> Appearance:
    return character(
        position.setup, (position.living.get(seat) or position.eaten[seat]).name, words
    )


def ability(setup: Setup, name: str, words: Words) -> str:
    """Returns a short sentence about a character's special ability."""
    return words(
        f"short-abilities.{name}",
        healed=facts.KIT_HEARTS[name],
        steps=facts.EXTRA_STEP.get(name, 0),
        hearts=setup.house.hearts_of(name),
    )


def card(name: Card, words: Words) -> Appearance:
    return Appearance(words(f"cards.{name}"), name)


def sector(name: str, words: Words) -> Appearance:
    return Appearance(words(f"sectors.{name}"), name, SECTOR_COLOURS[name])
