"""Estimates how a fight will go, and finds what the survivors still need."""

from functools import lru_cache
from math import ceil

from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Card
from pnp._games.zombie_house.rules.cards import CardSets
from pnp._games.zombie_house.rules.position import Character, Position
from pnp._layouts.grid import mask_of

THREAT_STEPS = 4  # A monster that can be moved is a danger within this many steps.


def weapon_class(cards: CardSets, weapon: Card) -> frozenset[Card]:
    """Returns the weapons that kill on the same sector as this one."""
    return cards.weapons_for[cards.types[weapon].sector]


def bites_to_eat(cards: CardSets, character: Character, bite: int = 1) -> int:
    """Returns how many bites of this size eat a character who heals only after its last heart."""
    healed = _bites_healed(cards, character.hand, character.traits.heals, bite)
    return (character.hearts - 1) // bite + 1 + healed


@lru_cache(512)
def _bites_healed(cards: CardSets, hand: tuple[Card, ...], times: int, bite: int) -> int:
    return sum(ceil(cards.types[card].heals * times / bite) for card in hand)


def can_kill(cards: CardSets, character: Character, monster: Card) -> bool:
    return character.wields(cards.beating[monster])


def unbeatable(position: Position) -> int:
    """Returns the mask of the monsters that the acting character has no way to kill."""
    character = position.acting
    beyond = _unbeatable(position.setup.cards, character.traits.has, character.hand)
    if beyond.isdisjoint(position.monsters.values()):
        return 0
    return mask_of([cell for cell, card in position.monsters.items() if card in beyond])


@lru_cache(512)
def _unbeatable(cards: CardSets, has: Card, hand: tuple[Card, ...]) -> frozenset[Card]:
    return frozenset(m for m, weapons in cards.beating.items() if weapons.isdisjoint((has, *hand)))


def bite_chance(position: Position, character: Character, monster: Card) -> float:
    """Returns the chance that the character is bitten before it kills the monster or flees."""
    setup, has = position.setup, character.traits.has
    return _bite_chance(setup.house.weights, setup.cards, has, character.hand, monster)


@lru_cache(512)
def _bite_chance(
    weights: tuple[int, ...], cards: CardSets, has: Card, hand: tuple[Card, ...], monster: Card
) -> float:
    weight, striking = dict(zip(facts.SECTORS, weights, strict=True)), cards.striking[monster]
    kills = sum(weight[s] for s, weapons in striking.items() if weapons & {has, *hand})
    return weight["teeth"] / (weight["teeth"] + weight["runner"] + kills)


def eaten_chance(position: Position, character: Character, monster: Card) -> float:
    """Returns the chance that the character is eaten in one fight."""
    cards = position.setup.cards
    if character.wields(cards.sure_weapons[monster]):
        return 0
    bites = bites_to_eat(cards, character, cards.types[monster].bite)
    return bite_chance(position, character, monster) ** bites


def missing_items(position: Position) -> frozenset[Card]:
    """Returns the escape items that no living character holds."""
    hands = [each.hand for each in position.living.values()]
    return position.setup.cards.escape_items.difference(*hands)


def piles_with(position: Position, cards: frozenset[Card]) -> int:
    """Returns the mask of the dropped piles that hold any of these cards."""
    return mask_of(cell for cell, pile in position.dropped.items() if not cards.isdisjoint(pile))
