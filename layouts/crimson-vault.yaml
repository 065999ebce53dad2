# To measure it: pnp simulate crimson-vault
format: 1
game: vampire-radar
name: Crimson Vault
notes: "Close among skilled players: it leans to the hunters with 2 or 3, and the vampire with 4."
grid: |
  .       wall-w  bullet  .       .       .
  wall-s  radar   wall-s  bat     .       .
  radar   wall-s  .       bullet  .       bullet
  bat     .       bat     wall-w  .       radar
  bullet  .       bullet  radar   wall-w  wall-w
  .       bat     bullet  bullet  bullet  .
