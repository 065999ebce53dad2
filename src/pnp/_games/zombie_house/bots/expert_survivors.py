"""Implements the expert bot for a character.

Nothing hurries the survivors until one of them is eaten. So they keep together, give the weapons to
the character who is least likely to be eaten, and let that one turn the cards over.
"""

from pnp._games.zombie_house.bots import odds
from pnp._games.zombie_house.bots.pathfinding import cached_mask, maze_with_planks, within
from pnp._games.zombie_house.bots.survivors import THREAT_STEPS, SkilledSurvivor
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Card
from pnp._games.zombie_house.rules.position import Character, Position
from pnp._layouts.grid import mask_of

# A character searches only if its danger is at most this many times that of the fittest friend. The
# second factor applies once somebody plays the monsters.
_DANGER_FACTOR, _HURRIED_DANGER_FACTOR = 1.25, 6
_GRENADE_DANGER = 0.02  # A grenade is used if the chance of being eaten is above this.


def _danger(position: Position, character: Character) -> float:
    """Returns the chance that the character is eaten in its next fight, if it uses no grenade."""
    return odds.bite_chance(position, character) ** odds.bites_to_eat(character)


def _first_aid_value(position: Position, character: Character) -> float:
    """Returns how many fights a kit lasts. It lasts longer for a character who is bitten less."""
    return facts.KIT_HEARTS[character.name] / odds.bite_chance(position, character)


class ExpertSurvivor(SkilledSurvivor):
    def _should_rest(self, position: Position) -> bool:
        if "grenade" in position.acting.hand:
            return False
        least = min(_danger(position, each) for each in position.living.values())
        return _danger(position, position.acting) > least * (
            _HURRIED_DANGER_FACTOR if position.eaten else _DANGER_FACTOR
        )

    def _resting_cells(self, position: Position) -> int:
        """Returns the cells beside the fittest friend, where cards can be handed over."""
        scout = min(position.living.values(), key=lambda each: _danger(position, each))
        return mask_of(position.exits(scout.cell)) & ~cached_mask(
            position.face_down
        ) or super()._resting_cells(position)

    def _should_use_grenade(self, position: Position) -> bool:
        return _danger(position, position.acting) > _GRENADE_DANGER

    def _should_give(
        self, position: Position, card: Card, giver: Character, taker: Character
    ) -> bool:
        if card == "first-aid":
            return _first_aid_value(position, taker) > _first_aid_value(position, giver)
        if card in odds.WEAPONS and odds.bites_to_eat(taker) > odds.bites_to_eat(giver):
            return not taker.wields(odds.weapon_class(card))
        return super()._should_give(position, card, giver, taker)

    def _safest(self, position: Position, cells: int, pursuers: int) -> int:
        """Returns those of the cells that are furthest from the pursuers."""
        for steps in range(THREAT_STEPS, 0, -1):
            if clear := cells & ~within(maze_with_planks(position), pursuers, steps):
                return clear
        return cells
