problem:
  few-cells: The castle has only {have:cell/cells}.
  island: Gaps cut off {cells}.
hint:
  few-cells: It needs at least {n}. Put some back.
  island: Join them to the rest of the castle, or remove them.
seat:
  named: "{name}"
objection:
  start-in-corner: the vampire may not start in a corner, at {cell}
  vampire-only: only the vampire can do that, and it is the turn of {hunter}
  no-pawn: "{hunter} has no pawn at {cell}"
  no-bullet: "{hunter} has no bullet to shoot"

# How hard a bundled board is, among beginners.
difficulty:
  easy: easy for the hunters
  even: an even game
  hard: hard for the hunters
command:
  problem:
    few-cells: the grid has only {have:cell/cells}
    island: gaps cut {cells} off from the rest of the board
  hint:
    few-cells: a castle needs at least {n} cells, so replace some ~ with tiles
    island: replace a ~ beside them with a tile, or write ~ for them too
screen:
  hunter: Hunter {n}
  hunters: Hunters
boards:
  moonlit-crypt: {notes: An even castle for four beginners.}
