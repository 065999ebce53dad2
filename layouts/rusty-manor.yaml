# To measure it: pnp simulate rusty-manor
format: 1
game: vampire-radar
name: Rusty Manor
notes: "Fair among 4 beginners; among skilled players it favours the hunters."
grid: |
  .       bullet  .       bat     .       .
  .       bullet  .       wall-s  wall-s  .
  radar   bat     .       bullet  wall-s  bullet
  bat     radar   wall-e  .       bullet  radar
  wall-n  bat     bullet  bullet  bullet  .
  .       .       wall-n  radar   wall-e  .
