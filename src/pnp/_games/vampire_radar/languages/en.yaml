# The words of Vampire Radar.
# docs/architecture.md explains the format, and how to add a language.

game:
  title: Vampire Radar
  blurb: A game of hidden movement for {fewest} to {most} players. To play, you also need two pencils.
  credit: >-
    Vampire Radar is a game by Yuji Kaneko, published by Kaboheru. This is an unofficial fan kit with
    its own art and wording. If you enjoy it, buy the game.
  assembly:
    - "*Tokens* can be cut round, punched, or left square."
    - "*Screen:* fold it along its length, print side out, and glue the halves together. Bend the wings towards the side with the rules."
  link: Nobody wants to be the vampire? Scan this, and a phone plays it on this board.
  pitch: Hunt a vampire that nobody can see. For 2 to 4 players.
  mine: My Castle
  empty: Empty castle

# The names of the sheets of pieces, in the kit's contents and footers.
pieces:
  tiles: "{n:tile/tiles}"
  tokens: "{bullet_tokens} bullet and {bat_tokens} bat tokens"
  tokens-note: "{n} mm punch"
  summaries: "{n:summary card/summary cards}"
  screen: The vampire's screen
  screen-note: fold, glue, bend the wings

# The rulebook's pictures of the pieces.
inventory:
  title: Know your pieces
  bat: "*Bat tile*\nEmpty, until a bat token goes in its ring."
  radar: "*Radar tile*\nTells how far away the vampire is."
  bullet: "*Bullet tile*\nEmpty, until a bullet token goes in its ring."
  wall: "*Wall tile*\nThe wall blocks that edge. The tile is floor."
  blank: "*Plain tile*\nWebs, weeds and bones mean nothing."
  bullet-token: "*Bullet token*\nOne shot for a hunter."
  bat-token: "*Bat token*\nOne life for the vampire."
  pawn: "*Hunter's pawn*\nEach hunter has several, and a summary card to match."
  screen: "*The vampire's screen*\nHides the log, where the vampire writes its moves."

# Numbers of bullets and bats, within the rulebook's sentences.
amounts:
  bullets: "{n:bullet/bullets}"
  bullets-varies: the bullets
  life: "{n:bat/bats}"
  life-varies: the bats in the table

# The printed rulebook.
rules:
  story: >-
    Something is loose in the castle, and nobody can see it. One of you is the *vampire*, who moves in secret and picks
    off pawns. The rest are *hunters*, one team, who must find it by radar and shoot it before the bullets run out.
  setup-title: Set up the castle
  setup:
    - Lay the tiles as the *set-up map* shows. A place is always called by its *tile's number*.
    - Put a bullet token on each bullet tile and a bat token on each bat tile.
    - >-
      Choose the vampire, and sit as the map shows. Take your seat's summary card. With two players, one plays
      Hunters 1 and 2, each with its own turn and bullets†.
    - >-
      The hunters put their pawns on the tiles listed under the map†, and share out *{bullets}* as in this table, Hunter 1 first.
      They take the radar maps, the notes sheet and a pencil.
    - The vampire takes *{life}* (its lives), the screen, one log and a pencil. Any pieces left are spares.
    - The vampire has no pawn. In the log it secretly writes the tile it starts on, *not one on the board's edge*.
  table: [Players, Hunters, Pawns each, Bullets each, Bats at start, Bats at most]
  play-title: Play a round
  play: Hunter 1 takes a turn, then each other hunter in order, then the vampire. Play rounds until one side wins.
  always:
    - A tile is *next to* another if they share a side with no wall on it. Nobody goes diagonally or through a wall, from either side.
    - Any number of pawns may share a tile, even the vampire's. Nothing happens, and the vampire keeps quiet.
    - Bullets and bats that you hold lie in full view. Hunters *may not pass bullets* to each other†.
    - Hunters may plan together, but *only aloud*†. No whispers, and no secret notes.
    - The vampire always answers truthfully.
  hunter-title: Take a hunter's turn
  hunter: >-
    Take *{activations:action/actions}* (or fewer†) with your own pawns: both with one pawn, or one each with two. Each action is a move or a
    shot, in any mix.
  move: >-
    *Move* a pawn to a tile next to it. If a bullet token lies there, you may take it as you arrive, for free. Hold as many as you like; any of your
    pawns can fire them. Leave bat tokens alone.
  radar: >-
    Each time a pawn *steps onto a radar*, the vampire at once says how far it is from that radar: tiles across plus tiles up or
    down, as if there were no walls. On the radar itself, that is 0. Staying on a radar does nothing.
  shoot: >-
    *Shoot:* put one of your bullets out of the game, and point from a pawn in one of the four directions. The shot covers the pawn's own
    tile and runs on to the first wall or the edge, passing pawns harmlessly†. If the vampire is on any of those tiles, it says
    "hit" and puts one bat out of the game. Otherwise it says "miss". Either way it stays hidden where it is.
  vampire-title: Take the vampire's turn
  vampire: In secret, do any of these in any order, or nothing at all. You need not attack or heal, even on a pawn's or a bat's tile.
  vampire-actions:
    - "*Move* to a tile next to yours, at most {moves:time/times}. *The second move ends your turn*: no attack or heal may follow it."
    - >-
      *Attack* a pawn on your tile or next to it: you go to its tile, and that one pawn (you choose) leaves the game. This is not a move, and you
      may attack again and again.
    - >-
      *Heal* with a bat token on your tile or next to it: you go to its tile and take it. This is not a move either, and has no
      limit. If you already hold the most bats allowed, the token leaves the game.
  secret: >-
    In the log, write each tile that you go to; the last is where you are. Take pawns and bat tokens off the board in the order
    you reached them†, then say "done". Never say whether you moved. You may go to any tile, on the edge too; radars and bullet
    tokens do nothing for you.
  out-title: If you lose your last pawn
  out: Your turns are skipped from now on, and your bullets leave the game. You still win if the hunters do.
  end-title: Win the game
  end:
    - "*The hunters* win the moment the vampire holds no bat, even if that took the very last bullet."
    - "*The vampire* wins the moment no pawn is left, or no bullet is left in a hand or on the board."
  handicap-title: Even up the next game
  handicap: >-
    If one side wins twice running, help the other by one more level†; if the winners had help, they go down a level instead. Use only that
    level's row. Its bullets are for the whole team: share them out evenly, Hunter 1 first. Its bats change both bat columns of the set-up table.
  tips-title: Play well
  tips:
    - Hunters, read a radar first and shoot second. Spread out, for pawns side by side fall in one turn.
    - Vampire, an attack shows where you are. Keep a move to slip behind a wall.

# The rulebook's table for evening up the next game.
handicap:
  columns: [Level, To help the hunters, To help the vampire]
  more-bullets: "{n:bullet/bullets} more"
  fewer-bullets: "{n:bullet/bullets} fewer"
  more-bats: "{n:bat/bats} more"
  fewer-bats: "{n:bat/bats} fewer"

# The labels of the figures in the rulebook.
figures:
  radar: The radar counts through the wall. The vampire says "{n}".
  shot: The wall stops the shot. The vampire says "miss".

# The example round in the rulebook.
example:
  title: Follow an example round
  intro: A small castle with two hunters. The vampire hides on tile {lair}; the hunters cannot see it.
  signs: [a, b, c, d]
  turns:
    - >-
      *Hunter 1* moves a pawn onto radar {radar} (a). The vampire says "{reading}", so it is on one of the dashed tiles.
      Another pawn moves to tile {bullet} and takes the bullet (b).
    - >-
      *Hunter 2* moves to tile {step} (a), and shoots down the column as far as the wall (b). "Hit!"
      The bullet and one of the vampire's bats leave the game.
    - >-
      *The vampire* heals on tile {heal} (a), moves to {first} (b), attacks on {attack} (c) and moves to {second} (d). That second
      move ends its turn. It writes "{heal}, {first}, {attack}, {second}", takes the bat token, then removes the pawn. The hunters see nothing else.

# The printed set-up map.
setup:
  hunter: Hunter {n}
  vampire: The vampire sits here
  players: "{n} players"
  or: " or "
  pawns: Pawns start on
  how:
    - Lay each tile by its number, edge to edge. Turn each wall tile so that its wall is on the side shown.
    - Put a token in every dashed ring, as pictured. Put spare tiles away.
    - Stand a pawn on each tile listed below, clear of the numbers. Hunter 3 plays only with {most} players.

# The printed radar maps.
radar:
  title: Hunters' radar maps
  intro:
    - When the vampire answers a radar, find that radar's map. *The vampire is on one of the tiles that show its answer.*
    - The large figure is the distance from the radar. The small one is the tile's number. Thick lines are walls, and the bottom of each map is the side with the screen.
  caption: Radar {tile}

# The vampire's printed log.
log:
  title: The vampire's log
  start: I start on tile
  how:
    - "*Cut out one log* for each game. Lay it close behind the screen, between the wings."
    - Write the tile that you *start* on in the box. It may not be on the board's edge.
    - Each round has a numbered line. Write *every tile that you go to*, or a dash if you stay. The last tile written is where you are.
    - Write as slowly when you stay as when you move. Count on your own map, never on the board.
    - If the lines run out, go on in a new log. After the game, show the hunters how close they came.

# The hunters' printed note sheet.
deduction:
  title: The hunters' notes
  intro:
    - "*Cross off* the tiles that a radar or a shot rules out. Keep this sheet in full view; print a new one when it is full."
    - >-
      After the vampire's turn, start a new map. The vampire is now at most {moves:tile/tiles} from the last pawn or bat token that it took,
      or, if it took none, from where it was.
  round: "Round ……"

# The printed summary cards and the vampire's screen.
summary:
  owner: Vampire
  answers: Answer truthfully
  hunter: "A hunter's turn: {activations:action/actions}"
  hunter-turn:
    - "*Move* a pawn one tile. Take a bullet there, or step onto a radar to hear the distance."
    - "*Shoot* in a line, from the pawn's tile to a wall or the edge. It costs a bullet; a hit takes a bat."
    - "*Win* when the vampire holds no bat."
  hunter-beware: The vampire moves up to {moves:tile/tiles}. Each attack or heal takes it a tile further, so spread out!
  vampire: "Your turn: in any order"
  vampire-turn:
    - "*Move* one tile, at most {moves:time/times}. The second move ends your turn."
    - "*Attack* a pawn or *heal* with a bat, on your tile or next to it, and go there. Repeat at will."
    - "*Win* when no pawn or no bullet is left."
  vampire-beware: "Radar: say tiles across plus tiles up or down, through walls. Shot: say \"hit\" or \"miss\"."

# The names and notes of the bundled boards, in the app and in kits.
boards:
  moonlit-crypt: {name: Moonlit Crypt, notes: A good castle for a first game.}
  rusty-manor: {name: Rusty Manor, notes: A second castle for the same tiles.}
  crimson-vault: {name: Crimson Vault, notes: A castle for practised hunters.}
  silver-gallery:
    name: Silver Gallery
    notes: A castle for a practised vampire, or for young hunters.
  little-chapel: {name: Little Chapel, notes: A small castle for a short game.}
  velvet-castle: {name: Velvet Castle, notes: Its bullets and bats go by the number of players.}
  amber-tower: {name: Amber Tower, notes: An even game for any number of players.}

# The pieces and the advice in a Tabletop Simulator save.
online:
  bat: Bat
  bullet: Bullet
  advice:
    - In place of the screen and the log, the vampire has a map and a pawn in the hidden area, and a purple page in the notebook.

# The sides without an article, in reports and books.
teams: {hunters: hunters, vampire: vampire}

# How games ended, in reports.
report-endings: {slain: vampire slain, no-pawns: no pawns left, no-bullets: no bullets left}

# The titles of the heat maps in a printed report.
heat-maps:
  deaths: Where pawns die
  hides: Where the vampire hides
  hits: Where the vampire is hit

# The changes that a search for balance proposes.
changes:
  turn: turn the wall at {cell} to the {side}.
  swap: swap the {first} at {here} with the {second} at {there}.
  n: north
  e: east
  s: south
  w: west
  bat-tile: bat
  radar-tile: radar
  bullet-tile: bullet
  wall-tile: wall
  blank-tile: blank tile
  bullets: share out {new:bullet/bullets}, not {old}.
  life: the vampire starts with {new:bat/bats}, not {old}, and holds at most {most}.
  max-life: the vampire holds at most {new:bat/bats}, not {old}.

# The sides with an article, in the app.
team: {hunters: the hunters, vampire: the vampire}

# The things that Design counts, and names in problems.
thing:
  bat: Bats
  radar: Radars
  bullet: Bullets
  wall: Walls
  blank: Blanks
  wall-n: Wall on the north
  wall-e: Wall on the east
  wall-s: Wall on the south
  wall-w: Wall on the west

# The tools in Design.
tool:
  swap: Move
  bat: Bat
  radar: Radar
  bullet: Bullet
  wall: Wall
  blank: Blank
  hunter: Hunter {n}

# The line of help for each tool in Design.
tool-help:
  swap: Tap two tiles to swap them, or drag one onto another. Tap a wall to turn it.
  tile: Tap a cell to lay this tile there.
  wall: Tap a cell to lay a wall. Tap it again to turn it.
  pawns: Tap a cell to start a pawn there. Tap a pawn, then a cell to move it, or the pawn again to remove it.

# The labels of the game's own form fields in Design.
field:
  bullets: Bullets shared out
  life: Bats at the start
  max-life: Bats at most
  vampire: The vampire

# The reasons for refusing an edit in Design.
refusal:
  pawns: A hunter needs {fewest} to {most} pawns.
  max-life: The vampire starts with {n:bat/bats}. Lower “Bats at the start” first.

# The choices of heat map in Design's fairness meter.
heat-map:
  deaths: Where pawns die
  hides: Where the vampire hides
  hits: Where the vampire is hit
  visits: Where anyone goes

# A board's problems, as Design lists them.
problem:
  tile-count: These are not the standard tiles. {counts}.
  corner-blank: The corner {cells} is not blank.
  radar-corner: The radar at {cells} is next to a corner.
  bat-adjacent: The bats at {cells} are next to each other.
  radar-adjacent: The radars at {cells} are next to each other.
  wall-outside: The wall at {cells} lies on the outer edge.
  wall-doubled: "{cells} put a wall on the same edge."
  wall-chain: The walls at {cells} are all joined.
  sealed-area: Walls cut off {cells}.

# The cure that Design shows under each problem.
hint:
  tile-count: Each tool shows how many are left or over.
  corner-blank: Swap it with a blank tile.
  radar-corner: Move it further in.
  bat-adjacent: Move one of them away.
  radar-adjacent: Move one of them away.
  wall-outside: Tap it with Move to turn it.
  wall-doubled: Tap one of them with Move to turn it.
  wall-chain: At most {n} may touch. Turn or move one.
  sealed-area: Turn or move one of the walls around.

# The layout rules that can be switched off in Design.
waiver:
  tile-count: Any number of each tile
  corner-blank: Any tile in a corner
  wall-chain: Long walls
  wall-outside: Walls on the outer edge
  bat-adjacent: Bats side by side
  radar-adjacent: Radars side by side
  radar-corner: Radars next to a corner
  wall-doubled: Two walls on one edge

# The changes that Fix it reports.
step:
  swap: swap {first} with {last}
  turn-n: turn the wall at {first} to the north
  turn-e: turn the wall at {first} to the east
  turn-s: turn the wall at {first} to the south
  turn-w: turn the wall at {first} to the west
  lay-bat: make {first} a bat
  lay-radar: make {first} a radar
  lay-bullet: make {first} a bullet
  lay-blank: make {first} blank
  lay-wall-n: make {first} a north wall
  lay-wall-e: make {first} an east wall
  lay-wall-s: make {first} a south wall
  lay-wall-w: make {first} a west wall
  allow-tile-count: allow any number of each tile

# The parts of a kit, on the Print screen.
part: {radar: Radar distances, aids: Log and aids, tiles: Tiles, board: One-piece board}

# The single pieces that can be chosen on the Print screen.
piece:
  bat: Bats
  bullet: Bullets
  wall: Walls
  blank: Blanks
  spare-bullet: Spare bullets
  spare-bat: Spare bats
  summary: Summary cards
  hunter-1: Hunter 1
  hunter-2: Hunter 2
  hunter-3: Hunter 3
  screen: The vampire's screen

# Names on the Play screen, and its page for a printed board.
screen:
  vampire: Vampire
  bullet: Bullet
  bat: Bat
  tile: "tile\u00a0{number}"
  pawns: "{n:pawn/pawns} on the board."
  most-bats: Its bats are its lives. It can hold {n}.
  map: Map
  map-long: Where the vampire may be
  printed: The phone plays the vampire
  printed-short: Hunt together on your printed board.
  printed-long: >-
    Lay your printed tiles as shown. Move the real pawns, and tap here what you did. The phone
    answers your radars and shots, and says which pieces to take off.
  printed-people: How many of you hunt?
  printed-level: How sly is the vampire?
  side-seekers: The hunters
  side-hidden: The vampire
  side-both: Against a friend

# What is printed on a cell, by its word in the grid. A screen reader says this.
ground:
  .: floor
  radar: radar
  bullet: place for a bullet
  bat: place for a bat
  wall-n: floor
  wall-e: floor
  wall-s: floor
  wall-w: floor

# The directions of a shot on the Play screen.
toward: {n: north, e: east, s: south, w: west}

# What the Play screen asks the player to do.
prompts:
  start: Tap the cell where you hide.
  pawn: Tap a pawn. {n:action/actions} left.
  move: Tap where it goes.
  move-or-shoot: Tap where it goes, or shoot.
  glide: Tap where you go. {n:move/moves} left.
  last-glide: Your next move ends your turn.
  which: What do you do there?

# The labels of the buttons and tappable cells on the Play screen.
taps:
  start: Hide at {place}
  pawn: Pawn at {place}
  move: Move to {place}
  shoot: Shoot {side}
  attack: Attack {who} at {place}
  heal: Take the bat at {place}
  end: End turn
  stay: Stay here

# The lines of the Play screen's log.
events:
  hidden: The vampire has hidden, somewhere away from the rim.
  start: The vampire hides at {place}.
  move: "{who} moves to {place}."
  bullet: "{who} picks up a bullet at {place}."
  radar: "{who} steps on the radar at {place}: the vampire is {n:cell/cells} away."
  hit: "{who} shoots {side} from {place}: a hit! The vampire has {n:bat/bats} left."
  miss: "{who} shoots {side} from {place}: a miss."
  attack: The vampire takes {who}'s pawn at {place}.
  attack-last: The vampire takes {who}'s last pawn, at {place}.
  heal: The vampire takes the bat at {place}, and now has {n}.
  heal-full: The vampire takes the bat at {place}, but can hold no more.
  end: "{who} ends the turn."
  unseen: The vampire's turn is over. It may have moved.

# The short captions that appear over the board on the Play screen.
captions:
  radar: "Radar: {n}"
  hit: Hit!
  miss: Miss
  attack: Caught at {place}!
  heal: Bat taken at {place}
  unseen: Wings in the dark…

# What the Play screen tells players to do on their printed board.
instructions:
  radar: The radar on {place} says that the vampire is {n:cell/cells} away.
  hunter: "{who}: {n:bullet/bullets}, pawns on {tiles}."
  tokens: Put a token on each bullet and bat tile, and {n:bat/bats} in the vampire's pile.
  bullet: "{who}: take the bullet from {place}."
  hit: "Hit! {who}: put a bullet away, and one of the vampire's bats."
  miss: "Miss. {who}: put a bullet away."
  attack: Take {who}'s pawn off {place}.
  attack-last: Take {who}'s last pawn off {place}, and put that hunter's bullets away.
  heal: Move the bat from {place} to the vampire's pile.
  heal-full: Take the bat off {place}, and put it away.

# What it tells them to do there when an event is undone.
undo-instructions:
  start: Clear away every pawn and token.
  move: Move {who}'s pawn from {to} back to {origin}.
  bullet: Put one of {who}'s bullets back on {place}.
  hit: Give {who} the bullet back, and the vampire its bat.
  miss: Give {who} the bullet back.
  attack: Put {who}'s pawn back on {place}.
  attack-last: Put {who}'s pawn back on {place}, and give that hunter {n:bullet/bullets} back.
  heal: Move a bat from the vampire's pile back to {place}.
  heal-full: Put the bat that you put away back on {place}.

# The title and the text with which the Play screen ends a game.
endings:
  slain: [The hunters win!, "The vampire lost its last bat in round {n}."]
  no-pawns: [The vampire wins!, "The last pawn was taken in round {n}."]
  no-bullets: [The vampire wins!, "The bullets ran out in round {n}."]
  round-limit: [Nobody wins, "The sun rose after {n} rounds."]

# The title and the text of each tip on the Play screen.
tips:
  hunt:
    - Hunt the vampire
    - It hides on this board, and you cannot see it. Hit it until its {n:bat/bats} are gone, before you run out of pawns or bullets.
  printed:
    - The phone is the vampire
    - Play on your printed board, and tap each move here too. If you tap the wrong thing, press Undo.
  turn:
    - "{n:action/actions} a turn"
    - Tap one of your pawns, then the next cell. Nothing crosses a wall. Head for a radar, which tells how far away the vampire is.
  shoot:
    - Shooting
    - Tap a pawn, then an arrow. The shot covers the pawn's own cell and runs to the first wall. Bullets are few, so wait for a clue.
  map:
    - The hunters' map
    - Press Map to see every cell where the vampire can be, from the clues so far.
  bullet:
    - One more bullet
    - A pawn picks up the bullet where it steps. When no bullet is left anywhere, the vampire wins.
  radar:
    - The radar says {n}
    - That is columns plus rows, straight through walls. The vampire is on one of the marked cells until its next turn.
  hit:
    - A hit
    - The vampire loses a bat. It stays in that line until its own turn, so another shot will hit too.
  miss:
    - A miss is a clue
    - The vampire is not in that line.
  unseen:
    - The vampire's turn
    - It moves up to {n:cell/cells} in secret, or stays where it is. You only see it when it takes a pawn or a bat.
  attack:
    - An attack
    - The vampire takes pawns next to it, one after another, so spread out. It was on that cell, but may have moved on.
  heal:
    - The vampire heals
    - A bat token is one more life. But now you know where it has just been.
  hide:
    - You are the vampire
    - The hunters never see you. You win when they have no pawn or no bullet left, and lose when they shoot your last bat.
  glide:
    - Move in secret
    - You may move {n:time/times}, one cell each. The last move ends your turn. Keep out of the pawns' lines of fire.
  pounce:
    - Attack and heal
    - Take a pawn or a bat on your cell or the next, as often as you can. It costs no move, but shows where you are, so slip away after.

castle-file:
  pawns: '{key} needs {hunters} lists of 1 to {most} cells'
  life: life is {life}, which is above max-life, {most}
  life-for-players: with {players} players, life is {life}, which is above max-life, {most}
  unknown-tile: unknown tile {tile} at {cell}

castle-file-hint:
  pawns: 'write one list for each hunter: {example}'
  life: lower life or raise max-life
  wall-side: 'say which side the wall is on: {tiles:or}'

seat:
  hunter: hunter {n}
  vampire: the vampire

objection:
  must-start: the vampire must first choose the cell where it starts
  start-on-rim: the vampire may not start on the rim, at {cell}
  already-started: the vampire has already started
  pawn-too-far: "{there} is not next to {here}, and a pawn moves one cell, never diagonally"
  vampire-too-far: "{there} is not next to {here}, and the vampire moves one cell, never diagonally"
  out-of-reach: "{there} is not next to {here}, and the vampire reaches only its own cell and the next"
  wall: a wall stands between {here} and {there}
  vampire-only: only the vampire can do that, and it is the turn of hunter {hunter}
  hunter-only: only a hunter can move a pawn or shoot, and it is the turn of the vampire
  no-pawn: hunter {hunter} has no pawn at {cell}
  no-bullet: hunter {hunter} has no bullet to shoot
  no-bat: no bat token lies at {cell}

# The wording of the commands and the Python API. Do not translate this section.
command:
  problem:
    tile-count: the board has {counts:and}
    corner-blank: the corner {cells} is {tile}, not blank
    radar-corner: the radar at {cells} is next to the corner {corner}
    bat-adjacent: the bats at {cells} are next to each other
    radar-adjacent: the radars at {cells} are next to each other
    wall-outside: the wall at {cells} lies on the board's outer edge
    wall-doubled: '{cells} put a wall on the same edge'
    wall-chain: the {walls} walls at {cells} are connected
    sealed-area: walls cut {cells} off from the rest of the board
    count: '{have:,{kind} tile/{kind} tiles} (not {wanted})'
  hint:
    tile-count: replace tiles until the counts match, or add 'tile-count' to 'waive'
    corner-blank: swap it with a blank tile
    radar-corner: move the radar further in
    bat-adjacent: move one of them away
    radar-adjacent: move one of them away
    wall-outside: turn the tile
    wall-doubled: turn one of them
    wall-chain: at most {n} may touch, so turn or move one
    sealed-area: turn or move one of the walls around
  report-endings:
    slain: the vampire lost its last bat
    no-pawns: no pawn was left
    no-bullets: no bullet was left
