abilities: DELETE

# A character's abilities, on its card and in the rulebook.
ability:
  has: Always has the *{card}*.
  has-weapon: Always has the *{card}*, which wins on *{sector}*.
  step: May *add {n:step/steps}* to any move, even when running away.
  steps: May *add up to {n:step/steps}* to any move, even when running away.
  heals: "Gains *{n:heart/hearts}* from each {card}."
  heals-any: Gains *{n} times the hearts* from any card that gives hearts.
  hearts: Starts with *more hearts* than anyone else.
  plain: Has no special power but a stout heart.

game:
  blurb: A game of searching and running away for {player_counts} players. {about}
  die: "*Die,* only if you want it instead of the spinner: cut along its outline, fold, and glue the tabs inside."
  storeys: "*Storeys* are not taped to each other. Lay them side by side."
  pin: "a split pin or a paper clip"
  tape: "sticky tape"

# The end of the blurb.
about:
  published: The published game is for ages 12 and up.
  lanterns: You all win or lose together. The lanterns are our own rule, and not the published game's.

words:
  range: "{fewest} to {most}"

pieces:
  characters-and-lanterns: "{n} character cards and the lantern card"
  turn-card: Turn card
  hearts-and-lanterns: "{hearts} hearts and {lanterns:lantern/lanterns}"
  blank-cards: "{n} blank cards"
  blank-characters: "{n} blank character cards"
  blank-pawns: "{n} blank pawns"

eaten:
  turn: DELETE
  steps: DELETE
  notes: DELETE
  role: "*You play the monsters now.*"
  spin: "*Spin* on your turn. Then choose one to move."
  move: "*Move* a face-up one, once a round. It may pass cards."
  move-by-speed: "*Move* a face-up one, once a round, even past cards. Its corner changes the steps."
  reach: Reach a friend, and they must *fight*.
  break: "Beside planks? Spin for them instead: *{sector}* breaks them."


spinner: {odds: DELETE, share: DELETE}

lantern-card:
  title: Lanterns
  amount: "{n} ({players} players)"
  text: Start with {amount}. When someone has no hearts left, take one off. Do not let them all go out!

# What things from home can replace, on the page about making the kit.
household:
  pawns: "*Pawns:* any small toys, or buttons that you can tell apart."
  tokens: "*Tokens:* {things:and}."
  hearts: beans or coins for hearts
  lanterns: toy bricks for lanterns
  planks: bits of a straw for plank markers
  spinner: "*Spinner and paper die:* an ordinary die. {rolls}."
  roll: "{rolls:or} is {sector}"

online:
  lantern: Lantern
  planks: Plank marker
outcomes:
  miss: "Roll again"
  hearts: "Lose hearts (see its card)"
  runner: "Run away"
  hit: "Beat it with"
  many-hits: "Beat it, if your weapon has this picture"
  swords: "DELETE"
  target: "DELETE"
