# Found with pnp generate --balance. To measure it: pnp simulate rusty-manor
format: 1
game: vampire-radar
name: Rusty Manor
notes: "Fair with 2 or 3 players; with 4 it favours the vampire."
grid: |
  .       bullet  bullet  .       bat     .
  bullet  bullet  radar   wall-e  bullet  bat
  .       wall-n  .       .       wall-s  radar
  .       bullet  wall-s  bullet  bat     .
  bat     radar   bullet  radar   .       wall-w
  .       .       .       wall-w  wall-n  .
