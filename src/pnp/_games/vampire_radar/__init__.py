"""Vampire Radar, a game by Yuji Kaneko."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from pnp._games import protocol

if TYPE_CHECKING:
    from pnp._play.protocol import Playtest


class VampireRadar(protocol.Game):
    id = "vampire-radar"
    folder = Path(__file__).parent

    @property
    def layout(self) -> protocol.LayoutFile:
        from pnp._games.vampire_radar.board import keys

        return keys

    @property
    def checks(self) -> protocol.ChecksFile:
        from pnp._games.vampire_radar.board import checks

        return checks

    @property
    def generate(self) -> protocol.GenerateFile:
        from pnp._games.vampire_radar.board import generate

        return generate

    @property
    def tuning(self) -> protocol.TuningFile:
        from pnp._games.vampire_radar.board import tuning

        return tuning

    @property
    def editing(self) -> protocol.EditingFile:
        from pnp._games.vampire_radar.board import editing

        return editing

    @property
    def picture(self) -> protocol.PictureFile:
        from pnp._games.vampire_radar.print import picture

        return picture

    @property
    def kit(self) -> protocol.KitFile:
        from pnp._games.vampire_radar.print import kit

        return kit

    @property
    def screen(self) -> protocol.ScreenFile:
        from pnp._games.vampire_radar.screen import screen

        return screen

    @property
    def playtest(self) -> Playtest:
        from pnp._games.vampire_radar.playtest import PLAYTEST

        return PLAYTEST


GAME: protocol.Game = VampireRadar()
