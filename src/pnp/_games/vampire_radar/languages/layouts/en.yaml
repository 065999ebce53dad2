castle-file:
  pawns: '{key} needs {hunters} lists of 1 to {most} cells'
  life: life is {life}, which is above max-life, {most}
  life-for-players: with {players} players, life is {life}, which is above max-life, {most}
  unknown-tile: unknown tile {tile} at {cell}

castle-file-hint:
  pawns: 'write one list for each hunter: {example}'
  life: lower life or raise max-life
  wall-side: 'say which side the wall is on: {tiles:or}'

command:
  problem:
    tile-count: the board has {counts:and}
    corner-blank: the corner {cells} is {tile}, not blank
    radar-corner: the radar at {cells} is next to the corner {corner}
    bat-adjacent: the bats at {cells} are next to each other
    radar-adjacent: the radars at {cells} are next to each other
    wall-outside: the wall at {cells} lies on the board's outer edge
    wall-doubled: '{cells} put a wall on the same edge'
    wall-chain: the {walls} walls at {cells} are connected
    sealed-area: walls cut {cells} off from the rest of the board
    count: '{have:,{kind} tile/{kind} tiles} (not {wanted})'
  hint:
    tile-count: replace tiles until the counts match, or add 'tile-count' to 'waive'
    corner-blank: swap it with a blank tile
    radar-corner: move the radar further in
    bat-adjacent: move one of them away
    radar-adjacent: move one of them away
    wall-outside: turn the tile
    wall-doubled: turn one of them
    wall-chain: at most {n} may touch, so turn or move one
    sealed-area: turn or move one of the walls around
