# A character's abilities, on its card and in the rulebook.
ability:
  has: Always has the *{card}*.
  has-weapon: Always has the *{card}*. Spin *{sector}* to win with it.
  step: May *add {n:step/steps}* to any move, even when running away.
  steps: May *add up to {n:step/steps}* to any move, even when running away.
  heals: "Gains *{n:heart/hearts}* from each {card} card."
  heals-any: Gains *{n} times the hearts* from any card that gives hearts.
  hearts: Starts with *more hearts* than anyone else.
  plain: Has no special power but a stout heart.
