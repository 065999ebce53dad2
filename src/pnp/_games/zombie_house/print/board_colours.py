"""Holds the colours of the garden and the walls. A theme replaces each of them by its value."""

GRASS = "#6ba294"  # This is grass by moonlight.
MOWN = "#77ad9c"  # Every other cell of the lawn is a little lighter.
BLADES = "#4a827a"
HEDGE = "#244a54"
HEDGE_LIGHT = "#376c66"
NIGHT = "#2a2c68"  # Shadows are a thin coat of this.
GLOW = "#ffe484"

PATH = "#c2b496"
PATH_STONE = "#ece3c8"
PAVING = "#c2bfd0"
PAVING_JOINT = "#a8a4bc"
START = "#ffd94a"
EXIT = "#d9453a"

OUTER_STONE = "#6e5f92"
INNER_STONE = "#504270"
CELL_LINE = "#2f2848"
