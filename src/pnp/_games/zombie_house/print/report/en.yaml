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
