# Measured figures, in a report and in the book.
report:
  title: "How it plays: {name}"
  footer: Bot games
  played: "{games:game/games} with {players} players, seed {seed}."
  wins: "*Wins of the {side}* ({level}): {rate}% (95% interval {low}% to {high}%)."
  length: "*Length:* {mean} rounds on average; nine games in ten take {p5} to {p95}."
  shares: "*{title}:* {shares}."
  share: "{name} {n}%"
  endings: Endings
  unvisited: "Nobody visits {n:cell/cells}."
  all-visited: Every cell is visited.
  percent: "{n}%"
  reddest: "The reddest cell has {share}% of {total}."
  never: This never happened.
  cross: "A cross: nobody came."
  lengths: Game length
  lengths-caption: Share of games, by rounds played
  rates: Wins of the {side}, by player count
  rates-caption: The whiskers are 95% intervals
  players: "{n} players"
verdict:
  among-equals: In these bot games, among {level} players, {finding}; people may play it differently.
  uneven: >-
    In these bot games the {side} won most; only our bots of one level on both sides measure the
    board's balance.
  endless: play too seldom ends to judge the balance
  favours: the board favours the {side}
  unsure: neither side is clearly ahead, but it takes more games to be sure
  fair: the board is fair
  leans: the board leans a little to the {side}
levels: {random: random, beginner: beginner, skilled: skilled, expert: expert}
endings:
  round-limit: stopped at the round limit
heat-maps:
  visits: Where anyone goes
book:
  title: Book of boards
  balance: >-
    *{side} win {rate}%* of {games:bot game/bot games} with {players} {level} players
    (95% interval {low}% to {high}%).
  custom: This is a custom board, so it needs the pieces of its own kit.
balance:
  with: With {players} players, {change}
  or: "{first} or {last}"
by-level:
  all: "Wins of the {side} at each level: {figures}."
  wins: "{level} {rate}%\u00a0±{error}"
  with-away: "{level} {rate}%\u00a0±{error} ({away}% of players get away)"
