teams: {survivors: survivors, monsters: monsters}
endings: {escaped: escape, all-eaten: all eaten, stalemate: draw}
heat-maps:
  eaten: Where characters are eaten
  began-fight: Where fights begin
  killed: Where monsters are killed
shares:
  got-away: Got away
  got-away-count: "{n} in"
  survival: Survival
changes:
  hearts: characters start with {new:heart/hearts}, not {old}.
  deck: the deck has {cards}.
  card: "{new} {card} cards (not {old})"
  spinner: the spinner's shares are {shares}.
