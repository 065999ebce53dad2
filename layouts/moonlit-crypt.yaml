# To measure it: pnp simulate moonlit-crypt
format: 1
game: vampire-radar
name: Moonlit Crypt
notes: "The default. Fair among 4 beginners; among skilled players it leans to the hunters."
grid: |
  .       .       radar   bullet  bullet  .
  .       wall-w  bullet  bullet  .       bullet
  wall-n  radar   bat     .       wall-w  wall-w
  .       bat     radar   bullet  radar   bat
  .       wall-n  bat     .       bullet  .
  .       .       bullet  wall-e  wall-n  .
