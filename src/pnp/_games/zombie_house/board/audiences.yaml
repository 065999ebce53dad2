# At this pace the default house takes the middle of the published game's 30 to 60 minutes.
seconds-an-action: 11

# `wins` is the survivors' percentage, and `actions` the mean for a game, among four beginner bots.
boards:
  boathouse: {age: 12, wins: 34, actions: 145}
  bramble-lodge: {age: 12, wins: 45, actions: 244}
  clocktower-house: {age: 12, wins: 46, actions: 204}
  fox-end: {age: 12, wins: 71, actions: 282}
  hollow-oak-farm: {age: 12, wins: 42, actions: 240}
  pumpkin-cottage: {age: 5, wins: 79, actions: 119}
  thistle-lodge: {age: 12, wins: 20, actions: 197}
