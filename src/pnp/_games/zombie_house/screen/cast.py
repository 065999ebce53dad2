"""What the characters, the cards and the sectors are called, and how they look."""

from pnp._base.words import Words
from pnp._games.showing import Face
from pnp._games.zombie_house.print.spinner import SECTOR_COLOURS
from pnp._games.zombie_house.print.style import CHARACTER_COLOURS
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Card, Seat
from pnp._games.zombie_house.rules.position import Position
from pnp._games.zombie_house.rules.setup import Setup


def character(setup: Setup, name: str, words: Words) -> Face:
    """A family's own name may run either way, so it is isolated from the sentence around it."""
    own = setup.house.name_of(name)
    return Face(
        f"\u2068{own}\u2069" if own else words(f"names.{name}"), name, CHARACTER_COLOURS[name]
    )


def player(table: Position, seat: Seat, words: Words) -> Face:
    return character(table.setup, (table.living.get(seat) or table.eaten[seat]).name, words)


def ability(setup: Setup, name: str, words: Words) -> str:
    return words(
        f"skills.{name}",
        healed=facts.KIT_HEARTS[name],
        steps=facts.EXTRA_STEP.get(name, 0),
        hearts=setup.house.hearts_of(name),
    )


def card(name: Card, words: Words) -> Face:
    return Face(words(f"cards.{name}"), name)


def sector(name: str, words: Words) -> Face:
    return Face(words(f"sectors.{name}"), name, SECTOR_COLOURS[name])
