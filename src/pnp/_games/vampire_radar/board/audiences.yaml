# Hunters talk over each move, so an action takes a while. This is an estimate, not a timing.
seconds-an-action: 25

# `wins` is the hunters' percentage, and `actions` the mean for a game, among four beginner bots.
boards:
  amber-tower: {age: 10, wins: 48, actions: 58}
  crimson-vault: {age: 10, wins: 51, actions: 63}
  little-chapel: {age: 10, wins: 61, actions: 36}
  moonlit-crypt: {age: 10, wins: 48, actions: 57}
  rusty-manor: {age: 10, wins: 53, actions: 57}
  silver-gallery: {age: 10, wins: 72, actions: 42}
  velvet-castle: {age: 10, wins: 35, actions: 68}
