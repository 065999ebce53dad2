"""Which rule forbids an action, in words. Each function gives "" if none does."""

from pnp._games.vampire_radar.rules.actions import (
    Action,
    Attack,
    End,
    Glide,
    Heal,
    Hunter,
    Move,
    Shoot,
    Start,
)
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cell


def objection(view: View, action: Action) -> str:
    if isinstance(view.seat, int):
        return _to_hunter(view, view.seat, action)
    if view.secret:
        return _to_vampire(view, view.secret.cell, action)
    if not isinstance(action, Start) or action.to is None:
        return "the vampire must first choose the cell where it starts"
    if action.to not in view.setup.lairs:
        return f"the vampire may not start on the rim, at {view.setup.grid.name(action.to)}"
    return ""


def _to_step(setup: Setup, origin: Cell, to: Cell, rule: str) -> str:
    here, there = setup.grid.names((origin, to))
    if setup.grid.distance(origin, to) != 1:
        return f"{there} is not next to {here}, and {rule}"
    return "" if to in setup.exits[origin] else f"a wall stands between {here} and {there}"


def _to_hunter(view: View, hunter: Hunter, action: Action) -> str:
    if isinstance(action, End):
        return ""
    if not isinstance(action, Move | Shoot):
        return f"only the vampire can do that, and it is the turn of hunter {hunter}"
    if action.origin not in view.pawns[hunter]:
        return f"hunter {hunter} has no pawn at {view.setup.grid.name(action.origin)}"
    if isinstance(action, Move):
        rule = "a pawn moves one cell, never diagonally"
        return _to_step(view.setup, action.origin, action.to, rule)
    return "" if view.hands[hunter] else f"hunter {hunter} has no bullet to shoot"


def _to_vampire(view: View, cell: Cell, action: Action) -> str:
    setup = view.setup
    if isinstance(action, End):
        return ""
    if isinstance(action, Start):
        return "the vampire has already started"
    if isinstance(action, Move | Shoot):
        return "only a hunter can move a pawn or shoot, and it is the turn of the vampire"
    if isinstance(action, Glide):
        return _to_step(setup, cell, action.to, "the vampire moves one cell, never diagonally")
    if isinstance(action, Attack) and action.to not in view.pawns.get(action.hunter, ()):
        return f"hunter {action.hunter} has no pawn at {setup.grid.name(action.to)}"
    if isinstance(action, Heal) and action.to not in view.bats:
        return f"no bat token lies at {setup.grid.name(action.to)}"
    rule = "the vampire reaches only its own cell and the next"
    return "" if action.to == cell else _to_step(setup, cell, action.to, rule)
