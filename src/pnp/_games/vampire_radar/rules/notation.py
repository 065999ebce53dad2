"""Converts actions, events and views to and from the plain values that records hold."""

from collections.abc import Mapping

from pnp._games.vampire_radar.rules.actions import (
    END,
    VAMPIRE,
    Action,
    Attack,
    End,
    Event,
    Glide,
    Heal,
    Move,
    Shoot,
    Start,
)
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import SIDE_NAMES
from pnp._play.protocol import Opening, Plain, Record, Seat
from pnp._play.records import need, need_cell, need_word

_VERBS = ("move", "shoot", "start", "attack", "heal", "end")


class Notation:
    end_turn = END

    def __init__(self, setup: Setup) -> None:
        self._setup, self._grid = setup, setup.grid

    def read(self, entry: object, seat: Seat) -> Action:
        do, grid = need_word(entry, "do", _VERBS), self._grid
        if do == "end":
            return END
        if do == "shoot":
            side = need_word(entry, "toward", (*SIDE_NAMES, *SIDE_NAMES.values()))[0]
            return Shoot(need_cell(entry, "from", grid), side)
        to = need_cell(entry, "to", grid)
        if do == "move":
            return Glide(to) if seat == VAMPIRE else Move(need_cell(entry, "from", grid), to)
        if do == "attack":
            return Attack(to, need(entry, "hunter", int))
        return Heal(to) if do == "heal" else Start(to)

    def write(self, action: Action) -> Plain:
        name = self._grid.name
        if isinstance(action, Move):
            return {"do": "move", "from": name(action.origin), "to": name(action.to)}
        if isinstance(action, Shoot):
            return {"do": "shoot", "from": name(action.origin), "toward": action.side}
        if isinstance(action, Glide):
            return {"do": "move", "to": name(action.to)}
        if isinstance(action, Attack):
            return {"do": "attack", "to": name(action.to), "hunter": action.hunter}
        if isinstance(action, Heal):
            return {"do": "heal", "to": name(action.to)}
        if isinstance(action, Start):
            return {"do": "start"} if action.to is None else {"do": "start", "to": name(action.to)}
        return {"do": "end"}

    def read_answer(self, entry: object, action: Action) -> Plain:
        if isinstance(action, Shoot):
            return {"hit": need(entry, "hit", bool)}
        if isinstance(action, Move) and isinstance(entry, Mapping) and "radar" in entry:
            return {"radar": need(entry, "radar", int)}
        return {}

    def answer(self, event: Event) -> Plain:
        if event.hit is not None:
            return {"hit": event.hit}
        return {} if event.radar is None else {"radar": event.radar}

    def chance_outcomes(self, answer: Plain) -> tuple[()]:
        return ()

    def results(self, event: Event) -> Plain:
        return {}

    def is_recorded(self, event: Event) -> bool:
        return not isinstance(event.action, End)

    def read_opening(self, record: Record) -> Opening:
        if record.get("unfinished") and record.get("start") is None:
            return Opening()
        return Opening(actions=[Start(need_cell(record, "start", self._grid))])

    def header(self, state: State) -> Plain:
        return {"start": self.write(state.events[0].action)["to"] if state.events else None}

    def check_header(self, record: Record, state: State) -> None:
        """Checks nothing, because the header holds only the start, which was replayed."""

    def board(self) -> Plain:
        setup, grid = self._setup, self._grid
        return {
            "width": grid.width,
            "height": grid.height,
            "exits": {grid.name(cell): grid.names(setup.exits[cell]) for cell in grid.cells},
            "radars": grid.names(sorted(setup.radars)),
            "max_life": setup.max_life,
        }

    def table(self, view: View) -> Plain:
        names = self._grid.names
        table = {
            "round": view.round,
            "to_act": view.to_act,
            "activations": view.activations,
            "pawns": {hunter: names(cells) for hunter, cells in view.pawns.items()},
            "hands": dict(view.hands),
            "bullets": names(sorted(view.bullets)),
            "bats": names(sorted(view.bats)),
            "life": view.life,
        }
        if view.secret:
            table["vampire"] = self._grid.name(view.secret.cell)
            table["moves_left"] = view.secret.moves_left
        return table
