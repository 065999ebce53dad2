# Chosen among generated boards for its balance at every player count.
# To measure it: pnp simulate moonlit-crypt
format: 1
game: vampire-radar
name: Moonlit Crypt
notes: "The default. Fair with 2, 3 or 4 players."
grid: |
  .       .       radar   bullet  bullet  .
  .       wall-w  bullet  bullet  .       bullet
  wall-n  radar   bat     .       wall-w  wall-w
  .       bat     radar   bullet  radar   bat
  .       wall-n  bat     .       bullet  .
  .       .       bullet  wall-e  wall-n  .
