"""The whole game. The hound runs for the key, and the spider tries to catch it first."""

from dataclasses import dataclass
from pathlib import Path

from pnp._base.words import Message
from pnp._games.defaults import CellAction, OpenState, TileLayout, tile_game
from pnp._layouts.problems import Fault


class GameMessage(Message):
    game_folder = Path(__file__).parent


@dataclass(frozen=True, kw_only=True)
class Garden(TileLayout):
    game = "tiny-game"  # the folder's name, with a hyphen
    drawings = {"kennel": "bones", "web": "cobweb", "key": "key", "bush": "bush"}  # noqa: RUF012

    def exits(self, cell):
        return [other for other in self.grid.beside(cell) if self.tiles[other] != "bush"]


def faults(garden):
    for tile in ("kennel", "web", "key"):
        cells, name = garden.cells_with(tile), GameMessage(f"thing.{tile}")
        if len(cells) != 1:
            problem = GameMessage("problem.one-each", tile=name, n=len(cells))
            yield Fault("one-each", cells, problem, GameMessage("hint.one-each"))


class Chase(OpenState):
    pawn_drawings = {"hound": "hound", "spider": "spider"}  # noqa: RUF012
    endings = {"found": "hound", "caught": "spider"}  # noqa: RUF012
    round_limit = 30

    @classmethod
    def starts(cls, layout):
        return {"hound": layout.cells_with("kennel")[0], "spider": layout.cells_with("web")[0]}

    def actions(self, side):
        """A pawn moves one cell or stays. The spider may not sit on the key."""
        here = self.pawns[side]
        cells = [here, *self.layout.exits(here)]
        if side == "spider":
            cells = [cell for cell in cells if self.layout.tiles[cell] != "key"]
        return [CellAction("move", cell) for cell in cells]

    def play(self, side, action):
        self.pawns = {**self.pawns, side: action.to}
        if self.pawns["hound"] == self.pawns["spider"]:
            self.ending = "caught"
        elif self.layout.tiles[self.pawns["hound"]] == "key":
            self.ending = "found"


PARTS = tile_game(
    layout=Garden,
    state=Chase,
    default_layout="tiny-garden",
    rules={"one-each": False},
    faults=faults,
)
