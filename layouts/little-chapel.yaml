# A custom board: smaller than the real game's, with rules of its own. Copy it and change it.
format: 1
game: vampire-radar
name: Little Chapel
notes: "A commented custom board: 5x5, for a short game that favours skilled hunters."

# A1 is top left. A wall tile names the side that its wall is on.
grid: |
  .       bullet  .       wall-s  .
  bat     .       wall-e  bat     .
  wall-n  radar   bullet  bullet  radar
  bullet  wall-e  .       wall-w  bat
  .       bullet  radar   .       .

# The game wants 6x6 cells and its own mix of tiles. Waived, those two rules only warn,
# and the kit prints the tiles and tokens that this board needs.
waive: [size, tile-count]

# One list for each hunter, one cell for each pawn. Without this, they start in the corners
# in the usual pattern. Two hunters serve games of 2 and 3 players.
pawns:
  two-hunters: [[A1, E1, E5, A5], [A1, E1, E5, A5]]
  three-hunters: [[A1, E5, A5], [A1, E1, A5], [A1, E1, E5]]

# The printed rules follow these numbers.
house-rules:
  bullets: 6    # shared out among the hunters at the start
  life: 3       # the vampire's bats at the start
  max-life: 4   # and at most
