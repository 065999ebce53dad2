"""How a fight is likely to go, and what the survivors still need."""

from functools import lru_cache

from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Card
from pnp._games.zombie_house.rules.position import Character, Position, sure_weapon
from pnp._layouts.grid import mask_of

ARMS = facts.MELEE | facts.FIREARMS
ESCAPE = frozenset(facts.ESCAPE_ITEMS)


def kind_of(weapon: Card) -> frozenset[Card]:
    return facts.MELEE if weapon in facts.MELEE else facts.FIREARMS


def stamina(character: Character) -> int:
    """The bites that it takes to eat this character."""
    kits = character.hand.count("first-aid")
    return character.hearts + kits * facts.KIT_HEARTS[character.name]


def can_kill(character: Character, monster: Card) -> bool:
    return sure_weapon(monster) in character.hand or (
        monster != facts.BOSS and character.wields(ARMS)
    )


def bite_chance(table: Position, character: Character, monster: Card = "zombie") -> float:
    """That a bite comes before a kill or a flight."""
    return _bite_chance(table.setup.house.weights, character.name, character.hand, monster)


@lru_cache(512)
def _bite_chance(
    weights: tuple[int, ...], name: str, hand: tuple[Card, ...], monster: Card
) -> float:
    weight, character = dict(zip(facts.SECTORS, weights, strict=True)), Character(name, 0, 0, hand)
    kills = sum(weight[s] for s in facts.SECTORS if monster != facts.BOSS and character.strikes(s))
    return weight["teeth"] / (weight["teeth"] + weight["runner"] + kills)


def peril(table: Position, character: Character, monster: Card = "zombie") -> float:
    """The chance of being eaten in one fight."""
    if sure_weapon(monster) in character.hand:
        return 0
    return bite_chance(table, character, monster) ** stamina(character)


def missing(table: Position) -> frozenset[Card]:
    """Of the key and the petrol, what no character holds."""
    return ESCAPE.difference(*[each.hand for each in table.living.values()])


def piles_with(table: Position, cards: frozenset[Card]) -> int:
    return mask_of(cell for cell, pile in table.dropped.items() if not cards.isdisjoint(pile))
