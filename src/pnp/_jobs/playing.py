"""Sets up one game for people or for other programs."""

from pnp._base.chance import new_seed
from pnp._games import GAMES
from pnp._jobs import validation
from pnp._jobs.simulation import players_on
from pnp._layouts.layout import Layout
from pnp._play.match import Match


def new_match(layout: Layout, players: int | None, seed: int | None) -> Match:
    game = GAMES[validation.check(layout, play=False).legal().game]
    setup = game.playtest.setup(layout, players_on(layout, players))
    return Match(game.playtest, setup, new_seed(64) if seed is None else seed)
