house-term:
  character-name: a character's name
  room: room {mark}
  room-label: a room's label
  room-kind: a room's kind
  weight: a weight
  moves: way to move
  weapons: rule for weapons

house-file:
  deck-too-large: the deck is larger than the limit of {n} cards
  unknown-mark: unknown mark {mark} at {cell}
  unknown-kind: 'unknown kind of room {kind}: it gets a plain floor'
  no-room: the grid has no room {mark}
  weights: the spinner needs 4 weights, not {n}

house-file-hint:
  deck-too-large: lower the counts
  unknown-mark: write a dot for the yard, or a letter from A to Z for a room
  unknown-kind: that is fine; for furniture, choose another Kind of room
  no-room: correct or delete the entry
  weights: give one each for {names}, as in {example}

problem:
  opening-not-adjacent: The door or window between {cells} has no wall of its own.
  opening-twice: The door or window between {cells} has no wall of its own.

hint:
  opening-not-adjacent: Tap it with Door to take it out, or press Fix it.
  opening-twice: Tap it with Door to take it out, or press Fix it.
  card-cells-surplus: Tap cells with Card place, or let Fix it finish them.

command:
  house-file-hint:
    unknown-kind: that is fine; those with furniture are {kinds}
    weights: give one each for {sectors}, as in {example}
  problem:
    opening-not-adjacent: the {kind} {edge} is not between neighbouring cells
    opening-twice: the {kind} {edge} is in a place that is already listed
    count: '{have} {group} (not {wanted})'
    cars-twice: the {car} lists {cells} twice
    cars-size-start: the yellow car covers {size:,cell/cells}
    cars-size-exit: the red truck covers {size:,cell/cells}
    cars-split-start: the cells of the yellow car are not joined
    cars-split-exit: the cells of the red truck are not joined
    cars-indoors-start: the yellow car stands in a room at {cells}
    cars-indoors-exit: the red truck stands in a room at {cells}
    cars-shared: the car and the truck both cover {cells}
    cars-apart: the walk from car to truck takes {n:,step/steps}, not at least {m}
    opening-misplaced: the {kind} {edge} is not on a wall
    sealed-area: '{cells} cannot be reached from the car'
    deck-count: the deck has {counts:and}
    deck-count-small: the deck has {counts:and}
    escape-items-key: the deck has no key, so nobody can drive off
    escape-items-petrol: the deck has no petrol, so nobody can drive off
    boss-weapon: the deck has a swamp horror but no launcher, the only thing that kills it
    card-cells-room: the deck has {n} cards, but only {m} cells can take one
    card-cells-twice: '''cards'' lists {cells} more than once'
    card-cells-car: a card lies on the yellow car, at {cells}
    card-cells-count: '''cards'' lists {m:,cell/cells} for {n} cards'
  hint:
    opening-not-adjacent: name two cells that share a side
    opening-twice: delete one of the two
    card-cells-surplus: remove {n:,cell/cells}
    cars-twice: list each cell once
    cars-size-start: give it {n} to {m} cells
    cars-size-exit: give it {n} to {m} cells
    cars-split-start: choose cells that share a side
    cars-split-exit: choose cells that share a side
    cars-indoors-start: park it in the yard
    cars-indoors-exit: park it in the yard
    cars-shared: park them apart
    cars-apart: park them further apart
    opening-misplaced: put it between two different marks, or delete it
    sealed-area: add a door or a window, such as {door}
    deck-count: change other counts to make up for it, or add 'deck-count' to 'waive'
    deck-count-small: 'that is fine: the standard deck would not fit; ''deck'' sets your own counts'
    escape-items-key: give it at least one key
    escape-items-petrol: give it at least one petrol
    boss-weapon: add a launcher, or take the swamp horror out
    card-cells-room: take {n:,card/cards} out under 'deck', or use a larger board
    card-cells-twice: give each card a cell of its own
    card-cells-car: move it to a free cell
    card-cells-count: add {n:,cell/cells}
  house-term:
    start: yellow car
    exit: red truck
