"""Explains why an action is illegal. Each function returns the broken rule, or None."""

from pnp._base.words import Message
from pnp._games.vampire_radar.messages import CastleMessage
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


def objection(view: View, action: Action) -> Message | None:
    """Checks an action of the seat whose view this is."""
    if isinstance(view.seat, int):
        return _check_hunter(view, view.seat, action)
    if view.secret:
        return _check_vampire(view, view.secret.cell, action)
    if not isinstance(action, Start) or action.to is None:
        return CastleMessage("objection.must-start")
    if action.to not in view.setup.start_cells:
        where = "on-rim" if view.setup.board.inner_cells() else "in-corner"
        return CastleMessage(f"objection.start-{where}", cell=view.setup.grid.name(action.to))
    return None


def _check_step(setup: Setup, origin: Cell, to: Cell, too_far_id: str) -> Message | None:
    """Checks that two cells are neighbours, with no wall between them."""
    if to in setup.exits[origin]:
        return None
    here, there = setup.grid.names((origin, to))
    if setup.grid.distance(origin, to) != 1:
        return CastleMessage(too_far_id, here=here, there=there)
    return CastleMessage("objection.wall", here=here, there=there)


def _check_hunter(view: View, hunter: Hunter, action: Action) -> Message | None:
    setup = view.setup
    if isinstance(action, End):
        return None
    if not isinstance(action, Move | Shoot):
        return CastleMessage("objection.vampire-only", hunter=setup.called(hunter))
    if action.origin not in view.pawns[hunter]:
        cell = setup.grid.name(action.origin)
        return CastleMessage("objection.no-pawn", hunter=setup.called(hunter), cell=cell)
    if isinstance(action, Move):
        return _check_step(setup, action.origin, action.to, "objection.pawn-too-far")
    return (
        None
        if view.hands[hunter]
        else CastleMessage("objection.no-bullet", hunter=setup.called(hunter))
    )


def _check_vampire(view: View, cell: Cell, action: Action) -> Message | None:
    setup = view.setup
    if isinstance(action, End):
        return None
    if isinstance(action, Start):
        return CastleMessage("objection.already-started")
    if isinstance(action, Move | Shoot):
        return CastleMessage("objection.hunter-only")
    if isinstance(action, Glide):
        return _check_step(setup, cell, action.to, "objection.vampire-too-far")
    target = setup.grid.name(action.to)
    if isinstance(action, Attack) and action.to not in view.pawns.get(action.hunter, ()):
        return CastleMessage("objection.no-pawn", hunter=setup.called(action.hunter), cell=target)
    if isinstance(action, Heal) and action.to not in view.bats:
        return CastleMessage("objection.no-bat", cell=target)
    if action.to == cell:
        return None
    return _check_step(setup, cell, action.to, "objection.out-of-reach")
