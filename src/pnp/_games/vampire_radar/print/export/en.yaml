online:
  bat: Bat
  bullet: Bullet
  advice:
    - In place of the screen and the log, the vampire has a map and a pawn in the hidden area, and a purple page in the notebook.
