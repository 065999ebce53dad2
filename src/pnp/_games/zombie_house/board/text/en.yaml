game:
  title: Zombie House
  pitch: Search the house, find the key, and drive off together. For 2 to 5 players.
  mine: Our House
  empty: Empty plot
