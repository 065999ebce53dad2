# Found with pnp generate --balance. To measure it: pnp simulate crimson-vault
format: 1
game: vampire-radar
name: Crimson Vault
notes: "Favours the vampire: for a first-time vampire, or practised hunters."
grid: |
  .       wall-w  bullet  .       .       .
  wall-s  radar   wall-s  bat     .       .
  radar   wall-s  .       bullet  .       bullet
  bat     .       bat     wall-w  .       radar
  bullet  .       bullet  radar   wall-w  wall-w
  .       bat     bullet  bullet  bullet  .
