game:
  title: Zombie House
  pitch: Search the house, find the key, and drive off together. For 2 to 5 players.
  mine: Our House
  empty: Empty plot
team: {survivors: the survivors, monsters: the monsters}
thing: {monsters: Monsters, weapons: Weapons, items: Items}
room-kind:
  kitchen: Kitchen
  hall: Hall
  bedroom: Bedroom
  bathroom: Bathroom
  living-room: Living room
  dining-room: Dining room
  study: Study
  storeroom: Storeroom
  garage: Garage
  classroom: Classroom
  gym: Gym
  balcony: Balcony
  playroom: Playroom
  attic: Attic
tool:
  new-room: New room
  door: Door
  window: Window
  yard: Yard
  start: Yellow car
  exit: Red truck
  cards: Card place
tool-help:
  new-room: Drag a rectangle, or tap two opposite corners.
  door: Tap a wall to put a door in it. Tap the door to take it out.
  window: Tap a wall to put a window in it. Tap the window to take it out.
  yard: Tap or drag over cells to turn them back into lawn.
  room: Tap or drag over cells to add them to this room.
  car: Tap the yard to park it there. Tap beside it or on it for a longer or shorter one, of up to {n} cells.
  cards: Tap cells to say where the cards lie. With none marked, the players choose.
field:
  kind: Kind of room
  label: Printed label
  hearts: Hearts
  moves: Moves
  weapons: Weapons that kill
  spinner: Shares of the spinner
way: {turning: May turn, straight: Straight only, kept: Are kept, used-up: Are used up}
refusal:
  no-wall: There is no wall there. Doors and windows go in the walls of a room.
  rooms: A house cannot have any more rooms.
  deck: A deck may have {n} cards at most.
heat-map:
  eaten: Where characters are eaten
  began-fight: Where fights begin
  killed: Where monsters are killed
  visits: Where anyone goes
problem:
  cars-twice: A car is on {cells} twice.
  cars-size-start: The yellow car needs {n} to {m} cells.
  cars-size-exit: The red truck needs {n} to {m} cells.
  cars-split-start: The yellow car is in pieces.
  cars-split-exit: The red truck is in pieces.
  cars-indoors-start: The yellow car stands in a room, at {cells}.
  cars-indoors-exit: The red truck stands in a room, at {cells}.
  cars-shared: The car and the truck both stand on {cells}.
  cars-apart: The truck is only {n:step/steps} from the car. It should be {m} or more.
  opening-misplaced: The door or window between {cells} has no wall of its own.
  sealed-area: "{things}: there is no way in."
  deck-count: This is not the standard deck. {counts}.
  deck-count-small: The standard deck would not fit so small a home, so this one has fewer cards.
  escape-items-key: The deck has no key, so nobody can drive off.
  escape-items-petrol: The deck has no petrol, so nobody can drive off.
  boss-weapon: Only the launcher kills the swamp horror, and the deck has none.
  card-cells-room: The deck has {n} cards, and there is room for {m}.
  card-cells-twice: Two cards lie on {cells}.
  card-cells-car: A card lies on the yellow car, at {cells}.
  card-cells-count: The deck has {n} cards, and {m:place is/places are} marked.
hint:
  cars-twice: Park it again, or press Fix it.
  cars-size-start: Choose Yellow car, and drag over the yard.
  cars-size-exit: Choose Red truck, and drag over the yard.
  cars-split-start: Choose Yellow car, and drag over cells that touch.
  cars-split-exit: Choose Red truck, and drag over cells that touch.
  cars-indoors-start: Choose Yellow car, and tap the yard.
  cars-indoors-exit: Choose Red truck, and tap the yard.
  cars-shared: Choose one of them, and tap another part of the yard.
  cars-apart: Choose Red truck, and tap further away.
  opening-misplaced: Tap it with Door to take it out, or press Fix it.
  sealed-area: Choose Door or Window, and tap one of its walls.
  deck-count: Make up for it under Deck.
  deck-count-small: That is fine. You can set your own counts under Deck.
  escape-items-key: Add one under Deck.
  escape-items-petrol: Add some under Deck.
  boss-weapon: Under Deck, add a launcher or take the swamp horror out.
  card-cells-room: Take cards out under Deck, or add Columns or Rows.
  card-cells-twice: Tap it twice with Card place.
  card-cells-car: Tap it with Card place, and then tap a free cell.
  card-cells-count: Tap cells with Card place, or let Fix it finish them.
waiver:
  cars-apart: The truck near the car
  deck-count: Any number of each card
  boss-weapon: A swamp horror that cannot be killed
step:
  door: put a door between {first} and {last}
  yard: make {first} yard, to park on
  park-start: park the yellow car at {first}
  park-exit: park the red truck at {first}
  stray-openings: take out doors and windows that have no wall of their own
  escape-items: put the key and the petrol in the deck
  boss-weapon: put a launcher in the deck
  smaller-deck: take out some of the commonest cards, so that the deck fits
  card-cells: mark one place for each card
  allow-cars-apart: allow the truck to be near the car
  allow-deck-count: allow any number of each card
part: {board: Board, cards: Cards, characters: Characters, spinner: Spinner and die}
piece: {heart: Hearts, wheel: The spinner's wheel, arrow: The spinner's arrow, die: Die, die-table: Die table}
