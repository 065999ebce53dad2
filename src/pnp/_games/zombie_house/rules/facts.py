"""Holds the numbers of the game.

The engine, the pieces and the printed rules all read them here.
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

MONSTERS = {"zombie": 17, "hound": 5, "spider": 5, "swamp-horror": 1}
WEAPONS = {
    "knife": 1, "axe": 1, "crossbow": 1, "pistol": 1, "rifle": 1, "shotgun": 1,
    "grenade": 4, "launcher": 1,
}  # fmt: skip
ITEMS = {"first-aid": 6, "planks": 8, "key": 1, "petrol": 1}
GROUPS = {"monsters": MONSTERS, "weapons": WEAPONS, "items": ITEMS}
DECK = MONSTERS | WEAPONS | ITEMS

SMALL_DECK_SHARE = 0.6  # The small deck covers this share of the cells.

BOSS = "swamp-horror"
MELEE = frozenset({"knife", "axe", "crossbow"})
FIREARMS = frozenset({"pistol", "rifle", "shotgun"})
WEAPONS_FOR = {"swords": MELEE, "target": FIREARMS}  # Each class of weapon kills on one sector.
ESCAPE_ITEMS = ("key", "petrol")
# A monster's speed is added to the spin.
SPEED = {"zombie": -1, "hound": 1, "spider": 0, "swamp-horror": 0}

TEAMS = ("survivors", "monsters")
PLAYERS = range(2, 6)
USUAL_PLAYERS = 4
CHARACTERS = ("sasha", "nadya", "nastya", "max", "boris")
HEARTS = 3
EXTRA_HEARTS = {"boris": 2}
OWN_WEAPON = {"sasha": "knife", "nadya": "pistol"}
KIT_HEARTS = {name: 2 if name == "nastya" else 1 for name in CHARACTERS}
EXTRA_STEP = {"max": 1}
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
    "storeroom", "garage", "classroom", "gym", "balcony", "playroom", "attic",
)  # fmt: skip
