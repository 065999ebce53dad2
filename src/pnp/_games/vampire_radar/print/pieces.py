"""Everything to cut out: tiles, tokens, pawns, summary cards and the screen."""

from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed, trimmings, turned
from pnp._draw.shapes import box, disc
from pnp._draw.text import SMALLEST
from pnp._games.vampire_radar.board.layout import Board, kind_of, standard_numbers
from pnp._games.vampire_radar.print.picture import (
    CELL,
    FLOORS,
    HUNTER_COLOURS,
    MORTAR,
    THEME,
    plan,
    tile_face,
)
from pnp._games.vampire_radar.rules import facts
from pnp._press.flow import Setter, stack
from pnp._press.kit import SAFE, Batch, Piece
from pnp._press.maps import cell_to_fit, map_size
from pnp._press.pawns import pawn, pawn_height
from pnp._press.words import Words

_TOKEN, _PAWN = 25.0, 20.0  # beside tiles of the usual size
_SUMMARY = (88.0, 57.0)
_SCREEN, _WING = (232.0, 80.0), 60.0  # as it stands


def tiles(board: Board, cell: float, words: Words) -> Batch:
    kinds = dict(zip(board.numbers(), map(kind_of, board.tiles), strict=True))
    unused = [number for number in standard_numbers()["blank"] if number not in kinds]
    kinds |= dict.fromkeys(unused[: facts.SPARE_BLANKS], "blank")
    pieces = [
        Piece("tile", n, kinds[n], tile_face(kinds[n], n, cell), MORTAR) for n in sorted(kinds)
    ]
    return Batch("tiles", words("pieces.tiles", n=len(pieces)), cell, cell, pieces)


def tokens(board: Board, cell: float, words: Words) -> Batch:
    side, counts = _TOKEN * cell / CELL, board.counts()
    needed = {"bullet": board.bullets + counts["bullet"], "bat": board.life + counts["bat"]}
    radius = side / 2
    inner = radius - min(SAFE, side / 10)
    pieces: list[Piece] = []
    for name, edge in (("bullet", "#f0b94a"), ("bat", "#9a7cc9")):
        art = inner * 1.6
        face = Group(
            [
                Shape(disc(radius, radius, inner), FLOORS[name], INK, 0.3),
                Art(name, radius - art / 2, radius - art / 2, art, art),
            ]
        )
        for _ in range(needed[name]):
            pieces.append(
                Piece(
                    "token", len(pieces) + 1, name, face, edge, outline=disc(radius, radius, radius)
                )
            )
    title = words("pieces.tokens", bullet_tokens=needed["bullet"], bat_tokens=needed["bat"])
    return Batch("tokens", title, side, side, pieces, words("pieces.tokens-note", n=round(side)))


def pawns(board: Board, cell: float, words: Words) -> Batch:
    width = max(11, _PAWN * cell / CELL)
    groups = (board.starts(hunters) for hunters in facts.START_CORNERS)
    each = max(facts.PAWNS_A_COLOUR, *(len(cells) for starts in groups for cells in starts))
    pieces = [
        pawn(
            hunter * each + n + 1,
            f"hunter-{hunter + 1}",
            colour,
            FLOORS["blank"],
            width,
            str(hunter + 1),
        )
        for hunter, colour in enumerate(HUNTER_COLOURS)
        for n in range(each)
    ]
    title = words("pieces.pawns", n=len(pieces))
    return Batch("pawns", title, width, pawn_height(width), pieces, words("pieces.pawns-note"))


def _reminder(
    setter: Setter, side: str, start: float, y: float, width: float, height: float
) -> Drawing:
    title = setter.fit(
        setter.words(f"summary.{side}"),
        start,
        y,
        width,
        4.5,
        weight="display",
        size=setter.size + 2,
        colour=THEME.accent,
    )
    column, lines = setter.at(width), setter.words.lines(f"summary.{side}-turn")
    while (
        text := stack(map(column.text, lines), 1.6)
    ).height > height - 6 and column.size > SMALLEST:
        column = column.at(size=column.size - 0.5)
    return Group([title, placed([text.drawing], setter.left(start, width), y + 6)])


def summaries(words: Words) -> Batch:
    width, height = _SUMMARY
    setter, pieces = Setter(words, THEME, width, 8.5), []
    owners = [
        (f"hunter-{n}", colour, words("setup.hunter", n=n))
        for n, colour in enumerate(HUNTER_COLOURS, 1)
    ]
    turns = Group(
        [
            _reminder(setter, "hunter", 4, 12, 38.5, 42),
            _reminder(setter, "vampire", 45.5, 12, 38.5, 42),
        ]
    )
    for number, (art, colour, owner) in enumerate(
        [*owners, ("vampire", FLOORS["bat"], words("summary.owner"))], 1
    ):
        face: list[Drawing] = [
            Shape(box(SAFE, SAFE, width - 2 * SAFE, height - 2 * SAFE, 2), WHITE, INK, 0.3),
            Shape(box(SAFE, SAFE, width - 2 * SAFE, 9.5, 2), colour, INK, 0.3),
            Art(art, setter.left(3.5, 8.5), 2.5, 8.5, 8.5),
            setter.fit(owner, 13.5, SAFE, 60, 9.5, weight="display", size=13),
            turns,
        ]
        pieces.append(Piece("aid", number, "summary", Group(face), THEME.dark))
    return Batch("aids", words("pieces.summaries", n=len(pieces)), width, height, pieces)


def screen(board: Board, number: int, words: Words) -> Batch:
    width, height = _SCREEN
    setter, centre = Setter(words, THEME, width, 11), width - 2 * _WING
    cell = cell_to_fit(board.grid, centre - 8, height - 9)
    across, down = map_size(board.grid, cell)
    panels = ((0, _WING), (_WING, centre), (width - _WING, _WING))
    inside: list[Drawing] = [
        Shape(box(x + SAFE, SAFE, wide - 2 * SAFE, height - 2 * SAFE, 2), WHITE, INK, 0.3)
        for x, wide in panels
    ]
    inside += [
        placed([plan(board, cell)], (width - across) / 2, (height - down) / 2),
        _reminder(setter, "vampire", 5, 5, _WING - 10, height - 10),
        _reminder(setter, "hunter", width - _WING + 5, 5, _WING - 10, height - 10),
    ]
    outside: list[Drawing] = [
        Art("castle", _WING + 2, height - 58, centre - 4, 54),
        setter.fit(
            words("game.title"),
            _WING + 3,
            4,
            centre - 6,
            16,
            size=32,
            weight="display",
            colour="#ffe08a",
            align="middle",
        ),
        trimmings(Shape(disc(x, 42, 26), FLOORS["bat"]) for x in (_WING / 2, width - _WING / 2)),
        Art("vampire", 7, 19, 46, 46),
        Art("bat", width - 53, 19, 46, 46),
    ]
    flat = [turned(outside, 180, width / 2, height / 2), placed(inside, 0, height)]
    # It lies on its side to fit an upright page.
    face = Group(flat, (0, 1, -1, 0, 2 * height, 0))
    folds = [
        ((height, 0.0), (height, width)),
        *(((0.0, y), (2 * height, y)) for y in (_WING, width - _WING)),
    ]
    piece = Piece("aid", number, "screen", face, THEME.dark, folds=folds)
    return Batch(
        "aids", words("pieces.screen"), 2 * height, width, [piece], words("pieces.screen-note")
    )
