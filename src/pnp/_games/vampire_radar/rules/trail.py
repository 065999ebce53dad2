"""Works out from public events alone where the vampire can be."""

from collections.abc import Iterable

from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import VAMPIRE, Attack, End, Event, Heal, Move, Shoot
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._layouts.grid import Cell, Cells


def trail(
    setup: Setup, public_events: Iterable[Event], start: Iterable[Cell] | None = None
) -> Cells:
    """Returns the cells on which the vampire can be. The set is exact outside the vampire's turn.

    If the events begin in mid-game, `start` holds the cells where it could be before them.
    """

    def around(cells: Cells) -> Cells:
        return cells.union(*(setup.exits[cell] for cell in cells))

    cells, moves_left = frozenset(start or setup.start_cells), facts.VAMPIRE_MOVES
    for by, action, radar, hit in public_events:
        if isinstance(action, Shoot):
            line = setup.lines_of_fire[action.origin][action.side]
            cells = cells & line if hit else cells - line
        elif isinstance(action, Move) and radar is not None:
            cells = frozenset(c for c in cells if setup.grid.distance(action.to, c) == radar)
        elif isinstance(action, Attack | Heal):
            while moves_left and action.to not in (cells := around(cells)):
                moves_left -= 1
            cells = frozenset({action.to})
        elif by == VAMPIRE and isinstance(action, End):
            for _ in range(moves_left):
                cells = around(cells)
            moves_left = facts.VAMPIRE_MOVES
    return cells
