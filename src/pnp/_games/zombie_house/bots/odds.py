"""Estimates how a fight will go, and finds what the survivors still need."""

from functools import lru_cache

from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Card
from pnp._games.zombie_house.rules.position import Character, Position, sure_weapon
from pnp._layouts.grid import mask_of

WEAPONS = facts.MELEE | facts.FIREARMS
ESCAPE_ITEMS = frozenset(facts.ESCAPE_ITEMS)


def weapon_class(weapon: Card) -> frozenset[Card]:
    """Returns the class that a weapon belongs to: the melee weapons or the firearms."""
    return facts.MELEE if weapon in facts.MELEE else facts.FIREARMS


def bites_to_eat(character: Character) -> int:
    """Returns how many bites it takes to eat this character, counting its first-aid kits."""
    kits = character.hand.count("first-aid")
    return character.hearts + kits * facts.KIT_HEARTS[character.name]


def can_kill(character: Character, monster: Card) -> bool:
    return sure_weapon(monster) in character.hand or (
        monster != facts.BOSS and character.wields(WEAPONS)
    )


def bite_chance(position: Position, character: Character, monster: Card = "zombie") -> float:
    """Returns the chance that the character is bitten before it kills the monster or flees."""
    return _bite_chance(position.setup.house.weights, character.name, character.hand, monster)


@lru_cache(512)
def _bite_chance(
    weights: tuple[int, ...], name: str, hand: tuple[Card, ...], monster: Card
) -> float:
    weight, character = dict(zip(facts.SECTORS, weights, strict=True)), Character(name, 0, 0, hand)
    kills = sum(weight[s] for s in facts.SECTORS if monster != facts.BOSS and character.strikes(s))
    return weight["teeth"] / (weight["teeth"] + weight["runner"] + kills)


def eaten_chance(position: Position, character: Character, monster: Card = "zombie") -> float:
    """Returns the chance that the character is eaten in one fight."""
    if sure_weapon(monster) in character.hand:
        return 0
    return bite_chance(position, character, monster) ** bites_to_eat(character)


def missing_items(position: Position) -> frozenset[Card]:
    """Returns those of the key and the petrol that no living character holds."""
    return ESCAPE_ITEMS.difference(*[each.hand for each in position.living.values()])


def piles_with(position: Position, cards: frozenset[Card]) -> int:
    """Returns the mask of the dropped piles that hold any of these cards."""
    return mask_of(cell for cell, pile in position.dropped.items() if not cards.isdisjoint(pile))
