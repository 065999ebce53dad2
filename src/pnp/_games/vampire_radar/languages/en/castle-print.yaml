# A sentence of the printed kit that begins with a mark such as {if_wall} or {if_no_wall} is printed
# only for such a castle. print/wording.py lists the marks. Keep them in a translation.

rules: DELETE
amounts: DELETE
figures: DELETE

game:
  assembly: DELETE

making:
  tokens: "*Tokens:* cut them square along the lines. You may punch or trim them round."
  screen: "*Screen:* fold it along its length, print side out, and glue the halves together. Bend the wings towards the side with the rules."

# What can stand in for a part of the kit.
household:
  pawns: Buttons or toy bricks in three colours can be the pawns.
  tokens: Dried beans can be the bullets, and coins the bats.
  aids: An open book can be the screen, and the rules can replace the summary cards.

pieces:
  blank-tiles: "{n:tile/tiles} to draw on"
  blank-pawns: "{n:pawn/pawns} to draw on"
  blank-note: write on each the number of the tile that it replaces

inventory:
  blank: "*Plain tile*\nThe things on it are only scenery."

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

handicap:
  title: Even up the next game
  how: >-
    Begin at level 0. When one side wins {run} games in a row at a level, go one column towards helping the other side, even if that
    undoes a step. Start with that column's numbers, and deal the bullets to the hunters one by one. The board stays the same.
  columns: DELETE
  level: Level
  helps: {hunters: Helps the hunters, vampire: Helps the vampire}
  bullets: Bullets for all the hunters together
  bats: The vampire's bats
  limit: The most bats it may hold
  for-players: "{what} ({players})"

example:
  title: An example round
  intro: Two hunters search a small castle. The vampire hides on tile {lair}, where they cannot see it.
  turns: DELETE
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

setup:
  vampire: "{vampire} sits here"
  the-vampire: The vampire
  pawns: DELETE
  who: At the start
  start: Hunters
  about: About this castle
  hunter-starts: "Pawns on {tiles}\n{n:bullet/bullets}"
  vampire-starts:
    - "{n:bat/bats}"
    - "{if_bat}(may hold up to {limit})"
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

radar:
  title: The hunters' radar maps
  intro:
    - When the vampire answers a radar, find that radar's map. *The vampire is on a tile that shows its answer.*
    - The large figure is the distance, and the small one is the tile's number.
  chart-title: Radar distances
  chart: From the radar, count tiles across and then up or down to your own. Say the number that you reach. This chart serves any castle.

log:
  title: "{vampire}'s log"
  name: The vampire's log
  round: Round
  sample: "Example: {tiles}"
  go-on: I am now on tile
  how:
    - "{if_pieces}*Cut out one log* for each game. Lay it close behind the screen, between the wings."
    - Write the tile that you *start* on in the box. It must be inside the dashed line on the map.
    - Each round has a numbered line. Write *every tile that you go to*, or a dash if you stay. The last tile written is where you are.
    - Write as slowly when you stay as when you move. Count on your own map, never on the board.
    - "{if_pieces}If the lines run out, go on in the log that starts with a later round."
    - After the game, show the hunters how close they came.
  blank: For a castle laid at random, copy the walls, radars and numbers into this blank map.

deduction:
  with-maps: The hunters' maps and notes
  intro:
    - "{if_radar}*Take a new map each round,* and cross off the tiles that a radar or a shot rules out."
    - "{if_no_radar}*Take a new map each round,* and cross off the tiles that a shot rules out."
    - "{if_bat}After its turn, the vampire is at most {moves:tile/tiles} from the last pawn or bat that it took, or else from where it was."
    - "{if_no_bat}After its turn, the vampire is at most {moves:tile/tiles} from the last pawn that it took, or else from where it was."
  round: Round {n}

summary:
  hunter-turn: DELETE
  vampire-turn: DELETE
  hunter-move:
    - "*Move* a pawn one tile."
    - "{if_bullet}Take a bullet there."
    - "{if_radar}Step onto a radar to hear the distance."
  hunter-strike:
    - "{if_wall}*Shoot* in a line, from the pawn's tile to a wall or the edge."
    - "{if_no_wall}*Shoot* in a line, from the pawn's tile to the edge."
    - It costs a bullet, and a hit takes a bat.
  hunter-win: ["*Win* when the vampire holds no bat."]
  hunter-beware:
    - The vampire moves up to {moves:tile/tiles}.
    - "{if_bat}Each attack or heal takes it a tile further, so spread out!"
    - "{if_no_bat}Each attack takes it a tile further, so spread out!"
  vampire-move: ["*Move* one tile, at most {moves:time/times}. The second move ends your turn."]
  vampire-strike:
    - "{if_bat}*Attack* a pawn or *heal* with a bat, on your tile or next to it, and go there. Repeat at will."
    - "{if_no_bat}*Attack* a pawn on your tile or next to it, and go there. Repeat at will."
  vampire-win: ["*Win* when no pawn or no bullet is left."]
  vampire-beware:
    - "{if_radar}Radar: say tiles across plus tiles up or down."
    - 'Shot: say "hit" or "miss". Always tell the truth.'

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
