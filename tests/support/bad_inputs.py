"""Bad layouts, records and command lines, for the test that pins the English of their errors."""

import json

from support.samples import CASTLE, HOUSE, castle, house


def _named(name):
    return CASTLE.replace("Test Castle", name)


def _with_grid(grid):
    return f"game: vampire-radar\ngrid:{grid}\n"


def _pasted(text):
    rows = (
        "  " + row[2:].replace(".", "").replace(" ", "\t").rstrip() if row[:2] == "  " else row
        for row in text.splitlines()
    )
    return "\n".join(rows)


_SMALL = "game: zombie-house\nstart: A1\nexit: D4\ngrid: [...., ...., ...., ....]\n"
_MANY_VALUES = "a: &a [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 10)}]\n" for old, new in ("ab", "bc", "cd", "de")
)

# Each of these lines is added to the sample castle.
_CASTLE_LINES = r"""
format: 2
format: one
colour: red
theme: dark
nmae: Ours
name: Again
"": x
author:
author: #5
author: Room #5
author: [A, B]
notes: {a: b}
waive: [sizes]
waive: [anything]
waive: {size: yes}
waive: [sealed-area]
house-rules: 3
house-rules: {life:3}
house-rules: {garlic: 3}
house-rules: {life: 0}
house-rules: {life: [1]}
house-rules: {bullets: {5: 1}}
house-rules: {life: 6, max-life: 5}
house-rules: {life: {4: 6}, max-life: 5}
pawns: {two-hunters: [[A1]]}
pawns: {two-hunters: [[A1], [Z9]]}
pawns: {two-hunters: [[A1], [here]]}
pawns: {two-hunters: [[A1-A3], [B1]]}
pawns: [A1
pawns: *others
pawns: !!python/object {}
pawns: [[[[[[[[[[[[[[A1]]]]]]]]]]]]]]
 pawns: 1
"""
# Each of these lines replaces its key in the sample house, or is added to it.
_HOUSE_LINES = """
doors: [B4]
doors: [B4-B6, A1-A2, B4-C4, B4-C4, E4-F4]
doors: [L1-M1]
windows: {H4: I4}
start: [A12, A12]
start: [A12, C12]
start: [A8, A9, A10, A11, A12]
start: [C3]
start: [K1]
exit: [A9]
rooms: {K: kitchn}
rooms: {K: dungeon}
rooms: {Q: kitchen}
rooms: {kitchen: K}
rooms: {K: {label: The kitchen in which we had our very first breakfast}}
deck: {dragon: 1}
deck: {zombie: many}
deck: {zombie: 400}
deck: {zombie: 18}
deck: {zombie: 150}
deck: {zombie: {2: 10, 3: 10}}
deck: {key: 0, petrol: 0, planks: 10}
deck: {launcher: 0, axe: 2}
cards: [A1, A1, A12]
characters: {granny: Jo}
characters: {max: {hearts: 99}}
characters: {max: {name: "Big" Max}}
house-rules: {spinner: [1, 2]}
house-rules: {spinner: [0, 1, 1, 1]}
house-rules: {moves: diagonal}
house-rules: {weapons: broken}
"""

LAYOUTS = {
    "an empty file": "",
    "a file in Windows-1252": _named("Caf\xe9").encode("cp1252"),
    "a file that is too large": CASTLE + "#" * 300_000,
    "a damaged zip": b"PK\x03\x04" + bytes(40),
    "an empty zip": b"PK\x05\x06" + bytes(18),
    "a control character": _named("a\x01"),
    "a title above the keys": "Our castle\n" + CASTLE,
    "no space after the first colon": CASTLE.replace("game: ", "game:"),
    "two documents": f"{CASTLE}---\n{CASTLE}",
    "a list in place of keys": "- game\n- grid\n",
    "too many values": _MANY_VALUES,
    "too many errors": castle("waive: [" + "x, " * 60 + "]"),
    "no game": CASTLE.replace("game: vampire-radar\n", ""),
    "an unknown game": CASTLE.replace("vampire-radar", "chess"),
    "a misspelt game": CASTLE.replace("vampire-radar", "vampire-rader"),
    "no grid": "game: vampire-radar\n",
    "a house with only a grid": "game: zombie-house\ngrid: [....]\n",
    "a line indented with a tab": castle("house-rules:\n\tlife: 3"),
    "a long name": _named("x" * 81),
    **{
        f"name: {name}": _named(name)
        for name in ('"Spooky" castle', "'Mum's'", "[Old] castle", "- Night -", "Act 2: Night")
    },
    "an empty grid": _with_grid(" |\n  # nothing"),
    "a grid of keys": _with_grid(" {a: b}"),
    "a grid without its bar": _with_grid("\n  . .\n  . ."),
    "rows that are not indented": _with_grid(" |\n. .\n. ."),
    "a grid that is too large": _with_grid(" |\n  " + ". " * 27),
    "a short row and a long one": castle(A2="", A3="bat bat"),
    "wrong row numbers": _with_grid(" |\n  1. . .\n  3. . ."),
    "a pasted castle without its last row": _pasted(castle(B6=".", D6=".", E6=".")),
    "a pasted house without its yard": _pasted(HOUSE),
    "a castle of 2x2": _with_grid(" [. ., . .]"),
    "unknown tiles": castle(B1="garlic", C1="wall", D1="raddar"),
    "a tile on a corner": castle(A1="bullet", E1="."),
    "bats and radars side by side": castle(C2="bat", E3="radar", B1="radar"),
    "walls on the rim and on one edge": castle(B1="wall-n", C1="wall-e", D1="wall-w"),
    "a walled-in corner": castle(B1="wall-w", B2="wall-n"),
    "a waived rule": castle("waive: [tile-count]", B1="bullet"),
    **{f"castle with {line}": castle(line) for line in _CASTLE_LINES.strip("\n").splitlines()},
    "an unknown mark": HOUSE.replace("K K K", "K ? K", 1),
    "a room without a door": house(windows="[]", doors="[B4-C4]"),
    "a small house": _SMALL,
    "a small house with too many cells for cards": _SMALL + "cards: [B1, B2]\ndeck: {zombie: 0}",
    **{
        f"house with {line}": house(**dict([line.split(": ", 1)]))
        for line in _HOUSE_LINES.strip().splitlines()
    },
}


def _castle_game(*turns, **keys):
    record = {"players": 2, "start": "C3", "winner": None, "unfinished": True, **keys}
    record.setdefault("turns", [{"by": by, "actions": actions} for by, actions in turns])
    return json.dumps({key: value for key, value in record.items() if value != "left out"})


_STEP = {"do": "move", "from": "A1", "to": "B1"}
_SHOT = {"do": "shoot", "from": "A1", "toward": "e"}

# These are replayed on the sample castle.
RECORDS = {
    "an empty file": "",
    "half a line": '{"players": 2',
    "a file in Windows-1252": '{"layout": "Caf\xe9"}'.encode("cp1252"),
    "a line that is too long": " " * 3_000_000,
    "a repeated key": '{"players": 2, "Players": 3}',
    "a newer format": _castle_game(format=2),
    "no players": _castle_game(players="left out"),
    "players as text": _castle_game(players="two"),
    "too many players": _castle_game(players=9),
    "turns as a number": _castle_game(turns=3),
    "a start on the rim": _castle_game(start="A1"),
    "a start off the board": _castle_game(start="Z9"),
    "turns before the start": _castle_game((1, []), start=None),
    "the wrong seat": _castle_game((2, [])),
    "an unknown action": _castle_game((1, [{"do": "fly"}])),
    "a shot without its answer": _castle_game((1, [_SHOT])),
    "an answer as text": _castle_game((1, [_SHOT | {"hit": "yes"}])),
    "a wrong answer": _castle_game((1, [_SHOT | {"hit": True}])),
    "a reading without a radar": _castle_game((1, [_STEP | {"radar": 2}])),
    "three actions": _castle_game((1, [_SHOT | {"hit": False}] * 3)),
    "no winner": _castle_game(winner="left out"),
    "the wrong winner": _castle_game(winner="hunters"),
    "a game that stops early": _castle_game(unfinished=False),
}

FILES = {
    "castle.yaml": CASTLE,
    "house.yaml": HOUSE,
    "illegal.yaml": castle(A1="bullet", E1="."),
    "unreadable.yaml": castle(B1="garlic"),
    "never-won.yaml": "game: vampire-radar\nwaive: [size, tile-count]\nhouse-rules: {bullets: 0}\n"
    "grid: [...., ...., ...., ....]\n",
    "two/a.yaml": CASTLE,
    "two/b.yaml": CASTLE,
    "board.pdf": CASTLE,
    "notes.docx": "mine",
    "one.jsonl": _castle_game(),
    "taken/manifest.json": "{}",
    "no-deal.jsonl": '{"players": 2, "characters": ["max", "boris"], "deal": {}}',
    "twins.jsonl": '{"players": 2, "characters": ["max", "max"], "deal": {}}',
    "torn/bat.svg": "<svg><g></svg>",
    "page/bat.svg": "<html/>",
    "entity/bat.svg": '<!DOCTYPE svg [<!ENTITY a SYSTEM "notes.docx">]><svg>&a;</svg>',
    "deep/bat.svg": "<svg>" + "<g>" * 70 + "</g>" * 70 + "</svg>",
    "empty/bat.png": "",
}

COMMANDS = """
biuld
frobnicate
validate nowhere.yaml
validate torn
validate illegal.yaml unreadable.yaml --no-play
validate never-won.yaml
new chess x.yaml
new vampire-radar castle.yaml
new vampire-radar notes.docx/x.yaml
art notes.docx
simulate two
simulate illegal.yaml
simulate castle.yaml --players 9
simulate castle.yaml --bot expert
simulate castle.yaml --bot zombies=expert
simulate castle.yaml --bot hunters=clever
simulate castle.yaml --record house.yaml
simulate castle.yaml --record notes.docx
simulate castle.yaml --record two
simulate castle.yaml --record x.pdf --report x.pdf
simulate castle.yaml --report x.txt
simulate castle.yaml --report x.pdf --paper 100x150
simulate board.pdf --report board.pdf
replay castle.yaml nowhere.jsonl
replay castle.yaml one.jsonl --game 2
replay house.yaml one.jsonl
replay house.yaml no-deal.jsonl
replay house.yaml twins.jsonl
balance castle.yaml --target 101
balance castle.yaml --players some
balance house.yaml --players 6
balance castle.yaml -o house.yaml
balance castle.yaml -o x.txt
generate chess
generate vampire-radar --balance 101
generate vampire-radar -o notes.docx
book castle.yaml -o x.txt
book castle.yaml --paper 100x150
book unreadable.yaml
preview castle.yaml -o x.gif
calibrate --paper 100x150
calibrate --back-offset left
calibrate --back-offset nan,0
build illegal.yaml
build never-won.yaml
build castle.yaml --paper a5
build castle.yaml --paper foolscap
build castle.yaml --paper 1x1
build castle.yaml --bleed -1
build castle.yaml --cell nan
build castle.yaml --dpi 1
build castle.yaml --format png --paper a1 --dpi 600
build castle.yaml --cutter cricut --backs duplex
build castle.yaml --link here
build castle.yaml --art nowhere
build castle.yaml --no-play --cell 5
build castle.yaml --no-play --only tiles --cell 500
build castle.yaml --no-play --only rules --paper 100x150
build castle.yaml --no-play --only tils
build castle.yaml --no-play --only cards
build castle.yaml --no-play --only bat --art torn
build castle.yaml --no-play --only bat --art page
build castle.yaml --no-play --only bat --art entity
build castle.yaml --no-play --only bat --art deep
build castle.yaml --no-play --only bat --art empty
export illegal.yaml --to images
export never-won.yaml --to images
export castle.yaml --no-play --to images --players 3
export castle.yaml --no-play --to images --bleed 99
export castle.yaml --no-play --to images --dpi 1
export castle.yaml --no-play --to images --cell 5
export castle.yaml --no-play --to images --cell 500
export castle.yaml --no-play --to images --card-pixels big
export castle.yaml --no-play --to images --dpi 36 -o taken
export castle.yaml --no-play --to tabletop-simulator --images-at here
export castle.yaml --no-play --to tabletop-simulator --players 9
""".strip().splitlines()
