# To measure it: pnp simulate crimson-vault
format: 1
game: vampire-radar
name: Crimson Vault
notes: "Fair among 4 beginners; among skilled players it favours the vampire."
grid: |
  .       wall-w  bullet  .       .       .
  wall-s  radar   wall-s  bat     .       .
  radar   wall-s  .       bullet  .       bullet
  bat     .       bat     wall-w  .       radar
  bullet  .       bullet  radar   wall-w  wall-w
  .       bat     bullet  bullet  bullet  .
