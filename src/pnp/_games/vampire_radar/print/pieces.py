"""Makes the batches of tiles, tokens and pawns."""

from pnp._base.words import Words
from pnp._draw.shapes import disc
from pnp._games.vampire_radar.board.handicaps import handicapped, ladder
from pnp._games.vampire_radar.board.layout import Board, kind_of, standard_numbers
from pnp._games.vampire_radar.print import picture
from pnp._games.vampire_radar.print.picture import CELL, TOKEN, TOKEN_COLOURS
from pnp._games.vampire_radar.rules import facts
from pnp._press.kit import Batch, Cutout
from pnp._press.pawns import pawn, pawn_height

_PAWN, _NARROWEST_PAWN = 20.0, 11.0


def printed_tile(kind: str) -> str:
    """Returns the tile that is printed for a kind. Every wall is printed on the north side."""
    return "wall-n" if kind == "wall" else kind


def spare_tiles(board: Board) -> list[int]:
    """Returns the numbers of the tiles that are printed, but are not in this castle."""
    used = set(board.numbers())
    return [n for n in standard_numbers()["blank"] if n not in used][: facts.SPARE_BLANKS]


def tiles(board: Board, cell: float, words: Words) -> Batch:
    numbers = board.numbers()
    kinds = {numbers[index]: kind_of(board.tiles[index]) for index in board.grid.cells}
    kinds |= dict.fromkeys(spare_tiles(board), "blank")
    pieces = [
        Cutout("tile", n, kind, picture.tile_face(printed_tile(kind), n, cell), picture.GROUT)
        for n, kind in sorted(kinds.items())
    ]
    return Batch("tiles", words("pieces.tiles", n=len(pieces)), cell, cell, pieces)


def _tokens_for(games: list[Board]) -> dict[str, int]:
    """Returns how many tokens of each kind are enough for any one of these games."""
    return {
        "bullet": max(game.bullets + game.counts()["bullet"] for game in games),
        "bat": max(game.life + game.counts()["bat"] for game in games),
    }


def tokens(board: Board, cell: float, words: Words) -> Batch:
    """Returns enough tokens for any number of players, and then spares for the handicaps."""
    steps = [{}, *(step for side in facts.HANDICAPS for step in ladder(board, side))]
    usual = _tokens_for([board.for_players(players) for players in facts.PLAYERS])
    most = _tokens_for([handicapped(board, n, step) for n in facts.PLAYERS for step in steps])
    names = [(kind, kind) for kind in usual for _ in range(usual[kind])]
    names += [(f"spare-{kind}", kind) for kind in usual for _ in range(most[kind] - usual[kind])]
    side = TOKEN * cell / CELL
    round_edge = disc(side / 2, side / 2, side / 2)
    pieces = [
        Cutout(
            "token",
            n,
            name,
            picture.token_face(kind, side),
            TOKEN_COLOURS[kind],
            outline=round_edge,
        )
        for n, (name, kind) in enumerate(names, 1)
    ]
    # Tokens of one kind lie together on the sheet, with their spares.
    pieces.sort(key=lambda piece: list(TOKEN_COLOURS.values()).index(piece.edge))
    title = words("pieces.tokens", bullet_tokens=most["bullet"], bat_tokens=most["bat"])
    return Batch("tokens", title, side, side, pieces, words("pieces.tokens-note", n=round(side)))


def hunter_pawn(board: Board, number: int, hunter: int, width: float) -> Cutout:
    """Returns a pawn for a hunter, who is counted from 0."""
    tint, colour = picture.HUNTER_TINTS[hunter], picture.HUNTER_COLOURS[hunter]
    art = f"hunter-{hunter + 1}"
    made = pawn(number, art, tint, colour, width, str(hunter + 1), board.name_of(art))
    return made._replace(joints=1)


def pawn_width(cell: float) -> float:
    return max(_NARROWEST_PAWN, _PAWN * cell / CELL)


def pawns(board: Board, cell: float, words: Words) -> Batch:
    width = pawn_width(cell)
    groups = (board.starts(hunters) for hunters in facts.START_CORNERS)
    each = max(facts.PAWNS_A_COLOUR, *(len(cells) for starts in groups for cells in starts))
    pieces = [
        hunter_pawn(board, hunter * each + n + 1, hunter, width)
        for hunter in range(len(picture.HUNTER_COLOURS))
        for n in range(each)
    ]
    title = words("pieces.pawns", n=len(pieces))
    return Batch("pawns", title, width, pawn_height(width), pieces, words("pieces.pawns-note"))
