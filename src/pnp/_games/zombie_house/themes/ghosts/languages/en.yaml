game:
  title: Goodnight, Ghosts
