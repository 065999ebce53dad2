"""How long it takes, and how much memory, to refuse input that is past a limit."""

import sys
from pathlib import Path

from measure import CASTLE, PNP, benchmark, run

HEAD = "game: zombie-house\nstart: A1\nexit: B1\n"
GRID = "grid: |\n  . . .\n"
ALIASES = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(10)
)
USES = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
RULES = "".join(f"g{{fill:#{n:06}}}" for n in range(13_000))
# Each but the first is as large as the limit on file size lets it be.
LAYOUTS = {
    "file size": "#" * 5_000_000,
    "nesting": HEAD + "grid: " + "[" * 250_000,
    "alias expansion": HEAD + ALIASES,
    "values": HEAD + "doors: [" + "x," * 125_000 + "]",
    "grid rows": HEAD + "grid: |\n" + " .\n" * 85_000,
    "grid columns": HEAD + "grid: |\n " + "." * 250_000,
    "deck size": HEAD + GRID + "deck: {zombie: 400, hound: 400}",
    "pasted cells": HEAD + "grid: |\n" + (" K" + "\t" * 3_000 + "K\n") * 80,
    "a room's label": HEAD + GRID + "rooms: {K: {label: " + "’" * 80_000 + "}}",
    "doors off the board": HEAD + GRID + "doors: [" + "Y1-Z1," * 19_000 + "]",
    "text length": HEAD + GRID + "notes: " + "x " * 125_000,
}
DRAWINGS = {
    "SVG elements": "<svg>" + "<g/>" * 250_000 + "</svg>",
    "SVG file size": "<svg>" + " " * 20_000_000 + "</svg>",
    "SVG entities": f'<!DOCTYPE svg [<!ENTITY x "{"x" * 100_000}">]><svg>{"&x;" * 100_000}</svg>',
    "SVG style sheet": f"<svg><style>{RULES}</style>{'<g/>' * 5_000}</svg>",
    "SVG filter": '<svg><filter id="f"><feTurbulence numOctaves="1000000"/></filter></svg>',
    "SVG <use> expansion": f'<svg><g id="g0"/>{USES}</svg>',
}
BLANK = "from PIL import Image; Image.new('L', ({0}, {0})).save('art/{1}')"

with benchmark() as targets:

    def refuse(name: str, *args: object, status: int = 2) -> None:
        refusal = run(*PNP, *args, status=status)
        assert "limit" in refusal.output, refusal.output
        assert len(refusal.output) < 100_000, name
        targets.at_most(name, refusal.seconds, 1, " s")
        targets.at_most("", refusal.megabytes, 200, " MB")

    for name, text in LAYOUTS.items():
        Path("board.yaml").write_text(text, "utf-8")
        refuse(name, "validate", "board.yaml")
    Path("board.yaml").write_text(HEAD + GRID + "doors: [" + "A1-B1," * 19_000 + "]")
    refuse("doors on no wall", "validate", "board.yaml", status=1)
    with Path("games.jsonl").open("w") as record:
        record.writelines("[" * 1_000_000 for _ in range(300))
    refuse("record size", "replay", CASTLE, "games.jsonl")
    Path("art").mkdir()
    for name, text in DRAWINGS.items():
        Path("art/bat.svg").write_text(text)
        refuse(name, "build", "--art", "art")
    run(sys.executable, "-c", BLANK.format(6_100, "bat.png"))
    refuse("image pixels", "build", "--art", "art")
    run(sys.executable, "-c", BLANK.format(14_600, "bat.jpg"))
    refuse("photo pixels", "build", "--art", "art")
    with Path("art/bat.jpg").open("ab") as photo:
        photo.truncate(500_000_000)
    refuse("photo file size", "build", "--art", "art")
