game:
  title: Hound and Spider
  pitch: Fetch the key before the spider gets you. For 2 players.
  blurb: A chase for two players.
  credit: An example game.
  mine: My Garden
  empty: Empty garden
rules:
  steps:
    - Put the hound on its bones, and the spider on its web. The hound begins.
    - On your turn, *move one cell* or stay. Nobody enters a bush, and the spider keeps off the key.
    - The hound wins on the key. The spider wins if they meet. After 30 rounds nobody wins.
thing: {kennel: kennel, web: web, key: key, bush: bush}
team: {hound: the hound, spider: the spider}
teams: {hound: hound, spider: spider}
screen: {hound: Hound, spider: Spider}
taps: {move: "Move to {place}"}
events: {move: "{who} moves to {place}."}
problem: {one-each: "The garden needs one {tile}, and it has {n}."}
hint: {one-each: "Lay exactly one kennel, one web and one key."}
report-endings: {found: key found, caught: hound caught}
endings:
  found: [The hound wins!, It fetched the key.]
  caught: [The spider wins!, It caught the hound.]
  round-limit: [Nobody wins, The night is over.]
