"""What a player can do, and which of it the table allows."""

from itertools import combinations
from typing import NamedTuple

from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.table import Phase, Table
from pnp._games.zombie_house.rules.walks import Path
from pnp._layouts.grid import Edge


class Action(NamedTuple):
    do: str  # spin, move, fight, use, give, break, drive or end
    card: str = ""  # used, given, or spent on planks
    path: Path = ()  # a move; for a monster that breaks planks, just its cell
    planks: tuple[Edge, ...] = ()  # laid on the way, or to be broken
    seats: tuple[int, ...] = ()  # giver and taker, or a monster's victim

    @property
    def needs_spin(self) -> bool:
        return self.do in ("spin", "fight") or (self.do == "break" and not self.card)


SPIN, FIGHT, DRIVE, END = Action("spin"), Action("fight"), Action("drive"), Action("end")
FIRST_AID = Action("use", "first-aid")


def legal_actions(table: Table) -> list[Action]:
    if table.ending:
        return []
    if table.phase is Phase.MONSTERS:
        return _monster_turn(table)
    if table.phase is Phase.PROWL:
        paths = [path for cell in table.idle_monsters() for path in table.monster_paths(cell)]
        return [END, *(move for path in paths for move in monster_moves(table, path))]
    if table.phase is Phase.MOVE:
        return [move for path in table.paths for move in _with_planks(table, path)]
    if table.phase is Phase.FLEE:
        return [SPIN]
    if table.phase is Phase.LAST_BITE:
        return [FIRST_AID, END]
    seat, hand = table.actor, table.hands[table.actor]
    actions = _gifts(table)
    if "first-aid" in hand and (table.phase is Phase.FIGHT or seat == table.turn):
        actions.append(FIRST_AID)
    if table.phase is Phase.FIGHT:
        weapon = sure_weapon(table.monsters[table.cells[seat]])
        return [*actions, FIGHT, *([Action("use", weapon)] if weapon in hand else [])]
    if table.can_drive(seat):
        actions.append(DRIVE)
    if table.phase is Phase.AFTER or table.setup.truck >> table.cells[seat] & 1:
        actions.append(END)
    if table.phase is Phase.START:
        actions += [SPIN, *plank_breaks(table)]
    return actions


def sure_weapon(monster: str) -> str:
    """The card that kills this monster without a spin."""
    return "launcher" if monster == facts.BOSS else "grenade"


def plank_breaks(table: Table) -> list[Action]:
    seat = table.actor
    means = [""] if table.wields(seat, facts.MELEE | facts.FIREARMS) else []
    if "grenade" in table.hands[seat]:
        means.append("grenade")
    beside = table.planks_beside(table.cells[seat])
    return [Action("break", card, planks=(pair,)) for card in means for pair in beside]


def monster_moves(table: Table, path: Path) -> list[Action]:
    victims: list[tuple[int, ...]]
    victims = [(seat,) for seat, cell in enumerate(table.cells) if cell == path[-1]]
    return [Action("move", path=path, seats=seats) for seats in victims or [()]]


def _monster_turn(table: Table) -> list[Action]:
    idle = table.idle_monsters()
    breaks = [Action("break", "", (c,), (pair,)) for c in idle for pair in table.planks_beside(c)]
    return [END, SPIN, *breaks] if idle else [END]


def _with_planks(table: Table, path: Path) -> list[Action]:
    held = table.hands[table.actor].count("planks")
    passed = table.openings_on(path) if held else []
    choices = (laid for count in range(held + 1) for laid in combinations(passed, count))
    return [Action("move", path=path, planks=laid) for laid in choices]


def _gifts(table: Table) -> list[Action]:
    seat = table.actor
    if seat != table.turn:
        return []
    pairs = [pair for other in table.neighbours(seat) for pair in ((seat, other), (other, seat))]
    return [
        Action("give", card, seats=pair)
        for pair in pairs
        for card in dict.fromkeys(table.hands[pair[0]])
    ]
