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
IMAGE_BYTES = 128 * 1024 * 1024  # An uncompressed A4 scan at 600 dpi has 104 MB.
PHOTO_PIXELS = 210_000_000  # of a JPEG, which can be decoded at an eighth of its size
PROGRESSIVE_PIXELS = 110_000_000  # of a progressive JPEG, which is held whole while it is decoded
WEBP_PIXELS = 25_000_000  # Its decoder holds four copies of the picture.
HEIC_PIXELS = 50_000_000
IMAGE_PIXELS = 36_000_000  # A4 at 600 dpi
SVG_BYTES = 10 * 1024 * 1024
SVG_ELEMENTS = 50_000  # counted with <use> expanded
SVG_STYLE_STEPS = 500_000  # about one for each property set and each selector tried
SVG_FILTER_STEPS = 500  # primitives, octaves and kernel entries in one filter
# Drawing an SVG may take this long, and as long again for each million pixels.
SVG_SECONDS = 20.0
SVG_FILTER_SECONDS = 4.0  # This applies instead if the SVG has a filter.
SVG_NESTING = 60
ZIP_BYTES = 100 * 1024 * 1024
ZIP_UNPACKED_BYTES = 200 * 1024 * 1024
ZIP_FILES = 5_000
PICTURES_REQUEST_BYTES = 2 * ZIP_BYTES  # of a request that carries a zip or pictures, as base64
