"""The skilled bot for the characters. It is given the table, never the hidden cards."""

from random import Random

from pnp._games.zombie_house.bots.terrain import barred_maze, mask, open_rings
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import (
    DRIVE,
    END,
    FIGHT,
    FIRST_AID,
    SPIN,
    Action,
    Give,
    Move,
    Path,
    Use,
)
from pnp._games.zombie_house.rules.table import Phase, Table, sure_weapon
from pnp._games.zombie_house.rules.view import plank_breaks
from pnp._layouts.grid import Edge, Maze, mask_of

_ARMS = facts.MELEE | facts.FIREARMS
_ESCAPE = frozenset(facts.ESCAPE_ITEMS)
_THREAT = 4  # steps within which a monster that can be moved is a danger
_DETOUR = 5  # steps that it would rather walk than break planks
_PATIENCE = 0.9  # the chance of waiting one more turn for a friend


def act(table: Table, rng: Random) -> Action:
    phase, seat = table.phase, table.actor
    if phase is Phase.MOVE:
        return _move(table, rng)
    if phase is Phase.FLEE:
        return SPIN
    if phase is Phase.LAST_BITE:
        return FIRST_AID
    if seat == table.turn and (gift := _gift(table)):
        return gift
    if phase is Phase.FIGHT:
        return _fight(table)
    if table.can_drive():
        return END if _worth_waiting(table, rng) else DRIVE
    if phase is Phase.AFTER:
        return END
    if not table.planks and not mask(table.setup.truck) >> table.living[seat].cell & 1:
        return SPIN
    goals = _goals(table)
    if goals >> table.living[seat].cell & 1:
        return END  # on the truck, waiting for whoever has the rest
    if table.planks and (breaks := plank_breaks(table)) and _is_long_way_round(table, goals):
        far_side = _nearest(table.setup.maze, goals, mask_of(breaks[0].planks), 0)
        if not far_side >> table.living[seat].cell & 1:
            return breaks[0]
    return SPIN


def _fight(table: Table) -> Action:
    seat, hand = table.actor, table.acting.hand
    monster = table.monsters[table.living[seat].cell]
    weapon = sure_weapon(monster)
    # A well-armed, healthy character keeps its grenade for a worse moment.
    safe = (
        table.living[seat].hearts > 2
        and table.living[seat].wields(facts.MELEE)
        and table.living[seat].wields(facts.FIREARMS)
    )
    return Use(weapon) if weapon in hand and (monster == facts.BOSS or not safe) else FIGHT


def _gift(table: Table) -> Action | None:
    """Spare weapons go to who lacks one, kits to the weak, key and petrol to the strong."""
    seat = table.actor
    for other in table.neighbours(seat):
        for giver, taker in ((seat, other), (other, seat)):
            hand = table.living[giver].hand
            if not hand:
                continue
            lead = _stamina(table, giver) - _stamina(table, taker)
            for card in hand:
                if card in _ARMS:
                    kind = facts.MELEE if card in facts.MELEE else facts.FIREARMS
                    own = facts.OWN_WEAPON.get(table.living[giver].name) in kind
                    spare = own + sum(each in kind for each in hand) > 1
                    wanted = spare and not table.living[taker].wields(kind)
                elif card == "first-aid":
                    wanted = lead > 2
                else:
                    wanted = card in _ESCAPE and lead < -2
                if wanted:
                    return Give(card, giver, taker)
    return None


def _stamina(table: Table, seat: int) -> int:
    kits = table.living[seat].hand.count("first-aid")
    return table.living[seat].hearts + kits * facts.KIT_HEARTS[table.living[seat].name]


def _threats(table: Table) -> int:
    """The face-up monsters, if anybody plays them."""
    return mask_of(table.monsters) if table.eaten else 0


def _within(maze: Maze, mask: int, steps: int) -> int:
    for _ in range(steps):
        mask = maze.spread(mask)
    return mask


def _worth_waiting(table: Table, rng: Random) -> bool:
    if len(table.aboard()) == len(table.living):
        return False
    in_danger = _within(barred_maze(table), _threats(table), _THREAT) & mask(table.setup.truck)
    return not in_danger and (table.phase is Phase.AFTER or rng.random() < _PATIENCE)


def _unbeatable(table: Table) -> int:
    """The monsters that this character has no way to kill."""
    hand, cells = table.acting.hand, 0
    armed = table.acting.wields(_ARMS)
    for cell, monster in table.monsters.items():
        if (monster == facts.BOSS or not armed) and sure_weapon(monster) not in hand:
            cells |= 1 << cell
    return cells


def _goals(table: Table) -> int:
    """The cells that this character is making for."""
    truck, monsters = mask(table.setup.truck), table.monsters
    missing = _ESCAPE.difference(*(each.hand for each in table.living.values()))
    hopeless, piles = _unbeatable(table), mask_of(table.dropped)
    if missing:
        needed = mask_of(c for c, pile in table.dropped.items() if not missing.isdisjoint(pile))
        still_hidden = missing.difference(*table.dropped.values())
        search = mask(table.face_down) & ~hopeless if still_hidden else 0
        goals = needed & ~hopeless | search | (piles & ~mask_of(monsters) if search else 0)
    else:
        guards = truck & mask_of(monsters)
        needed = guards or truck
        goals = needed & ~hopeless
    # With a guard that it cannot kill, it looks for a weapon, and at last tries its luck.
    return (
        goals
        or (piles | mask(table.face_down)) & ~hopeless
        or needed
        or mask(table.face_down)
        or truck
    )


def _is_long_way_round(table: Table, goals: int) -> bool:
    here = 1 << table.acting.cell
    direct = next((n for n, ring in enumerate(open_rings(table.setup, here)) if ring & goals), 0)
    return not _within(barred_maze(table), here, direct + _DETOUR) & goals


def _nearest(maze: Maze, goals: int, choices: int, obstacles: int) -> int:
    """Those of `choices` that are fewest steps from a goal; 0 if there is no way."""
    while not goals & choices:
        wider = goals | maze.spread(goals) & ~obstacles
        if wider == goals:
            return 0
        goals = wider
    return goals & choices


def _move(table: Table, rng: Random) -> Action:
    paths, goals, monsters = (
        [move.path for move in table.moves],
        _goals(table),
        mask_of(table.monsters),
    )
    ends = mask_of([path[-1] for path in paths])
    if not (best := ends & goals):
        calm = ends & ~monsters & ~mask(table.face_down) or ends & ~monsters or ends
        best = (
            _nearest(barred_maze(table), goals, calm, monsters | mask(table.face_down))
            or _nearest(barred_maze(table), goals, ends, monsters)
            or _nearest(barred_maze(table), goals, ends, 0)
            or _nearest(table.setup.maze, goals, calm, 0)
        )
    if threats := _threats(table):
        best = best & ~_within(barred_maze(table), threats, 2) or best
    paths = [path for path in paths if best >> path[-1] & 1]
    if threats and "planks" in table.acting.hand:
        for path in paths:
            if pair := _barricade(table, path, threats, goals):
                return Move(path, (pair,))
    return Move(rng.choice(paths))


def _barricade(table: Table, path: Path, threats: int, goals: int) -> Edge | None:
    """An opening on the way whose planks would hold up a pursuer, and shut nobody in."""
    end = 1 << path[-1]
    for pair in reversed(table.setup.walks.openings_on(path)):
        barred = barred_maze(table).closing([pair])
        pursuers = _within(barred_maze(table), end, _THREAT + 2) & threats
        if pursuers & ~_within(barred, end, _THREAT + 2):
            area = barred.flood(end)
            if area & mask(table.setup.truck) and not (mask_of(table.pawns()) | goals) & ~area:
                return pair
    return None
