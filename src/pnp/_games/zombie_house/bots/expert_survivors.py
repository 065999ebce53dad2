"""Implements the expert bot for a character.

Nothing hurries the survivors until one of them is eaten. So they keep together, give the weapons to
the character who is least likely to be eaten, and let that one turn the cards over.
"""

from pnp._games.zombie_house.bots import odds
from pnp._games.zombie_house.bots.odds import THREAT_STEPS
from pnp._games.zombie_house.bots.pathfinding import cached_mask, maze_with_planks, within
from pnp._games.zombie_house.bots.survivors import SkilledSurvivor
from pnp._games.zombie_house.rules.actions import Card
from pnp._games.zombie_house.rules.position import Character, Position
from pnp._layouts.grid import mask_of

# A character searches only if its danger is at most this many times that of the fittest friend. The
# second factor applies once somebody plays the monsters.
_DANGER_FACTOR, _HURRIED_DANGER_FACTOR = 1.25, 6
_EXPLOSIVE_DANGER = 0.02  # An explosive is used if the chance of being eaten is above this.


def _danger(position: Position, character: Character) -> float:
    """Returns the chance that the character is eaten in its next fight, without an explosive."""
    cards = position.setup.cards
    chance, danger = odds.bite_chance(position, character, cards.usual_monster.id), 0.0
    for bite, share in cards.bite_shares.items():
        danger += share * chance ** odds.bites_to_eat(cards, character, bite)
    return danger


def _healing_value(position: Position, character: Character) -> float:
    """Returns how many fights healing lasts. It lasts longer for a character who is bitten less."""
    usual = position.setup.cards.usual_monster
    return character.traits.heals / odds.bite_chance(position, character, usual.id)


class ExpertSurvivor(SkilledSurvivor):
    def _should_rest(self, position: Position) -> bool:
        cards = position.setup.cards
        if position.acting.wields(cards.sure_weapons[cards.usual_monster.id]):
            return False
        least = min(_danger(position, each) for each in position.living.values())
        return _danger(position, position.acting) > least * (
            _HURRIED_DANGER_FACTOR if position.eaten else _DANGER_FACTOR
        )

    def _resting_cells(self, position: Position) -> int:
        """Returns the cells beside the fittest friend, where cards can be handed over."""
        scout = min(position.living.values(), key=lambda each: _danger(position, each))
        beside = mask_of(position.exits(scout.cell)) & ~cached_mask(position.face_down)
        return beside or super()._resting_cells(position)

    def _should_use_explosive(self, position: Position) -> bool:
        character, foe = position.acting, position.foe
        bites = odds.bites_to_eat(position.setup.cards, character, foe.bite)
        return odds.bite_chance(position, character, foe.id) ** bites > _EXPLOSIVE_DANGER

    def _should_give(
        self, position: Position, card: Card, giver: Character, taker: Character
    ) -> bool:
        cards = position.setup.cards
        if card in cards.healing:
            return _healing_value(position, taker) > _healing_value(position, giver)
        if card in cards.spin_weapons and (
            odds.bites_to_eat(cards, taker) > odds.bites_to_eat(cards, giver)
        ):
            return not taker.wields(odds.weapon_class(cards, card))
        return super()._should_give(position, card, giver, taker)

    def _safest(self, position: Position, cells: int, pursuers: int) -> int:
        """Returns those of the cells that are furthest from the pursuers."""
        for steps in range(THREAT_STEPS, 0, -1):
            if clear := cells & ~within(maze_with_planks(position), pursuers, steps):
                return clear
        return cells
