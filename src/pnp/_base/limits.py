"""Upper bounds on input. Each is far above real use and keeps a refusal fast."""

LAYOUT_BYTES = 256 * 1024
NESTING = 12
VALUES = 20_000  # counted with aliases expanded
GRID_SIDE = 26  # one letter a column
DECK_CARDS = 400
NAME_LENGTH = 80
LABEL_LENGTH = 40  # a character's name, a room's label or kind
NOTES_LENGTH = 2_000
PROBLEMS = 50  # listed for one rule
RECORD_LINE_BYTES = 2 * 1024 * 1024
REQUEST_BYTES = 1024 * 1024
IMAGE_BYTES = 64 * 1024 * 1024
PHOTO_PIXELS = 110_000_000  # of a JPEG, which can be decoded at an eighth of its size
HEIC_PIXELS = 50_000_000
IMAGE_PIXELS = 25_000_000
SVG_BYTES = 10 * 1024 * 1024
SVG_ELEMENTS = 50_000  # counted with <use> expanded
SVG_STYLE_STEPS = 500_000  # about one for each property set and each selector tried
SVG_NESTING = 60
