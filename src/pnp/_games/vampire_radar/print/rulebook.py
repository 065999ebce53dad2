"""The printed rules and their figures."""

from collections.abc import Iterable

from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed
from pnp._draw.shapes import arrow, disc
from pnp._draw.text import Block, centred
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.picture import THEME, pawn_marks, setup_map, tiles
from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import Grid
from pnp._press.flow import Setter
from pnp._press.maps import cell_to_fit, map_size, middle

_CELL, _ZOOM = 15.0, 1.18


class _Example:
    """A few rows of tiles, and what stands on them."""

    def __init__(self, *rows: str) -> None:
        laid = tuple(" ".join(rows).replace(".", "blank").split())
        self.grid = Grid(len(laid) // len(rows), len(rows))
        self.items = [tiles(Board(grid=self.grid, tiles=laid), _CELL, litter=False)]

    def stand(self, art: str, cell: int, side: float = 12.5) -> None:
        x, y = middle(self.grid, cell, _CELL)
        self.items.append(Art(art, x - side / 2, y - side / 2, side, side))

    def sign(self, text: str, x: float, y: float) -> None:
        self.items += [Shape(disc(x, y, 2.5), WHITE, INK, 0.3), centred(text, x, y, 9)]

    def step(self, start: int, end: int, text: str) -> None:
        (ax, ay), (bx, by) = (middle(self.grid, cell, _CELL) for cell in (start, end))
        dx, dy = (bx - ax) / _CELL, (by - ay) / _CELL
        self.items.append(
            arrow((ax + 4 * dx, ay + 4 * dy), (bx - 3.5 * dx, by - 3.5 * dy), THEME.accent, 1)
        )
        self.sign(text, (ax + bx) / 2 + 4.4 * abs(dy), (ay + by) / 2 - 4.4 * abs(dx))

    def block(self, setter: Setter, caption: str, extras: Iterable[Drawing] = ()) -> Block:
        size = self.grid.width * _CELL * _ZOOM, self.grid.height * _CELL * _ZOOM
        return setter.figure(placed([*self.items, *extras], scale=_ZOOM), *size, caption)


def _radar(setter: Setter) -> Block:
    example = _Example(". . . . .", ". radar wall-e . .", ". . . . .")
    radar, vampire = 6, 3
    reading = example.grid.distance(radar, vampire)
    example.stand("hunter-1", 5)
    example.stand("vampire", vampire)
    for cell in example.grid.cells:
        if example.grid.distance(radar, cell) == reading:
            x, y = middle(example.grid, cell, _CELL)
            shift = 5 * (cell == vampire)
            example.sign(setter.words.number(reading), x + shift, y - shift)
    step = arrow((11, 22.5), (19, 22.5), THEME.accent, 1)
    return example.block(setter, setter.words("figures.radar", n=reading), [step])


def _shot(setter: Setter) -> Block:
    example = _Example(". . wall-e . .")
    example.stand("hunter-2", 0)
    example.stand("vampire", 3)
    return example.block(
        setter, setter.words("figures.shot"), [arrow((12, 7.5), (41, 7.5), THEME.accent, 1.2)]
    )


def _chain(setter: Setter) -> Block:
    example = _Example(". bat . . .", ". . . . .")
    for art, cell in (("vampire", 0), ("hunter-1", 3), ("hunter-3", 8)):
        example.stand(art, cell)
    for number, (start, end) in enumerate(((0, 1), (1, 2), (2, 3), (3, 8), (8, 7)), 1):
        example.step(start, end, setter.words.number(number))
    return example.block(setter, setter.words("figures.chain"))


def _set_up(setter: Setter, board: Board) -> Block:
    players = facts.PLAYERS[-1]
    cell = cell_to_fit(board.grid, setter.width, setter.width)
    marks = pawn_marks(board, board.starts(facts.HUNTERS[players]), cell)
    above = [Group(marks, (1, 0, 0, 1, 0, 4.8 - cell))]  # the tile numbers are at the bottom
    caption = setter.words("figures.setup", n=players)
    return setter.figure(setup_map(board, cell, above), *map_size(board.grid, cell), caption)


def players_table(setter: Setter, board: Board) -> Block:
    words, rows = setter.words, []

    def each(counts: list[int]) -> str:
        return words.series(
            [words.number(n) for n in (counts if len(set(counts)) > 1 else counts[:1])]
        )

    for players, hunters in facts.HUNTERS.items():
        pawns = each([len(cells) for cells in board.starts(hunters)])
        bats = (words.number(board.life), words.number(board.max_life(players)))
        rows.append(
            [words.number(players), words.number(hunters), pawns, each(board.hands(hunters)), *bats]
        )
    return setter.at(size=8.5).table([words.lines("rules.table"), *rows], (1.1, 1.15, 1, 1, 1, 1))


def write(setter: Setter, board: Board) -> list[Block]:
    words = setter.words

    def section(name: str) -> list[Block]:
        return [setter.heading(words(f"rules.{name}-title")), setter.text(words(f"rules.{name}"))]

    return [
        setter.beside("vampire", 24, words("rules.story")),
        setter.heading(words("rules.setup-title")),
        *setter.steps(words.lines("rules.setup")),
        players_table(setter, board),
        _set_up(setter, board),
        *section("play"),
        *section("hunter"),
        setter.beside("hunter-1", 14, words("rules.move")),
        setter.beside("radar", 14, words("rules.radar"))._replace(with_next=True),
        _radar(setter),
        setter.beside("bullet", 14, words("rules.shoot"))._replace(with_next=True),
        _shot(setter),
        *section("vampire"),
        *setter.bullets(words.lines("rules.vampire-actions")),
        setter.text(words("rules.secret")),
        _chain(setter),
        *section("out"),
        setter.heading(words("rules.end-title")),
        *setter.bullets(words.lines("rules.end")),
        setter.heading(words("rules.tips-title")),
        *setter.bullets(words.lines("rules.tips")),
        setter.text(words("page.ruling"), size=7.5),
    ]
