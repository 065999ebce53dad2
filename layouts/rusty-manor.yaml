# Found with pnp generate --balance. To measure it: pnp simulate rusty-manor
format: 1
game: vampire-radar
name: Rusty Manor
notes: "Fair with 2 or 3 players; with 4 it leans to the hunters."
grid: |
  .       bullet  .       bat     .       .
  .       bullet  .       wall-s  wall-s  .
  radar   bat     .       bullet  wall-s  bullet
  bat     radar   wall-e  .       bullet  radar
  wall-n  bat     bullet  bullet  bullet  .
  .       .       wall-n  radar   wall-e  .
