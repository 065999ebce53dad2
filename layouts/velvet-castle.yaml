# Drawn by pnp generate, and made fair by pnp balance. To measure it: pnp simulate velvet-castle
format: 1
game: vampire-radar
name: Velvet Castle
notes: "Fair among 4 skilled players, and nearly so with 2 or 3. Bullets and bats go by their number."
grid: |
  .       wall-e  radar   bullet  .       .
  bullet  radar   bat     wall-s  bullet  bat
  .       wall-n  bullet  bullet  .       radar
  bullet  .       .       radar   bat     bullet
  wall-s  wall-n  wall-s  .       wall-w  bat
  .       bullet  .       .       .       .
house-rules: {bullets: {2: 4, 3: 4}, max-life: {4: 7}}
