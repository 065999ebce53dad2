game:
  title: Zombie House
  lettering: house-title  # the drawing of the title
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
words:
  with: with {players} players
  or: "{first} or {last}"
  and: ", or "
  variant: "*With {players} players:* {text}"
  players: "{n} players"
  hearts: "{n:heart/hearts}"
pieces:
  cards: "{n:card/cards}"
  characters: "{n} character cards"
  hearts: "{n} hearts"
  planks: "{n:plank marker/plank markers}"
  spinner: Spinner and arrow
  arrow-note: pierce the arrow's dot
  die: Die and die table
names: {sasha: Sasha, nadya: Nadya, nastya: Nastya, max: Max, boris: Boris}
abilities:
  sasha: Always has a *knife*, a melee weapon. Spin the swords to kill.
  nadya: A police officer. Always has a *pistol*, a firearm. Spin the target to kill.
  nastya: A nurse. Gains *{nurse_hearts:heart/hearts}* from a first-aid kit.
  max: A sprinter. May *add {extra_step:step/steps}* to any move, even when fleeing.
  boris: Tough. Starts with *more hearts* than anyone else.
  plain: Has no special power but a stout heart.
eaten:
  title: Eaten!
  turn: "*You play the monsters.* Spin, then move a face-up one that has not moved this round."
  steps: Steps
  notes: >-
    It may pass cards and monsters. If it reaches a character, they *fight*.
    Beside planks, you may spin to break them instead: it takes *teeth*.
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
sectors: {runner: Runner, teeth: Teeth, swords: Swords, target: Target}
outcomes: {runner: Flee, teeth: Lose a heart, swords: Melee kills, target: Firearm kills}
spinner:
  columns: [Spin, Steps, In a fight]
  die: Roll
  odds: Odds
  share: "{n} in {total}"
  table: With an ordinary die
  figure: The spinner, from the side
chart:
  unarmed: No weapon
  melee: Melee
  firearm: Firearm
  runner: "*Flee:* spin again, and move"
  teeth: "*Lose a heart,* and spin again"
  kill: "*You kill it*"
  miss: Spin again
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
