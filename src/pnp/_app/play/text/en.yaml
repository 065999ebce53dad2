# The Play screen. Each game's own words are in its screen/text/.
play:
  not-legal: This board breaks a rule, so it cannot be played yet.
  mend: Mend it in Design
  bad-seats: These seats do not fit this game. Choose them again.
  not-your-turn: It is someone else's turn.
  cannot-unseal: This game was saved by another copy of the app, and cannot be opened here.
  newer-game: This game was saved by a newer version of the app. Update the app to open it.
  no-game: That game is not here any more.
  other-board: This game was played on "{name}". Open that board, then the record.
  bad-record: This record does not fit this board. Open the board that it was played on. ({why})
  no-record: "{file} is not a game record. {why}"
  person: Player {n}
  beginner: Beginner
  skilled: Skilled
  expert: Expert
  bot: "Bot: {level}"
  round: Round {n}
lobby:
  title: Play on this screen
  players: Players
  side: I play
  plays: "{player} as {names}"
  won: "Winner: {name}"
  no-winner: Nobody won
  who: Who plays {name}
  role: Seat {n}
  several: One player may take several seats.
  teach: Teach the rules as we play
  start: Start
  watch-bots: Watch the bots play
  open: Open a record
  going: Games in progress
  finished: Finished games
  over: Ended in round {n}
  older: Played before the board was changed
  continue: Continue
  watch: Watch
  remove: Remove this game
  remove-warning: The game will be gone for good.
  on-paper: On the printed board
  which: Which game?
  game: Game {n}
  thinking: The bots are playing…
turn:
  thinking: is thinking…
  back: Back
  hint: Hint
  hint-is: "Hint: {taps}"
  then: ", then "
  undo: Undo
  peeked: Taken back. You had seen what came of it, so it is counted beside your name.
  peeks: "Looked ahead {n:time/times}, by an undo or a saved record."
  more: More
  zoom: Zoom
  log: What has happened
  seats: Who holds what
  board: The board
  skip: Skip
  save: Save as a record
  save-warning: The game is not over, and its record shows every secret. Saving it now is counted like an undo.
  leave: Leave the game
  leave-note: The game is kept, and you can continue it later.
  fast: Fast animations
  again: Play again
  watch: Watch it back
  got-it: Got it
  no-more: No more tips
  done: Done
  chores: On your board
  check-table: An older version saved this game. Check that your pawns, tokens and piles are as this screen shows them.
  who-asks: Who is asking?
  who-asks-note: Looking ahead is counted beside the name of whoever asks.
  whole-log: Show the whole game
  copies: ×{n}
  pass: Pass the device to {person}
  pass-secret: Everyone else, look away.
  pass-safe: The secrets are hidden. Everyone may look.
  ready: I am {name}
  together: We sit together, so skip this
watch:
  first: To the start
  last: To the end
  back: One step back
  step: One step on
  turn: Next turn
  play: Play
  pause: Pause
  position: Turn {n} of {of}
  opening: The game is set up.
  unfinished: The record stops here.
  play-on: Play on from here
cell:
  n: north
  e: east
  s: south
  w: west
  wall: wall to the {side}
  door: door to the {side}
  window: window to the {side}
  planks: "{name} towards {place}"
  maybe: "{name}: {share}"
spinner:
  spin: Spin
  number: Spin {n}
  earlier: Earlier spins
  first: Tap the wheel.
