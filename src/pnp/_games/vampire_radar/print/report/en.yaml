teams: {hunters: hunters, vampire: vampire}
endings: {slain: vampire slain, no-pawns: no pawns left, no-bullets: no bullets left}
heat-maps:
  deaths: Where pawns die
  hides: Where the vampire hides
  hits: Where the vampire is hit
