game:
  title: Zombie House
  blurb: A game of searching and running away for {fewest} to {most} players, aged 12 and up. It takes 30 to 60 minutes.
  credit: >-
    Zombies in the House is a game by Evgeny Kolodin, published by Magellan. This is an unofficial fan kit
    with its own plan, art and wording. If you enjoy it, buy the game.
  spinner: >-
    *Spinner:* pierce the dots. Push a split pin through the arrow, a scrap of card and the wheel, and leave it
    loose. Or spin a paper clip round a pencil point.
  die: "*Die:* cut along its grey line, fold, and glue the tabs inside."
  no-die: "*There is no die:* six faces cannot give this spinner's odds."
sides:
  first: Survivors
pieces:
  cards: "{n:card/cards}"
  characters: "{n} character cards"
  hearts: "{n} hearts"
  planks: "{n:plank marker/plank markers}"
  spinner: Spinner and arrow
  wheel-note: the wheel
  arrow-note: pierce both dots and join them loosely with a split pin
  die: Die and die table
  die-note: cut along the grey line, fold, and glue the tabs inside
names: {sasha: Sasha, nadya: Nadya, nastya: Nastya, max: Max, boris: Boris}
abilities:
  sasha: Always has a *knife*, which kills on swords.
  nadya: A police officer. Always has a *pistol*, which kills on the target.
  nastya: A nurse. A first-aid kit gives her *{nurse_hearts:heart/hearts}*.
  max: A runner. May *add {extra_step}* to any move.
  boris: Tough. Starts with *{extra_hearts:more heart/more hearts}* than the others.
cards:
  zombie: Zombie
  hound: Hound
  spider: Spider
  swamp-horror: Swamp horror
  knife: Knife
  axe: Axe
  crossbow: Crossbow
  pistol: Pistol
  rifle: Rifle
  shotgun: Shotgun
  grenade: Grenade
  launcher: Launcher
  first-aid: First-aid kit
  planks: Planks
  key: Key
  petrol: Petrol
sectors: {runner: Runner, teeth: Teeth, swords: Swords, target: Target}
outcomes: {runner: Flee, teeth: Bitten, swords: Melee kill, target: Firearm kill}
spinner:
  columns: [Sector, Steps, In a fight]
  die: Die
  odds: Odds
  share: "{n} in {total}"
  table: With an ordinary die
  figure: The spinner, from the side
setup:
  copies: "{name}\u00a0{n}"
  deck: "*{n:card/cards}:* {cards}."
  marked: Lay one face down on each cell with *purple corner marks*.
  unmarked: Lay them face down, *one to a cell*, wherever you like but on the yellow car.
  hearts: Each character starts on the yellow car with *{n:heart/hearts}*; Boris has {boris}.
rules:
  story: >-
    Your *yellow car* has died outside a dark house. There is a *red truck* across the yard, but it needs
    a *key* and *petrol*, and both are hidden among the monsters. Find them and drive away.
  setup-title: Setting up
  setup:
    - Each player takes a character card and its hearts, and puts its pawn on the yellow car.
    - Shuffle the {deck:card/cards} and lay them face down, one to a cell, {where}.
    - Choose who begins. Turns go clockwise.
  marked-cells: on the cells with corner marks
  any-cells: all over house and yard; one may lie on the truck, none on the car
  spinner-title: The spinner
  die: The paper die, or an ordinary one with this table, gives the same odds†.
  move-title: Your turn
  move:
    - >-
      Spin, and go *exactly* that many cells. Turn as you like, but never go diagonally or enter a cell twice†.
      Doors and windows let you through, and walls do not. Furniture blocks nothing.
    - "*A face-down card:* go round it, or stop on it and turn it over. Keep a weapon or item; fight a monster."
    - "*A face-up monster* cannot be passed. Entering its cell ends your move and starts a fight."
    - "*Friends* may be passed. You may share a cell only on the truck or the car†."
    - You may *stop early* on the truck or on dropped cards, and may wait on the truck. If no full move exists, go as far as you can†.
  fight-title: Fights
  fight:
    - Spin again and again until the fight ends. One blow kills a monster; discard it.
    - "*Swords* kill if you have a melee weapon, and the *target* kills if you have a firearm. You keep the weapon†. Without it, spin again."
    - "*Teeth:* lose a heart and fight on."
    - "*Runner:* the monster stays face up. Spin and move away, perhaps into another fight. With nowhere to go, fight on†."
    - Instead of spinning you may use a *grenade* or the *launcher*. Only the launcher harms the swamp horror.
    - If the monster stood on a face-down card, turn that over when you have killed it†.
  sharing-title: Sharing and healing
  sharing:
    - Two characters on one cell, or side by side with no wall or planks between, may *hand over cards* freely on the turn of either.
    - A *first-aid kit* heals only you†. Use it on your turn or in a fight, even at the last bite. You may hold any number of hearts†.
  planks-title: Planks
  planks:
    - >-
      Just after you pass a door or window, even in mid-move, you may play a planks card and lay a marker across it.
      *Nobody* gets through.
    - To *break* planks, stand beside them and spend your turn† on one spin. You need swords and a melee weapon, or the target and a firearm. A grenade needs no spin.
    - A monster breaks them with teeth. Broken planks are discarded.
  eaten-title: Eaten!
  eaten:
    - >-
      When your last heart goes, remove your pawn. Your cards stay on that cell; whoever stops there when no monster is on
      them takes them all. *From now on you play the monsters.*
    - On your turn spin, and move *one face-up monster* as a character moves, changing the steps by the number on its card. You may also leave them all†.
    - It may stop early on dropped cards or the truck, to guard them, or beside planks.
    - It may cross and stop on face-down cards without turning them. It may pass other monsters but not stop on them.
    - If it reaches a character it stops, and that player fights at once. On a shared cell, you choose who.
    - No monster may be moved by two players in one round.
  end-title: The end
  end:
    - >-
      When the characters on the truck hold the *key and the petrol* between them, and no monster is on it, they may
      drive off. *Those who leave win.* They may wait for friends first, or go back for them.
    - "*The monsters win* when every character has been eaten."
    - If nobody can escape and nobody can be caught any more, the game is a draw†.
  characters-title: The characters
  ability: "*{name}.* {text}"
figures:
  wall: Wall
  door: Door
  window: Window
  move: Nadya spins 4, climbs through the window, turns away from the hound and stops on a card.
  planks: Boris spins 3 and nails up the door behind him.
reference:
  title: Card reference
  monsters: Monsters
  weapons: Weapons
  items: Items
  entry: "*{name}* ({n}). {text}"
  zombie: "Slow: goes {n:step/steps} less than the spin."
  hound: "Fast: goes {n:step/steps} more than the spin."
  spider: Moves as far as the spin.
  swamp-horror: Moves as far as the spin. Only the launcher kills it.
  melee: "Melee weapon: kills on swords."
  firearm: "Firearm: kills on the target."
  grenade: Kills any monster but the swamp horror, or breaks planks. Then discard it.
  launcher: Kills the swamp horror and nothing else. Then discard it.
  first-aid: Discard it to gain {kit_hearts:heart/hearts}.
  planks: Bars a door or window that you have just passed.
  key: You need it to start the truck.
  petrol: The truck will not go without it.
