"""The pieces that the vampire's choices depend on, as a value that can be a cache's key."""

from collections.abc import Iterable

from pnp._games.vampire_radar.rules.actions import Attack, Event, Heal, Move, Shoot
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cell, Cells

# Each hunter's pawns and bullets, the bat tokens, and the vampire's bats. All of it is public.
# A plain tuple, since the vampire's search makes many.
Table = tuple[tuple[tuple[Cell, ...], ...], tuple[int, ...], Cells, int]


def table_of(view: View) -> Table:
    return tuple(view.pawns.values()), tuple(view.hands.values()), view.bats, view.life


def table_after(setup: Setup, events: Iterable[Event]) -> Table:
    """The table at an earlier moment, for a hunter who was not asked then."""
    pawns = {hunter: list(cells) for hunter, cells in setup.pawns.items()}
    hands, bullets, bats, life = dict(setup.hands), set(setup.bullets), setup.bats, setup.life
    for by, action, _, hit in events:
        if isinstance(action, Attack):
            pawns[action.hunter].remove(action.to)
            hands[action.hunter] *= bool(pawns[action.hunter])
        elif isinstance(action, Heal):
            bats, life = bats - {action.to}, min(life + 1, setup.max_life)
        elif isinstance(by, int) and isinstance(action, Move):
            pawns[by][pawns[by].index(action.origin)] = action.to
            hands[by] += action.to in bullets
            bullets.discard(action.to)
        elif isinstance(by, int) and isinstance(action, Shoot):
            hands[by] -= 1
            life -= bool(hit)
    return tuple(tuple(sorted(cells)) for cells in pawns.values()), (*hands.values(),), bats, life
