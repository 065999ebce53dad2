"""Defines a game as the rest of pnp sees it, and the one loader that finds games."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Generic

from pnp._base.catalogues import ENGLISH
from pnp._base.errors import PnpError
from pnp._base.resources import LAYOUTS
from pnp._base.themes import USUAL, Theme, themes_in
from pnp._base.words import Message, Words
from pnp._games import protocol
from pnp._layouts.layout import LayoutT
from pnp._play.protocol import ActionT, EventT, Playtest, SeatT, SetupT, StateT, ViewT

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence

    from pnp._draw.scene import Page
    from pnp._games.handicaps import HandicapsPart


@dataclass(frozen=True, kw_only=True)
class Parts(Generic[LayoutT, SetupT, StateT, ViewT, ActionT, EventT, SeatT]):
    """What a game's `parts.py` declares as `PARTS`. The type arguments are the game's own types.

    `defaults/` has a ready-made version of each part that is required.
    """

    default_layout: str  # This names the bundled layout that stands for the game.
    layout: protocol.LayoutPart[LayoutT]
    checks: protocol.ChecksPart[LayoutT]
    playtest: Callable[[], Playtest[LayoutT, SetupT, StateT, ViewT, ActionT, EventT, SeatT]]
    picture: protocol.PicturePart[LayoutT]
    kit: protocol.KitPart[LayoutT]
    editing: protocol.EditingPart[LayoutT]
    screen: protocol.ScreenPart[SetupT, StateT, ViewT]
    generate: protocol.GeneratePart | None = None
    tuning: protocol.TuningPart[LayoutT] | None = None
    online: protocol.OnlinePart[LayoutT] | None = None
    handicaps: HandicapsPart[LayoutT] | None = None
    # This names the drawings of a layout's own cards and characters, as `own_drawing` makes them.
    own_drawings: Callable[[LayoutT], Sequence[str]] = lambda layout: ()
    # This draws each own card as it looks without a user's picture, by its drawing's name.
    own_icons: Callable[[LayoutT, Words], Mapping[str, Page]] = lambda layout, words: {}
    # This returns the id of the card or character that is printed with a name, or an empty string.
    id_named: Callable[[LayoutT, str], str] = lambda layout, name: ""


class LazyModule:
    """Stands for a module, which is imported when one of its names is first used.

    Importing a game's printing and screens would make `pnp validate` start half again as slowly.
    """

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> object:
        return getattr(import_module(self._name), attribute)


class Game:
    """The game in one folder of `_games`. Asking for a part that it lacks raises a PnpError."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.id = folder.name.replace("_", "-")

    @cached_property
    def parts(self) -> Parts:
        """Imports the game's parts.

        Their types are erased, so callers must pass only the game's own values.
        """
        parts: Parts = import_module(f"{__package__}.{self.folder.name}.parts").PARTS
        return parts

    @property
    def title(self) -> str:
        """Returns the title in English."""
        return Words(ENGLISH, self.folder)("game.title")

    @property
    def themes(self) -> Mapping[str, Theme]:
        """Returns the themes by name, without the usual one."""
        return themes_in(self.folder)

    def theme(self, name: str) -> Theme:
        return self.themes.get(name, USUAL)

    @property
    def starter(self) -> str:
        """Returns what `pnp new` writes: the game's commented example, or its default layout."""
        file = self.folder / "board" / "starter.yaml"
        if not file.exists():
            file = LAYOUTS / f"{self.parts.default_layout}.yaml"
        return file.read_text("utf-8")

    @property
    def layout(self) -> protocol.LayoutPart:
        return self.parts.layout

    @property
    def checks(self) -> protocol.ChecksPart:
        return self.parts.checks

    @cached_property
    def playtest(self) -> Playtest:
        return self.parts.playtest()

    @property
    def picture(self) -> protocol.PicturePart:
        return self.parts.picture

    @property
    def kit(self) -> protocol.KitPart:
        return self.parts.kit

    @property
    def editing(self) -> protocol.EditingPart:
        return self.parts.editing

    @property
    def screen(self) -> protocol.ScreenPart:
        return self.parts.screen

    @property
    def generate(self) -> protocol.GeneratePart:
        if self.parts.generate is None:
            raise PnpError(Message("missing-part.generate"))
        return self.parts.generate

    @property
    def tuning(self) -> protocol.TuningPart:
        if self.parts.tuning is None:
            raise PnpError(Message("missing-part.tuning"))
        return self.parts.tuning

    @property
    def online(self) -> protocol.OnlinePart:
        if self.parts.online is None:
            raise PnpError(Message("missing-part.online"))
        return self.parts.online


def find_games() -> dict[str, Game]:
    """Returns the games by id. Every folder here that has a catalogue of words is a game."""
    catalogues = sorted(Path(__file__).parent.glob("*/languages"))
    return {game.id: game for game in (Game(found.parent) for found in catalogues)}
