"""The expert vampire's odds: it plays the hunters' next round in its head before it hides."""

from collections.abc import Container, Sequence
from math import exp

from pnp._games.vampire_radar.bots.atlas import Atlas
from pnp._games.vampire_radar.bots.belief import Belief, suspects
from pnp._games.vampire_radar.bots.hiding import Hiding, Odds
from pnp._games.vampire_radar.bots.table import Table
from pnp._layouts.grid import Cell

# Cells that the hunters cannot yet tell apart, with their odds.
Group = Sequence[tuple[Cell, float]]

_WORTH_A_BULLET = 100  # a shot's chance, out of 255
_THOUGHTS = 3


class WaryHiding(Hiding):
    """Bends the plain odds away from the cells where hunters who knew those would hit."""

    def __init__(self, plain: Hiding) -> None:
        super().__init__(plain.atlas, plain.weights)
        self.ground, self.threat, self.stalking = plain.ground, plain.threat, plain.stalking

    def _bent(self, table: Table, cells: Sequence[Cell], odds: Odds) -> Odds:
        plain = list(zip(cells, odds, strict=True))
        return [chance for _, chance in self._wary(table, plain, plain)]

    def second_thoughts(self, table: Table, odds: Odds, belief: Belief) -> Odds:
        warier, expected = list(odds), list(suspects(belief))
        for cell, chance in self._wary(table, [(c, odds[c]) for c, _ in expected], expected):
            warier[cell] = chance
        return warier

    def _wary(self, table: Table, plain: Group, expected: Group) -> Group:
        """Each thought answers hunters who have seen through all the thoughts before it."""
        weights, life = self.weights, table[3]
        struck, lethal, decoy = weights.struck, weights.lethal, weights.decoy
        gains, guess = {cell: 0.0 for cell, _ in expected}, expected
        for thoughts in range(1, _THOUGHTS + 1):
            hits, misses = volley(self.atlas, table, guess)
            for c in gains:
                gains[c] += decoy * misses[c] - struck * hits[c] - lethal * (hits[c] >= life)
            bent = expected if thoughts < _THOUGHTS else plain
            guess = [(cell, odds * exp(gains[cell] / thoughts)) for cell, odds in bent]
        return guess


def volley(atlas: Atlas, table: Table, expected: Group) -> tuple[list[int], list[int]]:
    """The hits and the misses for each cell, from simple hunters who expect these odds.

    Each reads a radar if it is unsure and has one beside it, and then takes its best shot.
    """
    hits, misses, groups = [0] * len(atlas.dots), [0] * len(atlas.dots), [expected]
    found: list[Cell] = []  # each in a group of its own
    for pawns, hand in zip(table[0], table[1], strict=True):
        radars = [radar for pawn in pawns for radar in atlas.radars_beside[pawn]]
        if not (hand or radars):
            continue
        for cell in found:
            hits[cell] += _sure_hits(atlas, cell, pawns, hand, False)
        before, groups = groups, []
        for group in before:
            rings, posts = _read(atlas, radars, group, pawns)
            has_stepped = posts is not pawns
            for ring in rings:
                if len(ring) == 1:
                    found.append(cell := ring[0][0])
                    hits[cell] += _sure_hits(atlas, cell, posts, hand, has_stepped)
                    continue
                line, shots = _fire(atlas, ring, posts, hand, has_stepped)
                if not shots:
                    groups.append(ring)
                    continue
                inside, outside = [], []
                for pair in ring:
                    if pair[0] in line:
                        hits[pair[0]] += shots
                        inside.append(pair)
                    else:
                        misses[pair[0]] += 1
                        outside.append(pair)
                groups += (inside, outside) if outside else (inside,)
    return hits, misses


def _read(
    atlas: Atlas, radars: list[Cell], group: Group, pawns: tuple[Cell, ...]
) -> tuple[Sequence[Group], tuple[Cell, ...]]:
    """The group as the best of these radars splits it, and the cells to fire from after that."""
    best, posts = [group], pawns
    for radar in radars:
        if len(best) == len(group):
            break
        readings = atlas.readings[radar]
        rings: dict[int, list[tuple[Cell, float]]] = {}
        for pair in group:
            rings.setdefault(readings[pair[0]], []).append(pair)
        if len(rings) > len(best):
            best, posts = list(rings.values()), (*pawns, radar)
    return best, posts


def _sure_hits(
    atlas: Atlas, cell: Cell, posts: tuple[Cell, ...], hand: int, has_stepped: bool
) -> int:
    """Of a hunter who knows the cell."""
    if not hand or atlas.in_cover[cell].isdisjoint(posts):
        return 0
    if atlas.in_sight[cell].isdisjoint(posts):
        return not has_stepped
    return 1 if has_stepped or hand == 1 else 2


def _fire(
    atlas: Atlas, group: Group, posts: tuple[Cell, ...], hand: int, has_stepped: bool
) -> tuple[Container[Cell], int]:
    """The best line of fire, and the shots along it if the first one hits; 0 to hold fire."""
    if not hand:
        return (), 0
    standing = 1 if has_stepped or hand == 1 else 2
    scale = 255 / sum([odds for _, odds in group])
    hit_from, packed, together = atlas.in_sight if has_stepped else atlas.in_cover, 0, 0
    for cell, odds in group:
        if not hit_from[cell].isdisjoint(posts):
            together += (chance := int(odds * scale))
            packed += chance * atlas.shots_at[cell]
    if together < _WORTH_A_BULLET:
        return (), 0
    chances, shots = packed.to_bytes(atlas.size, "little"), atlas.shots_of(posts)
    best = max(choice := shots.standing(chances))
    if has_stepped or (hand > 1 and best >= _WORTH_A_BULLET):
        post, side = divmod(choice.index(best), 4)
        return atlas.lines[4 * posts[post] + side], standing * (best >= _WORTH_A_BULLET)
    best = max(choice := shots.any(chances))
    return atlas.lines[shots.numbers[choice.index(best)]], best >= _WORTH_A_BULLET
