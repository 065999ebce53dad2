"""The public facts that the vampire's choice depends on, as a value that can be a cache's key."""

from collections.abc import Iterable
from typing import NamedTuple

from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import VAMPIRE, Attack, Event, Heal, Shoot
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import HAS_FINISHED, HAS_STARTED, State
from pnp._games.vampire_radar.rules.transitions import Pawns
from pnp._games.vampire_radar.rules.view import Secret, View
from pnp._layouts.grid import Cells


class PublicState(NamedTuple):
    """The pieces that everyone can see, apart from the bullet tokens."""

    pawns: tuple[Pawns, ...]  # This and `hands` have an item for each hunter, in order of play.
    hands: tuple[int, ...]
    bats: Cells
    life: int


def public_state(game: View | State) -> PublicState:
    """Return the public part of a view or a state."""
    return PublicState(tuple(game.pawns.values()), tuple(game.hands.values()), game.bats, game.life)


def states_at_round_ends(view: View) -> dict[int, PublicState]:
    """Replay a hunter's view, and return the public state after each of the vampire's turns.

    Each key is the number of events up to then. The hunters do not know the vampire's cell, so
    before each shot the replay puts it on some cell that gives the recorded hit or miss.
    """
    setup, found = view.setup, {}
    state = State(setup)
    for count, event in enumerate(view.events, start=1):
        if isinstance(event.action, Shoot):
            state.secret = _secret_that_explains(setup, event.action, bool(event.hit))
        state.apply(setup.starts[0] if event == HAS_STARTED else event.action)
        if event == HAS_FINISHED:
            found[count] = public_state(state)
    return found


def _secret_that_explains(setup: Setup, shot: Shoot, hit: bool) -> Secret:
    line = setup.lines_of_fire[shot.origin][shot.side]
    cell = next(cell for cell in setup.grid.cells if (cell in line) == hit)
    return Secret(cell, facts.VAMPIRE_MOVES)


def as_hunters_saw(events: Iterable[Event]) -> tuple[Event, ...]:
    """Turn the vampire's events into the hunters', up to the last action of a hunter."""
    _start, *later = events
    public = [HAS_STARTED]
    vampire_turn: list[Event] = []
    for event in later:
        if event.by == VAMPIRE:
            vampire_turn.append(event)
            continue
        if vampire_turn:
            public += [each for each in vampire_turn if isinstance(each.action, (Attack, Heal))]
            public.append(HAS_FINISHED)
            vampire_turn = []
        public.append(event)
    return tuple(public)
