# What the bundled boards are called in print, and their notes for the table.
moonlit-crypt: {name: Moonlit Crypt, notes: A good castle for a first game.}
rusty-manor: {name: Rusty Manor, notes: A second castle for the same tiles.}
crimson-vault: {name: Crimson Vault, notes: A castle for practised hunters.}
silver-gallery:
  name: Silver Gallery
  notes: A castle for a practised vampire, or for young hunters.
little-chapel: {name: Little Chapel, notes: A small castle for a short game.}
velvet-castle: {name: Velvet Castle, notes: Its bullets and bats go by the number of players.}
amber-tower: {name: Amber Tower, notes: An even game for any number of players.}
