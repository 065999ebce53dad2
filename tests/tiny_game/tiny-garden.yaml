game: tiny-game
name: Tiny Garden
grid: |
  kennel .    .    .
  .      bush .    .
  .      .    bush .
  web    .    .    key
