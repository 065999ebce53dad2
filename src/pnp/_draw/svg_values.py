"""Converts colours and font lists to forms that both our SVG reader and resvg know."""

import re
from functools import lru_cache

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})(?:\s+icc-color.*)?")
_LONGEST_COLOUR = 100
_SANS = "Arial, 'Liberation Sans', 'DejaVu Sans', 'Noto Sans'"
# resvg knows one font for each generic name, and drops the text if the machine lacks it.
_GENERIC = {
    "serif": "'Times New Roman', 'Liberation Serif', 'DejaVu Serif', 'Noto Serif'",
    "monospace": "'Courier New', 'Liberation Mono', 'DejaVu Sans Mono'",
}
_GENERIC_NAME = re.compile(r"(?<![\w-])(?:serif|monospace)(?=\s*(?:,|$))")


@lru_cache(maxsize=1024)
def srgb(colour: str) -> str | None:
    """Returns a CSS colour as #rrggbb or #rrggbbaa, or None if it is not in sRGB."""
    if match := _HEX.fullmatch(colour.lower()):
        return "#" + "".join(digit * (2 if len(match[1]) < 6 else 1) for digit in match[1])
    if len(colour) > _LONGEST_COLOUR:
        return None
    from tinycss2.color4 import Color, parse_color  # The site lacks this package.

    parsed = parse_color(colour)
    if not isinstance(parsed, Color) or parsed.space not in ("srgb", "hsl", "hwb"):
        return None
    shares = [*parsed.to("srgb").coordinates, *[parsed.alpha] * (parsed.alpha < 1)]
    return "#" + bytes(round(255 * min(1, max(0, share or 0))) for share in shares).hex()


def with_fallbacks(fonts: str) -> str:
    """Adds fallbacks to a font list. The last is bundled, so text is drawn on any machine."""
    named = _GENERIC_NAME.sub(lambda match: _GENERIC[match[0]], fonts)
    return f"{named}, {_SANS}, 'Lilita One'"
