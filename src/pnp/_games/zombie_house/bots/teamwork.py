"""The expert character.

Nothing hurries the survivors until one of them is eaten. So they keep together, arm whoever is
least likely to be, and let that one turn the cards over.
"""

from pnp._games.zombie_house.bots import odds
from pnp._games.zombie_house.bots.survivors import THREAT, Survivor
from pnp._games.zombie_house.bots.terrain import barred_maze, mask, within
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Card
from pnp._games.zombie_house.rules.position import Character, Position
from pnp._layouts.grid import mask_of

# How many times the fittest friend's danger it accepts, before and after the monsters wake.
_DARING, _DARING_IN_A_HURRY = 1.25, 6
_WORTH_A_GRENADE = 0.02  # the chance of being eaten


def _danger(table: Position, character: Character) -> float:
    """The chance of being eaten in the next fight, grenades aside."""
    return odds.bite_chance(table, character) ** odds.stamina(character)


def _use_of_a_kit(table: Position, character: Character) -> float:
    """Its hearts last longer for a character who is bitten less."""
    return facts.KIT_HEARTS[character.name] / odds.bite_chance(table, character)


class TeamPlayer(Survivor):
    def _rests(self, table: Position) -> bool:
        if "grenade" in table.acting.hand:
            return False
        least = min(_danger(table, each) for each in table.living.values())
        return _danger(table, table.acting) > least * (
            _DARING_IN_A_HURRY if table.eaten else _DARING
        )

    def _refuge(self, table: Position) -> int:
        """Beside the fittest friend, ready to hand things over or to take the lead."""
        scout = min(table.living.values(), key=lambda each: _danger(table, each))
        return mask_of(table.exits(scout.cell)) & ~mask(table.face_down) or super()._refuge(table)

    def _throws(self, table: Position) -> bool:
        return _danger(table, table.acting) > _WORTH_A_GRENADE

    def _hands_over(self, table: Position, card: Card, giver: Character, taker: Character) -> bool:
        if card == "first-aid":
            return _use_of_a_kit(table, taker) > _use_of_a_kit(table, giver)
        if card in odds.ARMS and odds.stamina(taker) > odds.stamina(giver):
            return not taker.wields(odds.kind_of(card))
        return super()._hands_over(table, card, giver, taker)

    def _safest(self, table: Position, cells: int, pursuers: int) -> int:
        for steps in range(THREAT, 0, -1):
            if clear := cells & ~within(barred_maze(table), pursuers, steps):
                return clear
        return cells
