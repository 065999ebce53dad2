"""Sets upper bounds on input. Each is far above real use and keeps a refusal fast."""

LAYOUT_BYTES = 256 * 1024
NESTING = 12
VALUES = 20_000  # Aliases are expanded before the values are counted.
GRID_SIDE = 26  # Each column is named by one letter.
DECK_CARDS = 400
NAME_LENGTH = 80
LABEL_LENGTH = 40  # This applies to a character's name, and to a room's label or kind.
NOTES_LENGTH = 2_000
PROBLEMS = 50  # This many are listed for one rule.
RECORD_LINE_BYTES = 2 * 1024 * 1024
REQUEST_BYTES = 1024 * 1024
IMAGE_BYTES = 128 * 1024 * 1024  # An uncompressed A4 scan at 600 dpi has 104 MB.
PHOTO_PIXELS = 210_000_000  # This applies to a JPEG, which can be decoded at an eighth of its size.
PROGRESSIVE_PIXELS = 110_000_000  # A progressive JPEG is held whole while it is decoded.
WEBP_PIXELS = 25_000_000  # Its decoder holds four copies of the picture.
HEIC_PIXELS = 50_000_000
IMAGE_PIXELS = 36_000_000  # This is enough for A4 at 600 dpi.
SVG_BYTES = 10 * 1024 * 1024
SVG_ELEMENTS = 50_000  # Each <use> is expanded before the elements are counted.
SVG_STYLE_STEPS = 500_000  # Setting a property or trying a selector is about one step.
SVG_FILTER_STEPS = 500  # This counts the primitives, octaves and kernel entries in one filter.
# Drawing an SVG may take this long, and as long again for each million pixels.
SVG_SECONDS = 20.0
SVG_FILTER_SECONDS = 4.0  # This applies instead if the SVG has a filter.
SVG_NESTING = 60
ZIP_BYTES = 100 * 1024 * 1024
ZIP_UNPACKED_BYTES = 200 * 1024 * 1024
ZIP_FILES = 5_000
# This applies to a request that carries a zip or pictures, as base64.
PICTURES_REQUEST_BYTES = 2 * ZIP_BYTES
