game:
  title: Vampire Radar
  pitch: Hunt a vampire that nobody can see. For 2 to 4 players.
  mine: My Castle
  empty: Empty castle
team: {hunters: the hunters, vampire: the vampire}
thing:
  bat: Bats
  radar: Radars
  bullet: Bullets
  wall: Walls
  blank: Blanks
  wall-n: Wall on the north
  wall-e: Wall on the east
  wall-s: Wall on the south
  wall-w: Wall on the west
tool:
  swap: Move
  bat: Bat
  radar: Radar
  bullet: Bullet
  wall: Wall
  blank: Blank
  hunter: Hunter {n}
tool-help:
  swap: Tap two tiles to swap them, or drag one onto another. Tap a wall to turn it.
  tile: Tap a cell to lay this tile there.
  wall: Tap a cell to lay a wall. Tap it again to turn it.
  pawns: Tap a cell to start a pawn there. Tap a pawn, then a cell to move it, or the pawn again to remove it.
field:
  bullets: Bullets shared out
  life: Bats at the start
  max-life: Bats at most
  vampire: The vampire
refusal:
  pawns: A hunter needs {fewest} to {most} pawns.
  max-life: The vampire starts with {n:bat/bats}. Lower “Bats at the start” first.
heat-map:
  deaths: Where pawns die
  hides: Where the vampire hides
  hits: Where the vampire is hit
  visits: Where anyone goes
problem:
  tile-count: These are not the standard tiles. {counts}.
  corner-blank: The corner {cells} is not blank.
  radar-corner: The radar at {cells} is next to a corner.
  bat-adjacent: The bats at {cells} are next to each other.
  radar-adjacent: The radars at {cells} are next to each other.
  wall-outside: The wall at {cells} lies on the outer edge.
  wall-doubled: "{cells} put a wall on the same edge."
  wall-chain: The walls at {cells} are all joined.
  sealed-area: Walls cut off {cells}.
hint:
  tile-count: Each tool shows how many are left or over.
  corner-blank: Swap it with a blank tile.
  radar-corner: Move it further in.
  bat-adjacent: Move one of them away.
  radar-adjacent: Move one of them away.
  wall-outside: Tap it with Move to turn it.
  wall-doubled: Tap one of them with Move to turn it.
  wall-chain: At most {n} may touch. Turn or move one.
  sealed-area: Turn or move one of the walls around.
waiver:
  tile-count: Any number of each tile
  corner-blank: Any tile in a corner
  wall-chain: Long walls
  wall-outside: Walls on the outer edge
  bat-adjacent: Bats side by side
  radar-adjacent: Radars side by side
  radar-corner: Radars next to a corner
  wall-doubled: Two walls on one edge
step:
  swap: swap {first} with {last}
  turn-n: turn the wall at {first} to the north
  turn-e: turn the wall at {first} to the east
  turn-s: turn the wall at {first} to the south
  turn-w: turn the wall at {first} to the west
  lay-bat: make {first} a bat
  lay-radar: make {first} a radar
  lay-bullet: make {first} a bullet
  lay-blank: make {first} blank
  lay-wall-n: make {first} a north wall
  lay-wall-e: make {first} an east wall
  lay-wall-s: make {first} a south wall
  lay-wall-w: make {first} a west wall
  allow-tile-count: allow any number of each tile
part: {radar: Radar distances, aids: Log and aids, tiles: Tiles, board: One-piece board}
piece:
  bat: Bats
  bullet: Bullets
  wall: Walls
  blank: Blanks
  spare-bullet: Spare bullets
  spare-bat: Spare bats
  summary: Summary cards
  hunter-1: Hunter 1
  hunter-2: Hunter 2
  hunter-3: Hunter 3
  screen: The vampire's screen
