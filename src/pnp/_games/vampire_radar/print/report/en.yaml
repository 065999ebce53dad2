teams: {hunters: hunters, vampire: vampire}
endings: {slain: vampire slain, no-pawns: no pawns left, no-bullets: no bullets left}
heat-maps:
  deaths: Where pawns die
  hides: Where the vampire hides
  hits: Where the vampire is hit
changes:
  turn: turn the wall at {cell} to the {side}.
  swap: swap the {first} at {here} with the {second} at {there}.
  n: north
  e: east
  s: south
  w: west
  bat-tile: bat
  radar-tile: radar
  bullet-tile: bullet
  wall-tile: wall
  blank-tile: blank tile
  bullets: share out {new:bullet/bullets}, not {old}.
  life: the vampire starts with {new:bat/bats}, not {old}, and holds at most {most}.
  max-life: the vampire holds at most {new:bat/bats}, not {old}.
