report-verdict:
  team-hard: the board is hard for a team
  team-easy: the board is so easy that the team seldom loses
  team-fair: the board suits a team, which mostly wins but can lose
  team-unsure: it takes more games to say how hard the board is for a team
  team-uneven: Only our bots of one level measure how hard the board is for a team.

simulation:
  alone: To play alone, take {fewest} to {most} characters, and count each as a player.
  small-cast: This board's cast has {most} characters, so {players} cannot play. Choose fewer players, or add to the cast.
