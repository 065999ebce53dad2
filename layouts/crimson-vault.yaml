# To measure it: pnp simulate crimson-vault
format: 1
game: vampire-radar
name: Crimson Vault
notes: "Among skilled players it is fair with 4, and leans to the hunters with 2 or 3."
grid: |
  .       wall-w  bullet  .       .       .
  wall-s  radar   wall-s  bat     .       .
  radar   wall-s  .       bullet  .       bullet
  bat     .       bat     wall-w  .       radar
  bullet  .       bullet  radar   wall-w  wall-w
  .       bat     bullet  bullet  bullet  .
