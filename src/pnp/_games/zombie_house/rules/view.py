"""What one seat knows, and the actions that this leaves it. All seats know the same."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import (
    DRIVE,
    END,
    FIGHT,
    FIRST_AID,
    SPIN,
    Action,
    Break,
    Event,
    Give,
    Move,
    Seat,
    Use,
)
from pnp._games.zombie_house.rules.position import Phase, Position, sure_weapon
from pnp._games.zombie_house.rules.setup import Setup


class View(NamedTuple):
    seat: Seat
    table: Position
    events: Sequence[Event]

    @property
    def setup(self) -> Setup:
        return self.table.setup

    @property
    def legal(self) -> list[Action]:
        return legal_actions(self.table) if self.seat == self.table.actor else []


def legal_actions(table: Position) -> list[Action]:
    phase = table.phase
    if table.ending:
        return []
    if phase is Phase.MONSTERS:
        idle = table.idle_monsters()
        breaks = [Break(pair, monster=cell) for cell in idle for pair in table.planks_beside(cell)]
        return [END, SPIN, *breaks] if idle else [END]
    if phase is Phase.PROWL:
        return [
            END,
            *(move for cell in table.idle_monsters() for move in table.monster_moves(cell)),
        ]
    if phase is Phase.MOVE:
        return _moves(table)
    if phase is Phase.LAST_BITE:
        return [FIRST_AID, END]
    character, actions = table.acting, _gifts(table)
    in_fight = phase in (Phase.FIGHT, Phase.FLEE)
    if "first-aid" in character.hand and (in_fight or table.actor == table.turn):
        actions.append(FIRST_AID)
    if phase is Phase.FLEE:
        return [*actions, SPIN]
    if phase is Phase.FIGHT:
        weapon = sure_weapon(table.monsters[character.cell])
        return [*actions, FIGHT, *([Use(weapon)] if weapon in character.hand else [])]
    if table.can_drive():
        actions.append(DRIVE)
    if phase is Phase.AFTER or character.cell in table.setup.truck:
        actions.append(END)
    if phase is Phase.START:
        actions += [SPIN, *plank_breaks(table)]
    return actions


def plank_breaks(table: Position) -> list[Break]:
    character = table.acting
    means = [""] if character.wields(facts.MELEE | facts.FIREARMS) else []
    if "grenade" in character.hand:
        means.append("grenade")
    return [Break(pair, card) for card in means for pair in table.planks_beside(character.cell)]


def _moves(table: Position) -> list[Action]:
    """Each way, with every choice of planks to lay on it."""
    actions: list[Action] = list(table.moves)
    if held := table.acting.hand.count("planks"):
        for move in table.moves:
            passed = table.setup.walks.openings_on(move.path)
            for count in range(1, held + 1):
                actions += [Move(move.path, laid) for laid in combinations(passed, count)]
    return actions


def _gifts(table: Position) -> list[Action]:
    """Either way, between a neighbour and the character whose turn it is."""
    seat = table.actor
    if seat != table.turn:
        return []
    return [
        Give(card, giver, taker)
        for other in table.neighbours(seat)
        for giver, taker in ((seat, other), (other, seat))
        for card in dict.fromkeys(table.living[giver].hand)
    ]
