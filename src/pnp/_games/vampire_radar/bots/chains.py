"""A breadth-first search over the chains of attacks and heals that the vampire can make in a turn.

The vampire uses it to choose a chain, and expert hunters use it to predict the vampire's reply.
"""

from dataclasses import dataclass
from functools import lru_cache, partial
from math import log
from typing import NamedTuple

from pnp._games.vampire_radar.bots.hiding import Hiding
from pnp._games.vampire_radar.bots.packed import CellVector
from pnp._games.vampire_radar.bots.public_state import PublicState
from pnp._games.vampire_radar.rules.actions import Hunter
from pnp._games.vampire_radar.rules.transitions import Pawns, after_attack, after_heal
from pnp._layouts.grid import Cell, Cells

NOBODY = 0  # This is the victim of a heal. The hunters' seats start at 1.
_VICTORY = 40  # Taking the last pawn is worth more than any chain that leaves one.


class Stop(NamedTuple):
    """One attack or heal of a chain."""

    cell: Cell
    victim: Hunter


class Chain(NamedTuple):
    """A chain that the search found. Chains compare by their value first."""

    value: float  # This includes how well the vampire can hide afterwards.
    stops: tuple[Stop, ...]
    moves_left: int
    cell: Cell  # The vampire stands here after the last stop.


@dataclass(slots=True)
class _Node:
    """A chain that is still to be valued and extended, with the pieces that it leaves."""

    stops: tuple[Stop, ...]
    reward: float
    cell: Cell
    moves_left: int
    hiding_costs: CellVector
    pawns: tuple[Pawns, ...]
    bats: Cells
    life: int


class ChainSearch:
    """Finds the vampire's chains in one castle, and values them by its weights."""

    def __init__(self, hiding: Hiding) -> None:
        self.hiding = hiding
        self._attack = lru_cache(8192)(partial(_attack, hiding))

    def search(
        self, state: PublicState, cell: Cell, moves: int, round_number: int, width: int
    ) -> list[Chain]:
        """Return the empty chain and then the others.

        Once `width` chains have been found, each is extended by one further stop at most.
        """
        hiding, weights = self.hiding, self.hiding.weights
        nodes = [
            _Node((), 0, cell, moves, hiding.costs(state), state.pawns, state.bats, state.life)
        ]
        chains = []
        for node in nodes:  # The list is the search's queue, and grows during this loop.
            stops, cell, moves = node.stops, node.cell, node.moves_left
            # The log-sum-exp of the destinations' negated costs says how well it can hide.
            safety = log(sum(hiding.odds_from_costs(node.hiding_costs, cell, moves)))
            safety = safety * (1 + weights.caution / node.life) / (1 + weights.sharpness)
            if stops:
                reward = node.reward
            else:
                reward = weights.quiet_turn - weights.quiet_turn_per_round * round_number
            chains.append(Chain(reward + weights.spare_move * moves + safety, stops, moves, cell))
            longer = self._extended(node, state.hands)
            nodes += longer[:1] if stops and len(nodes) > width else longer
        return chains

    def _extended(self, node: _Node, hands: tuple[int, ...]) -> list[_Node]:
        """Return each way to add one stop to the chain, with the attacks first."""
        hiding, weights, geometry = self.hiding, self.hiding.weights, self.hiding.geometry
        moves_to = geometry.destinations[node.moves_left][node.cell].moves_to_attack
        bats, life, longer = node.bats, node.life, []
        for index, pawns in enumerate(node.pawns):
            for to in pawns:
                if to not in moves_to:
                    continue
                stop, left, reward, saved = self._attack(index + 1, pawns, hands[index], to)
                everyone = (*node.pawns[:index], left, *node.pawns[index + 1 :])
                if not any(everyone):
                    reward += _VICTORY
                stops, total = (*node.stops, stop), node.reward + reward
                moves, costs = node.moves_left - moves_to[to], node.hiding_costs - saved
                longer.append(_Node(stops, total, to, moves, costs, everyone, bats, life))
        max_life = geometry.setup.max_life
        reward = weights.heal if life < max_life else weights.wasted_heal
        if (life < max_life or weights.wasted_heal) and not bats.isdisjoint(moves_to):
            for to in sorted(bats.intersection(moves_to)):
                bats_left, healed = after_heal(bats, life, max_life, to)
                saved = hiding.board_costs(bats, life) - hiding.board_costs(bats_left, healed)
                stops, total = (*node.stops, Stop(to, NOBODY)), node.reward + reward
                moves, costs = node.moves_left - moves_to[to], node.hiding_costs - saved
                longer.append(_Node(stops, total, to, moves, costs, node.pawns, bats_left, healed))
        return longer


def _attack(
    hiding: Hiding, victim: Hunter, pawns: Pawns, hand: int, cell: Cell
) -> tuple[Stop, Pawns, float, CellVector]:
    """Return an attack's stop, the victim's other pawns, the reward, and the hiding costs saved."""
    weights, plays_later = hiding.weights, victim > 1
    left, hand_left = after_attack(pawns, hand, cell)
    reward = weights.kill
    if not left:
        reward += weights.last_pawn + weights.lost_bullet * (hand - hand_left)
    before = hiding.hunter_costs(pawns, hand, plays_later)
    after = hiding.hunter_costs(left, hand_left, plays_later)
    return Stop(cell, victim), left, reward, before - after


def after_chain(state: PublicState, chain: Chain, max_life: int) -> PublicState:
    """Return the public state that a chain leaves."""
    pawns, hands, bats, life = list(state.pawns), list(state.hands), state.bats, state.life
    for cell, victim in chain.stops:
        if victim == NOBODY:
            bats, life = after_heal(bats, life, max_life, cell)
        else:
            index = victim - 1
            pawns[index], hands[index] = after_attack(pawns[index], hands[index], cell)
    return PublicState(tuple(pawns), tuple(hands), bats, life)
