"""Holds the numbers of the game.

The engine, the pieces and the printed rules all read them here.
"""

from pnp._layouts.grid import Grid

GRID = Grid(6, 6)
SIDE_LENGTHS = range(4, 13)  # A side may have these lengths when the `size` rule is waived.

FEWEST_CELLS = 12  # A castle with gaps keeps at least this many.

# The tiles are numbered in this order.
TILES = {"bat": 4, "radar": 4, "bullet": 8, "wall": 7, "blank": 13}
SPARE_BLANKS = 2
LONGEST_WALL = 2

TEAMS = ("hunters", "vampire")
CHARACTERS = ("vampire", "hunter-1", "hunter-2", "hunter-3")
PLAYERS = range(2, 5)
HUNTERS = {2: 2, 3: 2, 4: 3}
MAX_LIFE = {2: 4, 3: 4, 4: 5}
LIFE = 4
BULLETS = 6
PAWNS_A_COLOUR = 4
# Each hunter starts on these corners, which are indices into Grid.corners.
START_CORNERS = {2: ((0, 1, 2, 3), (0, 1, 2, 3)), 3: ((0, 2, 3), (0, 1, 3), (0, 1, 2))}

ACTIVATIONS = 2
VAMPIRE_MOVES = 2
ROUND_LIMIT = 60

# These handicaps are listed by the side that they help. Each step gives the whole change to
# the bullets that are shared out, and to the vampire's bats (at the start and at most).
HANDICAPS = {
    "hunters": ((0, -1), (3, -1), (3, -2), (3, -3)),
    "vampire": ((-2, 0), (-2, 1), (-2, 2), (-4, 2)),
}
