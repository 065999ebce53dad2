"""Adapts Vampire Radar to a virtual table, where the vampire moves a pawn that only it can see."""

from pnp._base.words import Words
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print import picture
from pnp._games.vampire_radar.print.picture import CELL, PALETTE, TOKEN_COLOURS
from pnp._games.vampire_radar.print.wording import HUNTERS, hunter_name, vampire_name
from pnp._press.kit import Batch, Cutout, Placement
from pnp._press.online import HiddenZone, VirtualTableExtras
from pnp._press.pawns import pawn, pawn_height

_MAP_CELL, _PAWN = 24.0, 16.0
_GAP = 10.0
_RIM = 30.0  # This margin lies around the map.


def online(layout: Board, players: int, words: Words, cell: float | None) -> VirtualTableExtras:
    grid, owner = layout.grid, vampire_name(words, layout)
    width, height = grid.width * _MAP_CELL, grid.height * _MAP_CELL
    x, y = grid.width * (cell or CELL) / 2, _GAP + (height + _RIM) / 2
    plan = Cutout("map", 1, "map", picture.castle(layout, _MAP_CELL), picture.GROUT)
    vampire = pawn(0, "vampire", PALETTE.tint, PALETTE.dark, _PAWN, name=layout.name_of("vampire"))
    names = {f"hunter-{n}": hunter_name(words, layout, n) for n in HUNTERS}
    for kind in TOKEN_COLOURS:
        names[kind] = names[f"spare-{kind}"] = words(f"online.{kind}")
    return VirtualTableExtras(
        names=names | {"vampire": owner},
        fixed=("tile", "map"),
        omitted=(("aid", "screen"),),
        advice=words.lines("online.advice"),
        batches=[
            Batch("aids", "", width, height, [plan]),
            Batch("pawns", "", _PAWN, pawn_height(_PAWN), [vampire]),
        ],
        placements=[Placement(plan.id, x, y), Placement(vampire.id, x + (width + _RIM) / 2, y)],
        hidden_zone=HiddenZone(owner, x, y, width + 2 * _RIM, height + _RIM),
    )
