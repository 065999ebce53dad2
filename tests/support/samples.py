from pathlib import Path

from pnp._games import checking
from pnp._games.loading import load_text

ROOT = Path(__file__).parents[2]
CASTLE_KIT, HOUSE_KIT = "moonlit-crypt", "hollow-oak-farm"

CASTLE = """\
game: vampire-radar
name: Test Castle
grid: |
  . . . . bullet .
  wall-n bullet wall-e bat . wall-s
  wall-e bullet bullet radar bullet bullet
  bullet radar bat . bat radar
  . . radar . wall-n bat
  . wall-w . bullet wall-e .
"""

HOUSE = """\
game: zombie-house
name: Test House
grid: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . K K K L L L . . . .
  . . K K K L L L . . . .
  . . K K K L L L . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
rooms: {K: kitchen, L: living-room}
doors: [B4-C4, E4-F4]
windows: [H4-I4]
start: [A12, B12]
exit: [K1, L1]
"""


def read(text):
    return load_text(text, "board.yaml")


def castle(extra="", **tiles):
    """The sample with some tiles replaced."""
    head, _, grid = CASTLE.partition("|\n")
    rows = [row.split() for row in grid.splitlines()]
    for name, tile in tiles.items():
        rows[int(name[1:]) - 1][ord(name[0]) - ord("A")] = tile
    return head + "|\n" + "".join(f"  {' '.join(row)}\n" for row in rows) + extra


def house(**entries):
    """The sample with some keys replaced or added."""
    entries = {key.replace("_", "-"): value for key, value in entries.items()}
    kept = [line for line in HOUSE.splitlines() if line.partition(":")[0] not in entries]
    return "\n".join([*kept, *(f"{key}: {value}" for key, value in entries.items())]) + "\n"


def findings(text):
    return [(p.rule, p.severity, " ".join(p.cells)) for p in checking.problems(read(text))]
