# The words of Vampire Radar.
# docs/architecture.md explains the format, and how to add a language.

game:
  title: Vampire Radar
  blurb: A game of hidden movement for {fewest} to {most} players. To play, you also need two pencils.
  credit: >-
    Vampire Radar is a game by Yuji Kaneko, published by Kaboheru. This is an unofficial fan kit with
    its own art and wording. If you enjoy it, buy the game.
  link: Nobody wants to be the vampire? Scan this, and a phone plays it on this board.
  pitch: "One of you is a vampire that nobody can see. The others hunt it by radar."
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
  blank-tiles: "{n:tile/tiles} to draw on"
  blank-pawns: "{n:pawn/pawns} to draw on"
  blank-note: write on each the number of the tile that it replaces

# The rulebook's pictures of the pieces.
inventory:
  title: Know your pieces
  bat: "*Bat tile*\nEmpty, until a bat token goes in its ring."
  radar: "*Radar tile*\nTells how far away the vampire is."
  bullet: "*Bullet tile*\nEmpty, until a bullet token goes in its ring."
  wall: "*Wall tile*\nThe wall blocks that edge. The tile is floor."
  blank: "*Plain tile*\nThe things on it are only scenery."
  bullet-token: "*Bullet token*\nOne shot for a hunter."
  bat-token: "*Bat token*\nOne life for the vampire."
  pawn: "*Hunter's pawn*\nEach hunter has several, and a summary card to match."
  screen: "*The vampire's screen*\nHides the log, where the vampire writes its moves."

# The rulebook's table for evening up the next game.
handicap:
  more-bullets: "{n:bullet/bullets} more"
  fewer-bullets: "{n:bullet/bullets} fewer"
  more-bats: "{n:bat/bats} more"
  fewer-bats: "{n:bat/bats} fewer"
  title: Even up the next game
  how: >-
    Begin at level 0. When one side wins {run} games in a row at a level, go one column towards helping the other side, even if that
    undoes a step. Start with that column's numbers, and deal the bullets to the hunters one by one. The board stays the same.
  level: Level
  helps: {hunters: Helps the hunters, vampire: Helps the vampire}
  bullets: Bullets for all the hunters together
  bats: The vampire's bats
  limit: The most bats it may hold
  for-players: "{what} ({players})"

# The example round in the rulebook.
example:
  title: An example round
  intro: Two hunters search a small castle. The vampire hides on tile {lair}, where they cannot see it.
  signs: [a, b, c, d]
  line: "*({sign})* {text}"
  move: A pawn moves to tile {tile}.
  radar: A pawn moves onto radar {tile}. The vampire says "{n}", so it is on a dashed tile.
  bullet: A pawn moves to tile {tile}, and takes the bullet.
  hit: It shoots down the column. "Hit!" The vampire loses a bat.
  miss: It shoots down the column. "Miss!" The bullet is spent.
  glide: It moves to tile {tile}.
  last-glide: It moves to tile {tile}, which ends its turn.
  attack: It attacks the pawn on tile {tile}.
  heal: It heals on tile {tile}.
  written: Its log says "{tiles}".

# The printed set-up map.
setup:
  hunter: Hunter {n}
  vampire: "{vampire} sits here"
  players: "{n} players"
  or: " or "
  how:
    - "{if_pieces}*Lay the tiles* by their numbers, as the map shows. A place is always called by its tile's number."
    - "{if_pieces}{if_wall}Turn each wall tile so that its wall is on the side shown."
    - "{if_pieces}{if_token}Put a token in every dashed ring, as pictured."
    - "{if_pieces}*Choose the vampire,* who sits across the table from the hunters. Take your summary cards. With {fewest} players, one of you plays both {first} and {second}, each with its own turn and bullets."
    - "{if_quick}*Choose the vampire,* who sits across from the hunters, and will hide this page behind the book. With {fewest} players, one of you plays both {first} and {second}, each with its own turn and bullets."
    - "{if_pieces}*The hunters* stand their pawns and take their bullets, as the table says. They share the notes sheet and a pencil."
    - "{if_quick}*Each hunter* picks a row of the table on page 1 and one kind of pawn, and stands a pawn on each tile whose number is listed. Everyone, the vampire too, circles their starting bullets or bats in their row."
    - "{if_pieces}*The vampire* takes its bats, the screen, a log and a pencil. Bats and bullets lie in full view."
    - "{if_pieces}{if_spare}*Put the spares away:* the tiles that are not on the map ({spares:and}), and any pawns and tokens left over."
    - "{if_pieces}{if_no_spare}*Put the spares away:* any pawns and tokens left over."
    - "{if_inner}*The vampire has no pawn.* It secretly writes in its log the number of the tile that it starts on. It *must not start on the castle's edge*, but later it may walk onto edge tiles."
    - "{if_no_inner}*The vampire has no pawn.* It secretly writes in its log the number of the tile that it starts on. It *must not start in a corner*, but later it may walk into one."
    - "{if_gap}In this castle, a tile beside a gap is on the edge too. The corners are tiles {corners:and}."
  the-vampire: The vampire
  who: At the start
  start: Hunters
  about: About this castle
  hunter-starts: "Pawns on {tiles}\n{n:bullet/bullets}"
  vampire-starts:
    - "{n:bat/bats}"
    - "{if_bat}(may hold up to {limit})"

# The printed radar maps.
radar:
  title: The hunters' radar maps
  intro:
    - When the vampire answers a radar, find that radar's map. *The vampire is on a tile that shows its answer.*
    - The large figure is the distance, and the small one is the tile's number.
  caption: Radar {tile}
  chart-title: Radar distances
  chart: From the radar, count tiles across and then up or down to your own. Say the number that you reach. This chart serves any castle.

# The vampire's printed log.
log:
  title: "{vampire}'s log"
  start: I start on tile
  how:
    - "{if_pieces}*Cut out one log* for each game. Lay it close behind the screen, between the wings."
    - Write the tile that you *start* on in the box. It must be inside the dashed line on the map.
    - Each round has a numbered line. Write *every tile that you go to*, or a dash if you stay. The last tile written is where you are.
    - Write as slowly when you stay as when you move. Count on your own map, never on the board.
    - "{if_pieces}If the lines run out, go on in the log that starts with a later round."
    - After the game, show the hunters how close they came.
  name: The vampire's log
  round: Round
  sample: "Example: {tiles}"
  go-on: I am now on tile
  blank: For a castle laid at random, copy the walls, radars and numbers into this blank map.

# The hunters' printed note sheet.
deduction:
  title: The hunters' notes
  intro:
    - "{if_radar}*Take a new map each round,* and cross off the tiles that a radar or a shot rules out."
    - "{if_no_radar}*Take a new map each round,* and cross off the tiles that a shot rules out."
    - "{if_bat}After its turn, the vampire is at most {moves:tile/tiles} from the last pawn or bat that it took, or else from where it was."
    - "{if_no_bat}After its turn, the vampire is at most {moves:tile/tiles} from the last pawn that it took, or else from where it was."
  round: Round {n}
  with-maps: The hunters' maps and notes

# The printed summary cards and the vampire's screen.
summary:
  owner: Vampire
  answers: Answer truthfully
  hunter: "A hunter's turn: {activations:action/actions}"
  hunter-beware:
    - The vampire moves up to {moves:tile/tiles}.
    - "{if_bat}Each attack or heal takes it a tile further, so spread out!"
    - "{if_no_bat}Each attack takes it a tile further, so spread out!"
  vampire: "Your turn: in any order"
  vampire-beware:
    - "{if_radar}Radar: say tiles across plus tiles up or down."
    - 'Shot: say "hit" or "miss". Always tell the truth.'
  hunter-move:
    - "*Move* a pawn one tile."
    - "{if_bullet}Take a bullet there."
    - "{if_radar}Step onto a radar to hear the distance."
  hunter-strike:
    - "{if_wall}*Shoot* in a line, from the pawn's tile to a wall or the edge."
    - "{if_no_wall}*Shoot* in a line, from the pawn's tile to the edge."
    - It costs a bullet, and a hit takes a bat.
  hunter-win: ["*Win* when the vampire holds no bat."]
  vampire-move: ["*Move* one tile, at most {moves:time/times}. The second move ends your turn."]
  vampire-strike:
    - "{if_bat}*Attack* a pawn or *heal* with a bat, on your tile or next to it, and go there. Repeat at will."
    - "{if_no_bat}*Attack* a pawn on your tile or next to it, and go there. Repeat at will."
  vampire-win: ["*Win* when no pawn or no bullet is left."]

# The names and notes of the bundled boards, in the app and in kits.
boards:
  moonlit-crypt:
    name: Moonlit Crypt
    notes: An even castle for four beginners.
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
  few-cells: The castle has only {have:cell/cells}.
  island: Gaps cut off {cells}.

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
  few-cells: It needs at least {n}. Put some back.
  island: Join them to the rest of the castle, or remove them.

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
  hunter: Hunter {n}
  hunters: Hunters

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
  named: "{name}"

objection:
  must-start: the vampire must first choose the cell where it starts
  start-on-rim: the vampire may not start on the rim, at {cell}
  already-started: the vampire has already started
  pawn-too-far: "{there} is not next to {here}, and a pawn moves one cell, never diagonally"
  vampire-too-far: "{there} is not next to {here}, and the vampire moves one cell, never diagonally"
  out-of-reach: "{there} is not next to {here}, and the vampire reaches only its own cell and the next"
  wall: a wall stands between {here} and {there}
  vampire-only: only the vampire can do that, and it is the turn of {hunter}
  hunter-only: only a hunter can move a pawn or shoot, and it is the turn of the vampire
  no-pawn: "{hunter} has no pawn at {cell}"
  no-bullet: "{hunter} has no bullet to shoot"
  no-bat: no bat token lies at {cell}
  start-in-corner: the vampire may not start in a corner, at {cell}

making:
  tokens: "*Tokens:* cut them square along the lines. You may punch or trim them round."
  screen: "*Screen:* fold it along its length, print side out, and glue the halves together. Bend the wings towards the side with the rules."

# What can stand in for a part of the kit.
household:
  pawns: Buttons or toy bricks in three colours can be the pawns.
  tokens: Dried beans can be the bullets, and coins the bats.
  aids: An open book can be the screen, and the rules can replace the summary cards.

# The first page of the rules.
rulebook:
  title: How to play
  about: Age {age} and up · {fewest} to {most} players, best with {best} · {time}
  time: about {shortest} to {longest} minutes
  long-time: "{longest} minutes or more"
  goal:
    - "{if_no_name}One of you is the *vampire*, who moves through the castle unseen."
    - "{if_name}One of you is *{vampire}*, the vampire, who moves through the castle unseen."
    - The others are *hunters*, and play as one team.
  hunters-win: "*The hunters win* when they have shot away all the vampire's bats, which are its lives."
  vampire-wins:
    - "{if_bullet}*The vampire wins* when no pawn is left, or when the hunters have no bullet and none is left on the board."
    - "{if_no_bullet}*The vampire wins* when no pawn is left, or the hunters have no bullet left."
  round:
    - "{if_pieces}Set up as the *set-up map* shows."
    - "{if_quick}*First set up*, as the last page says."
    - "*In each round,* {first} plays, then {second}, then {third} (only with {most} players), and then the vampire."
    - "{if_wall}Two tiles are *next to* each other if they share a side with no wall on it. Nobody goes through a wall, or diagonally."
    - "{if_no_wall}Two tiles are *next to* each other if they share a side. Nobody goes diagonally."
    - "{if_gap}Nobody crosses a gap in the castle."
  wall: A *wall* is a strip of bricks, as in this picture. It closes only that side, and its tile is floor like any other.
  hunter-title: "A hunter's turn: {activations:action/actions}"
  hunter:
    - Each action is a *move* or a *shot*. One of your pawns may take both actions, or two of them one each. You may do the same thing twice, use only one action, or pass.
  move-title: Move
  move:
    - Move a pawn to a tile next to it.
    - "{if_bullet}{if_pieces}If a *bullet* lies there, take it. Picking it up is free."
    - "{if_bullet}{if_quick}If a *bullet* is there, cross it out and circle one more in your row. Picking it up is free."
  radar-title: Move onto a radar
  radar:
    - "The vampire at once says how far it is from that radar: *tiles across plus tiles up or down*."
    - "{if_wall}Count straight through walls."
    - "{if_gap}Count across a gap as if it had tiles."
  shoot-title: Shoot
  shoot:
    - "{if_pieces}Put a bullet away, and point from one of your pawns: up, down, left or right."
    - "{if_quick}Cross out one of your circled bullets, and point from one of your pawns: up, down, left or right."
    - "{if_wall}The shot covers the pawn's tile and runs to a wall or the edge."
    - "{if_no_wall}The shot covers the pawn's tile and runs to the edge."
    - "{if_gap}A gap stops it."
    - "{if_pieces}The vampire says hit or miss. *A hit costs it one bat.*"
    - "{if_quick}The vampire says hit or miss. *A hit crosses out one of its circled bats.*"
  hit: Hit!
  miss: Miss!
  vampire-title: "{vampire}'s turn: in secret"
  vampire:
    - Do these in any order, or do nothing. *Write in your log each tile that you go to.* Then say "done", but never whether you moved.
  glide-title: Move
  glide:
    - Go to a tile next to yours, at most {moves:time/times}. *The second move ends your turn* at once.
  attack-title: Attack
  attack:
    - Pick one pawn on your tile or next to it, and take it off the board for all to see. *You are now on its tile.* This uses none of your {moves:move/moves}, and you may *attack again and again*.
  heal-title: Heal
  heal:
    - "{if_pieces}Take a bat token from your tile or one next to it, for all to see. It is *one more life*."
    - "{if_quick}Cross out a bat on your tile or next to it, for all to see, and circle *one more bat* in your row."
    - "*You are now on its tile.* This uses no move either, and you may do it again."
    - If you hold all the bats that you may, you can still take it, but gain nothing.
  advice:
    - "{if_radar}*Hunters,* read a radar first and shoot second. Spread out, because pawns side by side fall in one turn."
    - "{if_no_radar}*Hunters,* shoot just after an attack, while you know where to aim. Spread out, because pawns side by side fall in one turn."
    - "*{vampire}* gives its place away with each attack, and should keep a move to slip off afterwards."
  more-title: An example round, and your questions

# The questions at the end of the rules. The first text of each list is the question.
questions:
  title: Questions
  sharing:
    - What if two are on one tile?
    - Nothing happens. Any number of pawns may share a tile, even with the vampire, who keeps quiet and need not attack.
    - "{if_bat}Hunters never take bats."
    - "{if_bullet}The vampire never takes bullets."
  team:
    - May the hunters help each other?
    - They may plan together, but only aloud. They may not pass bullets, or move each other's pawns.
  shot:
    - Does a shot hurt pawns?
    - No, it passes them. After a hit the vampire stays hidden where it is, so a second shot hits too.
  radar:
    - "{if_radar}Does a pawn that stays on a radar hear it again?"
    - No, it must step off and on again. A vampire on the radar itself says 0, and never sets one off.
  mistake:
    - "What if the vampire gave a wrong answer?"
    - "{if_radar}It must tell the truth about every radar and shot."
    - "{if_no_radar}It must tell the truth about every shot."
    - "It corrects a slip at once, and the true answer counts. The hunters may undo what they did since: those bullets and bats come back. If it has had a turn since, they choose to play on or start again."
  seen:
    - What do the hunters see of the vampire's turn?
    - "{if_bat}Only which pawns and bats it takes, in the order that it took them."
    - "{if_no_bat}Only which pawns it takes, in the order that it took them."
  out:
    - What if I lose my last pawn?
    - You miss your turns, and your bullets leave the game. You still win if the hunters do.
  last-bullet:
    - What if the last bullet takes the last bat?
    - The hunters win.
  stalling:
    - What if neither side will act?
    - Anyone may pass. If both sides only wait, agree on a draw. The app calls a draw after round {rounds}.

# The page on laying the standard tiles without a map.
random:
  title: Lay a castle at random
  intro: The same tiles make a new castle for every game. Deal them, and then mend the few that break one of the pictured rules. It takes a minute or two.
  steps-title: Deal, then mend
  steps:
    - "*Corners.* Put {spare:plain tile/plain tiles} away. Lay 4 plain tiles as the corners of a square of {side} by {side}."
    - "*Deal.* Shuffle the other {others} face down, and fill the square with them. Turn them over, whichever way round they come."
    - "*Radars.* If one breaks a rule above, swap it with any tile where it would break none. Leave the corners and the other radars where they are."
    - "*Bats.* Mend them in the same way. Leave the corners, the radars and the other bats where they are."
    - "*Walls.* If one breaks a rule, turn its tile until it breaks none. If no way round works, swap it with a plain tile that is not a corner, and try again."
  rules-title: A castle never has these
  rules:
    corner-blank: Anything but a plain tile in a corner
    radar-corner: A radar beside a corner
    radar-adjacent: Two radars side by side, even with a wall between
    bat-adjacent: Two bats side by side, even with a wall between
    wall-outside: A wall on the castle's edge
    wall-doubled: Two walls back to back
    wall-chain: More than {n} walls joined, straight or at an angle
    sealed-area: One or more tiles walled off from the rest
  play-title: Play in it
  play: >-
    Put the tokens in their rings, and share out bullets and bats as usual. Each hunter starts a pawn in every corner, but with {most}
    players each skips one: {first} the {skipped_1}, {second} the {skipped_2}, and {third} the {skipped_3}. The vampire takes the log with
    the blank map. In each round the hunters take one of the maps below, and cross off the tiles that they rule out.
  corners: [top left, top right, bottom right, bottom left]

# The kit that needs no scissors.
quick-kit:
  board: The board
  board-part: "The board, {side}"
  sides: [left half, right half]
  pencils: two pencils
  rubber: a rubber
  book: a big book as a screen
  pawns: "{pieces} as pawns for {players} players ({kinds} kinds, {each} of each) or {more} for {most} players ({more_kinds} kinds, {more_each} of each)"
  boxes: Circle each one that you get. Cross it out when it is gone.
  setup-title: Set up together
  last-page: Set-up, and the vampire's log
  next-page: The board is on the next page.
  next-pages: The board is on the next two pages. Lay them side by side, and play across the join.
  notes: Hunters may lightly mark on the board the tiles that they rule out, and rub the marks out each round.
  last: Candles, cats and the like are only scenery. Write lightly, and rub everything out for the next game.

# How hard a bundled board is, among beginners.
difficulty:
  easy: easy for the hunters
  even: an even game
  hard: hard for the hunters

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
    few-cells: the grid has only {have:cell/cells}
    island: gaps cut {cells} off from the rest of the board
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
    few-cells: a castle needs at least {n} cells, so replace some ~ with tiles
    island: replace a ~ beside them with a tile, or write ~ for them too
  report-endings:
    slain: the vampire lost its last bat
    no-pawns: no pawn was left
    no-bullets: no bullet was left
