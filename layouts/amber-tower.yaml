# Drawn at random, with one wall turned to make it fair. To measure it: pnp simulate amber-tower
format: 1
game: vampire-radar
name: Amber Tower
notes: "Fair among skilled players with 2, 3 or 4, by the usual rules."
grid: |
  .       bullet  radar   bat     bullet  .
  .       bat     wall-w  radar   .       .
  wall-n  wall-s  bat     .       .       bullet
  wall-n  .       bullet  bat     radar   bullet
  .       wall-w  .       bullet  .       bullet
  .       wall-w  radar   wall-e  bullet  .
