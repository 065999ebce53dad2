game:
  title: Vampire Radar
  blurb: A game of hidden movement for {fewest} to {most} players. All you need besides this kit is a pencil.
  credit: >-
    Vampire Radar is a game by Yuji Kaneko, published by Kaboheru. This is an unofficial fan kit with
    its own art and wording. If you enjoy it, buy the game.
  assembly:
    - "*Tokens* can be punched round or cut square."
    - "*Screen:* fold it along its length, glue the halves together, and bend the wings towards the map."
sides:
  first: Hunters
pieces:
  tiles: "{n:tile/tiles}"
  tokens: "{bullet_tokens} bullet and {bat_tokens} bat tokens"
  tokens-note: cut them square, or use a {n} mm punch
  summaries: "{n:summary card/summary cards}"
  screen: The vampire's screen
  screen-note: fold along its length and glue, then bend the wings
rules:
  story: >-
    Something is loose in the castle, and nobody can see it. One of you is the *vampire*. The rest are
    *hunters*, who have a few silver bullets and radars that tell how far away it is.
  setup-title: Setting up
  setup:
    - Lay the tiles as the *set-up map* shows, each wall on its marked side.
    - Put a bullet token on each bullet tile and a bat token on each bat tile.
    - >-
      Hunter 1 sits to the vampire's left. The hunters share out *{bullets:bullet/bullets}* and put their
      pawns where the map shows†. With two players, one of you plays both hunters†.
    - The vampire takes *{life:bat/bats}*, which are its lives, and the screen, the log sheet and a pencil.
    - The vampire has no pawn. It secretly writes down the number of a tile to start on, *not on the rim*.
  table: [Players, Hunters, Pawns each, Bullets each, Bats at start, Bats at most]
  play-title: A round
  play: >-
    Hunter 1 goes first, then the other hunters, then the vampire. *Nothing crosses a wall* and nothing
    goes diagonally. Any number of pawns may share a cell, with the vampire too. Keep bullets and bats
    where everyone can see them.
  hunter-title: A hunter's turn
  hunter: >-
    Take *{activations:action/actions}* (or fewer†), with one pawn or split between two. Each action is a move or a shot.
  move: "*Move* a pawn to the next cell. If a bullet token lies there, you may take it."
  radar: >-
    When a pawn *steps onto a radar*, the vampire at once says its distance from that radar: columns plus rows,
    as if there were no walls. Standing on a radar does nothing.
  shoot: >-
    *Shoot:* give up a bullet and name a direction. The shot covers the pawn's own cell and runs on to the
    first wall or the edge. It passes pawns harmlessly†. The vampire says "hit" or "miss"; a hit costs it a bat.
  vampire-title: The vampire's turn
  vampire: In secret, do any of these in any order, and stop when you like. You may do nothing at all.
  vampire-actions:
    - "*Move* to the next cell, at most {moves:time/times}. The last of these moves ends your turn at once."
    - "*Attack:* go to a pawn in your own cell or the next, and remove that one pawn. This is not a move; do it as often as you can."
    - >-
      *Heal:* go to a bat token in your own cell or the next, and take it. This is not a move either. If you
      already hold the most you may, the token leaves the game.
  secret: >-
    Write down each tile you enter. Show the hunters only which pawns and bat tokens leave the board, in
    order†. Never say whether you moved, or how often.
  out-title: Losing your last pawn
  out: Your turns are skipped from now on, and your bullets leave the game. You still win if the hunters do.
  end-title: Who wins
  end:
    - "*The hunters* win the moment the vampire loses its last bat, even to the very last bullet."
    - "*The vampire* wins when no pawn is left, or no bullet is left in a hand or on the board."
  tips-title: Tips
  tips:
    - Hunters, read a radar first and shoot second. Spread out, for pawns side by side fall in one turn.
    - Vampire, an attack shows where you are. Keep a move to slip behind a wall.
figures:
  setup: This board, set up for {n} players. The discs are the hunters' pawns.
  radar: The pawn steps onto the radar and the vampire says "{n}". It could be on any marked cell.
  shot: The wall stops the shot, so the vampire says "miss".
  chain: "One turn: heal (1), move (2), attack (3), attack again (4), and the last move (5)."
setup:
  hunter: Hunter {n}
  players: Pawns for {n} players
  or: " or "
  pawns: "*Hunter {n}:* {cells}"
  how-title: Laying it out
  how:
    - Find each tile by its number. The line under a number shows which way up to read it.
    - Turn each wall tile so that its wall is on the side shown.
    - Put a token on every bullet tile and bat tile. Leave spare tiles in the box.
    - The vampire starts on any tile that is not on the rim.
radar:
  title: Radar distances
  intro:
    - A radar counts *columns plus rows* to the vampire, straight through walls. Cells at one distance lie on a *diamond* around it.
    - Below is a map for each radar of this board. The large figure is the *distance*; the small one is the tile's number.
    - Vampire, look up your answer behind the screen, and never point!
  caption: Radar at {cell}, tile {tile}
log:
  title: The vampire's log
  intro:
    - Keep this behind your screen. Each round, write down the *number of every tile you enter*.
    - After the game, show the hunters how close they came.
  columns: [Round, Tiles entered, Ends on, Bats]
  start: Start
deduction:
  title: The hunters' notes
  intro: >-
    Ring the cells where the vampire can be, and cross out those that a radar or a miss rules out. On its turn it can go
    {moves:cell/cells} further, so start a new map.
  round: "Round ……"
summary:
  owner: The vampire
  hunter: "Hunter: {activations:action/actions}"
  hunter-turn:
    - "*Move* one cell and take a bullet there. Step onto a radar to hear the distance."
    - "*Shoot* in a line, from your cell to a wall. A hit costs a bat."
    - "*Win* by taking the last bat."
  vampire: "Vampire: in any order"
  vampire-turn:
    - "*Move* one cell, at most {moves:time/times}; the last ends the turn."
    - "*Attack* a pawn or *heal* on a bat, here or one cell away, any number of times."
    - "*Win* when no pawn or no bullet is left."
