"""Which rule forbids an action, in words. Each function gives "" if none does."""

from collections import Counter
from itertools import pairwise

from pnp._base.text import counted, listed
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import (
    Action,
    Break,
    Deal,
    Drive,
    End,
    Fight,
    Give,
    Move,
    Path,
    Seat,
    Spin,
    Use,
)
from pnp._games.zombie_house.rules.position import Phase, Position, sure_weapon
from pnp._games.zombie_house.rules.setup import Setup
from pnp._layouts.grid import edge

# The kinds of action that each phase has, and what to say of any other.
_PHASES: dict[Phase, tuple[tuple[type, ...], str]] = {
    Phase.START: (
        (Spin, Give, Use, Break, Drive, End),
        "{who} is in no fight, and must spin before moving",
    ),
    Phase.MOVE: ((Move,), "{who} has spun, and must now move"),
    Phase.FIGHT: ((Fight, Give, Use), "{who} is in a fight, which must be fought to its end"),
    Phase.FLEE: ((Spin, Give, Use), "{who} has spun the runner, and must spin to flee"),
    Phase.LAST_BITE: ((Use, End), "{who} has no heart left, and must use a first-aid kit or end"),
    Phase.AFTER: ((Give, Use, Drive, End), "{who} is in no fight, and has no move left"),
    Phase.MONSTERS: (
        (Spin, Break, End),
        "{who} is eaten, and can only spin for a monster, have one break planks, or end the turn",
    ),
    Phase.PROWL: ((Move, End), "{who} has spun, and can only move a monster or end the turn"),
}


def to_deal(setup: Setup, deal: Deal) -> str:
    if not len(set(deal.characters)) == len(deal.characters) == setup.players:
        return "each player needs a different character"
    if Counter(deal.cards.values()) != Counter(setup.deck):
        return "the deal is not this layout's deck"
    if misplaced := sorted(set(deal.cards).difference(setup.card_cells)):
        return f"the deal puts a card on {setup.grid.name(misplaced[0])}, which may not have one"
    return ""


def to_action(table: Position, action: Action) -> str:
    kinds, otherwise = _PHASES[table.phase]
    if not isinstance(action, kinds):
        return otherwise.format(who=_who(table, table.actor))
    if isinstance(action, Move):
        return _to_prowl(table, action) if table.phase is Phase.PROWL else _to_walk(table, action)
    if isinstance(action, Use):
        return _to_use(table, action)
    if isinstance(action, Give):
        return _to_give(table, action)
    if isinstance(action, Break):
        return _to_break(table, action)
    if isinstance(action, Drive):
        return _to_drive(table)
    if isinstance(action, Spin) and table.phase is Phase.MONSTERS and not table.idle_monsters():
        return "no face-up monster is left to move in this round"
    stays_put = isinstance(action, End) and table.phase is Phase.START
    if stays_put and table.acting.cell not in table.setup.truck:
        return f"{_who(table, table.actor)} must spin and move; only on the truck may one stay put"
    return ""


def _who(table: Position, seat: Seat) -> str:
    return table.setup.called(table.everyone()[seat].name)


def _to_path(table: Position, path: Path) -> str:
    """What holds for characters and monsters alike."""
    setup, name = table.setup, table.setup.grid.name
    if len(path) < 2:
        return "a move enters at least one cell"
    for here, there in pairwise(path):
        if setup.grid.distance(here, there) != 1:
            return f"{name(there)} is not next to {name(here)}; a step is one cell, never diagonal"
        if there not in setup.exits[here]:
            return f"a wall stands between {name(here)} and {name(there)}"
        if edge(here, there) in table.planks:
            return f"planks bar the way between {name(here)} and {name(there)}"
    if again := [cell for at, cell in enumerate(path) if cell in path[:at]]:
        return f"a move may not come back to {name(again[0])}"
    if setup.house.moves == "straight" and len({b - a for a, b in pairwise(path)}) > 1:
        return "by this board's house rule a move goes straight, without turning"
    return ""


def _to_length(path: Path, most: int, early_stops: str) -> str:
    steps = len(path) - 1
    if steps > most:
        return f"the spin allows {counted(most, 'step')}, not {steps}"
    return f"the move must go as far as the spin allows; it may stop early only {early_stops}"


def _to_walk(table: Position, move: Move) -> str:
    character, name, path = table.acting, table.setup.grid.name, move.path
    who, obstacles = _who(table, table.actor), table.obstacles_to_characters()
    if path[:1] != (character.cell,):
        return f"the path must begin at {name(character.cell)}, where {who} stands"
    if fault := _to_path(table, path):
        return fault
    if halts := [cell for cell in path[1:-1] if cell in obstacles.halts]:
        what = table.monsters.get(halts[0], "face-down card")
        return f"the {what} at {name(halts[0])} cannot be passed; stop there or go round"
    if path[-1] in obstacles.no_stopping:
        return f"a friend stands at {name(path[-1])}, and only the car and the truck can be shared"
    if Move(path) not in table.moves:
        most = table.steps + facts.EXTRA_STEP.get(character.name, 0)
        return _to_length(path, most, "on a card, a monster or the truck")
    if move.victim is not None:
        return "only a monster's move has a victim"
    passed = table.setup.walks.openings_on(path)
    if move.planks != tuple(pair for pair in passed if pair in move.planks):
        return "planks can be laid only on a door or window that this move passes, once on each"
    if len(move.planks) > (held := character.hand.count("planks")):
        return f"{who} holds {counted(held, 'planks card')}, not {len(move.planks)}"
    return ""


def _to_monster(table: Position, cell: int) -> str:
    if cell not in table.monsters:
        return f"no face-up monster stands at {table.setup.grid.name(cell)}"
    if cell in table.moved:
        return f"the monster at {table.setup.grid.name(cell)} has had its move in this round"
    return ""


def _to_prowl(table: Position, move: Move) -> str:
    name, path, pawns = table.setup.grid.name, move.path, table.pawns()
    if fault := _to_path(table, path) or _to_monster(table, path[0]):
        return fault
    if halts := [cell for cell in path[1:-1] if cell in pawns]:
        return f"a monster stops when it reaches a character, as at {name(halts[0])}"
    if path[-1] in table.monsters:
        return f"a monster may pass the one at {name(path[-1])}, but not stop on it"
    victims = [each.victim for each in table.monster_moves(path[0]) if each.path == path]
    if not victims:
        stops = "on a character, on dropped cards, on the truck or beside planks"
        return _to_length(path, table.monster_steps(path[0]), stops)
    if move.planks:
        return "monsters lay no planks"
    if move.victim not in victims:
        if victims == [None]:
            return f"nobody stands at {name(path[-1])} to be the victim"
        return (
            f"the victim must stand at {name(path[-1])}: player {listed(map(str, victims), 'or')}"
        )
    return ""


def _to_use(table: Position, use: Use) -> str:
    character, who = table.acting, _who(table, table.actor)
    if use.card not in character.hand:
        return f"{who} holds no {use.card} card"
    if use.card == "first-aid":
        if table.phase is Phase.AFTER and table.actor != table.turn:
            return "a first-aid kit can be used only on one's own turn or in a fight"
        return ""
    if use.card not in ("grenade", "launcher"):
        return "only a first-aid kit, a grenade or the launcher is played from the hand"
    if table.phase is not Phase.FIGHT:
        return f"the {use.card} can be used only in place of a spin in a fight"
    if use.card != sure_weapon(monster := table.monsters[character.cell]):
        return f"the {use.card} does not kill the {monster}"
    return ""


def _to_give(table: Position, gift: Give) -> str:
    seats = gift.giver, gift.taker
    if gift.giver == gift.taker or not all(seat in table.living for seat in seats):
        return "a card passes between two characters who are both alive"
    if table.turn not in seats or table.actor != table.turn:
        return "a card can be handed over only on the turn of its giver or its taker"
    giver, taker = (_who(table, seat) for seat in seats)
    if gift.taker not in table.neighbours(gift.giver):
        return f"{giver} and {taker} are not on the same or next cells, with nothing between them"
    if gift.card not in table.living[gift.giver].hand:
        return f"{giver} holds no {gift.card} card"
    return ""


def _to_break(table: Position, attempt: Break) -> str:
    grid, who = table.setup.grid, _who(table, table.actor)
    if attempt.planks not in table.planks:
        return f"no planks lie on {grid.edge_name(attempt.planks)}"
    if (attempt.monster is None) == (table.phase is Phase.MONSTERS):
        return "an eaten player breaks planks with a monster, and a character without one"
    cell = table.acting.cell if attempt.monster is None else attempt.monster
    if cell not in attempt.planks:
        return f"{grid.name(cell)} is not beside the planks on {grid.edge_name(attempt.planks)}"
    if attempt.monster is not None:
        return "a monster has no cards" if attempt.card else _to_monster(table, cell)
    if not attempt.card:
        armed = table.acting.wields(facts.MELEE | facts.FIREARMS)
        return "" if armed else f"{who} has no weapon to break planks with"
    if attempt.card != "grenade":
        return "only a grenade breaks planks without a spin"
    return "" if attempt.card in table.acting.hand else f"{who} holds no grenade card"


def _to_drive(table: Position) -> str:
    if table.acting.cell not in table.setup.truck:
        return f"{_who(table, table.actor)} is not on the truck"
    if not table.setup.truck.isdisjoint(table.monsters):
        return "a monster is on the truck"
    return "" if table.can_drive() else "those on the truck need both the key and the petrol"
