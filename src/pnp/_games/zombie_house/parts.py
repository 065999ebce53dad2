"""Declares the parts of this game. Each is a module, which mypy checks against its protocol."""

from typing import TYPE_CHECKING

from pnp._games.game import LazyModule, Parts

if TYPE_CHECKING:
    from pnp._games.zombie_house import playtest
    from pnp._games.zombie_house.board import (
        checks,
        editing,
        generate,
        handicaps,
        keys,
        names,
        tuning,
    )
    from pnp._games.zombie_house.board.layout import House
    from pnp._games.zombie_house.print import artwork, icons, kit, online, picture
    from pnp._games.zombie_house.rules.actions import Action, Event, Seat
    from pnp._games.zombie_house.rules.setup import Setup
    from pnp._games.zombie_house.rules.state import State
    from pnp._games.zombie_house.rules.view import View
    from pnp._games.zombie_house.screen import screen
else:
    playtest = LazyModule(f"{__package__}.playtest")
    checks = LazyModule(f"{__package__}.board.checks")
    editing = LazyModule(f"{__package__}.board.editing")
    generate = LazyModule(f"{__package__}.board.generate")
    handicaps = LazyModule(f"{__package__}.board.handicaps")
    keys = LazyModule(f"{__package__}.board.keys")
    names = LazyModule(f"{__package__}.board.names")
    tuning = LazyModule(f"{__package__}.board.tuning")
    artwork = LazyModule(f"{__package__}.print.artwork")
    icons = LazyModule(f"{__package__}.print.icons")
    kit = LazyModule(f"{__package__}.print.kit")
    online = LazyModule(f"{__package__}.print.online")
    picture = LazyModule(f"{__package__}.print.picture")
    screen = LazyModule(f"{__package__}.screen.screen")

PARTS: "Parts[House, Setup, State, View, Action, Event, Seat]" = Parts(
    default_layout="hollow-oak-farm",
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
    own_drawings=lambda layout: artwork.own_drawings(layout),
    own_icons=lambda layout, words: icons.own_icons(layout, words),
    id_named=lambda layout, name: names.id_named(layout, name),
)
