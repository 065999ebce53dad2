"""Provides the parts of a small game with two sides, one pawn each, tiles and no secrets.

`tile_game` puts them together. A game that outgrows one of them replaces just that part, with
`dataclasses.replace`.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from pnp._games.defaults.board import Checks, TileEditing, TileKeys, TileLayout
from pnp._games.defaults.playtest import open_playtest
from pnp._games.defaults.printing import TileKit, TilePicture
from pnp._games.defaults.rules import CellAction, Event, OpenState, Setup, View
from pnp._games.defaults.screen import PawnScreen
from pnp._games.game import Parts
from pnp._layouts.problems import Fault
from pnp._play.protocol import Seat

__all__ = ["CellAction", "OpenState", "TileLayout", "tile_game"]


def tile_game(
    *,
    layout: type[TileLayout],
    state: type[OpenState],
    default_layout: str,
    rules: Mapping[str, bool],
    faults: Callable[[TileLayout], Iterator[Fault]],
) -> Parts[TileLayout, Setup, OpenState, View, CellAction, Event, Seat]:
    """Returns all the parts of a small game.

    `rules` names the layout rules that `faults` checks, and says whether each may be waived.
    """
    picture = TilePicture()
    return Parts(
        default_layout=default_layout,
        layout=TileKeys(layout),
        checks=Checks(rules, faults),
        playtest=partial(open_playtest, state),
        picture=picture,
        kit=TileKit(picture, state),
        editing=TileEditing(layout, state),
        screen=PawnScreen(state),
    )
