"""Implements the skilled bot for a character.

It follows hand-set priorities, without searching ahead.

It turns cards over, shares what it finds, avoids danger and waits for friends. The other levels
override some of its methods. Sets of cells are bit masks, as `pathfinding` explains.
"""

from random import Random

from pnp._games.zombie_house.bots import odds, planks
from pnp._games.zombie_house.bots.odds import THREAT_STEPS
from pnp._games.zombie_house.bots.pathfinding import (
    cached_mask,
    maze_with_planks,
    nearest,
    within,
)
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import (
    DRIVE,
    END,
    FIGHT,
    SPIN,
    Action,
    Card,
    Give,
    Move,
    Use,
)
from pnp._games.zombie_house.rules.position import Character, Phase, Position
from pnp._layouts.grid import cells_of, mask_of

_REST_UNTIL_ROUND = facts.ROUND_LIMIT // 3  # A weak character rests only before this round.
_WAIT_UNTIL_ROUND = facts.ROUND_LIMIT * 3 // 4  # From this round on, the truck waits for nobody.


def threats(position: Position) -> int:
    """Returns the mask of the face-up monsters, which is empty until somebody plays them."""
    return mask_of(position.monsters) if position.eaten else 0


class SkilledSurvivor:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def act(self, position: Position) -> Action:
        phase = position.phase
        if phase is Phase.MOVE:
            return self._move(position)
        if phase is Phase.FLEE:
            return SPIN
        if phase is Phase.LAST_BITE:
            return Use(position.acting.among(position.setup.cards.healing)[0])
        if (
            position.actor == position.turn
            and len(position.living) > 1
            and (gift := self._gift(position))
        ):
            return gift
        character = position.acting
        if phase is Phase.FIGHT:
            return self._fight(position)
        on_truck = character.cell in position.setup.truck
        if on_truck and position.can_drive():
            return END if self._should_wait(position) else DRIVE
        if phase is Phase.AFTER:
            return END
        if on_truck or (position.planks and position.planks_beside(character.cell)):
            goals = self._goals(position, mask_of(position.monsters))
            if on_truck and goals >> character.cell & 1:
                return END
            return planks.break_through(position, goals) or SPIN
        return SPIN

    def _fight(self, position: Position) -> Action:
        """Returns a spin, or a weapon that needs none if it is free or worth spending."""
        character, cards = position.acting, position.setup.cards
        if not (sure := character.among(cards.sure_weapons[position.monsters[character.cell]])):
            return FIGHT
        foe = position.foe
        if foe.beaten_by or sure[0] == character.traits.has:
            return Use(sure[0])
        # A weapon that alone beats another monster is kept for that one, except to save a life.
        if odds.bites_to_eat(cards, character, foe.bite) > 1:
            sure = [card for card in sure if card not in cards.named_weapons]
        return Use(sure[0]) if sure and self._should_use_explosive(position) else FIGHT

    def _should_use_explosive(self, position: Position) -> bool:
        """Returns whether to spend an explosive now. A well-armed, healthy character saves it."""
        character, foe = position.acting, position.foe
        well_armed = all(map(character.wields, position.setup.cards.striking[foe.id].values()))
        return not (well_armed and character.hearts > 2 * foe.bite)

    def _gift(self, position: Position) -> Give | None:
        """Returns the first useful handover of a card to or from a neighbour, if there is one."""
        seat, living = position.actor, position.living
        for other in position.neighbours(seat):
            for giver, taker in ((seat, other), (other, seat)):
                for card in living[giver].hand:
                    if self._should_give(position, card, living[giver], living[taker]):
                        return Give(card, giver, taker)
        return None

    def _should_give(
        self, position: Position, card: Card, giver: Character, taker: Character
    ) -> bool:
        """Returns whether the taker has more use for the card than the giver.

        A spare weapon goes to a character who lacks its class, a healing card goes to the weak,
        and an escape item goes to the strong.
        """
        cards = position.setup.cards
        if card in cards.spin_weapons:
            kind = odds.weapon_class(cards, card)
            return not taker.wields(kind) and giver.without(card).wields(kind)
        if card in cards.healing:
            lead = odds.bites_to_eat(cards, giver) - odds.bites_to_eat(cards, taker)
            # The gift must narrow the lead, or the card could go back and forth for ever.
            heals = cards.types[card].heals
            return lead > 2 and lead > heals * max(giver.traits.heals, taker.traits.heals)
        return (
            card in cards.escape_items
            and odds.bites_to_eat(cards, taker) - odds.bites_to_eat(cards, giver) > 2
        )

    def _should_wait(self, position: Position) -> bool:
        """Returns whether to hold the truck for a friend who can still reach it.

        It stops waiting when a monster comes near, or when the round limit does.
        """
        truck, maze = cached_mask(position.setup.truck), maze_with_planks(position)
        if (
            position.round >= _WAIT_UNTIL_ROUND
            or within(maze, threats(position), THREAT_STEPS) & truck
        ):
            return False
        reachable = maze.flood(truck)
        return any(
            reachable >> friend.cell & 1 or friend.wields(position.setup.cards.spin_weapons)
            for friend in position.living.values()
            if friend.cell not in position.setup.truck
        )

    def _should_rest(self, position: Position) -> bool:
        """Returns whether the character is so weak that it leaves the search to a friend."""
        character, cards = position.acting, position.setup.cards
        usual = cards.usual_monster
        return (
            character.hearts <= usual.bite
            and cards.healing.isdisjoint(character.hand)
            and not odds.can_kill(cards, character, usual.id)
            and any(odds.bites_to_eat(cards, f, usual.bite) > 1 for f in position.living.values())
        )

    def _resting_cells(self, position: Position) -> int:
        """Returns the mask of the cells on which to rest."""
        return cached_mask(position.setup.truck - position.face_down)

    def _goals(self, position: Position, monsters: int) -> int:
        """Returns the mask of the cells that the character is heading for.

        An unguarded cell that the escape needs comes first: a dropped escape item, or the truck
        once all are held. A place to rest comes next, and then the cards that are still to be
        searched.
        """
        truck, missing_items = cached_mask(position.setup.truck), odds.missing_items(position)
        piles = mask_of(position.dropped) if position.dropped else 0
        if missing_items:
            needed = piles and odds.piles_with(position, missing_items)
        elif (
            position.lanterns
            and position.planks
            and (stranded := planks.stranded_friends(position))
        ):
            needed = stranded
        else:
            needed = truck & monsters or truck
        if needed & ~monsters:
            return needed & ~monsters
        resting = position.round < _REST_UNTIL_ROUND and self._should_rest(position)
        if resting and (resting_cells := self._resting_cells(position) & ~monsters):
            return resting_cells
        unbeatable, face_down = odds.unbeatable(position), cached_mask(position.face_down)
        if missing_items.difference(*position.dropped.values()):
            goals = (needed | face_down) & ~unbeatable | piles & ~monsters
        else:
            goals = needed & ~unbeatable
        if not goals and position.lanterns and _friend_can_clear(position):
            return (truck & ~monsters) or cached_mask(position.setup.car)
        # If it cannot kill a guard, it looks for a weapon, and as a last resort it goes anyway.
        return goals or (piles | face_down) & ~unbeatable or needed or face_down or truck

    def _move(self, position: Position) -> Move:
        """Returns a move that ends on a goal or as near to one as is safe.

        It lays planks if they hold up a pursuer, and breaks ties at random.
        """
        move_to = {move.path[-1]: move for move in position.moves}
        ends, monsters = mask_of(move_to), mask_of(position.monsters)
        maze = maze_with_planks(position)
        goals, character = self._goals(position, monsters), position.acting
        hazards = monsters | cached_mask(position.face_down)
        safe_ends = ends & ~hazards
        cards = position.setup.cards
        is_weak = character.hearts <= cards.usual_monster.bite
        if safe_ends and is_weak and character.cell in position.monsters:
            ends = safe_ends  # It is fleeing, and one more bite would eat it, so it takes no risk.
        if not (best := ends & goals):
            if (
                safe_ends
                and self._should_rest(position)
                and position.round < _REST_UNTIL_ROUND
                and odds.missing_items(position)
            ):
                ends = safe_ends
            safe_ends = safe_ends or ends & ~monsters or ends
            best = (
                nearest(maze, goals, safe_ends, hazards)
                or nearest(maze, goals, ends, monsters)
                or nearest(maze, goals, ends)
                or nearest(position.setup.maze, goals, safe_ends)
                or safe_ends
            )
        elif position.dropped:
            best = best & odds.piles_with(position, cards.escape_items) or best
        if position.eaten and monsters:
            best = self._safest(position, best, monsters)
            for move in position.moves if character.wields(cards.barricades) else ():
                if best >> move.path[-1] & 1 and (
                    pair := planks.barricade(position, move, monsters, goals)
                ):
                    return Move(move.path, (pair,))
        cells = cells_of(best)
        return move_to[cells[int(self._rng.random() * len(cells))]]

    def _safest(self, position: Position, cells: int, pursuers: int) -> int:
        """Returns those of the cells that no pursuer is near, or all if none is safe."""
        return cells & ~within(maze_with_planks(position), pursuers, 2) or cells


def _friend_can_clear(position: Position) -> bool:
    """Returns whether somebody can kill one of the monsters on the truck."""
    setup = position.setup
    return any(
        odds.can_kill(setup.cards, each, position.monsters[cell])
        for cell in setup.truck.intersection(position.monsters)
        for each in position.living.values()
    )
