design:
  theme-name: Zombies

tool:
  stairs: Stairs

tool-help:
  stairs: Tap the cell where new stairs begin. Tap stairs to take them out.

field:
  add-storey: Add a storey
  remove-storey: Remove this storey
  stairs-to: stairs to {cell} ({storey})
  stairs-from: "{cell} has {stairs}."
  team: Who wins
  lanterns: Lanterns
  copies: How many in the deck
  takes-place: One more takes the place of one “{name}”, so the deck still fits the house.
  card-steps: Speed
  bite: Hearts that it takes
  beaten-by: Beaten by
  card-heals: Hearts that it gives
  like: Like “{name}”
  remove-card: Remove this card
  take-out: Take it out of the deck
  has: Always carries
  steps: Extra steps in a move
  heals: Healing works this many times over
  remove-character: Remove this character

speed:
  slow: "Slow: {n:step/steps} fewer than the spin"
  unused: With lanterns nobody moves these cards, so speed makes no difference.
  even: As far as the spin says
  fast: "Fast: {n:step/steps} more than the spin"

way:
  apart: Two sides
  together: All together
  any-weapon: Any ordinary weapon
  only: "Only: {name}"
  nothing: Nothing

way-help:
  apart: Whoever loses the last heart goes on to play the monsters.
  together: Nobody is out. Losing the last heart puts out one of the team's lanterns, and all win or lose together. Good for small children.

card-help:
  monster: A monster. It takes hearts until it is beaten.
  boss: A monster that only one card can beat.
  spin: A weapon. It beats a monster when the spinner shows “{sector}”.
  explosive: A weapon for one use. It beats an ordinary monster without a spin.
  special: A weapon for one use. It works only on a monster that is beaten by it alone.
  healing: It gives hearts.
  barricade: It bars a door or a window.
  escape: The truck does not leave until it is found.

refusal:
  same-storey: Stairs lead from one storey to another.
  stairs: A house may have {n} stairs at most.
  whole-side: To take away a whole side, use Columns or Rows below.
  own-cards: A house may have {n} cards of its own at most.
  own-characters: A house may have {n} characters of its own at most.
  cast-full: The game has room for {n} characters. Untick someone first.
  cast-few: The game needs at least {n} characters. Tick someone else first.
