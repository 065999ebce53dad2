"""Checks our bidirectional algorithm against Unicode's conformance cases.

Usage: python benchmarks/bidi_conformance.py [BidiCharacterTest.txt]

Debian's unicode-data package installs the file where this script looks for it. Cases with explicit
embeddings, overrides or isolates are skipped, because pnp removes those from users' text.
"""

import sys
import unicodedata
from pathlib import Path

from pnp._draw import bidi

DEBIAN_FILE = "/usr/share/unicode/BidiCharacterTest.txt"
EXPLICIT = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def agrees(text: str, direction: str, levels: list[str], order: list[int]) -> bool:
    """Compares the levels and the visual order. A level of `x` marks an ignored character."""
    rtl = bidi.starts_rtl(text) if direction == "2" else direction == "1"
    found = bidi.levels(text, rtl)
    visual = [
        index
        for start, end, backwards in bidi.runs(found)
        for index in range(start, end)[:: -1 if backwards else 1]
        if levels[index] != "x"
    ]
    pairs = zip(levels, found, strict=True)
    return visual == order and all(wanted in ("x", str(level)) for wanted, level in pairs)


def main(file: str = DEBIAN_FILE) -> None:
    passed = failed = skipped = 0
    for number, line in enumerate(Path(file).read_text("utf-8").splitlines(), 1):
        if not line or line.startswith("#"):
            continue
        codes, direction, _, levels, order = line.split(";")
        text = "".join(chr(int(code, 16)) for code in codes.split())
        if EXPLICIT.intersection(map(unicodedata.bidirectional, text)):
            skipped += 1
        elif agrees(text, direction, levels.split(), [int(index) for index in order.split()]):
            passed += 1
        else:
            failed += 1
            print(f"Line {number} fails: {line}")
    print(f"{passed:,} cases pass, {failed:,} fail, and {skipped:,} are skipped.")
    sys.exit(failed > 0 or not passed)


if __name__ == "__main__":
    main(*sys.argv[1:])
