"""Draws moves in a corner of a house, for the pictures in the rules."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from pnp._base.words import Words
from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed
from pnp._draw.shapes import arrow, box, disc, line, path
from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.print import walls
from pnp._games.zombie_house.print.artwork import character_art, character_colour
from pnp._games.zombie_house.print.card_faces import card_face
from pnp._games.zombie_house.print.cards import card_back
from pnp._games.zombie_house.print.icons import card_icon
from pnp._games.zombie_house.print.style import CARD, CARD_EDGE, CELL, PALETTE
from pnp._games.zombie_house.print.tokens import laid_plank
from pnp._layouts.grid import Cell, Edge, Grid, edge
from pnp._press.flow import GREY
from pnp._press.maps import middle

_LAWN, _FLOOR = "#eaf5e2", "#fff6e4"


def cells(grid: Grid, names: str) -> list[Cell]:
    return [grid.find(name) or 0 for name in names.split()]


def corner(house: House, rows: Sequence[str], door: str, window: str) -> House:
    """Returns a small plan with this house's cards, characters and rules."""
    grid = Grid(len(rows[0]), len(rows))
    return replace(
        house,
        grid=grid,
        marks="".join(rows),
        doors=(edge(*cells(grid, door)),),
        windows=(edge(*cells(grid, window)),),
        rooms=(),
        labels=(),
        stairs=(),
        cards=None,
    )


def _blank_card(side: float) -> Drawing:
    return Shape(box(0, 0, side, side, side / 16), CARD_EDGE, INK, 0.2)


def whole_card(house: House, card: str, side: float, words: Words) -> Drawing:
    """Draws a card as it lies on the table. Without a name, it lies face down."""
    face = card_face(house, card, side, words) if card else card_back(side)
    return Group([_blank_card(side), face])


def pawn(house: House, character: str, side: float, words: Words) -> Drawing:
    """Draws a character on a disc, facing the way in which the text runs."""
    ring = Shape(disc(side / 2, side / 2, side / 2), character_colour(house, character), INK, 0.3)
    art = Art(character_art(house, character), 0, 0, side, side, ring)
    return Group([ring, Group([art], (-1, 0, 0, 1, side, 0)) if words.rtl else art])


class Diagram:
    """Draws things on a small plan. For right-to-left text, the plan is mirrored."""

    def __init__(self, plan: House, words: Words, cell: float) -> None:
        self._plan, self._words, self._cell = plan, words, cell
        self.width, self.height = plan.grid.width * cell, plan.grid.height * cell

    def _middle(self, at: Cell) -> tuple[float, float]:
        x, y = middle(self._plan.grid, at, self._cell)
        return self.width - x if self._words.rtl else x, y

    def _from_board(self, items: Iterable[Drawing]) -> Drawing:
        scale = self._cell / CELL
        across, left = (-scale, self.width) if self._words.rtl else (scale, 0)
        return Group(list(items), (across, 0, 0, scale, left, 0))

    def on_cell(self, at: Cell, drawing: Drawing, side: float) -> Drawing:
        x, y = self._middle(at)
        return placed([drawing], x - side / 2, y - side / 2)

    def card(self, at: Cell, card: str = "") -> Drawing:
        side = self._cell * CARD
        if not card:
            return self.on_cell(at, whole_card(self._plan, "", side, self._words), side)
        # At this size a card's frame and badges would hide its picture.
        picture = card_icon(self._plan, card, side * 0.05, side * 0.05, side * 0.9, self._words)
        return self.on_cell(at, Group([_blank_card(side), picture]), side)

    def pawn(self, at: Cell, character: str) -> Drawing:
        side = self._cell * 0.82
        return self.on_cell(at, pawn(self._plan, character, side, self._words), side)

    def planks(self, pair: Edge) -> Drawing:
        marker = placed([laid_plank(CELL * CARD, 11)], CELL * (1 - CARD) / 2, -5.5)
        return self._from_board([walls.on_edge(self._plan, pair, marker)])

    def steps(self, walk: Sequence[Cell]) -> Iterator[Drawing]:
        """Yields an arrow for each step, across the line between its two cells."""
        for (x, y), (to_x, to_y) in pairwise(map(self._middle, walk)):
            a, b = ((x + (to_x - x) * t, y + (to_y - y) * t) for t in (0.34, 0.64))
            yield Shape(path([a, b]), None, WHITE, self._cell / 7)
            yield arrow(a, b, PALETTE.accent, self._cell / 15)

    def showing(self, items: Iterable[Drawing]) -> Drawing:
        """Draws the plan in a frame, with these things on it."""
        plan, side = self._plan, self._cell
        ground: list[Drawing] = []
        for at in plan.grid.cells:
            floor = Shape(box(0, 0, side, side), _LAWN if plan.marks[at] == YARD else _FLOOR)
            ground.append(self.on_cell(at, floor, side))
        ground += [
            line((x * side, 0), (x * side, self.height), GREY, 0.15) for x in range(plan.grid.width)
        ]
        ground += [
            line((0, y * side), (self.width, y * side), GREY, 0.15) for y in range(plan.grid.height)
        ]
        frame = box(0, 0, self.width, self.height)
        inside = Group([*ground, self._from_board(walls.structure(plan)), *items], clip=frame)
        return Group([inside, Shape(frame, None, PALETTE.dark, 0.3)])
