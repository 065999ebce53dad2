game:
  title: Vampire Radar
  pitch: Hunt a vampire that nobody can see. For 2 to 4 players.
  mine: My Castle
  empty: Empty castle
