# A Zombie House floor plan. Change it, then run 'pnp validate' on this file.
format: 1
game: zombie-house
name: My House
# author: Your name
# notes: Anything that players should know; it is printed with the set-up map.

# Twelve rows of twelve cells; A1 is top left. A dot is the yard and each letter a room.
# Walls stand wherever two different marks meet.
grid: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . B B B W W K K K . .
  . . B B B W W K K K . .
  . . B B B H H K K K . .
  . . L L L H H D D D . .
  . . L L L H H D D D . .
  . . L L L H H G G G G .
  . . L L L . . G G G G .
  . . . . . . . G G G G .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
# The kind chooses a room's floor and furniture. Also: study, storeroom, classroom, gym, balcony,
# playroom, attic. To print a label on a room, write B: {kind: bedroom, label: Our Room}.
rooms: {B: bedroom, W: bathroom, K: kitchen, L: living-room, H: hall, D: dining-room, G: garage}

# Name the cell on each side of an opening. Every room needs a way in.
doors: [F8-F9, E5-F5, G4-G5, E7-F7, G6-H6, I5-I6, G8-H8, J4-K4, J10-J11]
windows: [D2-D3, B4-C4, F2-F3, I2-I3, B7-C7, D9-D10, J6-K6]

# Each covers 1 to 4 yard cells, and they are at least 12 steps apart.
start: [A12, B12]    # the yellow car
exit: [J1, K1, L1]   # the red truck

# For a custom game, take the # off any of these. A rule or a count in the deck may go by
# the number of players, as hearts does here.
# deck: {zombie: 15, hound: 7}
# waive: [size, deck-count]
# house-rules: {hearts: {2: 4, 3: 4}, spinner: [2, 2, 1, 1], moves: straight, weapons: used-up}
# title: The Great Escape

# Your own cards are `like` a standard one, and need a count in `deck`. A monster may have
# steps, bite and beaten-by, and a card like first-aid may have heals.
# card-types: {clown: {like: zombie, name: Clown, steps: 2, bite: 2}}

# A standard id changes that character, and a new id adds one. The cast has 2 to 6 of them.
# characters: {boris: {name: Grandad}, max: {name: Sam, hearts: 7}, gran: {name: Gran, has: axe}}
# cast: [boris, max, gran, nadya]

# For small children, choose gentle words and pictures. To win or lose together, also add
# `lanterns: 4` to the house rules.
# theme: ghosts

# For an upstairs, add a column of ~ to the grid, draw the rooms beyond it, and name a cell on
# each storey under `stairs`, such as [F6-O3]. The bundled clocktower-house shows how.
