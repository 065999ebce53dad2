design:
  theme-name: Friendly ghosts

way:
  any-weapon: Any ordinary tool

field:
  beaten-by: Shooed by

way-help:
  apart: Whoever loses the last heart goes on to play the ghosts.

card-help:
  monster: A ghost. It takes hearts until it is shooed.
  boss: A ghost that only one card can shoo.
  spin: A tool. It shoos a ghost when the spinner shows “{sector}”.
  explosive: A tool for one use. It shoos an ordinary ghost without a spin.
  special: A tool for one use. It works only on a ghost that is shooed by it alone.
