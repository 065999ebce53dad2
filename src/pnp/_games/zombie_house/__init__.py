"""Zombie House, after Zombies in the House by Evgeny Kolodin."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from pnp._games import protocol

if TYPE_CHECKING:
    from pnp._play.protocol import Playtest


class ZombieHouse(protocol.Game):
    id = "zombie-house"
    folder = Path(__file__).parent

    @property
    def layout(self) -> protocol.LayoutFile:
        from pnp._games.zombie_house.board import keys

        return keys

    @property
    def checks(self) -> protocol.ChecksFile:
        from pnp._games.zombie_house.board import checks

        return checks

    @property
    def generate(self) -> protocol.GenerateFile:
        from pnp._games.zombie_house.board import generate

        return generate

    @property
    def tuning(self) -> protocol.TuningFile:
        from pnp._games.zombie_house.board import tuning

        return tuning

    @property
    def editing(self) -> protocol.EditingFile:
        from pnp._games.zombie_house.board import editing

        return editing

    @property
    def picture(self) -> protocol.PictureFile:
        from pnp._games.zombie_house.print import picture

        return picture

    @property
    def kit(self) -> protocol.KitFile:
        from pnp._games.zombie_house.print import kit

        return kit

    @property
    def screen(self) -> protocol.ScreenFile:
        from pnp._games.zombie_house.screen import screen

        return screen

    @property
    def playtest(self) -> Playtest:
        from pnp._games.zombie_house.playtest import PLAYTEST

        return PLAYTEST


GAME: protocol.Game = ZombieHouse()
