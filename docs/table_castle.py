"""Draws a castle in its third round, from the real pieces to scale."""

import io
from pathlib import Path

from PIL import Image

import pnp
from pnp._base.words import Words
from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._draw.png import render_pngs
from pnp._draw.scene import INK, WHITE, Group, Page, Shape, placed, turned
from pnp._draw.shapes import box
from pnp._games import GAMES
from pnp._games.loading import load_text
from pnp._games.vampire_radar.print import aids, logs, placements
from pnp._games.vampire_radar.print.picture import CELL
from pnp._play.match import Match
from pnp._press.options import Options
from pnp._press.paper import PageMaker
from pnp._press.table import laid_out

GAME = GAMES["vampire-radar"]
ROOT = Path(__file__).resolve().parents[1]
PLAYERS = 4
LEFT, TOP, WIDTH, HEIGHT = 82, 138, 660, 482  # mm; the first two are where the board begins
DPI = 66
GAME_SO_FAR = """
    start C3
    F6 F5, F5 E5, F1 E1, E1 D1, F1 F2, F6 F5, heal C3, end
    E5 E4, A6 B6, A6 A5, A5 A4, F2 E2, E2 w, move D3, end
    B6 C6
"""


def action(words):
    match words.split():
        case ["end"]:
            return {"do": "end"}
        case ["start" | "heal" | "move" as do, to]:
            return {"do": do, "to": to}
        case [pawn, "n" | "e" | "s" | "w" as side]:
            return {"do": "shoot", "from": pawn, "toward": side}
        case [pawn, to]:
            return {"do": "move", "from": pawn, "to": to}


def from_across(placement, board):
    """As hunter 2 sees it. Pawns and tokens are turned to face the eye."""
    name, x, y, turn, _ = placement
    turn = 0 if name.startswith(("pawn", "token")) else turn + 180
    return placement._replace(
        x=board.grid.width * CELL - x, y=board.grid.height * CELL - y, turn=turn
    )


def sheet(drawing, width, height):
    shadow = Shape(box(1, 1, width, height), INK, opacity=(0.45, 1))
    return Group([shadow, Shape(box(0, 0, width, height), WHITE), drawing])


def table():
    file = ROOT / f"layouts/{GAME.parts.default_layout}.yaml"
    board, options = load_text(file.read_text("utf-8"), file.name), Options()
    kit = GAME.kit.kit(board, options, Words("en", GAME.folder))
    match = Match(GAME.playtest, GAME.playtest.setup(board, PLAYERS), 0)
    for words in GAME_SO_FAR.strip().replace("\n", ",").split(","):
        pnp.Match(match).apply(action(words))
    *pieces, _ = placements.pieces_in(board, match.state, kit.batches, CELL)  # the screen stands
    seen = [from_across(piece, board) for piece in pieces]
    seen.sort(key=lambda piece: piece.y if piece.piece.startswith("pawn") else -HEIGHT)

    paper, middle = PageMaker(options, kit.words, kit.palette), board.grid.width * CELL / 2
    wide, deep = aids.LOG
    log = turned([sheet(logs.log(paper.setter, board), wide, deep)], 180, wide / 2, deep / 2)
    across = aids.CENTRE + 2 * aids.WING * aids.FORESHORTENED
    screen = aids.standing_screen(kit.words, across)
    items = [
        laid_out(kit.batches, seen),
        placed([log], middle - wide / 2, 6 - TOP),
        placed([screen.drawing], middle - across / 2, -6 - screen.height),
    ]
    [notes] = [document for document in kit.documents if document.part == "radar"]
    [body] = notes.pages(paper.setter, paper.body_height)
    page = sheet(paper.document(paper.titled(notes.title, body)), *options.size)
    items.append(turned([placed([page], 352, -30)], -2, 457, 118))
    scene = Group([Shape(box(0, 0, WIDTH, HEIGHT), "#3b2f3a"), placed(items, LEFT, TOP)])
    [png] = render_pngs(render_pdf([Page(WIDTH, HEIGHT, scene)], Gallery()), 2 * DPI)
    return Image.open(io.BytesIO(png)).convert("RGB").reduce(2)
