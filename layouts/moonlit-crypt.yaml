# Chosen among generated boards for its balance at every player count.
# To measure it: pnp simulate moonlit-crypt
format: 1
game: vampire-radar
name: Moonlit Crypt
notes: "The default. Fair with 2, 3 or 4 players."
grid: |
  .       wall-w  .       wall-e  wall-e  .
  bat     wall-s  radar   bat     radar   bullet
  .       radar   bullet  .       .       .
  bullet  bat     bullet  .       radar   .
  bullet  .       bullet  bullet  wall-s  bullet
  .       bat     wall-n  wall-e  .       .
