# To measure it: pnp simulate silver-gallery
format: 1
game: vampire-radar
name: Silver Gallery
notes: "Favours the hunters at every level: for a practised vampire, or young hunters."
grid: |
  .       wall-e  .       .       bat     .
  bullet  bullet  .       .       bullet  wall-n
  wall-e  bullet  bat     radar   bullet  bat
  bat     bullet  .       wall-w  wall-w  radar
  .       radar   .       .       radar   wall-s
  .       bullet  wall-n  .       bullet  .
