"""The vampire's raids: chains of attacks and heals, each valued with the hiding that follows it.

The vampire searches them to choose one, and expert hunters to see what a position invites.
"""

from math import log
from operator import mul

from pnp._games.vampire_radar.bots.hiding import Hiding
from pnp._games.vampire_radar.bots.maps import Map
from pnp._games.vampire_radar.bots.table import Table
from pnp._layouts.grid import Cell
from pnp._play.memory import remembering

# For each stop, the cell and who loses a pawn there: a hunter's seat, or BAT.
Stops = tuple[tuple[Cell, int], ...]
BAT = 0
Raid = tuple[float, Stops, int]  # its worth, its stops, and the moves left after them

_VICTORY = 40  # worth more than any raid that leaves a pawn


class Raider:
    def __init__(self, hiding: Hiding) -> None:
        self.hiding = hiding
        self._loss = remembering(8192, self._find_loss)

    def search(
        self, table: Table, cell: Cell, moves: int, round_number: int, effort: int
    ) -> list[Raid]:
        """The first has no stops. After `effort` raids, each is lengthened in one way only."""
        hiding, atlas, weights = self.hiding, self.hiding.atlas, self.hiding.weights
        waiting, most = weights.unseen - weights.urge * round_number, atlas.setup.max_life
        raids: list[Raid] = []
        # Stops, their booty, the cell and moves that they leave, the costs of hiding, the table.
        found: list[tuple[Stops, float, Cell, int, Map, Table]]
        found = [((), 0, cell, moves, hiding.costs(table), table)]
        for stops, booty, cell, moves, costs, (pawns, hands, bats, life) in found:  # it grows
            ends = atlas.end_pickers[moves][cell](costs.to_bytes(atlas.size, "little"))
            odds = map(mul, map(hiding.odds_of_cost, ends), hiding.strides[moves][cell])
            safety = log(sum(odds)) * (1 + weights.caution / life) / (1 + weights.choosy)
            gain = (booty if stops else waiting) + weights.spare_move * moves
            raids.append((gain + safety, stops, moves))
            tolls, before = atlas.tolls[moves][cell], len(found)
            for index, squad in enumerate(pawns):
                for to in squad:
                    if to in tolls:
                        rest, relief, prize = self._loss(squad, hands[index], index > 0, to)
                        others = (*pawns[:index], rest, *pawns[index + 1 :])
                        if not rest and not any(others):
                            prize += _VICTORY
                        longer, left = (*stops, (to, index + 1)), moves - tolls[to]
                        after = others, hands, bats, life
                        found.append((longer, booty + prize, to, left, costs - relief, after))
            if (life < most or weights.stepping_stone) and not bats.isdisjoint(tolls):
                healed = min(life + 1, most)
                prize = weights.heal if life < most else weights.stepping_stone
                for to in sorted(bats.intersection(tolls)):
                    after = pawns, hands, bats - {to}, healed
                    relief = hiding.ground(bats, life) - hiding.ground(after[2], healed)
                    longer, left = (*stops, (to, BAT)), moves - tolls[to]
                    found.append((longer, booty + prize, to, left, costs - relief, after))
            if stops and before > effort:
                del found[before + 1 :]
        return raids

    def _find_loss(
        self, squad: tuple[Cell, ...], hand: int, is_later: bool, pawn: Cell
    ) -> tuple[tuple[Cell, ...], Map, float]:
        """The hunter's other pawns, the costs that go with this one, and what it is worth."""
        weights, threat, at = self.hiding.weights, self.hiding.threat, squad.index(pawn)
        rest = squad[:at] + squad[at + 1 :]
        prize = weights.kill + (0 if rest else weights.last_pawn + weights.disarm * hand)
        return rest, threat(squad, hand, is_later) - threat(rest, hand, is_later), prize


def after_raid(table: Table, stops: Stops, max_life: int) -> Table:
    pawns, hands, bats, life = list(table[0]), list(table[1]), table[2], table[3]
    for cell, seat in stops:
        if seat == BAT:
            bats, life = bats - {cell}, min(life + 1, max_life)
        else:
            squad = pawns[seat - 1]
            at = squad.index(cell)
            pawns[seat - 1] = squad[:at] + squad[at + 1 :]
            if len(squad) == 1:
                hands[seat - 1] = 0
    return tuple(pawns), tuple(hands), bats, life
