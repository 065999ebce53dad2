"""Defines what a seat knows, and which actions are legal. All seats know the same."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from pnp._games.zombie_house.rules.actions import (
    DRIVE,
    END,
    FIGHT,
    SPIN,
    Action,
    Break,
    Event,
    Give,
    Move,
    Seat,
    Use,
)
from pnp._games.zombie_house.rules.position import Phase, Position
from pnp._games.zombie_house.rules.setup import Setup


class View(NamedTuple):
    seat: Seat
    position: Position
    events: Sequence[Event]

    @property
    def setup(self) -> Setup:
        return self.position.setup

    @property
    def legal(self) -> list[Action]:
        return legal_actions(self.position) if self.seat == self.position.actor else []


def legal_actions(position: Position) -> list[Action]:
    phase = position.phase
    if position.ending:
        return []
    if phase is Phase.MONSTERS:
        idle = position.idle_monsters()
        breaks = [
            Break(pair, monster=cell) for cell in idle for pair in position.planks_beside(cell)
        ]
        return [END, SPIN, *breaks] if idle else [END]
    if phase is Phase.PROWL:
        return [
            END,
            *(move for cell in position.idle_monsters() for move in position.monster_moves(cell)),
        ]
    if phase is Phase.MOVE:
        return _moves(position)
    character, cards = position.acting, position.setup.cards
    healing = map(Use, character.among(cards.healing))
    if phase is Phase.LAST_BITE:
        return [*healing, END]
    actions = _gifts(position)
    if phase in (Phase.FIGHT, Phase.FLEE) or position.actor == position.turn:
        actions += healing
    if phase is Phase.FLEE:
        return [*actions, SPIN]
    if phase is Phase.FIGHT:
        return [*actions, FIGHT, *map(Use, character.among(cards.sure_weapons[position.foe.id]))]
    if position.can_drive():
        actions.append(DRIVE)
    if phase is Phase.AFTER or character.cell in position.setup.truck:
        actions.append(END)
    if phase is Phase.START:
        actions += [SPIN, *plank_breaks(position)]
    return actions


def plank_breaks(position: Position) -> list[Break]:
    """Returns the ways in which the acting character can attack the planks beside it."""
    character, cards = position.acting, position.setup.cards
    means = [""] if character.wields(cards.spin_weapons) else []
    means += character.among(cards.explosives)
    return [Break(pair, card) for card in means for pair in position.planks_beside(character.cell)]


def _moves(position: Position) -> list[Action]:
    """Returns each path that the spin allows, with every choice of planks to lay on it."""
    actions: list[Action] = list(position.moves)
    if held := position.acting.count(position.setup.cards.barricades):
        for move in position.moves:
            passed = position.setup.walks.openings_on(move.path)
            for count in range(1, held + 1):
                actions += [Move(move.path, laid) for laid in combinations(passed, count)]
    return actions


def _gifts(position: Position) -> list[Action]:
    """Returns every handover, in either direction, between the turn's character and a neighbour."""
    seat = position.actor
    if seat != position.turn:
        return []
    return [
        Give(card, giver, taker)
        for other in position.neighbours(seat)
        for giver, taker in ((seat, other), (other, seat))
        for card in dict.fromkeys(position.living[giver].hand)
    ]
