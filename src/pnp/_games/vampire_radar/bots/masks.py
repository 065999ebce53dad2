"""The set-up and the table as masks, which is how the skilled bots think."""

from typing import NamedTuple

from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import SIDES, cells_of, mask_of
from pnp._play.memory import remembering

# (MOVE, from, to), (SHOOT, from, side), (GLIDE, to, 0), (ATTACK, to, hunter), (HEAL, to, 0).
# Plain tuples unpack faster than named ones, and this is the simulator's inner loop.
Action = tuple[int, int, int]
MOVE, SHOOT, GLIDE, ATTACK, HEAL, STOP = range(6)
END_TURN: Action = (STOP, 0, 0)


class Setup:
    """A board and a number of players, with tables that are built once."""

    def __init__(self, board: Board, players: int) -> None:
        self.board, self.players = board, players
        self.grid = grid = board.grid
        self.hunters = facts.HUNTERS[players]
        self.life, self.max_life = board.life, board.max_life(players)
        self.starts, self.hands = board.starts(self.hunters), board.hands(self.hunters)
        self.bullets, self.bats, self.radars = (
            mask_of(board.cells_with(kind)) for kind in ("bullet", "bat", "radar")
        )
        self.lairs = [cell for cell in grid.cells if not grid.on_rim(cell)]
        self.maze = board.maze()
        self.exits = self.maze.exits()
        self.near = [self.maze.spread(1 << cell) for cell in grid.cells]
        self.rays = [[self._ray(cell, side) for side in SIDES] for cell in grid.cells]
        self.sight = [north | east | south | west for north, east, south, west in self.rays]
        self.cover = list(self.sight)  # what a shot can reach, after one step if need be
        for cell in grid.cells:
            for step in self.exits[cell]:
                self.cover[cell] |= self.sight[step]
        self.moves = [[(MOVE, cell, to) for to in self.exits[cell]] for cell in grid.cells]
        self.moves_and_shots = [
            self.moves[cell] + [(SHOOT, cell, side) for side in range(4)] for cell in grid.cells
        ]
        self.glides = [[(GLIDE, to, 0) for to in exits] for exits in self.exits]

    def _ray(self, cell: int, side: str) -> int:
        far = self.grid.step(cell, side)
        return 1 << cell | (
            self._ray(far, side) if far in self.exits[cell] and far is not None else 0
        )


class Table(NamedTuple):
    pawns: list[list[int]]
    hands: list[int]
    bullets: int
    bats: int
    life: int
    round: int
    turn: int
    left: int


class Tracker:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.at_start = mask_of(setup.lairs)
        self.within_two = [setup.maze.spread(near) for near in setup.near]
        self.after_vampire = remembering(2048, self._after_vampire)
        self.rings: dict[int, list[int]] = {}  # for each radar, the cells at each distance
        for radar in cells_of(setup.radars):
            rings = self.rings[radar] = [0] * (setup.grid.width + setup.grid.height)
            for cell in setup.grid.cells:
                rings[setup.grid.distance(radar, cell)] |= 1 << cell

    def after_answer(self, trail: int, action: Action, answer: int) -> int:
        kind, cell, target = action
        if kind == SHOOT:
            ray = self._setup.rays[cell][target]
            return trail & ray if answer else trail & ~ray
        return trail & self.rings[target][answer]

    def _after_vampire(self, trail: int, *sightings: int) -> int:
        """`sightings` are the cells that lost a pawn or a bat token, in order."""
        near, spread = self._setup.near, self._setup.maze.spread
        may_have_both_moves = True
        for cell in sightings:
            if not trail & near[cell]:
                may_have_both_moves = False
            trail = 1 << cell
        return spread(spread(trail)) if may_have_both_moves else spread(trail)
