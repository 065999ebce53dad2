# Found with pnp generate --balance. To measure it: pnp simulate crimson-vault
format: 1
game: vampire-radar
name: Crimson Vault
notes: "Favours the vampire: for a first-time vampire, or practised hunters."
grid: |
  .       .       .       .       .       .
  wall-s  .       bullet  bullet  bat     .
  .       bullet  wall-s  radar   wall-n  radar
  radar   wall-s  bat     bullet  wall-s  bullet
  wall-e  bat     bullet  bat     .       bullet
  .       .       wall-w  radar   bullet  .
