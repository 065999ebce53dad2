# What the bundled boards are called in print, and their notes for the table.
hollow-oak-farm: {name: Hollow Oak Farm, notes: A good house for a first game.}
fox-end: {name: Fox End, notes: An easy house for young players.}
thistle-lodge: {name: Thistle Lodge, notes: A hard house for practised players.}
boathouse: {name: Boathouse, notes: A small house for a short game.}
bramble-lodge: {name: Bramble Lodge, notes: An even game for any number of players.}
