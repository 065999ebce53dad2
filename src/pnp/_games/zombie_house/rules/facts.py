"""Holds the numbers of the game.

The engine, the pieces and the printed rules all read them here. The cards and the characters are in
standard.yaml.
"""

from pnp._layouts.grid import Grid

GRID = Grid(12, 12)
SIDE_LENGTHS = range(4, 21)  # A side may have these lengths when the `size` rule is waived.
CAR_CELLS = range(1, 5)
MOST_STAIRS = 20

# A layout's own cards and characters may have these values. standard.yaml holds ours.
SPEEDS = range(-2, 4)  # A monster's speed is added to the spin.
BITES = range(1, 4)
HEALS = range(1, 6)
EXTRA_STEPS = range(3)
CAST_SIZES = range(2, 7)
MOST_OWN = {"card-types": 60, "characters": 20}

SMALL_DECK_SHARE = 0.6  # The small deck covers this share of the cells.

TEAMS = ("survivors", "monsters")
PLAYERS = range(2, 6)
USUAL_PLAYERS = 4
HEARTS = 3
HEART_TOKENS = 40

STEPS = {"runner": 1, "teeth": 2, "swords": 3, "target": 4}
SECTORS = tuple(STEPS)
WEIGHTS = (2, 2, 1, 1)
DIE_FACES = 6

# These are the house rules. The usual choice comes first.
MOVES = ("turning", "straight")
WEAPON_USE = ("kept", "used-up")
LANTERNS = range(1, 10)

ROUND_LIMIT = 200

ROOM_KINDS = (
    "kitchen", "hall", "bedroom", "bathroom", "living-room", "dining-room", "study",
    "storeroom", "garage", "classroom", "gym", "balcony", "playroom", "attic", "cellar",
)  # fmt: skip
