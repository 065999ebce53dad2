"""Defines the example round of the printed rules. A test plays it through the engine."""

from dataclasses import replace
from typing import NamedTuple

from pnp._draw.text import Block
from pnp._games.vampire_radar.print.diagram import Diagram, small_board
from pnp._press.flow import Typesetter, stack


class ExampleAction(NamedTuple):
    do: str
    start: int
    end: int  # For a shot, this is the last cell that it covers.


BOARD = replace(
    small_board(
        ".  .       .       .       .",
        ".  radar   wall-e  .       .",
        ".  .       bat     .       .",
        ".  bullet  .       wall-n  .",
    ),
    pawns=(((5, 15), (4,)),),
)
LAIR = 13
HUNTERS_TURNS = (
    (ExampleAction("move", 5, 6), ExampleAction("move", 15, 16)),
    (ExampleAction("move", 4, 3), ExampleAction("shoot", 3, 13)),
)
VAMPIRES_TURN = (
    ExampleAction("heal", LAIR, 12),
    ExampleAction("move", 12, 17),
    ExampleAction("attack", 17, 16),
    ExampleAction("move", 16, 11),
)
_GAP, _LARGEST_CELL = 1.8, 15.0
_RADAR = HUNTERS_TURNS[0][0].end
READING = BOARD.grid.distance(_RADAR, LAIR)


def _panel(setter: Typesetter, turn: int, lit: list[int], cell: float) -> Block:
    """Draws the board as this turn begins, with an arrow for each of its actions."""
    done = [action for actions in HUNTERS_TURNS[:turn] for action in actions if action.do == "move"]
    moved = {action.start: action.end for action in done}
    figure = Diagram(setter, BOARD, cell)
    figure.number_tiles()
    figure.light(lit)
    for kind in ("bullet", "bat"):
        for index in BOARD.cells_with(kind):
            if index not in moved.values():
                figure.token(kind, index)
    for hunter, cells in enumerate(BOARD.pawns[0], 1):
        for index in cells:
            figure.stand(f"hunter-{hunter}", moved.get(index, index))
    figure.stand("vampire", LAIR)
    signs = setter.words.lines("example.signs")
    for sign, action in zip(signs, (*HUNTERS_TURNS, VAMPIRES_TURN)[turn], strict=False):
        figure.arrow(action.start, action.end, sign, action.do == "shoot")
    return figure.block()


def example_round(setter: Typesetter, height: float) -> Block:
    """Sets the whole example as one column, which is no taller than `height`."""
    words, grid, names = setter.words, BOARD.grid, list(map(str, BOARD.numbers()))
    (_, fetch), (step, shot) = HUNTERS_TURNS
    heal, first, attack, second = (names[action.end] for action in VAMPIRES_TURN)
    texts = words.lines(
        "example.turns",
        radar=names[_RADAR],
        reading=READING,
        bullet=names[fetch.end],
        step=names[step.end],
        heal=heal,
        first=first,
        attack=attack,
        second=second,
    )
    lit: tuple[list[int], ...] = (
        [index for index in grid.cells if grid.distance(_RADAR, index) == READING],
        list(range(shot.start, shot.end + 1, grid.width)),
        [],
    )
    small = setter.at(size=setter.size - 0.5)
    blocks = [
        setter.heading(words("example.title")),
        small.text(words("example.intro", lair=names[LAIR])),
    ]
    captions = [small.text(text) for text in texts]
    room = height - stack([*blocks, *captions], _GAP).height - len(texts) * _GAP
    cell = min(_LARGEST_CELL, (room - 0.1) / (len(texts) * grid.height))
    for turn, caption in enumerate(captions):
        blocks += [_panel(setter, turn, lit[turn], cell), caption]
    return stack(blocks, _GAP)
