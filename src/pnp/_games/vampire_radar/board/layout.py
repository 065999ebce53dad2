"""Defines a Vampire Radar board."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import Self

from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import Maze, edge
from pnp._layouts.layout import Layout, Setting

Starts = tuple[tuple[int, ...], ...]  # Each hunter has one cell for each pawn.
HOUSE_RULES = {"bullets": range(41), "life": range(1, 21), "max-life": range(1, 21)}
PAWNS_EACH = range(1, 9)


@dataclass(frozen=True, kw_only=True)
class Board(Layout):
    game = "vampire-radar"
    player_counts = facts.PLAYERS

    tiles: tuple[str, ...]  # Each square has one, and a gap has `GAP`.
    names: tuple[tuple[str, str], ...] = ()  # Each entry is a character and the user's name for it.
    pawns: tuple[Starts, ...] = ()  # This holds only the starts that the file gives.
    house_rules: tuple[tuple[str, int], ...] = ()

    def _plain_rules(self) -> dict[str, Setting]:
        return dict(self.house_rules)

    def _with_plain_rules(self, rules: Mapping[str, Setting]) -> Self:
        return replace(self, house_rules=tuple((k, rules[k]) for k in HOUSE_RULES if k in rules))

    def _usual(self, rule: str, players: int) -> Setting:
        most = max(self.life, facts.MAX_LIFE[players])
        return {"bullets": facts.BULLETS, "life": facts.LIFE, "max-life": most}[rule]

    def name_of(self, character: str) -> str:
        """Returns the user's name for one of `facts.CHARACTERS`, or an empty string."""
        return dict(self.names).get(character, "")

    def with_name(self, character: str, name: str) -> Self:
        names = dict(self.names) | {character: name}
        return replace(self, names=tuple((c, names[c]) for c in facts.CHARACTERS if names.get(c)))

    def inner_cells(self) -> list[int]:
        """Returns the cells that have a neighbour on every side."""
        return [cell for cell in self.grid.cells if not self.grid.on_rim(cell)]

    def vampire_starts(self) -> list[int]:
        """Returns the inner cells or, in a castle too narrow to have any, all but the corners."""
        return self.inner_cells() or [c for c in self.grid.cells if c not in self.grid.corners]

    def cells_with(self, kind: str) -> list[int]:
        return [cell for cell, tile in enumerate(self.tiles) if tile.startswith(kind)]

    def counts(self) -> Counter[str]:
        return Counter(kind_of(self.tiles[cell]) for cell in self.grid.cells)

    def walls(self) -> list[tuple[int, str]]:
        """Returns each wall tile's cell, and the side that its wall is on."""
        return [(cell, self.tiles[cell][-1]) for cell in self.cells_with("wall")]

    def maze(self) -> Maze:
        beyond = ((cell, self.grid.step(cell, side)) for cell, side in self.walls())
        return Maze(self.grid, (edge(cell, far) for cell, far in beyond if far is not None))

    def starts(self, hunters: int) -> Starts:
        corners = self.grid.corners
        usual = tuple(tuple(corners[i] for i in each) for each in facts.START_CORNERS[hunters])
        return next((given for given in self.pawns if len(given) == hunters), usual)

    @property
    def bullets(self) -> int:
        return dict(self.house_rules).get("bullets", facts.BULLETS)

    def hands(self, hunters: int) -> list[int]:
        """Returns how many bullets each hunter starts with."""
        share, over = divmod(self.bullets, hunters)
        return [share + (hunter < over) for hunter in range(hunters)]

    @property
    def life(self) -> int:
        return dict(self.house_rules).get("life", facts.LIFE)

    def max_life(self, players: int) -> int:
        return int(self.rule("max-life", players))

    def numbers(self) -> list[int]:
        """Returns the printed number of the tile on each square, which is 0 for a gap."""
        stock, extra = standard_numbers(), count(sum(facts.TILES.values()) + facts.SPARE_BLANKS + 1)
        numbers = [0] * len(self.tiles)
        for kind in facts.TILES:
            free = iter(stock[kind])
            for cell in self.cells_with(kind):
                numbers[cell] = next(free, None) or next(extra)
        return numbers


def kind_of(tile: str) -> str:
    return tile.partition("-")[0]


def standard_numbers() -> dict[str, range]:
    numbers, first = {}, 1
    for kind, tiles in facts.TILES.items():
        numbers[kind] = range(first, first + tiles + facts.SPARE_BLANKS * (kind == "blank"))
        first = numbers[kind].stop
    return numbers
