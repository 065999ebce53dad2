# A house of two storeys, with its own cards and characters. Copy it and make it your home.
format: 1
game: zombie-house
name: Clocktower House
notes: "A commented house to copy from: two storeys, its own cards and a cast of six."

# A dot is the yard and each letter a room. A ~ is no cell at all: a column of them sets the
# upstairs apart from the ground floor, and each storey prints as its own board.
grid: |
  . . . . . . . . ~ ~ ~ ~ ~ ~ ~
  . K K K D D D . ~ B B B C C C
  . K K K D D D . ~ B B B C C C
  . L L H H S S . ~ W W U U A A
  . L L H H S S . ~ W W U U A A
  . L L H H S S . ~ W W P P A A
  . . . . . . . . ~ ~ ~ ~ ~ ~ ~
  . . . . . . . . ~ ~ ~ ~ ~ ~ ~
rooms:
  K: kitchen
  D: dining-room
  L: living-room
  H: hall
  S: study
  B: bedroom
  C: playroom
  W: bathroom
  U: hall
  P: balcony
  A: attic

# Each door, window and flight of stairs names the cell at either end. Stairs take one step.
doors: [D6-D7, C5-D5, E5-F5, D3-D4, D2-E2, A3-B3, L3-L4, M3-M4, K5-L5, M5-N5, L5-L6]
windows: [A5-B5, F1-F2, G3-H3, G5-H5]
stairs: [E4-M4]

start: [A8, B8]   # the yellow car
exit: [G1, H1]    # the red truck

# A new card is `like` a standard one, and says only what differs. It borrows that card's drawing,
# with a badge. To give it your own, save a picture under its id, such as moon-hound.jpg, and
# build with --art FOLDER.
card-types:
  wild-zombie: {like: zombie, steps: 1, bite: 2}          # fast, and takes two hearts
  moon-hound: {like: hound, beaten-by: silver-crossbow}   # nothing else beats it
  silver-crossbow: {like: crossbow}                       # the name is made from the id
  big-kit: {like: first-aid, name: Big first-aid kit, heals: 2}
  extra-petrol: {like: petrol}                            # one more thing to find

# A new card needs a count. Standard cards that are not named keep theirs.
deck: {zombie: 7, wild-zombie: 3, hound: 2, moon-hound: 1, spider: 2, swamp-horror: 0,
  knife: 1, crossbow: 0, rifle: 0, grenade: 2, launcher: 0, silver-crossbow: 1,
  first-aid: 2, big-kit: 1, planks: 4, extra-petrol: 1}

# A standard id changes that character, and a new id adds one. Until it has a picture, the first
# new one is a child in bear pyjamas. It could also have a weapon for good, with `has: axe`.
characters:
  bear: {name: Little Bear, hearts: 4, steps: 2}
cast: [sasha, nadya, nastya, max, boris, bear]   # who is in the kit

# The cells that get a face-down card.
cards: [B2, C3, D2, E3, G2, B4, C6, B6, E6, F4, G6, A1, D1, H4, H7, F8,
  J2, K3, L2, M2, O2, N3, J4, K6, J6, N4, O5, N6, M6, L5, A5, H2]

# The game wants 12x12 cells and 55 cards. Waived, those two rules only warn.
waive: [size, deck-count]

house-rules:
  hearts: {2: 4}   # two players get a heart more; Little Bear keeps the number above
