# Who a bundled board is for.
audience:
  line: Age {age} and up · {fewest} to {most} players · {difficulty} · about {minutes:minute/minutes}

# The score of a board and its players, and the handicap that follows from it.
score:
  title: Score
  keep: Keep the score
  keep-short: Enter results from your table, and get a fairer next game.
  names: Who is playing?
  names-help: Names are optional. Each set of names has its own score.
  who-won: Who won at your table?
  help: After a lopsided run, you are offered a handicap for the next game.
  run: "{n:win/wins} in a row for {side}."
  next: "A fairer next game: {changes}."
  next-none: A fairer next game has no handicap.
  handicap: "Handicap: {changes}."
  accept: Use it
  accept-and-play: Play again with it
  drop: Drop the handicap
  on-screen: on screen
  with-handicap: with a handicap
  remove: Remove this result

# The screen on which the app holds the cards of a printed board.
deck:
  title: Cards
  first: Tap the card that you have reached.
  at: "{name} at {place}"
  left: Dealt for {players:player/players}, with {n:card/cards} still face down.
  new: New game
  new-warning: Every card is turned face down and shuffled.
  shuffle: Shuffle and deal
spinner:
  title: Spinner
lobby:
  at-table: At your table
  aloud: Read the tips aloud
turn:
  read-aloud: Read aloud
