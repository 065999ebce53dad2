"""Explains why an action is illegal. Each check returns the broken rule, or None."""

from collections import Counter
from itertools import pairwise

from pnp._base.words import Message
from pnp._games.zombie_house.messages import HouseMessage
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
from pnp._games.zombie_house.rules.position import Phase, Position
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


def check_action(position: Position, action: Action) -> Message | None:
    kinds, objection_id = _PHASES[position.phase]
    if not isinstance(action, kinds):
        return HouseMessage(objection_id, who=_who(position, position.actor))
    if isinstance(action, Move):
        return (
            _check_monster_move(position, action)
            if position.phase is Phase.PROWL
            else _check_character_move(position, action)
        )
    if isinstance(action, Use):
        return _check_use(position, action)
    if isinstance(action, Give):
        return _check_give(position, action)
    if isinstance(action, Break):
        return _check_break(position, action)
    if isinstance(action, Drive):
        return _check_drive(position)
    if (
        isinstance(action, Spin)
        and position.phase is Phase.MONSTERS
        and not position.idle_monsters()
    ):
        return HouseMessage("objection.no-monster-left")
    stays_put = isinstance(action, End) and position.phase is Phase.START
    if stays_put and position.acting.cell not in position.setup.truck:
        return HouseMessage("objection.must-move", who=_who(position, position.actor))
    return None


def _who(position: Position, seat: Seat) -> str:
    """Returns the name of a seat's character."""
    return position.setup.called(position.everyone()[seat].name)


def _card(position: Position, card: Card) -> str:
    return position.setup.cards.types[card].mentioned


def _check_path(position: Position, path: Path) -> Message | None:
    """Checks the rules of movement that hold for characters and monsters alike."""
    setup, name = position.setup, position.setup.grid.name
    if len(path) < 2:
        return HouseMessage("objection.empty-move")
    for here, there in pairwise(path):
        if setup.grid.distance(here, there) != 1 and there not in setup.exits[here]:
            return HouseMessage("objection.not-adjacent", there=name(there), here=name(here))
        if there not in setup.exits[here]:
            return HouseMessage("objection.wall", here=name(here), there=name(there))
        if edge(here, there) in position.planks:
            return HouseMessage("objection.planks-in-way", here=name(here), there=name(there))
    if again := [cell for at, cell in enumerate(path) if cell in path[:at]]:
        return HouseMessage("objection.revisit", cell=name(again[0]))
    return _check_straight(setup, path) if setup.house.moves == "straight" else None


def _check_straight(setup: Setup, path: Path) -> Message | None:
    on_foot = [step for step in pairwise(path) if edge(*step) not in setup.house.stairs]
    if any(step not in on_foot for step in pairwise(path[:-1])):
        return HouseMessage("objection.straight-ends-on-stairs")
    if len({b - a for a, b in on_foot}) > 1:
        return HouseMessage("objection.must-go-straight")
    return None


def _wrong_length(path: Path, most: int, too_short: Message) -> Message:
    """Returns the objection to a path that is known to be too long or too short."""
    steps = len(path) - 1
    if steps > most:
        return HouseMessage("objection.too-many-steps", most=most, steps=steps)
    return too_short


def _check_character_move(position: Position, move: Move) -> Message | None:
    character, name, path = position.acting, position.setup.grid.name, move.path
    who, obstacles = _who(position, position.actor), position.obstacles_to_characters()
    if path[:1] != (character.cell,):
        return HouseMessage("objection.wrong-start", cell=name(character.cell), who=who)
    if fault := _check_path(position, path):
        return fault
    if halts := [cell for cell in path[1:-1] if cell in obstacles.halts]:
        monster = position.monsters.get(halts[0])
        what = _card(position, monster) if monster else HouseMessage("objection.face-down-card")
        return HouseMessage("objection.cannot-pass", what=what, cell=name(halts[0]))
    if path[-1] in obstacles.no_stopping:
        return HouseMessage("objection.cell-taken", cell=name(path[-1]))
    if Move(path) not in position.moves:
        most = position.steps + character.traits.steps
        return _wrong_length(path, most, HouseMessage("objection.character-stops-early"))
    if move.victim is not None:
        return HouseMessage("objection.victim-of-character")
    passed = position.setup.walks.openings_on(path)
    if move.planks != tuple(pair for pair in passed if pair in move.planks):
        return HouseMessage("objection.planks-off-path")
    if len(move.planks) > (held := character.count(position.setup.cards.barricades)):
        return HouseMessage("objection.too-few-planks", who=who, held=held, laid=len(move.planks))
    return None


def _check_monster(position: Position, cell: int) -> Message | None:
    """Checks that a monster stands on the cell and has not yet moved in this round."""
    if cell not in position.monsters:
        return HouseMessage("objection.no-monster", cell=position.setup.grid.name(cell))
    if cell in position.moved:
        return HouseMessage("objection.monster-has-moved", cell=position.setup.grid.name(cell))
    return None


def _check_monster_move(position: Position, move: Move) -> Message | None:
    name, path, pawns = position.setup.grid.name, move.path, position.pawns()
    if fault := _check_path(position, path) or _check_monster(position, path[0]):
        return fault
    if halts := [cell for cell in path[1:-1] if cell in pawns]:
        return HouseMessage("objection.monster-must-stop", cell=name(halts[0]))
    if path[-1] in position.monsters:
        return HouseMessage("objection.monster-on-monster", cell=name(path[-1]))
    victims = [each.victim for each in position.monster_moves(path[0]) if each.path == path]
    if not victims:
        too_short = HouseMessage("objection.monster-stops-early")
        return _wrong_length(path, position.monster_steps(path[0]), too_short)
    if move.planks:
        return HouseMessage("objection.monster-lays-planks")
    if move.victim not in victims:
        if victims == [None]:
            return HouseMessage("objection.no-victim", cell=name(path[-1]))
        return HouseMessage("objection.wrong-victim", cell=name(path[-1]), seats=victims)
    return None


def _check_use(position: Position, use: Use) -> Message | None:
    cards, card = position.setup.cards, _card(position, use.card)
    if not position.acting.wields(frozenset({use.card})):
        return HouseMessage(
            "objection.card-not-held", who=_who(position, position.actor), card=card
        )
    if use.card in cards.healing:
        if position.phase is Phase.AFTER and position.actor != position.turn:
            return HouseMessage("objection.first-aid-out-of-turn", card=card)
        return None
    if use.card not in cards.weapons - cards.spin_weapons:
        return HouseMessage("objection.card-not-playable", card=card)
    if position.phase is not Phase.FIGHT:
        return HouseMessage("objection.not-in-fight", card=card)
    if use.card not in cards.sure_weapons[monster := position.foe.id]:
        return HouseMessage("objection.wrong-weapon", card=card, monster=_card(position, monster))
    return None


def _check_give(position: Position, gift: Give) -> Message | None:
    seats = gift.giver, gift.taker
    if gift.giver == gift.taker or not all(seat in position.living for seat in seats):
        return HouseMessage("objection.give-needs-two")
    if position.turn not in seats or position.actor != position.turn:
        return HouseMessage("objection.give-out-of-turn")
    giver, taker = (_who(position, seat) for seat in seats)
    if gift.taker not in position.neighbours(gift.giver):
        return HouseMessage("objection.give-too-far", giver=giver, taker=taker)
    if gift.card not in position.living[gift.giver].hand:
        return HouseMessage("objection.card-not-held", who=giver, card=_card(position, gift.card))
    return None


def _check_break(position: Position, attempt: Break) -> Message | None:
    grid, who = position.setup.grid, _who(position, position.actor)
    if attempt.planks not in position.planks:
        return HouseMessage("objection.no-planks", edge=grid.edge_name(attempt.planks))
    if (attempt.monster is None) == (position.phase is Phase.MONSTERS):
        return HouseMessage("objection.wrong-breaker")
    cell = position.acting.cell if attempt.monster is None else attempt.monster
    if cell not in attempt.planks:
        return HouseMessage(
            "objection.not-beside-planks", cell=grid.name(cell), edge=grid.edge_name(attempt.planks)
        )
    if attempt.monster is not None:
        return (
            HouseMessage("objection.monster-has-no-cards")
            if attempt.card
            else _check_monster(position, cell)
        )
    if not attempt.card:
        armed = position.acting.wields(position.setup.cards.spin_weapons)
        return None if armed else HouseMessage("objection.no-weapon", who=who)
    if attempt.card not in position.setup.cards.explosives:
        return HouseMessage("objection.break-needs-grenade", card=_card(position, attempt.card))
    if not position.acting.wields(frozenset({attempt.card})):
        return HouseMessage("objection.card-not-held", who=who, card=_card(position, attempt.card))
    return None


def _check_drive(position: Position) -> Message | None:
    if position.acting.cell not in position.setup.truck:
        return HouseMessage("objection.not-on-truck", who=_who(position, position.actor))
    if not position.setup.truck.isdisjoint(position.monsters):
        return HouseMessage("objection.monster-on-truck")
    if position.waits_for_friends():
        late = [_who(position, seat) for seat in position.living if seat not in position.aboard()]
        return HouseMessage("objection.leaves-friends", who=late)
    cards = position.setup.cards
    needed = [_card(position, card) for card in cards.types if card in cards.escape_items]
    return None if position.can_drive() else HouseMessage("objection.needs-items", cards=needed)
