# The words of Zombie House.
# docs/architecture.md explains the format, and how to add a language.

game:
  title: Zombie House
  blurb: A game of searching and running away for {fewest} to {most} players, aged 12 and up. It takes 30 to 60 minutes.
  credit: >-
    Zombies in the House is a game by Evgeny Kolodin, published by Magellan. This is an unofficial fan kit
    with its own plan, art and wording. If you enjoy it, buy the game.
  spinner: >-
    *Spinner:* pierce the dots. Push a split pin down through the arrow, a scrap of card and the wheel, and leave it
    loose. Or spin a paper clip round a pencil point.
  die: "*Die:* cut along its outline, fold, and glue the tabs inside."
  no-die: "*There is no die:* six faces cannot give this spinner's odds."
  link: Scan this code, and your phone is the spinner for this house.
  pitch: Search the house, find the key, and drive off together. For 2 to 5 players.
  mine: Our House
  empty: Empty plot

# Small phrases that several pages of the kit share.
words:
  with: with {players} players
  or: "{first} or {last}"
  and: ", or "
  variant: "*With {players} players:* {text}"
  players: "{n} players"
  hearts: "{n:heart/hearts}"

# The names of the sheets of pieces, in the kit's contents and footers.
pieces:
  cards: "{n:card/cards}"
  characters: "{n} character cards"
  hearts: "{n} hearts"
  planks: "{n:plank marker/plank markers}"
  spinner: Spinner and arrow
  arrow-note: pierce the arrow's dot
  die: Die and die table

# The characters' names, everywhere.
names: {sasha: Sasha, nadya: Nadya, nastya: Nastya, max: Max, boris: Boris}

# The characters' abilities, on their cards and in the rulebook.
abilities:
  sasha: Always has a *knife*, a melee weapon. Spin the swords to kill.
  nadya: A police officer. Always has a *pistol*, a firearm. Spin the target to kill.
  nastya: A nurse. Gains *{nurse_hearts:heart/hearts}* from a first-aid kit.
  max: A sprinter. May *add {extra_step:step/steps}* to any move, even when fleeing.
  boris: Tough. Starts with *more hearts* than anyone else.
  plain: Has no special power but a stout heart.

# The back of each character card.
eaten:
  title: Eaten!
  turn: "*You play the monsters.* Spin, then move a face-up one that has not moved this round."
  steps: Steps
  notes: >-
    It may pass cards and monsters. If it reaches a character, they *fight*.
    Beside planks, you may spin to break them instead: it takes *teeth*.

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
outcomes: {runner: Flee, teeth: Lose a heart, swords: Melee kills, target: Firearm kills}

# The printed spinner, and the table for using a die instead.
spinner:
  columns: [Spin, Steps, In a fight]
  die: Roll
  odds: Odds
  share: "{n} in {total}"
  table: With an ordinary die
  figure: The spinner, from the side

# The rulebook's chart of a fight.
chart:
  unarmed: No weapon
  melee: Melee
  firearm: Firearm
  runner: "*Flee:* spin again, and move"
  teeth: "*Lose a heart,* and spin again"
  kill: "*You kill it*"
  miss: Spin again

# The printed set-up map.
setup:
  copies: "{name}\u00a0{n}"
  see-table: "{name} (see the table)"
  all-in-table: see the table
  deck: "*Cards:* {cards}."
  marked: Lay one face down on each cell with *purple corner marks*.
  unmarked: Lay them face down, *one to a cell*, anywhere but on the yellow car.
  spare-cells: If marked cells are left over, leave any of them empty.
  spare-cards: Put away the cards that your number of players does not need.
  hearts: "*Hearts:* {hearts}. Everyone starts on the *yellow car*."
  scenery: Furniture, trees and puddles are scenery, and block nothing. The car and the truck take up every framed cell under them.
  players: Players
  all-cards: Cards in all
  hearts-of: "Hearts: {name}"
  straight: "*No turning* within a move."
  used-up: A weapon card that kills is *used up*.
  spinner: "*The spinner's shares:* {shares}."

# The printed table for evening the odds.
ladder:
  title: Evening the odds
  rule: >-
    If one side wins twice running, add the next level of help for the other side, and keep the levels before it.
    If the winners have had help themselves, take back their last level instead. With fewer cards, choose which cells stay empty.
  columns: [Level, To help the friends, To help the monsters]
  more: "{n:more heart/more hearts} each"
  fewer: "{n:heart/hearts} fewer each, but never none"
  zombie: Take out {n:zombie/zombies}
  hound: Take out {n:hound/hounds}
  first-aid: Take out {n:first-aid kit/first-aid kits}
  again: Take out {n} more

# The printed rulebook.
rules:
  story: >-
    Your *yellow car* has died outside a dark house. There is a *red truck*, but it needs a *key* and *petrol*,
    and both lie hidden among the monsters. Find them, and drive away before you are eaten.
  setup-title: Set up
  setup:
    - Each player chooses a *character card*, takes the hearts that it shows, and stands its pawn on any cell of the yellow car. Spare hearts and plank markers go beside the board; lost hearts return there, while discarded cards leave the game.
    - Shuffle the deck ({deck}). Without looking, lay them *face down*, one to a cell, {where}.
    - The youngest begins, and turns go clockwise. One turn for everyone, eaten or not, is a *round*.
  by-players: "{cards}; the set-up map says which"
  marked-cells: on the cells with corner marks (see the set-up map)
  any-cells: spread over the whole board, but not on the car
  truck-card: "*Optional,* for a last surprise: move one of those cards, unseen, to a cell of the truck. It is found like any other."
  characters-title: Choose a character
  character: "*{name}*, {hearts}. {text}"
  see-card: hearts as on the card
  turn-title: Take your turn
  turn:
    - "*Spin.* If the arrow stops on a line, spin again. {die} Only on the truck may you wait instead."
    - "*Move* your pawn by the steps that you spun."
    - "*Find or fight* whatever is where you stop. Even with steps to spare, your turn then ends."
  die: The paper die can stand in for the spinner, and so can an ordinary die, read by the table†.
  move-title: Move
  move:
    - >-
      A step goes to a neighbouring cell, never diagonally. {way} Doors and windows let you through at no cost;
      walls do not. Furniture, trees and all other scenery block nothing.
    - You must use *all your steps*, unless you stop early on a face-down card, a monster, the truck, or cards that an eaten friend dropped†.
    - "*Face-down cards and monsters cannot be passed.* Go round them, or step on one and stop there. Passing beside a monster is safe."
    - You may pass *friends*, but not stop with them, except on the car or the truck†.
    - If no way allows the full move, take the longest that is open, or stay if none is†.
  turning: Turn as often as you like, but enter no cell twice in a move, and do not return to the cell that you started from†.
  straight: "*Go in one straight line:* no turning within a move, for monsters too."
  find-title: Find things
  find:
    - Turn over the face-down card that you stop on.
    - "*A weapon or an item* is yours, the key and the petrol too. Keep it face up beside your character card; you may hold any number."
    - The swords in a card's corner mark a *melee weapon* (the crossbow is one), and the target a *firearm*. Grenade and launcher need no spin.
    - "*A monster* (its card has a frame of fangs) must be fought at once. So must one that was already face up."
  fight-title: Fight a monster
  fight:
    - Spin again and again, until you kill it, flee or are eaten. Friends cannot join in. All your weapons count at once.
    - "*One blow kills.* Discard the monster, and stay on its cell. {weapon}"
    - "*On the runner you must flee:* spin once more, for steps only, and move as usual, perhaps to a card or another fight. The monster stays, face up. With nowhere to go, fight on†."
    - Before any spin of the fight, you may instead discard a *grenade*, which kills any monster but the swamp horror.
    - "*The swamp horror* dies only to the *launcher*, used like a grenade. Swords and target do nothing: without the launcher, spin until you flee."
    - If the monster that you kill stood on a face-down card, turn that over now†.
    - A monster that attacks a friend on the car or the truck may be left on your cell. If your turn *begins on a monster's cell*, you fight in place of your move†.
  kept: You keep the weapon†.
  used-up: "*Discard the weapon card that killed it.* A character's own knife or pistol is used first, and never lost."
  sharing-title: Share and heal
  sharing:
    - You are a team, and may talk freely. Sharing and healing cost no turn.
    - >-
      *Hand over cards,* either way, with a friend on your cell or the next, with no wall or planks between (a door or window is fine). Do it on your own
      turn: before you spin, after you move, or between the spins of a fight. {sasha}'s knife and {nadya}'s pistol are not cards, and cannot be lent.
    - >-
      Discard a *first-aid kit* to gain {kit_hearts:heart/hearts} yourself†. Do it at any time on your turn or in a fight of yours,
      even just as you lose your last heart. Hearts have no limit†.
  planks-title: Bar the way
  planks:
    - >-
      Just after you pass a door or a window, even in mid-move, you may discard a *planks* card and lay a plank marker on it.
      Now nobody gets through.
    - >-
      *To break planks* beside your cell, give up your move† and spin once: swords break them if you have a melee weapon, and the
      target if you have a firearm. You keep the weapon. Or discard a grenade in place of that spin. Remove a broken marker.
  eaten-title: Eaten? Play the monsters
  eaten:
    - >-
      When your last heart goes, remove your pawn and turn your character card over. Your cards are *dropped* under the monster. Whoever
      kills it there, or stops there once it has gone, takes them all. Monsters never move by themselves: from your next turn on, you move them against your friends.
    - Spin, then move *one face-up monster* that has not moved this round, as a character moves. A number in its corner changes the steps (a zombie may get none). If there is no such monster, or you prefer not to, do nothing†.
    - It may pass or stop on face-down cards, and leaves them unseen. It may pass other monsters, but not stop on them.
    - It may stop early on dropped cards, on the truck or beside planks†. In place of a move, name a monster that is beside planks and spin; *teeth* break them.
    - "*If it reaches a character,* it stops, and that player fights at once, may flee as usual, and loses no turn. On a shared cell, you choose who."
  end-title: Drive away
  end:
    - >-
      When the characters on the truck (on any of its cells) hold the *key and the petrol* between them, and no face-up monster is on it, any of them
      may drive off: on their own turn, before or after moving, or right after winning or fleeing a fight. That ends the game.
    - "*Everyone on the truck wins.* Friends left behind do not, nor do the eaten; you may wait for friends, or go back for them."
    - "*The monsters win,* with those who play them, when every character has been eaten."
    - If no face-down card can be reached, no monster can be moved and there is no way left to drive off, it is a draw†.
  readings: >-
    † That weapons are kept is our reading. A Persian account of the game says that the used weapon is discarded, which we take to mean
    grenade and launcher. To play it to the letter, discard any weapon card that kills, and never turn within a move. In a layout file,
    these are the house rules "weapons: used-up" and "moves: straight".

# The labels of the figures in the rulebook.
figures:
  title: What is what
  wall: Wall
  door: Door
  window: Window
  back: Face-down card
  monster: Monster
  boss: The worst monster
  weapon: Weapon
  item: Item
  key: To start the truck
  petrol: To fuel the truck
  character: Character card
  eaten: Its eaten side
  marks: A card goes here
  pawn: Pawn
  heart: Heart
  plank: Plank marker
  spinner: Spinner
  die: Paper die
  car: "Yellow car: the start"
  truck: "Red truck: the way out"

# The example round in the rulebook.
example:
  title: Example round and reference
  move: "{nadya} has 4 steps: round the face-down card, and in through the window."
  before: >-
    Four are playing, and {boris} has already been eaten. {sasha} has hearts to spare, and {nastya} holds a planks card.
    Each picture shows where the turn begins, the cards that it turns over and, beside it, the spins in order.
  turns:
    - "*{max} finds.* Swords are 3 steps, and {max} adds 1: through the window and on to a card. It is an axe, and {max} keeps it."
    - "*{sasha} fights.* The target is 4 steps, but a card ends the move after 2. A zombie! Teeth cost a heart. The target does nothing without a firearm. Swords, with the knife, kill it."
    - "*{nastya} flees.* The runner is 1 step, on to a hound. In the fight, the runner means flee; the next spin gives 3 steps. {nastya} runs out and bars the door with planks."
    - "*{boris} moves a monster.* The runner is 1 step, and a hound adds 1. It reaches {max}, who fights at once: swords, with the axe, kill it. {weapon}"
  kept: "{max} keeps the axe."
  used-up: The axe is discarded.

# The printed card reference.
reference:
  title: Card reference
  name: "*{name}*\u00a0({n})"
  entry: "{names}. {text}"
  zombie: "Slow: goes {n:step/steps} less than the spin."
  hound: "Fast: goes {n:step/steps} more than the spin."
  spider: Goes as far as the spin.
  swamp-horror: Goes as far as the spin. Only the launcher kills it.
  melee: "Melee weapons: spin the swords to kill."
  firearm: "Firearms: spin the target to kill."
  grenade: Kills any monster but the swamp horror, or breaks planks. Then discard it.
  launcher: Kills the swamp horror and nothing else. Then discard it.
  first-aid: Discard it to gain {kit_hearts:heart/hearts}.
  planks: Bars a door or window that you have just passed.
  key: You need it to start the truck.
  petrol: The truck will not go without it.

# The names and notes of the bundled boards, in the app and in kits.
boards:
  hollow-oak-farm: {name: Hollow Oak Farm, notes: A good house for a first game.}
  fox-end: {name: Fox End, notes: An easy house for young players.}
  thistle-lodge: {name: Thistle Lodge, notes: A hard house for practised players.}
  boathouse: {name: Boathouse, notes: A small house for a short game.}
  bramble-lodge: {name: Bramble Lodge, notes: An even game for any number of players.}

# The pieces and the advice in a Tabletop Simulator save.
online:
  heart: Heart
  advice:
    - To play another character, take its card and pawn from the bag of spare pieces.

# The sides without an article, in reports and books.
teams: {survivors: survivors, monsters: monsters}

# How games ended, in reports.
report-endings: {escaped: escape, all-eaten: all eaten, stalemate: draw}

# The titles of the heat maps in a printed report.
heat-maps:
  eaten: Where characters are eaten
  began-fight: Where fights begin
  killed: Where monsters are killed

# The shares of players who get away, in reports.
shares:
  got-away: Got away
  got-away-count: "{n} in"
  survival: Survival

# The changes that a search for balance proposes.
changes:
  hearts: characters start with {new:heart/hearts}, not {old}.
  deck: the deck has {cards}.
  card: "{new} {card} cards (not {old})"
  spinner: the spinner's shares are {shares}.
  one-card: "{new} {card} card (not {old})"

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

# The tools in Design.
tool:
  new-room: New room
  door: Door
  window: Window
  yard: Yard
  start: Yellow car
  exit: Red truck
  cards: Card place

# The line of help for each tool in Design.
tool-help:
  new-room: Drag a rectangle, or tap two opposite corners.
  door: Tap a wall to put a door in it. Tap the door to take it out.
  window: Tap a wall to put a window in it. Tap the window to take it out.
  yard: Tap or drag over cells to turn them back into lawn.
  room: Tap or drag over cells to add them to this room.
  car: Tap the yard to park it there. Tap beside it or on it for a longer or shorter one, of up to {n} cells.
  cards: Tap cells to say where the cards lie. With none marked, the players choose.

# The labels of the game's own form fields in Design.
field:
  kind: Kind of room
  label: Printed label
  hearts: Hearts
  moves: Moves
  weapons: Weapons that kill
  spinner: Shares of the spinner

# The choices for the house rules on moves and weapons, in Design.
way: {turning: May turn, straight: Straight only, kept: Are kept, used-up: Are used up}

# The reasons for refusing an edit in Design.
refusal:
  no-wall: There is no wall there. Doors and windows go in the walls of a room.
  rooms: A house cannot have any more rooms.
  deck: A deck may have {n} cards at most.

# The choices of heat map in Design's fairness meter.
heat-map:
  eaten: Where characters are eaten
  began-fight: Where fights begin
  killed: Where monsters are killed
  visits: Where anyone goes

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
  escape-items-key: The deck has no key, so nobody can drive off.
  escape-items-petrol: The deck has no petrol, so nobody can drive off.
  boss-weapon: Only the launcher kills the swamp horror, and the deck has none.
  card-cells-room: The deck has {n} cards, and there is room for {m}.
  card-cells-twice: Two cards lie on {cells}.
  card-cells-car: A card lies on the yellow car, at {cells}.
  card-cells-count: The deck has {n} cards, and {m:place is/places are} marked.
  opening-not-adjacent: The door or window between {cells} has no wall of its own.
  opening-twice: The door or window between {cells} has no wall of its own.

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
  escape-items-key: Add one under Deck.
  escape-items-petrol: Add some under Deck.
  boss-weapon: Under Deck, add a launcher or take the swamp horror out.
  card-cells-room: Take cards out under Deck, or add Columns or Rows.
  card-cells-twice: Tap it twice with Card place.
  card-cells-car: Tap it with Card place, and then tap a free cell.
  card-cells-count: Tap cells with Card place, or let Fix it finish them.
  opening-not-adjacent: Tap it with Door to take it out, or press Fix it.
  opening-twice: Tap it with Door to take it out, or press Fix it.
  card-cells-surplus: Tap cells with Card place, or let Fix it finish them.

# The layout rules that can be switched off in Design.
waiver:
  cars-apart: The truck near the car
  deck-count: Any number of each card
  boss-weapon: A swamp horror that cannot be killed

# The changes that Fix it reports.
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

# The characters' abilities on the Play screen.
short-abilities:
  sasha: Always has a knife.
  nadya: Always has a pistol.
  nastya: Gets {healed:heart/hearts} from a first-aid kit.
  max: May add {steps:step/steps} to any move.
  boris: Starts with {hearts:heart/hearts}.

# What each sector means, on the spinner screen.
sector-meanings:
  runner: "{n:step/steps}. In a fight: flee."
  teeth: "{n:step/steps}. In a fight: lose a heart."
  swords: "{n:step/steps}. In a fight: a melee weapon kills."
  target: "{n:step/steps}. In a fight: a firearm kills."

# What each sector would do in the current fight, on the Play screen.
legend: {runner: Flee, teeth: Bitten, kill: You win, again: Again}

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
  bitten: "{who} loses a heart."
  took-weapon: "{who} finds the {card}."
  took-item: "{who} finds the {card}."
  broke-planks: They break.
  monster-broke-planks: The monster breaks them.
  used-first-aid: That feels better.
  hemmed-in: There is nowhere to go.
  fetched-dropped: "{who} picks up the dropped cards."
  worn-out: The {card} is used up.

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
  used-first-aid: Patched up

# The title and the text with which the Play screen ends a game.
endings:
  escaped: [The survivors win!, "{names} drove off in round {n}."]
  all-eaten: [The monsters win!, "The last of you was eaten in round {n}."]
  stalemate: [A draw, "Nobody can escape, and nobody can be caught."]
  round-limit: [Nobody wins, "The night ended after {n} rounds."]

# The title and the text of each tip on the Play screen.
tips:
  goal:
    - Get to the red truck
    - It needs the key and the petrol, which lie among the face-down cards. So do the monsters. Start by spinning.
  turning:
    - Go exactly {n:cell/cells}
    - Tap a ringed cell. Doors and windows let you through. You may stop early on a card, to turn it over, or on the truck.
  straight:
    - Go {n:cell/cells} in a straight line
    - Tap a ringed cell. Doors and windows let you through. You may stop early on a card, to turn it over, or on the truck.
  fight:
    - A fight
    - Spin until it ends. Teeth cost a heart, and the runner lets you flee. Swords kill if you have a melee weapon, and the target if you have a firearm.
  used-up:
    - Weapons wear out
    - In this house a weapon card is gone once it has killed.
  boss:
    - The swamp horror
    - Only the launcher kills it. Without that, hope for the runner.
  flee:
    - Run!
    - Spin and move away. The monster stays there, and nobody can pass it.
  last-bite:
    - The last bite
    - A first-aid kit saves you even now, and the fight goes on.
  monsters:
    - Now you are the monsters
    - Spin, and move one that is face up. A zombie goes {zombie:step/steps} less and a hound {hound:step/steps} more. Reach someone to start a fight.
  share:
    - Share with a friend
    - Side by side, you can hand cards over for free. Someone without a weapon will thank you.
  break:
    - Breaking planks
    - It takes your turn. You need the spin that your weapon kills on, or a grenade. A monster needs teeth.
  drive:
    - The truck is ready
    - Drive off, and everyone on the truck wins. Or wait for your friends.
  melee:
    - A melee weapon
    - With it, swords on the spinner kill a monster.
  firearm:
    - A firearm
    - With it, the target on the spinner kills a monster.
  grenade:
    - A grenade
    - Use it instead of a spin to kill any monster but the swamp horror. It works once.
  launcher:
    - The launcher
    - It kills the swamp horror, and nothing else does.
  first-aid:
    - A first-aid kit
    - Use it on your turn or in a fight to get a heart.
  planks:
    - Planks
    - When you pass a door or window, you can nail it up behind you. Nobody gets through, friends neither.
  escape:
    - The truck needs this
    - Bring both the key and the petrol to the red truck. Two friends may bring one each.
  eaten:
    - Eaten, but not out
    - That player moves the monsters from now on. Any cards stay on the cell, for a friend to fetch.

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
  phase-last-bite: "{who} has no heart left, and must use a first-aid kit or end"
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
  first-aid-out-of-turn: a first-aid kit can be used only on one's own turn or in a fight
  card-not-playable: only a first-aid kit, a grenade or the launcher is played from the hand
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
  break-needs-grenade: only a grenade breaks planks without a spin
  not-on-truck: "{who} is not on the truck"
  monster-on-truck: a monster is on the truck
  needs-key-and-petrol: those on the truck need both the key and the petrol
  too-many-steps: the spin allows {most:step/steps}, not {steps}
  character-stops-early: the move must go as far as the spin allows; it may stop early only on a card, a monster or the truck
  monster-stops-early: the move must go as far as the spin allows; it may stop early only on a character, on dropped cards, on the truck or beside planks
  too-few-planks: "{who} holds {held:planks card/planks cards}, not {laid}"
  wrong-victim: "the victim must stand at {cell}: player {seats:or}"
  card-not-held: "{who} holds no {card} card"

# The wording of the commands and the Python API. Do not translate this section.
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
  objection:
    card: "{key}"
  report-endings:
    escaped: the truck drove off
    all-eaten: everyone was eaten
    stalemate: nobody could win
