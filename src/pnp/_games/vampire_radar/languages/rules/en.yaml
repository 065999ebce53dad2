seat:
  hunter: hunter {n}
  vampire: the vampire

objection:
  must-start: the vampire must first choose the cell where it starts
  start-on-rim: the vampire may not start on the rim, at {cell}
  already-started: the vampire has already started
  pawn-too-far: "{there} is not next to {here}, and a pawn moves one cell, never diagonally"
  vampire-too-far: "{there} is not next to {here}, and the vampire moves one cell, never diagonally"
  out-of-reach: "{there} is not next to {here}, and the vampire reaches only its own cell and the next"
  wall: a wall stands between {here} and {there}
  vampire-only: only the vampire can do that, and it is the turn of hunter {hunter}
  hunter-only: only a hunter can move a pawn or shoot, and it is the turn of the vampire
  no-pawn: hunter {hunter} has no pawn at {cell}
  no-bullet: hunter {hunter} has no bullet to shoot
  no-bat: no bat token lies at {cell}

command:
  report-endings:
    slain: the vampire lost its last bat
    no-pawns: no pawn was left
    no-bullets: no bullet was left
