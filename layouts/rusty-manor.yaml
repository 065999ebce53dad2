# To measure it: pnp simulate rusty-manor
format: 1
game: vampire-radar
name: Rusty Manor
notes: "Even among beginners; among skilled players it favours the hunters, most of all with 4."
grid: |
  .       bullet  .       bat     .       .
  .       bullet  .       wall-s  wall-s  .
  radar   bat     .       bullet  wall-s  bullet
  bat     radar   wall-e  .       bullet  radar
  wall-n  bat     bullet  bullet  bullet  .
  .       .       wall-n  radar   wall-e  .
