# A Vampire Radar board. Change it, then run 'pnp validate' on this file.
format: 1
game: vampire-radar
name: My Castle
# author: Your name
# notes: Anything that players should know; it is printed with the set-up map.

# Six rows of six tiles. A1 is top left, and north is up.
#   13 blanks, written as a dot; all four corners are blank
#    8 bullet
#    4 bat, none next to another
#    4 radar, none next to another or to a corner
#    7 walls: wall-n, wall-e, wall-s or wall-w, after the side that the wall is on.
#      No wall lies on the outer edge, and no three touch.
# A ~ is no tile at all, for a custom castle in another shape.
grid: |
  .       .       .       .       bullet  .
  wall-n  bullet  wall-e  bat     .       wall-s
  wall-e  bullet  bullet  radar   bullet  bullet
  bullet  radar   bat     .       bat     radar
  .       .       radar   .       wall-n  bat
  .       wall-w  .       bullet  wall-e  .

# For a custom game, take the # off any of these. A house rule may go by the number of
# players, as bullets does here.
# waive: [size, tile-count]
# house-rules: {bullets: {3: 6, 4: 4}, life: 4, max-life: 5}
# title: The Haunted Keep
# characters: {vampire: {name: Count Dad}, hunter-1: {name: Mina}}
# pawns: {two-hunters: [[A1, F1, F6, A6], [A1, F1, F6, A6]]}
