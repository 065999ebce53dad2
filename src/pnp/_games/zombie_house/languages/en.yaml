# The words of Zombie House.
# docs/architecture.md explains the format, and how to add a language.

game:
  title: Zombie House
  blurb: A game of searching and running away for {player_counts} players. {about}
  credit: >-
    Zombies in the House is a game by Evgeny Kolodin, published by Magellan. This is an unofficial fan kit
    with its own plan, art and wording. If you enjoy it, buy the game.
  spinner: >-
    *Spinner:* pierce the dots. Push a split pin down through the arrow, a scrap of card and the wheel, and leave it
    loose. Or spin a paper clip round a pencil point.
  die: "*Die,* only if you want it instead of the spinner: cut along its outline, fold, and glue the tabs inside."
  no-die: "*There is no die:* six faces cannot give this spinner's odds."
  link: Scan this code, and your phone is the spinner for this house.
  pitch: "Search the house, find the key, and drive off together."
  mine: Our House
  empty: Empty plot
  storeys: "*Storeys* are not taped to each other. Lay them side by side."
  pin: "a split pin or a paper clip"
  tape: "sticky tape"

# Small phrases that several pages of the kit share.
words:
  with: with {players} players
  and: ", or "
  variant: "*With {players} players:* {text}"
  players: "{n} players"
  hearts: "{n:heart/hearts}"
  range: "{fewest} to {most}"

# The names of the sheets of pieces, in the kit's contents and footers.
pieces:
  cards: "{n:card/cards}"
  characters: "{n} character cards"
  hearts: "{n} hearts"
  planks: "{n:plank marker/plank markers}"
  spinner: Spinner and arrow
  arrow-note: pierce the arrow's dot
  die: Die and die table
  characters-and-lanterns: "{n} character cards and the lantern card"
  turn-card: Turn card
  hearts-and-lanterns: "{hearts} hearts and {lanterns:lantern/lanterns}"
  blank-cards: "{n} blank cards"
  blank-characters: "{n} blank character cards"
  blank-pawns: "{n} blank pawns"

# The characters' names, everywhere.
names: {sasha: Sasha, nadya: Nadya, nastya: Nastya, max: Max, boris: Boris}

# The back of each character card.
eaten:
  title: Eaten!
  role: "*You play the monsters now.*"
  spin: "*Spin* on your turn. Then choose one to move."
  move: "*Move* a face-up one, once a round. It may pass cards."
  move-by-speed: "*Move* a face-up one, once a round, even past cards. Its corner changes the steps."
  reach: Reach a friend, and they must *fight*.
  break: "Beside planks? Spin for them instead: *{sector}* breaks them."

# The cards' names, everywhere.
cards:
  zombie: Zombie
  hound: Hound
  spider: Spider
  swamp-horror: Swamp horror
  knife: Knife
  axe: Axe
  crossbow: Crossbow
  pistol: Pistol
  rifle: Machine gun
  shotgun: Shotgun
  grenade: Grenade
  launcher: Launcher
  first-aid: First-aid kit
  planks: Planks
  key: Key
  petrol: Petrol

# The names of the spinner's sectors, everywhere.
sectors: {runner: Runner, teeth: Teeth, swords: Swords, target: Target}

# What each sector does in a fight, on the printed spinner.
outcomes:
  runner: "Run away"
  teeth: Lose a heart
  miss: "Roll again"
  hearts: "Lose hearts (see its card)"
  hit: "Beat it with"
  many-hits: "Beat it, if your weapon has this picture"

# The printed spinner, and the table for using a die instead.
spinner:
  columns: [Spin, Steps, In a fight]
  die: Roll
  table: With an ordinary die
  figure: The spinner, from the side

# The printed set-up map.
setup:
  copies: "{name}\u00a0{n}"
  all-in-table: see the table
  deck: "*Cards:* {cards}."
  marked: Lay one face down on each *question mark*.
  unmarked: Lay them face down, *one to a cell*, anywhere but on the car.
  spare-cells: If question marks are left over, leave any of them empty.
  spare-cards: Put away the cards that your number of players does not need.
  hearts: "*Hearts:* {hearts}. Everyone begins on the car, at *Start*."
  scenery: Furniture and the things in the garden block nothing.
  players: Players
  all-cards: Cards in all
  hearts-of: "Hearts: {name}"
  straight: "*No turning* within a move."
  used-up: A weapon card that kills is *used up*.
  spinner: "*The spinner's shares:* {shares}."
  truck-card: "For a last surprise, you may move one of them, unseen, on to any cell of the truck. It counts only if someone steps on it."
  lanterns: "*Lanterns:* {n}."
  rest-in-table: "{counts}; for the others, see the table"

# The labels of the figures in the rulebook.
figures:
  title: What is what
  wall: Wall
  door: Door
  window: Window
  back: Face-down card
  monster: Monster
  boss: A tough monster
  weapon: Weapon
  item: Item
  character: Character card
  marks: A card goes here
  pawn: Pawn
  heart: Heart
  plank: Plank marker
  spinner: Spinner
  die: Paper die
  car: "The car: Start"
  truck: "The truck: Exit"
  escape: To start the truck
  stairs: Stairs
  lantern: Lantern

# The names and notes of the bundled boards, in the app and in kits.
boards:
  hollow-oak-farm:
    name: Hollow Oak Farm
    notes: The standard house with the standard deck.
  fox-end: {name: Fox End, notes: An easy house for young players.}
  thistle-lodge: {name: Thistle Lodge, notes: A hard house for practised players.}
  boathouse: {name: Boathouse, notes: A small house for a short game.}
  bramble-lodge: {name: Bramble Lodge, notes: An even game for any number of players.}
  pumpkin-cottage: {name: Pumpkin Cottage, notes: A first game for small children. You all win or lose together.}
  clocktower-house: {name: Clocktower House, notes: "This house has two storeys, cards of its own and a sixth character, Little Bear."}

# The pieces and the advice in a Tabletop Simulator save.
online:
  heart: Heart
  advice:
    - To play another character, take its card and pawn from the bag of spare pieces.
  lantern: Lantern
  planks: Plank marker

# The sides without an article, in reports and books.
teams: {survivors: survivors, monsters: monsters}

# How games ended, in reports.
report-endings:
  escaped: escape
  all-eaten: all eaten
  stalemate: draw
  lanterns-out: last lantern out

# The titles of the heat maps in a printed report.
heat-maps:
  eaten: Where characters are eaten
  began-fight: Where fights begin
  killed: Where monsters are killed
  lantern-out: Where lanterns go out

# The shares of players who get away, in reports.
shares:
  got-away: Got away
  got-away-count: "{n} in"
  survival: Survival
  lanterns-lost: Lanterns lost
  lanterns-lost-count: "{n} in"

# The changes that a search for balance proposes.
changes:
  hearts: characters start with {new:heart/hearts}, not {old}.
  deck: the deck has {cards}.
  card: "{new} {card} cards (not {old})"
  spinner: the spinner's shares are {shares}.
  one-card: "{new} {card} card (not {old})"
  lanterns: the team has {new:lantern/lanterns}, not {old}.

# The sides with an article, in the app.
team: {survivors: the survivors, monsters: the monsters}

# The things that Design counts, and names in problems.
thing: {monsters: Monsters, weapons: Weapons, items: Items}

# The kinds of room in Design.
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
  cellar: Cellar

# The tools in Design.
tool:
  new-room: New room
  door: Door
  window: Window
  yard: Yard
  start: Yellow car
  exit: Red truck
  cards: Card place
  stairs: Stairs

# The line of help for each tool in Design.
tool-help:
  new-room: Drag a rectangle, or tap two opposite corners.
  door: Tap a wall to put a door in it. Tap the door to take it out.
  window: Tap a wall to put a window in it. Tap the window to take it out.
  yard: Tap or drag over cells to turn them back into lawn.
  room: Tap or drag over cells to add them to this room.
  car: Tap the yard to park it there. Tap beside it or on it for a longer or shorter one, of up to {n} cells.
  cards: Tap cells to say where the cards lie. With none marked, the players choose.
  stairs: Tap the cell where new stairs begin. Tap stairs to take them out.

# The labels of the game's own form fields in Design.
field:
  kind: Kind of room
  label: Printed label
  hearts: Hearts
  moves: Moves
  weapons: Weapons that kill
  spinner: Shares of the spinner
  add-storey: Add a storey
  remove-storey: Remove this storey
  stairs-to: stairs to {cell} ({storey})
  stairs-from: "{cell} has {stairs}."
  team: Who wins
  lanterns: Lanterns
  copies: How many in the deck
  takes-place: One more takes the place of one “{name}”, so the deck still fits the house.
  card-steps: Speed
  bite: Hearts that it takes
  beaten-by: Beaten by
  card-heals: Hearts that it gives
  like: Like “{name}”
  remove-card: Remove this card
  also-changes: "Removing it also changes {names:and}."
  take-out: Take it out of the deck
  has: Always carries
  steps: Extra steps in a move
  heals: Healing works this many times over
  remove-character: Remove this character

# The choices for the house rules on moves and weapons, in Design.
way:
  turning: May turn
  straight: Straight only
  kept: Are kept
  used-up: Are used up
  apart: Two sides
  together: All together
  any-weapon: Any ordinary weapon
  only: "Only: {name}"
  nothing: Nothing

# The reasons for refusing an edit in Design.
refusal:
  no-wall: There is no wall there. Doors and windows go in the walls of a room.
  rooms: A house cannot have any more rooms.
  deck: A deck may have {n} cards at most.
  same-storey: Stairs lead from one storey to another.
  stairs: A house may have {n} stairs at most.
  whole-side: To take away a whole side, use Columns or Rows below.
  own-cards: A house may have {n} cards of its own at most.
  own-characters: A house may have {n} characters of its own at most.
  cast-full: The game has room for {n} characters. Untick someone first.
  cast-few: The game needs at least {n} characters. Tick someone else first.

# The choices of heat map in Design's fairness meter.
heat-map:
  eaten: Where characters are eaten
  began-fight: Where fights begin
  killed: Where monsters are killed
  visits: Where anyone goes
  lantern-out: Where lanterns go out

# A board's problems, as Design lists them.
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
  boss-weapon: "{monster}: only the card {weapon} beats it, and the deck has none."
  card-cells-room: The deck has {n} cards, and there is room for {m}.
  card-cells-twice: Two cards lie on {cells}.
  card-cells-car: A card lies on the yellow car, at {cells}.
  card-cells-count: The deck has {n} cards, and {m:place is/places are} marked.
  opening-not-adjacent: The door or window between {cells} has no wall of its own.
  opening-twice: The door or window between {cells} has no wall of its own.
  escape-items: "Nobody can drive off, because the deck lacks this card: {card}."
  no-weapons: "{monsters}: nothing in the deck beats them, and none of the characters can."
  stairs-twice: The stairs {edge} are there twice.
  stairs-needless: The stairs {edge} lead where one can walk anyway.

# The cure that Design shows under each problem.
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
  boss-weapon: Under Deck, add the card {weapon}, or take the card {monster} out.
  card-cells-room: Take cards out under Deck, or add Columns or Rows.
  card-cells-twice: Tap it twice with Card place.
  card-cells-car: Tap it with Card place, and then tap a free cell.
  card-cells-count: Tap cells with Card place, or let Fix it finish them.
  opening-not-adjacent: Tap it with Door to take it out, or press Fix it.
  opening-twice: Tap it with Door to take it out, or press Fix it.
  card-cells-surplus: Tap cells with Card place, or let Fix it finish them.
  escape-items: Add one under Deck.
  no-weapons: Under Deck, add a weapon.
  stairs-twice: Take one of them out, or press Fix it.
  stairs-needless: Take them out, or press Fix it.
  sealed-storey: Choose Stairs, and tap a cell on each storey.

# The layout rules that can be switched off in Design.
waiver:
  cars-apart: The truck near the car
  deck-count: Any number of each card
  boss-weapon: A monster that cannot be beaten

# The changes that Fix it reports.
step:
  door: put a door between {first} and {last}
  yard: make {first} yard, to park on
  park-start: park the yellow car at {first}
  park-exit: park the red truck at {first}
  stray-openings: take out doors and windows that have no wall of their own
  escape-items: put in the deck what the truck needs
  boss-weapon: put in the deck a card that beats each monster
  smaller-deck: take out some of the commonest cards, so that the deck fits
  card-cells: mark one place for each card
  allow-cars-apart: allow the truck to be near the car
  allow-deck-count: allow any number of each card
  stairs: put stairs between {first} and {last}
  stray-stairs: take out stairs that lead nowhere new

# The parts of a kit, on the Print screen.
part: {cards: Cards, characters: Characters, spinner: Spinner and die}

# The single pieces that can be chosen on the Print screen.
piece: {heart: Hearts, wheel: The spinner's wheel, arrow: The spinner's arrow, die: Die, die-table: Die table}

# Names on the Play screen, and its page for a printed board.
screen:
  face-down: Face-down card
  pile: Dropped at {place}
  heart: Heart
  eaten: Eaten, and now plays the monsters.
  printed: The phone is the spinner
  printed-short: For your printed house. Nobody can cheat it.
  printed-long: Every spin is numbered and kept, and none can be taken back.
  lantern: Lantern
  extra-step: One more step
  survivors: Survivors
  monsters: Monsters
  deck: The phone is the deck
  deck-short: For your printed house. Tap a cell to see its card.

# What each sector means, on the spinner screen.
sector-meanings:
  runner: "{n:step/steps}. In a fight: flee."
  teeth: "{n:step/steps}. In a fight: lose a heart."
  swords: "{n:step/steps}. In a fight: a melee weapon kills."
  target: "{n:step/steps}. In a fight: a firearm kills."

# What each sector would do in the current fight, on the Play screen.
legend:
  runner: Flee
  teeth: "−{n}"
  kill: You win
  again: Again

# What the Play screen asks the player to do.
prompts:
  start: Spin to move.
  move: You spun {n}. Tap where you go.
  fight: Fight the {foe}!
  flee: Spin to run away.
  last-bite: That was your last heart!
  after: Anything else?
  monsters: You play the monsters. Spin to move one.
  prowl: You spun {n}. Tap a monster, or end your turn.
  monster: Tap where it goes.
  victim: Whom does it attack?
  planks: Nail up a door or window on the way?
  share: Which card changes hands?
  break: Which planks, and how?

# The labels of the buttons and tappable cells on the Play screen.
taps:
  spin: Spin
  move: Go to {place}
  monster: "{foe} at {place}"
  no-planks: No planks
  planks: Planks on {places}
  drive: Drive off
  share: Hand over a card
  give: "{card} to {who}"
  take: "{card} from {who}"
  break: Break planks
  break-with: "{place}: {means}"
  wait: Wait here
  give-up: Be eaten
  end: End turn
  go-back: Back to the car

# The lines of the Play screen's log.
events:
  spin-start: "{who} spins {n}."
  spin-flee: "{who} spins {n} to run away."
  spin-monsters: "{who} spins {n} for the monsters."
  fight: "{sector}!"
  runner: "{sector}! {who} may run."
  no-blow: "{sector}, but {who} has no weapon that will do."
  move: "{who} goes to {place}."
  planks: "{who} goes to {place}, and nails up {places}."
  prowl: "{who} moves the {foe} from {origin} to {place}."
  break: "{who} goes at the planks on {place}."
  planks-hold: "{who} goes at the planks on {place}, but they hold."
  give: "{giver} hands {taker} the {card}."
  use: "{who} uses the {card}."
  wait: "{who} waits on the truck."
  leave: "{who} leaves the monsters where they are."

# The results of an action, in the Play screen's log.
results:
  drove-off: "{who} starts the truck!"
  eaten: "{who} is eaten!"
  killed: "{who} kills the {card}."
  began-fight: "{who} must fight the {card}!"
  bitten: "{who} loses {n:heart/hearts}."
  took-weapon: "{who} finds the {card}."
  took-item: "{who} finds the {card}."
  broke-planks: They break.
  monster-broke-planks: The monster breaks them.
  hemmed-in: There is nowhere to go.
  fetched-dropped: "{who} picks up the dropped cards."
  worn-out: The {card} is used up.
  lantern-out: "{who} goes back to the car, and a lantern goes out."
  healed: That feels better.

# The short captions that appear over the board on the Play screen.
captions:
  drove-off: Vroom!
  eaten: Eaten!
  killed: "{card} beaten!"
  began-fight: "{card}!"
  bitten: Bitten!
  took-weapon: "{card}"
  took-item: "{card}"
  broke-planks: Crack!
  monster-broke-planks: Crack!
  lantern-out: A lantern goes out
  healed: Patched up

# The title and the text with which the Play screen ends a game.
endings:
  escaped: [The survivors win!, "{names} drove off in round {n}."]
  all-eaten: [The monsters win!, "The last of you was eaten in round {n}."]
  stalemate: [A draw, "Nobody can escape, and nobody can be caught."]
  round-limit: [Nobody wins, "The night ended after {n} rounds."]
  lanterns-out: [The last lantern is out, "You all lost together in round {n}. Try again!"]

# The title and the text of each tip on the Play screen.
tips:
  goal:
    - Get to the truck
    - It needs the {items:and}. Search the face-down cards, but mind the monsters among them. Start by spinning.
  turning:
    - Go exactly {n:cell/cells}
    - Tap a ringed cell. Doors and windows let you through. You may stop early on a card, to turn it over, or on the truck.
  straight:
    - Go {n:cell/cells} in a straight line
    - Tap a ringed cell. Doors and windows let you through. You may stop early on a card, to turn it over, or on the truck.
  fight:
    - A fight
    - Spin until you win or run away. The four pictures above the button show what each spin would do.
  used-up:
    - Weapons wear out
    - In this house a weapon card is gone once it has killed.
  flee:
    - Run!
    - Spin and move away. The monster stays there, and nobody can pass it.
  last-bite:
    - Your last heart
    - A card that gives hearts saves you even now, and the fight goes on.
  monsters:
    - Now you are the monsters
    - Spin, and move one that is face up. Some are faster than others. Reach someone to start a fight.
  share:
    - Share with a friend
    - Side by side, you can hand cards over for free. Someone without a weapon will thank you.
  break:
    - Breaking planks
    - It takes your turn. You need the spin that your weapon works on, or a card that breaks them at once.
  drive:
    - The truck is ready
    - Drive off, and everyone on the truck wins. Or wait for your friends.
  eaten:
    - Eaten, but not out
    - That player moves the monsters from now on. Any cards stay on the cell, for a friend to fetch.
  goal-together:
    - Get everyone to the truck
    - It needs the {items:and}. Search the face-down cards, and leave together before the last lantern goes out. Start by spinning.
  stairs:
    - Stairs
    - Going up or down the stairs is one step.
  drive-together:
    - Everyone is here!
    - Drive off, and you all win.
  lantern-out:
    - A lantern goes out
    - Whoever loses their last heart goes back to the car, gets new hearts and keeps their cards. Keep one lantern burning!

house-term:
  character-name: a character's name
  room: room {mark}
  room-label: a room's label
  room-kind: a room's kind
  weight: a weight
  moves: way to move
  weapons: rule for weapons
  card-name: a card's name
  theme: theme

house-file:
  deck-too-large: the deck is larger than the limit of {n} cards
  unknown-mark: unknown mark {mark} at {cell}
  unknown-kind: 'unknown kind of room {kind}: it gets a plain floor'
  no-room: the grid has no room {mark}
  weights: the spinner needs 4 weights, not {n}
  too-many: "'{key}' has more than the limit of {n} new entries"
  too-many-stairs: there are more than the limit of {n} stairs
  bad-id: "{id} cannot be an id, since an id also names a picture's file"
  drawing-id: "{id} is the name of one of the game's drawings"
  reserved-id: "{id} cannot be an id, since that name has a meaning of its own"
  taken-id: "{id} is the id of both a card and a character"
  no-like: "the new card {id} does not say which card it is like"
  standard-like: "'{id}' is a standard card, so it cannot be like another"
  like-circle: "'like' goes round in a circle: {cards}"
  wrong-trait: "'{id}' is not a kind of card that can have '{key}'"
  unknown-card: "'{key}' names the unknown card {card}"
  not-weapon: "'{key}' names {card}, which is not a weapon"
  unknown-character: the cast has the unknown character {id}
  cast-twice: the cast has {id} twice
  cast-size: the cast has {n:character/characters}
  unused-card: the new card {id} is not in the deck
  idle-weapon: the new card {id} beats no monster of the deck
  unused-character: the new character {id} is not in the cast
  same-name: "two cards in play are both printed as {name}"
  one-card: "'{key}' names one card, not a list"

house-file-hint:
  deck-too-large: lower the counts
  unknown-mark: write a dot for the yard, a letter from A to Z for a room, or ~ for no cell at all
  unknown-kind: that is fine; for furniture, choose another Kind of room
  no-room: correct or delete the entry
  weights: give one each for {names}, as in {example}
  too-many: take some out
  bad-id: "use up to {n} English letters, digits and hyphens, such as '{example}'; 'name' may be any text"
  drawing-id: "choose another id, such as '{example}'; 'name' may be any text"
  reserved-id: "choose another id, such as '{example}'; 'name' may be any text"
  taken-id: "choose another id, such as '{example}'; 'name' may be any text"
  no-like: "add 'like' with one of {models:or}"
  standard-like: delete 'like', or give your card an id of its own
  like-circle: make one of them like a standard card
  wrong-trait: delete '{key}'; it is for a card like {models:or}
  not-weapon: choose {choices:or}, or add a weapon under 'card-types'
  unknown-character: choose {choices:or}, or add it under 'characters'
  stairs: join the cells at its two ends with a hyphen, as in B3-F3
  by-id: list the character by its id, '{id}'
  unknown-trait: "use {keys:or}; a card's count goes under 'deck', and a picture is a file named after the id"
  cast-twice: list each character once
  cast-size: list {least} to {most}
  unused-card: give it a count under Deck
  idle-weapon: choose a monster that only this card beats; it works on no other
  unused-character: add it to the cast
  same-name: give one of them another name, so that the rules can tell them apart
  one-card: write one id, without brackets
  card-by-id: write the card's id, '{id}', in place of its printed name
  new-card: "use one of: {cards}; a card of your own must first be under 'card-types'"
  not-a-rule: "'{key}' is not a house rule; give it a line of its own, with no spaces before it"

seat:
  player: player {n}

objection:
  card: "{name}"
  face-down-card: face-down card
  one-break: planks are broken on one door or window at a time
  planks-notation: write planks as the cell on each side, as in F2-F3
  wrong-escaped: "'{key}' should be {seats}"
  phase-start: "{who} is in no fight, and must spin before moving"
  phase-move: "{who} has spun, and must now move"
  phase-fight: "{who} is in a fight, which must be fought to its end"
  phase-flee: "{who} has spun the runner, and must spin to flee"
  phase-last-bite: "{who} has no heart left, and must use a healing card or end"
  phase-after: "{who} is in no fight, and has no move left"
  phase-monsters: "{who} is eaten, and can only spin for a monster, have one break planks, or end the turn"
  phase-prowl: "{who} has spun, and can only move a monster or end the turn"
  same-character: each player needs a different character
  wrong-deck: the deal is not this layout's deck
  misplaced-card: the deal puts a card on {cell}, which may not have one
  no-monster-left: no face-up monster is left to move in this round
  must-move: "{who} must spin and move; only on the truck may one stay put"
  empty-move: a move enters at least one cell
  not-adjacent: "{there} is not next to {here}; a step is one cell, never diagonal"
  wall: a wall stands between {here} and {there}
  planks-in-way: planks bar the way between {here} and {there}
  revisit: a move may not come back to {cell}
  must-go-straight: by this board's house rule a move goes straight, without turning
  wrong-start: the path must begin at {cell}, where {who} stands
  cannot-pass: the {what} at {cell} cannot be passed; stop there or go round
  cell-taken: a friend stands at {cell}, and only the car and the truck can be shared
  victim-of-character: only a monster's move has a victim
  planks-off-path: planks can be laid only on a door or window that this move passes, once on each
  no-monster: no face-up monster stands at {cell}
  monster-has-moved: the monster at {cell} has had its move in this round
  monster-must-stop: a monster stops when it reaches a character, as at {cell}
  monster-on-monster: a monster may pass the one at {cell}, but not stop on it
  monster-lays-planks: monsters lay no planks
  no-victim: nobody stands at {cell} to be the victim
  first-aid-out-of-turn: the {card} can be used only on one's own turn or in a fight
  card-not-playable: the {card} is not a card that is played from the hand
  not-in-fight: the {card} can be used only in place of a spin in a fight
  wrong-weapon: the {card} does not kill the {monster}
  give-needs-two: a card passes between two characters who are both alive
  give-out-of-turn: a card can be handed over only on the turn of its giver or its taker
  give-too-far: "{giver} and {taker} are not on the same or next cells, with nothing between them"
  no-planks: no planks lie on {edge}
  wrong-breaker: an eaten player breaks planks with a monster, and a character without one
  not-beside-planks: "{cell} is not beside the planks on {edge}"
  monster-has-no-cards: a monster has no cards
  no-weapon: "{who} has no weapon to break planks with"
  break-needs-grenade: the {card} does not break planks without a spin
  not-on-truck: "{who} is not on the truck"
  monster-on-truck: a monster is on the truck
  too-many-steps: the spin allows {most:step/steps}, not {steps}
  character-stops-early: the move must go as far as the spin allows; it may stop early only on a card, a monster or the truck
  monster-stops-early: the move must go as far as the spin allows; it may stop early only on a character, on dropped cards, on the truck or beside planks
  too-few-planks: "{who} holds {held:planks card/planks cards}, not {laid}"
  wrong-victim: "the victim must stand at {cell}: player {seats:or}"
  card-not-held: "{who} holds no {card} card"
  unknown-card: this layout has no card {id}; {hint}
  unknown-character: this layout's cast has no character {id}; {hint}
  declare-card: use the layout on which the game was played, or add the card under 'card-types'
  declare-character: use the layout on which the game was played, or add the character to 'cast'
  straight-ends-on-stairs: by this board's house rule a move ends when it takes the stairs
  leaves-friends: with lanterns the truck leaves only with everyone on it; wait for {who:and}
  needs-items: those on the truck need the {cards:and} between them

design:
  theme-name: Zombies

speed:
  slow: "Slow: {n:step/steps} fewer than the spin"
  unused: With lanterns nobody moves these cards, so speed makes no difference.
  even: As far as the spin says
  fast: "Fast: {n:step/steps} more than the spin"

way-help:
  apart: Whoever loses the last heart goes on to play the monsters.
  together: Nobody is out. Losing the last heart puts out one of the team's lanterns, and all win or lose together. Good for small children.

card-help:
  monster: A monster. It takes hearts until it is beaten.
  boss: A monster that only one card can beat.
  spin: A weapon. It beats a monster when the spinner shows “{sector}”.
  explosive: A weapon for one use. It beats an ordinary monster without a spin.
  special: A weapon for one use. It works only on a monster that is beaten by it alone.
  healing: It gives hearts.
  barricade: It bars a door or a window.
  escape: The truck does not leave until it is found.

board:
  start: Start
  exit: Exit
  downstairs: Downstairs
  upstairs: Upstairs
  cellar: Cellar
  numbered: "{name} {n}"
  label-left-out: "{file}: the label '{label}' is left out where cells are {mm} mm wide, since it would not be readable. Shorten it, or make its room larger"

# The quick kit's rules. An entry here replaces the one with the same id under `rulebook`.
pencil:
  spin: roll
  spin-first: Roll
  hidden: question mark
  pages:
    cards: The cards, and your questions
    basics: "How to play {game}"
  ready:
    characters: "*Roll for a character:* find your roll on a character's box. If it is taken or not there, roll again. Put your coin on any cell of the car (Start)."
    cards: "*There is nothing to deal.* Each question mark hides a card, and the table in *The deck* will tell you which."
    lanterns: "*You share {lanterns}.* Cross one off whenever someone has no hearts left."
  turn:
    spin: "Roll the die, but *do not count its dots.* The table below gives your steps."
    spin-twice: Roll twice, and find your picture in the table called Two rolls. It gives your steps.
    look: "Step on a question mark, and your move ends. Cross it out, and roll for a card in *The deck.* If it is useful, tick it in your box."
  chart:
    picture: Result
    die: You roll
    flee: "*Run away!* The monster stays: write its letter there. Roll again and move. Look or fight where you land."
  fighting:
    gone: A beaten monster is gone. If its letter is on the board, rub it out.
  last-heart:
    eaten: "Lose it, and you are *eaten.* But you play on, as the monsters! The page with *The deck* says how."
    lantern: "Lose it, and *one lantern goes out.* Your turn is over. Go back to your first cell on the car, with your starting hearts and all your cards. The monster stays, so write its letter there. Monsters never move."
  cards:
    barricade: "Bars a door or a window as you go through it, before you look at any card. Draw a zigzag on it. Now nobody gets through."
  eaten:
    drop: "Take your coin off, and write the monster's letter on that cell. If you had cards, they lie there: write your character's number in a ring."
    move: "On your turn, *roll first, and then choose one monster's letter* that has not moved in this round. Rub it out, and write it where it stops. Slow or fast changes its steps; with 0, it stays. You may skip your turn, and must if none can move."
  questions:
    hand:
      - How many cards and hearts may I have?
      - Any number. Your cards all count at once.
    dropped:
      - "How do I pick up dropped cards?"
      - "Stop on the ring, once the monster is beaten or gone. Move that character's ticks to your box, and rub out the ring."
    moved:
      - "How do we mark a monster that has moved?"
      - "Underline its letter. Rub out the line when everyone has had a turn, and a new round begins."

# The quick kit's own parts.
quick-kit:
  pencil: a pencil with an eraser
  pawns: "a different coin, button or toy brick for each player (up to {n})"
  join: "*Lay the board's pages side by side,* so that the letters and numbers run on. Step straight across the white gap."
  storeys: Only the stairs lead from one storey to another.
  board: Board
  phone: "*With a phone,* the Play screen of pnp, the app that made this kit, can be the deck instead."
  link: "*With a phone,* the app's Play screen can be the deck instead. Scan this code to open this house there."
  deck:
    title: The deck
    roll: "*Roll the die {n:time/times}* to find a card below. If there is none for your rolls, make them all again."
    example: "For example, {rolls:and}: {card}."
    next: "*Already crossed off in this game?* Take the next card that is not. Read on as in a book; after the last card comes the first."
    cross: "*Cross off the card that you take:* square 1 in your first game, square 2 in your second, and so on. After {games} games, rub them out. Rub out all other marks after every game."
    varies: Some cards begin with numbers of players. If yours is not there, there is no card in that place.
    spare: Before you begin {players}, cross out {n:question mark/question marks} of your choice.
    rolls: [1st roll, 2nd roll, 3rd roll, 4th roll]
    monster: "{name}\u00a0*({letter})*"
    by-players: "*{players}:* {name}"
    again: "Roll again, from the 1st roll."
  two-rolls:
    title: Two rolls
    how: To move or to fight, roll twice. The first roll chooses the row, and the second the column. These are the nearest odds to the spinner's.
    columns: [Result, With two rolls, On the spinner]
    odds: "{n} in {total}"
  panel:
    cards: Your cards
    lanterns: "*Your lanterns*"
    more: "Pencil in {n} more {players}."
    title: "Your hearts and cards"
  marks:
    title: With your pencil
    searched: "*You have looked here.* Cross out only the question mark."
    monster: "*A monster stays here.* The deck gives its letter."
    planks: "*This way is barred.*"
    dropped: "*Dropped cards* of the character with this number."
    hearts: "*Cross off* a lost heart. To gain one, rub out a cross or draw a heart."
    hand: "*One tick for each card* that you find or get. Rub it out when the card is used up or given away."
    steps: "*Your steps* for each roll:"

# The printed rules. Any entry may use {spin}, {Spin} and {hidden}, which the three entries below
# give, and the sectors' names: {runner}, {teeth}, {swords} and {target}.
rulebook:
  spin: spin
  spin-first: Spin
  hidden: face-down card

  pages:
    basics: How to play
    cards: The cards and the characters
    questions: An example round, and your questions
    setup-questions: The set-up map, and your questions
    more: "After your first game"
    setup-more: "More about setting up"

  goal:
    story: Your car has broken down outside a dark house. *Find the {things:and}, get to the truck and drive away!*
    apart: "Those on the truck win, and the rest lose. If you are all eaten first, the monsters win."
    together: "You all win or lose together. If the last lantern goes out, you lose."
    safe: Everyone on the truck wins.

  ready:
    title: Get ready
    characters: "*Draw a character* without looking. Take the hearts that it shows, and stand its pawn on any cell of the car (Start)."
    cards: "*Shuffle the deck* ({deck}). Lay the cards face down, {where}."
    by-players: "{cards}; the set-up map says which"
    marked-cells: one on each question mark
    any-cells: one to a cell, all over the board but not on the car
    lanterns: "*Put {lanterns} on the lantern card.* They belong to all of you. The wide card shows a turn in pictures."
    lantern-count: "{n:lantern/lanterns}"
    start: "*The bravest player starts.* Turns go clockwise."
    hearts-vary: "Count only the hearts for your number of players."
    small-child: "A small child may choose {who:or}, who can beat a monster from the start."

  turn:
    title: On your turn
    spin-title: "{Spin}"
    spin: "The arrow points to your steps, as in the table below. On a line, spin again."
    move-title: Move
    move: Go that many cells, never diagonally. Doors and windows let you through, and walls do not.
    look-title: Look
    look: Step on a face-down card, and your move ends. Turn it over. If it is a useful thing, keep it.
    fight-title: Fight
    fight: "A monster! {Spin} until you beat it, or get {runner} and run away. Winning ends your turn."

  chart:
    picture: You get
    die: On a die
    move: To move
    fight: In a fight
    steps: "{n:step/steps}"
    flee: "*Run away!* {Spin} again and move. Look or fight where you land. The monster stays, face up."
    bite: "*Lose {n:heart/hearts},* and {spin} again."
    bites: "*Lose {n:heart/hearts},* or {more:or} to the {monsters:or}, and {spin} again."
    many-bites: "*Lose the hearts* that this monster's bite costs, and {spin} again."
    hit: "*You beat it* if you have the {weapons:or}. If not, {spin} again."
    many-hits: "*You beat it* if you have a weapon with this picture. If not, {spin} again."
    miss: Nothing happens. {Spin} again.

  moving:
    title: Finding your way
    turning: "*Change direction* as you like, but never visit a cell twice in one move."
    straight: "*Go in one straight line,* with no turns."
    all-steps: "Use *all your steps.* You may stop early only on the truck."
    monsters: "*Step on a {hidden} or a monster, and your move ends.* On a monster, you fight. Furniture and trees block nothing."
    no-monsters: "*Step on a {hidden}, and your move ends.* Furniture and trees block nothing."
    stairs: "The two ends of the *stairs* are cells next to each other. From one to the other is a step, if you want to take it."
    straight-stairs: That step ends a straight move.
    short-way: "If you are blocked, go as far as you can. Only on the truck may you wait."
    all-steps-dropped: "Use *all your steps.* You may stop early only on the truck or on dropped cards."
    friends: "Each cell of the car and the truck is a step. Only there may friends share a cell; elsewhere, they may pass."

  fighting:
    title: Beating a monster
    kept: "You keep your weapon."
    used-up: "*The card that beat it is used up.* What a character always has is used first, and never lost."
    unarmed: Nothing in this house beats a monster, so run!
    instead: "Instead of a {spin}, you may use up the *{cards:or}* and win at once."
    only: "Only the *{card}* beats the *{monster}*; no other weapon does."
    never: Nothing beats the *{monster}*, so run!
    some: Some monsters are beaten by one card only. The list of cards says which.
    gone: "A beaten monster leaves the game."

  last-heart:
    title: Your last heart
    eaten: Lose it, and you are *eaten.* But you play on, as the monsters! The next page says how.
    lantern: "Lose it, and *one lantern goes out.* Your turn is over. Go back to your first cell on the car, with your starting hearts and all your cards. The monster stays, face up: monsters never move."

  leaving:
    title: Driving away
    apart: "Those on the truck (Exit) need the *{things:and}* between them. Wait for friends, or drive off on your turn, before or after your move. That ends the game."
    together: When *everyone* is on the truck (Exit), and you have the *{things:and}* between you, drive off. You all win!
    clear: It cannot leave while a monster is on it.
    alone: "*Playing alone?* Take two or more characters, and play each in turn."
    ours: "The lanterns are our own rule. The published game that this fan kit follows has none."

  sharing:
    title: Helping each other
    text: "On your turn, you may *give or take cards* with a friend on your cell or one step away, if you both agree. It is free, before or after your move."
    in-fight: You may do it in the middle of your fight, too.

  cards:
    title: "Cards to find"
    entry: "*{names}*. {text}"
    slow: "Slow: if a player moves it, take off {n:step/steps}."
    fast: "Fast: if a player moves it, add {n:step/steps}."
    steady: "Neither slow nor fast."
    bite: "A bite costs {n:heart/hearts}."
    only: Only the {card} beats it.
    never: Nothing beats it.
    strikes: "Get {sector} in a fight, and you win."
    explosive: Beats a monster at once.
    explosive-but: Beats any monster at once, except the {monsters:and}.
    special: Beats the {monsters:or} at once, and nothing else.
    useless: It has no use in this house.
    only-breaks: It only serves to break the {planks:or}.
    once: One use only.
    healing: Gives you {n:heart/hearts}. Use it on your turn.
    last-moment: It also works in a fight, even as your last heart goes.
    barricade: "Bars a door or a window as you go through it, before you look at any card. Lay a plank marker on it. Now nobody gets through."
    escape: "Needed to start the truck."
    from-none: "Hearts never go below 0, so it always saves you."
    corners: "The signs in a card's corners repeat what is said here."
    badges: "A new card that borrows another's picture has its first letter on a badge."

  shouts:
    title: "Cards to play, with a shout if you like"
    any: "{card}, now!"
    cards:
      grenade: I throw a grenade!
      launcher: I fire the launcher!
      first-aid: I patch myself up!
      planks: I bar the way!

  characters:
    title: The characters
    entry: "*{name}*, {hearts}. {text}"
    brief: "*{name}:* {text}"

  eaten:
    title: Eaten? Now you play the monsters
    drop: Take your pawn off, and turn your character over. Your cards stay on that cell, face up, under the monster.
    move: "On your turn, *{spin} first, and then choose one face-up monster* that has not moved in this round. Slow or fast changes its steps; with 0, it stays. You may skip your turn, and must if none can move."
    attack: "*If it reaches a character,* it stops, and that player fights at once. They do not lose their own turn."
    win: If everyone is eaten, those who were playing the monsters win.
    way: "The monster takes all its steps, through doors and windows but never walls. Unlike you, it *may pass a {hidden} or another monster.* It may not stop on a monster."

  example:
    title: An example round
    before: Each picture shows one turn, with its spins beside it.
    finds: "*{who} finds something.*"
    fights: "*{who} fights.*"
    flees: "*{who} runs away.*"
    haunts: "*{who} was eaten, and plays a monster.*"
    falls: "*{who} has one heart left.*"
    steps: "The spin is {sector}: {n:step/steps}."
    adds: "{who} adds {n}."
    stops: A card ends the move after {n}.
    takes: The card is the {card}, and {who} keeps it.
    meets: It is the {card}!
    hurt: "On {sector}, {who} loses {n:heart/hearts}."
    miss: "On {sector}, nothing happens."
    hit: "On {sector}, {who} beats it with the {card}."
    spent: That card is used up.
    run: "In the fight, {sector} means run away."
    bars: "{who} bars the door with the {card}, found earlier."
    attack: The {card} can go {n:step/steps}, and reaches {who}.
    lantern: A lantern goes out, and {who} goes back to the car.

  questions:
    title: Your questions
    stay:
      - "May I stay where I am, or stop early beside a friend?"
      - "No. Only on the truck may you wait. If no way allows your whole move, go as far as you can."
    hand:
      - How many cards and hearts may I have?
      - Any number. Keep your cards face up. They all count at once.
    refuse:
      - "May I take a card from a friend who says no?"
      - "No. A card changes hands only if you both agree."
    own:
      - "Can {who} lend the {card}?"
      - "No. What a character always has is not a card, and is never used up."
    back:
      - "May I run back the way I came?"
      - "Yes, but you run only when you get {runner}. With nowhere to go, you fight on."
    help:
      - "May a friend fight for me? Must I fight from the next cell?"
      - "No to both. You fight alone, and only on the monster's own cell."
    out-of-turn:
      - May I hand a card to a friend who is attacked out of turn?
      - No. They fight with what they have, and may use their own cards.
    dropped:
      - Do dropped cards lie face up?
      - Yes. Whoever stops there takes them all, once the monster is beaten or gone. You may stop early for them.
    over-cards:
      - Must a monster stop on a {hidden}?
      - No. It may pass it or stand on it, and never looks. If you beat it there, you then look at that card.
    moved:
      - "How do we mark a monster that has moved?"
      - "Turn its card sideways. Turn it back when everyone has had a turn, and a new round begins."
    monster-moves:
      - "May a monster stop early?"
      - "Yes, on dropped cards or on the truck."
    break:
      - "How do we break the {planks:or}?"
      - "Begin your turn beside them, and give up your move. {ways} Without that, find another way."
    break-spin: "{Spin} once: you need {sectors:or}, and a weapon for it, which you keep."
    break-card: The {cards:or} breaks them at once.
    break-monster:
      - "Can a monster break them?"
      - "Yes. It may stop early beside them. From there, {spin} for it instead of moving: {teeth} breaks them."
    unbreakable:
      - "Can we break the {planks:or}?"
      - "No, so think before you bar the way."
    stairs:
      - Can we bar the stairs?
      - No, only doors and windows.
    heal-friend:
      - May I heal a friend?
      - No, but you may hand over the {cards:or} for them to use.
    stuck:
      - "What if nobody can win?"
      - "If you can never drive off, and there is nothing left to find or to move, it is a draw."
    shared-cell:
      - "A monster reaches two of us on one cell. Who fights?"
      - "Its player chooses. If it is still there on the other's turn, they fight instead of moving."

  ladder:
    title: Evening the odds
    apart: "Has one side lost {n} games in a row? Give it level 1, or its next level. But if the winners had help, take them down a level instead."
    together: "After {n} losses in a row, go one level easier. After {n} wins in a row, go one level harder."
    whole: "Levels do not add up."
    fewer-cards: "For each card taken out, leave a cell of your choice empty."
    apart-columns:
      - "Level"
      - "To help the friends"
      - "To help the monsters"
    together-columns:
      - "Level"
      - "Easier"
      - "Harder"
    lanterns:
      title: "*To even the odds:*"
      survivors: After {n} losses in a row, add a lantern.
      monsters: After {n} wins in a row, take a lantern away.

# How hard a bundled board is, among beginners.
difficulty: {easy: easy, even: an even game, hard: hard}

# What a step of the handicap ladder changes.
handicap:
  more-hearts: "{n:more heart/more hearts} each"
  fewer-hearts: "{n:heart/hearts} fewer each (but never none)"
  more-lanterns: "{n:more lantern/more lanterns}"
  fewer-lanterns: "{n:lantern/lanterns} fewer"
  fewer-cards: "{n} × {card} out of the deck"

# A character's abilities, on its card and in the rulebook.
ability:
  has: Always has the *{card}*, and may use it again and again.
  has-weapon: Always has the *{card}*, which wins on *{sector}*.
  step: May *add {n:step/steps}* to any move, even when running away.
  steps: May *add up to {n:step/steps}* to any move, even when running away.
  heals: "Gains *{n:heart/hearts}* from each {card}."
  heals-any: Gains *{n} times the hearts* from any card that gives hearts.
  hearts: Starts with *more hearts* than anyone else.
  plain: Has no special power but a stout heart.

# The end of the blurb.
about:
  published: The published game is for ages 12 and up.
  lanterns: You all win or lose together. The lanterns are our own rule, and not the published game's.

lantern-card:
  title: Lanterns
  amount: "{n} ({players} players)"
  text: Start with {amount}. When someone has no hearts left, take one off. Do not let them all go out!

# What things from home can replace, on the page about making the kit.
household:
  pawns: "*Pawns:* any small toys, or buttons that you can tell apart."
  tokens: "*Tokens:* {things:and}."
  hearts: beans or coins for hearts
  lanterns: toy bricks for lanterns
  planks: bits of a straw for plank markers
  spinner: "*Spinner and paper die:* an ordinary die. {rolls}."
  roll: "{rolls:or} is {sector}"

# What each kind of card does, in the Play screen's tips and beside a printed board.
card-notes:
  monster: "Spin until you beat it or run away. {teeth} costs {n:heart/hearts}."
  melee: With it, {sector} on the spinner beats a monster.
  firearm: With it, {sector} on the spinner beats a monster.
  explosive: Use it in place of a spin to beat a monster. It works once.
  special: Use it in place of a spin. It works once.
  healing: Use it on your turn or in a fight to get {n:heart/hearts}.
  barricade: When you pass a door or window, you can bar it behind you. Nobody gets through, not even friends.
  escape: The truck does not leave without it, so bring it there.
  beaten-by: Only the {cards} beats it.
  only-for: It beats only the {cards:and}.
  not-for: It does nothing to the {cards:or}.

# The wording of the commands and the Python API. Do not translate this section.
command:
  house-file-hint:
    unknown-kind: that is fine; those with furniture are {kinds}
    weights: give one each for {sectors}, as in {example}
    unused-card: "give it a count under 'deck', such as '{key}: 1'"
    idle-weapon: "give a monster 'beaten-by: {key}'; a card of this kind works only on monsters that name it"
    unused-character: "list who is in the kit, as in 'cast: [{cast}]'"
  problem:
    opening-not-adjacent: the {kind} {edge} is not between neighbouring cells
    opening-twice: the {kind} {edge} is in a place that is already listed
    count: "{name} (not {wanted})"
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
    boss-weapon: the deck has the {monster} but no {weapon}, the only thing that beats it
    card-cells-room: the deck has {n} cards, but only {m} cells can take one
    card-cells-twice: '''cards'' lists {cells} more than once'
    card-cells-car: a card lies on the yellow car, at {cells}
    card-cells-count: '''cards'' lists {m:,cell/cells} for {n} cards'
    escape-items: the deck has no {card}, so nobody can drive off
    no-weapons: nothing in the deck or the cast can beat the {monsters:or}
    stairs-twice: the stairs {edge} are already listed
    stairs-needless: the stairs {edge} lead where one can walk anyway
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
    boss-weapon: "add '{id}: 1' to 'deck', or take the {monster} out"
    card-cells-room: take {n:,card/cards} out under 'deck', or use a larger board
    card-cells-twice: give each card a cell of its own
    card-cells-car: move it to a free cell
    card-cells-count: add {n:,cell/cells}
    escape-items: give it at least one {card}, or a card of your own that is like it
    no-weapons: add a weapon to 'deck', or give a character one with 'has'
    stairs-twice: delete one of the two
    stairs-needless: name a cell on each storey, or delete them
    sealed-storey: "add stairs, such as 'stairs: [{stairs}]'"
  house-term:
    start: yellow car
    exit: red truck
  objection:
    card: "{key}"
  report-endings:
    escaped: the truck drove off
    all-eaten: everyone was eaten
    stalemate: nobody could win
    lanterns-out: the last lantern went out
  # What `pnp replay` tells.
  narration:
    title: Round {n}, {who}
    title-eaten: Round {n}, {who} (monsters)
    opening: the cards are dealt face down
    sector: "{key}"
    monster: the {card}
    move: "{who} goes {path}"
    move-and-bar: "{move}, laying planks on {places}"
    move-and-attack: "{move} and attacks {who}"
    break: "{who} goes at the planks on {place}: {means}"
    give: "{giver} hands {taker} the {card}"
    spin: "{who} spins {sector} ({n})"
    fight: "{who} fights: {sector}"
    use: "{who} uses the {card}"
    drive: "{who} drives off"
    give-up: "{who} does no more"
    turned-over: "finds: {card}"
    began-fight: "{who} must fight the {card}"
    fetched-dropped: "{who} takes the dropped cards"
    hemmed-in: there is nowhere to go
    bitten: loses a heart
    bitten-hard: loses {n} hearts
    killed: the {card} is killed
    worn-out: the {card} is used up
    eaten: is eaten
    lantern-out: goes back to the car, and a lantern goes out
    broke-planks: they break
    monster-broke-planks: they break
    hearts: "{n:heart/hearts}"
    holds: "{who}: {things}."
    is-out: "{who}: eaten."
    lanterns: "Lanterns: {n} of {of}."
    monster-marker: monster
    planks-marker: planks
  thing: {monsters: "{n:monster/monsters}", weapons: "{n:weapon/weapons}", items: "{n:item/items}"}
