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
pieces:
  tiles: "{n:tile/tiles}"
  tokens: "{bullet_tokens} bullet and {bat_tokens} bat tokens"
  tokens-note: "{n} mm punch"
  summaries: "{n:summary card/summary cards}"
  screen: The vampire's screen
  screen-note: fold, glue, bend the wings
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
amounts:
  bullets: "{n:bullet/bullets}"
  bullets-varies: the bullets
  life: "{n:bat/bats}"
  life-varies: the bats in the table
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
handicap:
  columns: [Level, To help the hunters, To help the vampire]
  more-bullets: "{n:bullet/bullets} more"
  fewer-bullets: "{n:bullet/bullets} fewer"
  more-bats: "{n:bat/bats} more"
  fewer-bats: "{n:bat/bats} fewer"
figures:
  radar: The radar counts through the wall. The vampire says "{n}".
  shot: The wall stops the shot. The vampire says "miss".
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
radar:
  title: Hunters' radar maps
  intro:
    - When the vampire answers a radar, find that radar's map. *The vampire is on one of the tiles that show its answer.*
    - The large figure is the distance from the radar. The small one is the tile's number. Thick lines are walls, and the bottom of each map is the side with the screen.
  caption: Radar {tile}
log:
  title: The vampire's log
  start: I start on tile
  how:
    - "*Cut out one log* for each game. Lay it close behind the screen, between the wings."
    - Write the tile that you *start* on in the box. It may not be on the board's edge.
    - Each round has a numbered line. Write *every tile that you go to*, or a dash if you stay. The last tile written is where you are.
    - Write as slowly when you stay as when you move. Count on your own map, never on the board.
    - If the lines run out, go on in a new log. After the game, show the hunters how close they came.
deduction:
  title: The hunters' notes
  intro:
    - "*Cross off* the tiles that a radar or a shot rules out. Keep this sheet in full view; print a new one when it is full."
    - >-
      After the vampire's turn, start a new map. The vampire is now at most {moves:tile/tiles} from the last pawn or bat token that it took,
      or, if it took none, from where it was.
  round: "Round ……"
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
