play:
  title: Play
