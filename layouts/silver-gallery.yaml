# Found with pnp generate --balance. To measure it: pnp simulate silver-gallery
format: 1
game: vampire-radar
name: Silver Gallery
notes: "Favours the hunters: for a practised vampire, or young hunters."
grid: |
  .       .       wall-s  bat     .       .
  .       .       .       radar   bullet  bullet
  bat     wall-e  bullet  bullet  wall-s  bat
  wall-n  .       radar   .       bullet  radar
  wall-e  radar   wall-w  wall-s  .       bullet
  .       bat     bullet  bullet  .       .
