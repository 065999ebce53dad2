# Made for Granny
game: vampire-radar
name: Granny's Castle
waive: [size, tile-count]
house-rules: {life: 1, bullets: 3}
grid: |
  . . . .
  . radar . .
  . . . .
  . . . .
