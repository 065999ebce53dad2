"""Upper bounds on input. Each is far above real use and keeps a refusal fast."""

LAYOUT_BYTES = 256 * 1024
NESTING = 12
VALUES = 20_000  # counted with aliases expanded
GRID_SIDE = 26  # one letter a column
DECK_CARDS = 400
NAME_LENGTH = 80
LABEL_LENGTH = 40  # a character's name, a room's label or kind
NOTES_LENGTH = 2_000
RECORD_LINE_BYTES = 2 * 1024 * 1024
REQUEST_BYTES = 1024 * 1024
IMAGE_BYTES = 30 * 1024 * 1024
IMAGE_PIXELS = 25_000_000
SVG_BYTES = 1024 * 1024
SVG_ELEMENTS = 10_000  # counted with <use> expanded
SVG_NESTING = 60
