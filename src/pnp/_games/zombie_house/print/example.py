"""Draws an example round. It is legal under every house rule, and a test plays it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pnp._base.words import Words
from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Outline, Shape, placed
from pnp._draw.shapes import arrow, box, disc, path
from pnp._draw.text import Block
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import picture, walls
from pnp._games.zombie_house.print.cards import card_back, card_face
from pnp._games.zombie_house.print.figures import as_card
from pnp._games.zombie_house.print.spinner import SECTOR_COLOURS
from pnp._games.zombie_house.print.style import CARD, CELL, CHARACTER_COLOURS, THEME
from pnp._games.zombie_house.print.tokens import laid_plank
from pnp._games.zombie_house.print.variants import describe
from pnp._layouts.grid import Grid, edge
from pnp._press.flow import Typesetter, stack
from pnp._press.maps import middle


class ExampleTurn(NamedTuple):
    mover: str  # This is a character or a monster.
    walks: tuple[str, ...]  # Each walk lists its cells, from the one that is left.
    spins: tuple[str, ...]
    planks: str = ""


ROWS = ("...KKK", "...KKK", "...KKK")
WINDOW, DOOR = "C1 D1", "C3 D3"
PAWNS = {"max": "A1", "sasha": "A2", "nastya": "F3"}
CARDS = {"E1": "axe", "C2": "zombie", "E3": "hound"}
TURNS = (
    ExampleTurn("max", ("A1 B1 C1 D1 E1",), ("swords",)),
    ExampleTurn("sasha", ("A2 B2 C2",), ("target", "teeth", "target", "swords")),
    ExampleTurn("nastya", ("F3 E3", "E3 D3 C3 B3"), ("runner", "runner", "swords"), DOOR),
    ExampleTurn("hound", ("E3 E2 E1",), ("runner", "swords")),
)
# This move has turns, and is shown where those are allowed.
DETOUR, IN_THE_WAY = "B2 B1 C1 D1 D2", "C2"

_GRID = Grid(len(ROWS[0]), len(ROWS))
_RED = "#d6203a"


class _ExampleHouse:
    """The corner of a house in which the round is played. For right-to-left text it is mirrored."""

    def __init__(self, words: Words, cell: float) -> None:
        self.words, self.cell = words, cell
        self.house = House(
            grid=_GRID,
            marks="".join(row[::-1] if words.rtl else row for row in ROWS),
            rooms=(("K", "living-room"),),
            doors=(edge(*self.cells(DOOR)),),
            windows=(edge(*self.cells(WINDOW)),),
        )
        self.plan = Group(picture.drawn(self.house, furnished=False), key=f"example-{words.rtl}")

    def cells(self, names: str) -> list[int]:
        places = (_GRID.xy(_GRID.find(name) or 0) for name in names.split())
        return [y * _GRID.width + (_GRID.width - 1 - x if self.words.rtl else x) for x, y in places]

    def middle(self, name: str) -> tuple[float, float]:
        return middle(_GRID, self.cells(name)[0], self.cell)

    def ground(self) -> Drawing:
        return placed([self.plan], scale=self.cell / CELL)

    def card(self, name: str, card: str = "") -> Drawing:
        side, (x, y) = self.cell * CARD, self.middle(name)
        face = card_face(card, side, self.words) if card else card_back(side)
        return placed([as_card(face, side)], x - side / 2, y - side / 2)

    def pawn(self, name: str, character: str) -> Drawing:
        (x, y), radius = self.middle(name), self.cell * 0.41
        ring = Shape(disc(x, y, radius), CHARACTER_COLOURS[character], INK, 0.3)
        art = Art(character, x - radius, y - radius, 2 * radius, 2 * radius, ring)
        return Group([ring, Group([art], (-1, 0, 0, 1, 2 * x, 0)) if self.words.rtl else art])

    def planks(self, names: str) -> Drawing:
        marker = placed([laid_plank(CELL * CARD, 11)], CELL * (1 - CARD) / 2, -5.5)
        laid = walls.on_edge(self.house, edge(*self.cells(names)), marker)
        return placed([laid], scale=self.cell / CELL)

    def steps(self, walk: str) -> Iterator[Drawing]:
        """Yields an arrow for each step, across the line between its two cells."""
        for (x, y), (to_x, to_y) in pairwise(map(self.middle, walk.split())):
            a, b = ((x + (to_x - x) * t, y + (to_y - y) * t) for t in (0.33, 0.7))
            yield Shape(path([a, b]), None, WHITE, self.cell / 7)
            yield arrow(a, b, _RED, self.cell / 15)


def _pictures(scene: _ExampleHouse) -> Iterator[Drawing]:
    """Yields a picture of each turn, with where the mover began and the cards it revealed."""
    pawns, hidden, face_up, planks = dict(PAWNS), dict(CARDS), dict[str, str](), list[Drawing]()
    for turn in TURNS:
        ends = [walk.split()[-1] for walk in turn.walks]
        found = {cell: hidden.pop(cell) for cell in ends if cell in hidden}
        planks += [scene.planks(turn.planks)] if turn.planks else []
        yield Group(
            [
                scene.ground(),
                *(scene.card(cell) for cell in hidden),
                *(scene.card(cell, card) for cell, card in (face_up | found).items()),
                *planks,
                *(scene.pawn(cell, character) for character, cell in pawns.items()),
                *(step for walk in turn.walks for step in scene.steps(walk)),
            ]
        )
        if turn.mover in pawns:
            pawns[turn.mover] = ends[-1]
        face_up |= {cell: card for cell, card in found.items() if cell != ends[-1]}


def _framed(drawing: Drawing, frame: Outline) -> Drawing:
    return Group([Group([drawing], clip=frame), Shape(frame, None, THEME.dark, 0.3)])


def _spins(spins: tuple[str, ...], side: float) -> Drawing:
    """Draws the spinner's results, one under another."""
    items: list[Drawing] = []
    for n, sector in enumerate(spins):
        plate = Shape(
            disc(side / 2, (n + 0.5) * side, side * 0.46), SECTOR_COLOURS[sector], INK, 0.2
        )
        items += [
            plate,
            Art(sector, side * 0.16, (n + 0.16) * side, side * 0.68, side * 0.68, plate),
        ]
    return Group(items)


def turning_move(setter: Typesetter) -> Block:
    """Draws a move that turns to get around a card."""
    cell = 10.0
    scene, frame = _ExampleHouse(setter.words, cell), box(0, 0, _GRID.width * cell, 2 * cell)
    mover = scene.pawn(DETOUR.split()[0], "nadya")
    items = [scene.ground(), scene.card(IN_THE_WAY), mover, *scene.steps(DETOUR)]
    caption = setter.words("example.move")
    return setter.figure(_framed(Group(items), frame), _GRID.width * cell, 2 * cell, caption)


def example(setter: Typesetter, house: House, cell: float) -> Block:
    words, half = setter.words, setter.share(2)
    width, height, spin = _GRID.width * cell, _GRID.height * cell, cell * 0.7
    wear = describe(house, words, lambda each: words(f"example.{each.weapons}"))
    captions = half.steps(words.lines("example.turns", weapon=wear))
    panels = []
    for turn, drawn, caption in zip(
        TURNS, _pictures(_ExampleHouse(words, cell)), captions, strict=True
    ):
        framed = _framed(drawn, box(0, 0, width, height))
        spins = Block(height, _spins(turn.spins, spin))
        top = half.row([(width, Block(height, framed)), (spin, spins)], 1.5)
        panels.append((half.width, stack([top, caption], 1.5)))
    return stack(
        [setter.text(words("example.before")), setter.row(panels[:2]), setter.row(panels[2:])], 2.5
    )
