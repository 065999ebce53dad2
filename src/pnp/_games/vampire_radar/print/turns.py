"""Shows each side's turn in pictures. The pictures have only what the castle has."""

from collections.abc import Callable

from pnp._draw.text import Block
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.diagram import Diagram, reduced_to, small_board
from pnp._games.vampire_radar.print.wording import passage
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._press.flow import Typesetter, stack

_ACROSS = 4  # Each picture is this many tiles wide.
_GAP = 4.0

Picture = Callable[[Typesetter, Board, float], Diagram]


def _moving(setter: Typesetter, castle: Board, cell: float) -> Diagram:
    board, pawn = reduced_to(castle, small_board(". . bullet .", ". wall-n . .")), 1
    figure = Diagram(setter, board, cell)
    for index in board.cells_with("bullet"):
        figure.token("bullet", index)
    figure.stand("hunter-1", pawn)
    for index in board.maze().exits()[pawn]:
        figure.arrow(pawn, index)
    return figure


def _reading(setter: Typesetter, castle: Board, cell: float) -> Diagram:
    board, radar, way = reduced_to(castle, small_board(". radar wall-e .", ". . . .")), 1, (2, 3, 7)
    figure = Diagram(setter, board, cell)
    figure.stand("hunter-3", 0)
    figure.arrow(0, radar)
    figure.light(way)
    figure.stand("vampire", way[-1])
    for index in way:
        figure.count(board.grid.distance(radar, index), index)
    return figure


def shooting(setter: Typesetter, castle: Board, cell: float) -> Diagram:
    """Shows a hit, and under it a shot that a wall stops or that goes the wrong way."""
    board = reduced_to(castle, small_board(". . . .", ". wall-e . ."))
    figure, setup = Diagram(setter, board, cell), Setup(board, facts.PLAYERS[0])
    for pawn, side, vampire in ((0, "e", 2), (4, "e", 7) if board.walls() else (5, "w", 7)):
        covered = setup.lines_of_fire[pawn][side]
        figure.light(covered)
        figure.arrow(pawn, max(covered, key=lambda index: abs(index - pawn)), shot=True)
        figure.stand("hunter-2", pawn)
        figure.stand("vampire", vampire)
        figure.say(setter.words("rulebook.hit" if vampire in covered else "rulebook.miss"), vampire)
    return figure


def _gliding(setter: Typesetter, castle: Board, cell: float) -> Diagram:
    figure = Diagram(setter, reduced_to(castle, small_board(". . . .", ". . wall-e .")), cell)
    figure.stand("vampire", 5)
    for n, (start, end) in enumerate(((5, 6), (6, 2)), 1):
        figure.arrow(start, end, setter.words.number(n))
    return figure


def _attacking(setter: Typesetter, castle: Board, cell: float) -> Diagram:
    figure = Diagram(setter, small_board(". . . .", ". . . ."), cell)
    figure.stand("vampire", 4)
    figure.stand("hunter-3", 3)
    for hunter, index in ((1, 5), (2, 6)):
        figure.stand(f"hunter-{hunter}", index)
        figure.cross(index)
        figure.arrow(index - 1, index)
    return figure


def _healing(setter: Typesetter, castle: Board, cell: float) -> Diagram:
    figure = Diagram(setter, small_board(". . . .", ". . bat ."), cell)
    figure.stand("vampire", 5)
    figure.token("bat", 6)
    figure.arrow(5, 6)
    return figure


# Each action has its picture, and the kind of tile that it needs.
_ACTIONS: dict[str, dict[str, tuple[Picture, str]]] = {
    "hunter": {"move": (_moving, ""), "radar": (_reading, "radar"), "shoot": (shooting, "")},
    "vampire": {"glide": (_gliding, ""), "attack": (_attacking, ""), "heal": (_healing, "bat")},
}


def turn(setter: Typesetter, castle: Board, side: str, largest_cell: float) -> Block:
    """Sets a side's actions next to each other. They are choices, so they have no numbers."""
    words, kinds = setter.words, {"", *castle.counts()}
    actions = {name: draw for name, (draw, needs) in _ACTIONS[side].items() if needs in kinds}
    column = setter.at((setter.width + _GAP) / len(actions) - _GAP)
    cell = min(largest_cell, column.width / _ACROSS)
    look = {"size": setter.size * 1.15, "weight": "display", "colour": setter.palette.accent}
    panels = (
        [
            column.text(words(f"rulebook.{name}-title"), align="middle", **look),
            draw(column, castle, cell).block(),
            column.text(passage(words, f"rulebook.{name}")),
        ]
        for name, draw in actions.items()
    )
    return stack(
        [
            setter.heading(words(f"rulebook.{side}-title")),
            setter.text(passage(words, f"rulebook.{side}")),
            setter.row([(column.width, stack(panel, 1)) for panel in panels], _GAP),
        ]
    )
