"""Sets up a castle for a number of players, with the lookup tables that all its games share."""

from pnp._base.words import Message
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.messages import CastleMessage
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import VAMPIRE, Glide, Move, Shoot, Start
from pnp._layouts.grid import SIDES, Cell, Cells
from pnp._play.protocol import Seat


class Setup:
    def __init__(self, board: Board, players: int) -> None:
        self.board = board = board.for_players(players)
        self.players, self.grid = players, board.grid
        self.hunters = range(1, facts.HUNTERS[players] + 1)
        self.seats: tuple[Seat, ...] = (*self.hunters, VAMPIRE)
        self.life, self.max_life = board.life, board.max_life(players)
        starts, hands = board.starts(len(self.hunters)), board.hands(len(self.hunters))
        self.pawns = {hunter: tuple(sorted(starts[hunter - 1])) for hunter in self.hunters}
        self.hands = {hunter: hands[hunter - 1] for hunter in self.hunters}
        self.bullets, self.bats, self.radars = (
            frozenset(board.cells_with(kind)) for kind in ("bullet", "bat", "radar")
        )
        self.start_cells = board.vampire_starts()
        cells = self.grid.squares  # The lists below are indexed by cell.
        self.readings = {r: [self.grid.distance(r, cell) for cell in cells] for r in self.radars}
        self.maze = board.maze()
        self.exits = self.maze.exits()
        # The vampire can attack and heal on its own cell and on those one step away.
        self.reach = [frozenset((cell, *self.exits[cell])) for cell in cells]
        self.lines_of_fire = [
            {side: self._line_of_fire(cell, side) for side in SIDES} for cell in cells
        ]
        # Making an action takes longer than playing it, so the common ones are made here.
        self.starts = [Start(cell) for cell in self.start_cells]
        self.moves = [[Move(cell, to) for to in self.exits[cell]] for cell in cells]
        self.shots = [[Shoot(cell, side) for side in SIDES] for cell in cells]
        self.moves_and_shots: list[list[Move | Shoot]] = [
            [*self.moves[cell], *self.shots[cell]] for cell in cells
        ]
        self.glides = [[Glide(to) for to in self.exits[cell]] for cell in cells]

    def called(self, seat: Seat | None) -> Message:
        """Returns the name that the layout gives a seat, or else its usual name."""
        if name := self.board.name_of(VAMPIRE if seat == VAMPIRE else f"hunter-{seat}"):
            return CastleMessage("seat.named", name=name)
        return CastleMessage("seat.vampire" if seat == VAMPIRE else "seat.hunter", n=seat)

    def _line_of_fire(self, cell: Cell, side: str) -> Cells:
        """Returns the cells that a shot covers, from the pawn's own to a wall or the edge."""
        line = [cell]
        while (far := self.grid.step(line[-1], side)) is not None and far in self.exits[line[-1]]:
            line.append(far)
        return frozenset(line)
