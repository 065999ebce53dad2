"""Where the vampire can be, worked out from public events alone. A trail is a mask of cells."""

from pnp._games.vampire_radar.rules.engine import SHOOT, Action, Setup
from pnp._layouts.grid import cells_of, mask_of
from pnp._play.memory import remembering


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
