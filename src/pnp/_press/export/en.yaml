export:
  rules: Rules
  box: Spare pieces
  die: Die
  roll: The die stands in for the spinner and has its odds. Point at it and press R to roll it.
  bag: Spinner
  draw: No die has this spinner's odds, so a bag stands in for it. To spin, draw a chip and put it back.
  dealt: The face-down cards were shuffled and dealt when this save was loaded. Point at one and press F to turn it over.
  set-up: "Set up for {n} players. The rules lie at the left end of the table: hold Alt over them to read."
  seat: "{owner} takes the purple seat. Nobody takes the black one, which sees everything."
