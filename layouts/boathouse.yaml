# A custom house: smaller than the real game's, with a deck of its own. Copy it and change it.
format: 1
game: zombie-house
name: Boathouse
notes: "A commented custom house: 10x8, for a short, hard game."

# A dot is the yard and each letter a room. Walls stand wherever two marks differ.
grid: |
  . . . . . . . . . .
  . . B B B K K K . .
  . . B B B K K K . .
  . . W W H H G G G .
  . . W W H H G G G .
  . . . . H H G G G .
  . . . . . . . . . .
  . . . . . . . . . .
rooms: {B: bedroom, K: kitchen, W: bathroom, H: hall, G: garage}   # floors and furniture

# Each opening names the cell on either side of it.
doors: [E6-E7, E3-E4, F3-F4, D5-E5, F5-G5, I5-J5]
windows: [B2-C2, G1-G2, B4-C4, H6-H7]

start: [A8, B8]   # the yellow car
exit: [J1, J2]    # the red truck

# There is no `cards` list, so the players lay the cards where they like.
# These counts replace the usual ones; cards that are not named keep theirs.
deck: {zombie: 9, hound: 3, spider: 2, rifle: 0, crossbow: 0, grenade: 2, first-aid: 5, planks: 3}

# The game wants 12x12 cells and 55 cards. Waived, those two rules only warn.
waive: [size, deck-count]

house-rules:
  hearts: 4               # Boris has two more
  spinner: [1, 3, 1, 1]   # runner, teeth, swords, target; the wheel and the die follow
