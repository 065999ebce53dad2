# The game on the Play screen.
screen:
  vampire: Vampire
  bullet: Bullet
  bat: Bat
  tile: "tile\u00a0{number}"
  pawns: "{n:pawn/pawns} on the board."
  most-bats: Its bats are its lives. It can hold {n}.
  map: Map
  map-long: Where the vampire may be
  table: The phone plays the vampire
  table-short: Hunt together on your printed board.
  table-long: >-
    Lay your printed tiles as shown. Move the real pawns, and tap here what you did. The phone
    answers your radars and shots, and says which pieces to take off.
  table-people: How many of you hunt?
  table-level: How sly is the vampire?
  side-seekers: The hunters
  side-keeper: The vampire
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
toward: {n: north, e: east, s: south, w: west}
asks:
  start: Tap the cell where you hide.
  pawn: Tap a pawn. {n:action/actions} left.
  move: Tap where it goes.
  move-or-shoot: Tap where it goes, or shoot.
  glide: Tap where you go. {n:move/moves} left.
  last-glide: Your next move ends your turn.
  which: What do you do there?
taps:
  start: Hide at {place}
  pawn: Pawn at {place}
  move: Move to {place}
  shoot: Shoot {side}
  attack: Attack {who} at {place}
  heal: Take the bat at {place}
  end: End turn
  stay: Stay here
deeds:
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
cries:
  radar: "Radar: {n}"
  hit: Hit!
  miss: Miss
  attack: Caught at {place}!
  heal: Bat taken at {place}
  unseen: Wings in the dark…
chores:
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
  clear: Clear away every pawn and token.
  unmove: Move {who}'s pawn from {to} back to {origin}.
  unbullet: Put one of {who}'s bullets back on {place}.
  unhit: Give {who} the bullet back, and the vampire its bat.
  unmiss: Give {who} the bullet back.
  unattack: Put {who}'s pawn back on {place}.
  unattack-last: Put {who}'s pawn back on {place}, and give that hunter {n:bullet/bullets} back.
  unheal: Move a bat from the vampire's pile back to {place}.
  unheal-full: Put the bat that you put away back on {place}.
endings:
  slain: [The hunters win!, "The vampire lost its last bat in round {n}."]
  no-pawns: [The vampire wins!, "The last pawn was taken in round {n}."]
  no-bullets: [The vampire wins!, "The bullets ran out in round {n}."]
  round-limit: [Nobody wins, "The sun rose after {n} rounds."]
lessons:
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
