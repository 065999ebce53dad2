record:
  at-line: "{file}:{line}: {problem}"
  at-turn: "turn {n}: {problem}"
  at-action: "action {n}: {problem}"
  at-end-of-turn: "the turn cannot end here: {problem}"
  long-line: this line is longer than the limit of {megabytes} MB. Put each game on a line of its own.
  encoding: "the encoding is neither UTF-8 nor UTF-16; save the file as UTF-8 (in Notepad: Save As, Encoding)."
  newer: this record's format is newer than we know. Upgrade pnp.
  not-json: this line is not one whole game in JSON. Keep each game on one line.
  repeated-key: a key appears twice in one object. Delete one of the two.
  missing-key: "'{key}' is missing; add it"
  needs-text: "'{key}' must be text"
  needs-number: "'{key}' must be a whole number"
  needs-flag: "'{key}' must be true or false"
  needs-list: "'{key}' must be a list"
  needs-object: "'{key}' must be an object"
  unknown-word: unknown word {word}; {hint}
  unknown-cell: "{name} is not a cell of this board"
  player-count: this game is not for {players} players
  already-over: the game is already over
  not-begun: the game has not begun
  wrong-turn: it is the turn of {who}
  turn-over: the turn is over before it
  wrong-answer: the record says {claimed}, but it should say {actual}
  no-answer: no answer
  end-left-out: to end it so is a choice; record it as {action}
  stops-early: the record stops before the game is over
  wrong-winner: the winner is {actual}, not {claimed}
  nobody: nobody

command:
  record:
    not-json: this line is not one whole game in JSON. Keep each game on one line, as 'pnp simulate --record' writes it.
    read-as: "{file}:{line}: {problem} (read as a game of {game})"
    empty: "{file}: it holds no game. Write one with 'pnp simulate --record'."
  match:
    no-seat: there is no seat {seat}; the seats are {seats}
    not-to-act: seat {seat} is not to act, so there is nothing to choose
    not-a-bot: a bot needs a method choose(view); {name} has none
  simulation:
    target: --target needs a percentage from 0 to 100
    unknown-side: unknown side {name}; {hint}
    games: --games needs a whole number, 1 or more
  generation:
    count: --count needs a whole number, 1 or more
    balance: --balance needs a percentage from 0 to 100
  report-endings:
    round-limit: stopped after {rounds} rounds

match:
  nothing-to-undo: there is no action to take back
  side-seat: the {side}

simulation:
  unknown-bot: unknown bot {name}; {hint}
  unknown-level: unknown level {name}; {hint}
  player-count: "{game} is for {fewest} to {most} players, not {players}."
  target: The target must be a percentage from 0 to 100.
