"""Tells a game in English and as markers on the board, for `pnp replay` in a terminal."""

from pnp._base.words import Message
from pnp._games.vampire_radar.messages import CastleMessage
from pnp._games.vampire_radar.rules.actions import VAMPIRE, Attack, Event, Glide, Heal, Move, Shoot
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from pnp._layouts.grid import SIDE_NAMES
from pnp._play.protocol import Marker


class Narrator:
    def __init__(self, setup: Setup) -> None:
        self._name, self._board = setup.grid.name, setup.board
        self.who = setup.called

    def side_name(self, side: str) -> Message:
        return CastleMessage(f"teams.{side}")

    def title(self, state: State) -> str:
        return f"Round {state.round}, {self.who(state.turn)}"

    def opening(self, state: State) -> str:
        if state.secret is None:
            return f"{self.who(VAMPIRE)} has yet to hide"
        return f"{self.who(VAMPIRE)} hides at {self._name(state.secret.cell)}"

    def describe(self, before: State, event: Event) -> str:
        action, name = event.action, self._name
        if isinstance(action, Move):
            reading = "" if event.radar is None else f": the radar reads {event.radar}"
            return f"moves from {name(action.origin)} to {name(action.to)}{reading}"
        if isinstance(action, Shoot):
            result = "hit" if event.hit else "miss"
            return f"shoots {SIDE_NAMES[action.side]} from {name(action.origin)}: {result}"
        if isinstance(action, Attack):
            return f"takes {self.who(action.hunter)}'s pawn at {name(action.to)}"
        if isinstance(action, Heal):
            return f"heals at {name(action.to)}"
        return f"moves to {name(action.to)}" if isinstance(action, Glide) else ""

    def status(self, state: State) -> str:
        hands = ", ".join(map(str, state.hands.values()))
        bats = "1 bat" if state.life == 1 else f"{state.life} bats"
        vampire = self._board.name_of(VAMPIRE) or "The vampire"
        return f"{vampire} has {bats}. Bullets in hand: {hands}."

    def markers(self, state: State) -> list[Marker]:
        markers = [Marker(cell, "*", "bullet token") for cell in state.bullets]
        markers += [Marker(cell, "^", "bat token") for cell in state.bats]
        for hunter, pawns in state.pawns.items():
            markers += [Marker(cell, str(hunter), self.who(hunter)) for cell in pawns]
        if state.secret:
            markers.append(
                Marker(state.secret.cell, "V", self._board.name_of(VAMPIRE) or "vampire")
            )
        return markers
