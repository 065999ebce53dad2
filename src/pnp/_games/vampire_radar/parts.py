"""Declares the parts of this game. Each is a module, which mypy checks against its protocol."""

from typing import TYPE_CHECKING

from pnp._games.game import LazyModule, Parts

if TYPE_CHECKING:
    from pnp._games.vampire_radar import playtest
    from pnp._games.vampire_radar.board import checks, editing, generate, handicaps, keys, tuning
    from pnp._games.vampire_radar.board.layout import Board
    from pnp._games.vampire_radar.print import kit, online, picture
    from pnp._games.vampire_radar.rules.actions import Action, Event
    from pnp._games.vampire_radar.rules.setup import Setup
    from pnp._games.vampire_radar.rules.state import State
    from pnp._games.vampire_radar.rules.view import View
    from pnp._games.vampire_radar.screen import screen
    from pnp._play.protocol import Seat
else:
    playtest = LazyModule(f"{__package__}.playtest")
    checks = LazyModule(f"{__package__}.board.checks")
    editing = LazyModule(f"{__package__}.board.editing")
    generate = LazyModule(f"{__package__}.board.generate")
    handicaps = LazyModule(f"{__package__}.board.handicaps")
    keys = LazyModule(f"{__package__}.board.keys")
    tuning = LazyModule(f"{__package__}.board.tuning")
    kit = LazyModule(f"{__package__}.print.kit")
    online = LazyModule(f"{__package__}.print.online")
    picture = LazyModule(f"{__package__}.print.picture")
    screen = LazyModule(f"{__package__}.screen.screen")

PARTS: "Parts[Board, Setup, State, View, Action, Event, Seat]" = Parts(
    default_layout="moonlit-crypt",
    layout=keys,
    checks=checks,
    playtest=lambda: playtest.PLAYTEST,
    picture=picture,
    kit=kit,
    editing=editing,
    screen=screen,
    generate=generate,
    tuning=tuning,
    handicaps=handicaps,
    online=online,
)
