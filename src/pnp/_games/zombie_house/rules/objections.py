"""Explains why an action is illegal. Each check returns the broken rule, or None."""

from collections import Counter
from itertools import pairwise

from pnp._base.words import Message
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import (
    Action,
    Break,
    Card,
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

# Each phase has the kinds of action that it allows, and the id of the objection to any other.
_PHASES: dict[Phase, tuple[tuple[type, ...], str]] = {
    Phase.START: (
        (Spin, Give, Use, Break, Drive, End),
        "objection.phase-start",
    ),
    Phase.MOVE: ((Move,), "objection.phase-move"),
    Phase.FIGHT: ((Fight, Give, Use), "objection.phase-fight"),
    Phase.FLEE: ((Spin, Give, Use), "objection.phase-flee"),
    Phase.LAST_BITE: ((Use, End), "objection.phase-last-bite"),
    Phase.AFTER: ((Give, Use, Drive, End), "objection.phase-after"),
    Phase.MONSTERS: (
        (Spin, Break, End),
        "objection.phase-monsters",
    ),
    Phase.PROWL: ((Move, End), "objection.phase-prowl"),
}


def check_deal(setup: Setup, deal: Deal) -> Message | None:
    if not len(set(deal.characters)) == len(deal.characters) == setup.players:
        return HouseMessage("objection.same-character")
    if Counter(deal.cards.values()) != Counter(setup.deck):
        return HouseMessage("objection.wrong-deck")
    if misplaced := sorted(set(deal.cards).difference(setup.card_cells)):
        return HouseMessage("objection.misplaced-card", cell=setup.grid.name(misplaced[0]))
    return None


def check_action(table: Position, action: Action) -> Message | None:
    kinds, objection_id = _PHASES[table.phase]
    if not isinstance(action, kinds):
        return HouseMessage(objection_id, who=_who(table, table.actor))
    if isinstance(action, Move):
        return (
            _check_prowl(table, action)
            if table.phase is Phase.PROWL
            else _check_walk(table, action)
        )
    if isinstance(action, Use):
        return _check_use(table, action)
    if isinstance(action, Give):
        return _check_give(table, action)
    if isinstance(action, Break):
        return _check_break(table, action)
    if isinstance(action, Drive):
        return _check_drive(table)
    if isinstance(action, Spin) and table.phase is Phase.MONSTERS and not table.idle_monsters():
        return HouseMessage("objection.no-monster-left")
    stays_put = isinstance(action, End) and table.phase is Phase.START
    if stays_put and table.acting.cell not in table.setup.truck:
        return HouseMessage("objection.must-move", who=_who(table, table.actor))
    return None


def _who(table: Position, seat: Seat) -> str:
    return table.setup.called(table.everyone()[seat].name)


def _card(card: Card) -> Message:
    """Returns a card's name. The commands print the key that stands for it in a record."""
    return HouseMessage("objection.card", key=card, name=HouseMessage(f"cards.{card}"))


def _check_path(table: Position, path: Path) -> Message | None:
    """What holds for characters and monsters alike."""
    setup, name = table.setup, table.setup.grid.name
    if len(path) < 2:
        return HouseMessage("objection.empty-move")
    for here, there in pairwise(path):
        if setup.grid.distance(here, there) != 1:
            return HouseMessage("objection.not-adjacent", there=name(there), here=name(here))
        if there not in setup.exits[here]:
            return HouseMessage("objection.wall", here=name(here), there=name(there))
        if edge(here, there) in table.planks:
            return HouseMessage("objection.planks-in-way", here=name(here), there=name(there))
    if again := [cell for at, cell in enumerate(path) if cell in path[:at]]:
        return HouseMessage("objection.revisit", cell=name(again[0]))
    if setup.house.moves == "straight" and len({b - a for a, b in pairwise(path)}) > 1:
        return HouseMessage("objection.must-go-straight")
    return None


def _wrong_length(path: Path, most: int, too_short: Message) -> Message:
    """Returns the objection to a path that is known to be too long or too short."""
    steps = len(path) - 1
    if steps > most:
        return HouseMessage("objection.too-many-steps", most=most, steps=steps)
    return too_short


def _check_walk(table: Position, move: Move) -> Message | None:
    character, name, path = table.acting, table.setup.grid.name, move.path
    who, obstacles = _who(table, table.actor), table.obstacles_to_characters()
    if path[:1] != (character.cell,):
        return HouseMessage("objection.wrong-start", cell=name(character.cell), who=who)
    if fault := _check_path(table, path):
        return fault
    if halts := [cell for cell in path[1:-1] if cell in obstacles.halts]:
        monster = table.monsters.get(halts[0])
        what = _card(monster) if monster else HouseMessage("objection.face-down-card")
        return HouseMessage("objection.cannot-pass", what=what, cell=name(halts[0]))
    if path[-1] in obstacles.no_stopping:
        return HouseMessage("objection.cell-taken", cell=name(path[-1]))
    if Move(path) not in table.moves:
        most = table.steps + facts.EXTRA_STEP.get(character.name, 0)
        return _wrong_length(path, most, HouseMessage("objection.character-stops-early"))
    if move.victim is not None:
        return HouseMessage("objection.victim-of-character")
    passed = table.setup.walks.openings_on(path)
    if move.planks != tuple(pair for pair in passed if pair in move.planks):
        return HouseMessage("objection.planks-off-path")
    if len(move.planks) > (held := character.hand.count("planks")):
        return HouseMessage("objection.too-few-planks", who=who, held=held, laid=len(move.planks))
    return None


def _check_monster(table: Position, cell: int) -> Message | None:
    if cell not in table.monsters:
        return HouseMessage("objection.no-monster", cell=table.setup.grid.name(cell))
    if cell in table.moved:
        return HouseMessage("objection.monster-has-moved", cell=table.setup.grid.name(cell))
    return None


def _check_prowl(table: Position, move: Move) -> Message | None:
    name, path, pawns = table.setup.grid.name, move.path, table.pawns()
    if fault := _check_path(table, path) or _check_monster(table, path[0]):
        return fault
    if halts := [cell for cell in path[1:-1] if cell in pawns]:
        return HouseMessage("objection.monster-must-stop", cell=name(halts[0]))
    if path[-1] in table.monsters:
        return HouseMessage("objection.monster-on-monster", cell=name(path[-1]))
    victims = [each.victim for each in table.monster_moves(path[0]) if each.path == path]
    if not victims:
        too_short = HouseMessage("objection.monster-stops-early")
        return _wrong_length(path, table.monster_steps(path[0]), too_short)
    if move.planks:
        return HouseMessage("objection.monster-lays-planks")
    if move.victim not in victims:
        if victims == [None]:
            return HouseMessage("objection.no-victim", cell=name(path[-1]))
        return HouseMessage("objection.wrong-victim", cell=name(path[-1]), seats=victims)
    return None


def _check_use(table: Position, use: Use) -> Message | None:
    character, who = table.acting, _who(table, table.actor)
    if use.card not in character.hand:
        return HouseMessage("objection.card-not-held", who=who, card=_card(use.card))
    if use.card == "first-aid":
        if table.phase is Phase.AFTER and table.actor != table.turn:
            return HouseMessage("objection.first-aid-out-of-turn")
        return None
    if use.card not in ("grenade", "launcher"):
        return HouseMessage("objection.card-not-playable")
    if table.phase is not Phase.FIGHT:
        return HouseMessage("objection.not-in-fight", card=_card(use.card))
    if use.card != sure_weapon(monster := table.monsters[character.cell]):
        return HouseMessage("objection.wrong-weapon", card=_card(use.card), monster=_card(monster))
    return None


def _check_give(table: Position, gift: Give) -> Message | None:
    seats = gift.giver, gift.taker
    if gift.giver == gift.taker or not all(seat in table.living for seat in seats):
        return HouseMessage("objection.give-needs-two")
    if table.turn not in seats or table.actor != table.turn:
        return HouseMessage("objection.give-out-of-turn")
    giver, taker = (_who(table, seat) for seat in seats)
    if gift.taker not in table.neighbours(gift.giver):
        return HouseMessage("objection.give-too-far", giver=giver, taker=taker)
    if gift.card not in table.living[gift.giver].hand:
        return HouseMessage("objection.card-not-held", who=giver, card=_card(gift.card))
    return None


def _check_break(table: Position, attempt: Break) -> Message | None:
    grid, who = table.setup.grid, _who(table, table.actor)
    if attempt.planks not in table.planks:
        return HouseMessage("objection.no-planks", edge=grid.edge_name(attempt.planks))
    if (attempt.monster is None) == (table.phase is Phase.MONSTERS):
        return HouseMessage("objection.wrong-breaker")
    cell = table.acting.cell if attempt.monster is None else attempt.monster
    if cell not in attempt.planks:
        return HouseMessage(
            "objection.not-beside-planks", cell=grid.name(cell), edge=grid.edge_name(attempt.planks)
        )
    if attempt.monster is not None:
        return (
            HouseMessage("objection.monster-has-no-cards")
            if attempt.card
            else _check_monster(table, cell)
        )
    if not attempt.card:
        armed = table.acting.wields(facts.MELEE | facts.FIREARMS)
        return None if armed else HouseMessage("objection.no-weapon", who=who)
    if attempt.card != "grenade":
        return HouseMessage("objection.break-needs-grenade")
    if attempt.card not in table.acting.hand:
        return HouseMessage("objection.card-not-held", who=who, card=_card(attempt.card))
    return None


def _check_drive(table: Position) -> Message | None:
    if table.acting.cell not in table.setup.truck:
        return HouseMessage("objection.not-on-truck", who=_who(table, table.actor))
    if not table.setup.truck.isdisjoint(table.monsters):
        return HouseMessage("objection.monster-on-truck")
    return None if table.can_drive() else HouseMessage("objection.needs-key-and-petrol")
