"""Estimates how a fight will go, and finds what the survivors still need."""

from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Card
from pnp._games.zombie_house.rules.cards import Cards
from pnp._games.zombie_house.rules.position import Character, Position
from pnp._layouts.grid import mask_of

_RUNNER, _TEETH = map(facts.SECTORS.index, ("runner", "teeth"))


def weapon_class(cards: Cards, weapon: Card) -> frozenset[Card]:
    """Returns the weapons that kill on the same sector as this one."""
    return cards.weapons_for[cards.types[weapon].sector]


def bites_to_eat(cards: Cards, character: Character, bite: int = 1) -> int:
    """Returns how many bites of this size eat a character who heals only after its last heart."""
    bites = (character.hearts - 1) // bite + 1
    for card in character.hand:
        if card in cards.healing:
            bites += (cards.types[card].heals * character.traits.heals - 1) // bite + 1
    return bites


def can_kill(cards: Cards, character: Character, monster: Card) -> bool:
    return character.wields(cards.beating[monster])


def bite_chance(position: Position, character: Character, monster: Card) -> float:
    """Returns the chance that the character is bitten before it kills the monster or flees."""
    weights, cards = position.setup.house.weights, position.setup.cards
    ends = weights[_TEETH] + weights[_RUNNER]
    for sector, weapons in cards.striking[monster].items():
        if character.wields(weapons):
            ends += weights[facts.SECTORS.index(sector)]
    return weights[_TEETH] / ends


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
