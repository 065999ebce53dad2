"""The skilled character: it searches, shares, keeps out of harm's way and waits for friends."""

from random import Random

from pnp._games.zombie_house.bots import odds
from pnp._games.zombie_house.bots.terrain import barred_maze, mask, nearest, open_rings, within
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import (
    DRIVE,
    END,
    FIGHT,
    FIRST_AID,
    SPIN,
    Action,
    Card,
    Give,
    Move,
    Use,
)
from pnp._games.zombie_house.rules.position import Character, Phase, Position, sure_weapon
from pnp._games.zombie_house.rules.view import plank_breaks
from pnp._layouts.grid import Edge, cells_of, mask_of

THREAT = 4  # steps within which a monster that can be moved is a danger
_DETOUR = 5  # steps that it would rather walk than break planks
_PATIENCE = facts.ROUND_LIMIT // 3  # rounds for which it leaves the search to fitter friends
_LAST_CALL = facts.ROUND_LIMIT * 3 // 4  # the round in which it stops waiting for anyone


def threats(table: Position) -> int:
    """The face-up monsters, if anybody plays them."""
    return mask_of(table.monsters) if table.eaten else 0


class Survivor:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def act(self, table: Position) -> Action:
        phase = table.phase
        if phase is Phase.MOVE:
            return self._move(table)
        if phase is Phase.FLEE:
            return SPIN
        if phase is Phase.LAST_BITE:
            return FIRST_AID
        if table.actor == table.turn and len(table.living) > 1 and (gift := self._gift(table)):
            return gift
        character = table.acting
        if phase is Phase.FIGHT:
            monster = table.monsters[character.cell]
            weapon = sure_weapon(monster)
            if weapon in character.hand and (monster == facts.BOSS or self._throws(table)):
                return Use(weapon)
            return FIGHT
        on_truck = character.cell in table.setup.truck
        if on_truck and table.can_drive():
            return END if self._waits(table) else DRIVE
        if phase is Phase.AFTER:
            return END
        if on_truck or (table.planks and table.planks_beside(character.cell)):
            goals = self._goals(table, mask_of(table.monsters))
            if on_truck and goals >> character.cell & 1:
                return END
            return _break_through(table, goals) or SPIN
        return SPIN

    def _throws(self, table: Position) -> bool:
        """A well-armed, healthy character keeps its grenade for a worse moment."""
        character = table.acting
        well_armed = character.wields(facts.MELEE) and character.wields(facts.FIREARMS)
        return not (well_armed and character.hearts > 2)

    def _gift(self, table: Position) -> Give | None:
        seat, living = table.actor, table.living
        for other in table.neighbours(seat):
            for giver, taker in ((seat, other), (other, seat)):
                for card in living[giver].hand:
                    if self._hands_over(table, card, living[giver], living[taker]):
                        return Give(card, giver, taker)
        return None

    def _hands_over(self, table: Position, card: Card, giver: Character, taker: Character) -> bool:
        """Spare weapons go to who lacks one, kits to the weak, key and petrol to the strong."""
        if card in odds.ARMS:
            kind = odds.kind_of(card)
            return not taker.wields(kind) and giver.without(card).wields(kind)
        lead = odds.stamina(giver) - odds.stamina(taker)
        return lead > 2 if card == "first-aid" else card in odds.ESCAPE and lead < -2

    def _waits(self, table: Position) -> bool:
        """For every friend who can still come, until a monster could reach the truck."""
        truck, maze = mask(table.setup.truck), barred_maze(table)
        if table.round >= _LAST_CALL or within(maze, threats(table), THREAT) & truck:
            return False
        way = maze.flood(truck)
        return any(
            way >> friend.cell & 1 or friend.wields(odds.ARMS)
            for friend in table.living.values()
            if friend.cell not in table.setup.truck
        )

    def _rests(self, table: Position) -> bool:
        """Whether to leave cards and monsters to a friend."""
        character = table.acting
        return (
            character.hearts == 1
            and "first-aid" not in character.hand
            and not odds.can_kill(character, "zombie")
            and any(odds.stamina(friend) > 1 for friend in table.living.values())
        )

    def _refuge(self, table: Position) -> int:
        """Where to rest."""
        return mask(table.setup.truck - table.face_down)

    def _goals(self, table: Position, monsters: int) -> int:
        """The cells that this character is making for."""
        truck, missing = mask(table.setup.truck), odds.missing(table)
        piles = mask_of(table.dropped) if table.dropped else 0
        needed = piles and odds.piles_with(table, missing) if missing else truck & monsters or truck
        if needed & ~monsters:
            return needed & ~monsters
        resting = table.round < _PATIENCE and self._rests(table)
        if resting and (refuge := self._refuge(table) & ~monsters):
            return refuge
        hopeless, face_down = _unbeatable(table, monsters), mask(table.face_down)
        if missing.difference(*table.dropped.values()):
            goals = (needed | face_down) & ~hopeless | piles & ~monsters
        else:
            goals = needed & ~hopeless
        # With a guard that it cannot kill, it looks for a weapon, and at last tries its luck.
        return goals or (piles | face_down) & ~hopeless or needed or face_down or truck

    def _move(self, table: Position) -> Move:
        ways = {move.path[-1]: move for move in table.moves}
        ends, maze, monsters = mask_of(ways), barred_maze(table), mask_of(table.monsters)
        goals, character = self._goals(table, monsters), table.acting
        hazards = monsters | mask(table.face_down)
        calm = ends & ~hazards
        if calm and character.hearts == 1 and character.cell in table.monsters:
            ends = calm  # in flight on its last heart, it takes no chance
        if not (best := ends & goals):
            if calm and self._rests(table) and table.round < _PATIENCE and odds.missing(table):
                ends = calm
            calm = calm or ends & ~monsters or ends
            best = (
                nearest(maze, goals, calm, hazards)
                or nearest(maze, goals, ends, monsters)
                or nearest(maze, goals, ends)
                or nearest(table.setup.maze, goals, calm)
                or calm
            )
        elif table.dropped:
            best = best & odds.piles_with(table, odds.ESCAPE) or best
        if table.eaten and monsters:
            best = self._safest(table, best, monsters)
            for move in table.moves if "planks" in character.hand else ():
                if best >> move.path[-1] & 1 and (pair := _barricade(table, move, monsters, goals)):
                    return Move(move.path, (pair,))
        cells = cells_of(best)
        return ways[cells[int(self._rng.random() * len(cells))]]

    def _safest(self, table: Position, cells: int, pursuers: int) -> int:
        return cells & ~within(barred_maze(table), pursuers, 2) or cells


def _unbeatable(table: Position, monsters: int) -> int:
    """The monsters that this character has no way to kill."""
    character, boss = table.acting, 0
    if facts.BOSS in table.monsters.values():
        boss = mask_of([cell for cell, kind in table.monsters.items() if kind == facts.BOSS])
    others = 0 if odds.can_kill(character, "zombie") else monsters ^ boss
    return others if boss and odds.can_kill(character, facts.BOSS) else others | boss


def _break_through(table: Position, goals: int) -> Action | None:
    """Planks beside the character, if its goal lies beyond them and the way round is long."""
    if not (breaks := plank_breaks(table)):
        return None
    here = 1 << table.acting.cell
    direct = next(
        (n for n, ring in enumerate(open_rings(table.setup.maze, here)) if ring & goals), 0
    )
    if within(barred_maze(table), here, direct + _DETOUR) & goals:
        return None
    beyond = (b for b in breaks if not nearest(table.setup.maze, goals, mask_of(b.planks)) & here)
    return next(beyond, None)


def _barricade(table: Position, move: Move, pursuers: int, goals: int) -> Edge | None:
    """An opening on the way whose planks would hold up a pursuer, and shut nobody in."""
    end, maze = 1 << move.path[-1], barred_maze(table)
    for pair in reversed(table.setup.walks.openings_on(move.path)):
        barred = maze.closing([pair])
        if within(maze, end, THREAT + 2) & pursuers & ~within(barred, end, THREAT + 2):
            area = barred.flood(end)
            if area & mask(table.setup.truck) and not (mask_of(table.pawns()) | goals) & ~area:
                return pair
    return None
