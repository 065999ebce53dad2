"""Provides records, narration, bots and statistics for any `OpenState`."""

from collections.abc import Sequence
from functools import partial
from random import Random

from pnp._base.words import Message
from pnp._games.defaults.board import TileLayout
from pnp._games.defaults.rules import CellAction, Event, OpenState, Setup, View
from pnp._games.messages import message_class
from pnp._play import protocol
from pnp._play.protocol import RANDOM, ROUND_LIMIT, GameSummary, Marker, Plain, Playtest, Seat
from pnp._play.records import need_cell, need_word

# A bot plays this many random games for each legal action.
_ROLLOUTS = {RANDOM: 0, "beginner": 1, "skilled": 4, "expert": 16}


class Notation(protocol.Notation[OpenState, View, CellAction, Event, Seat]):
    def __init__(self, verbs: tuple[str, ...], setup: Setup) -> None:
        self._verbs, self._layout, self._grid = verbs, setup.layout, setup.layout.grid

    def read(self, entry: object, seat: Seat) -> CellAction:
        return CellAction(need_word(entry, "do", self._verbs), need_cell(entry, "to", self._grid))

    def write(self, action: CellAction) -> Plain:
        return {"do": action.do, "to": self._grid.name(action.to)}

    def board(self) -> Plain:
        return {"grid": self._grid.rows(self._layout.tiles)}

    def table(self, view: View) -> Plain:
        pawns = {side: self._grid.name(cell) for side, cell in view.state.pawns.items()}
        return {"round": view.state.round, "to_act": view.state.to_act, "pawns": pawns}


class Narrator:
    def __init__(self, setup: Setup) -> None:
        self._grid, self._game = setup.layout.grid, setup.layout.game

    def who(self, seat: Seat) -> Message:
        return Message("match.side-seat", side=self.side_name(str(seat)))

    def side_name(self, side: str) -> Message:
        return message_class(self._game)(f"teams.{side}")

    def title(self, state: OpenState) -> str:
        return f"Round {state.round}, {state.turn}"

    def opening(self, state: OpenState) -> str:
        return "the pawns stand on their starting cells"

    def describe(self, before: OpenState, event: Event) -> str:
        return f"{event.action.do}: {self._grid.name(event.action.to)}"

    def status(self, state: OpenState) -> str:
        return ""

    def markers(self, state: OpenState) -> Sequence[Marker]:
        return [Marker(cell, str(side)[0].upper(), str(side)) for side, cell in state.pawns.items()]


class MonteCarloBot:
    """Flat Monte Carlo search: it takes the action after which it wins most random games."""

    def __init__(self, level: str, setup: Setup, seat: Seat, rng: Random) -> None:
        self._rollouts, self._rng = _ROLLOUTS[level], rng

    def choose(self, view: View) -> CellAction:
        def wins(action: CellAction) -> int:
            winners = (self._winner(view.state, action) for _ in range(self._rollouts))
            return sum(winner == view.seat for winner in winners)

        return max(self._rng.sample(view.legal, len(view.legal)), key=wins)

    def _winner(self, state: OpenState, action: CellAction) -> str | None:
        state = state.copy()
        state.apply(action)
        while state.to_act is not None:
            state.apply(self._rng.choice(state.legal()))
        return state.winner


def _side(view: View) -> str:
    return str(view.seat)


def _summary(state: OpenState) -> GameSummary:
    visits = [*state.starts(state.layout).values(), *(event.action.to for event in state.events)]
    actions = len(state.events)
    return GameSummary(state.winner, state.ending, state.round, actions, {"visits": visits})


def open_playtest(
    state: type[OpenState],
) -> Playtest[TileLayout, Setup, OpenState, View, CellAction, Event, Seat]:
    """Returns the complete `Playtest` of a game that is written as one `OpenState`."""
    first, second = state.pawn_drawings
    return Playtest(
        setup=partial(Setup, (first, second)),
        new_state=state,
        notation=partial(Notation, state.verbs),
        narrator=Narrator,
        bot=MonteCarloBot,
        side=_side,
        summary=_summary,
        sides=(first, second),
        must_win=(first, second),
        players=TileLayout.player_counts,
        usual_players=TileLayout.player_counts[0],
        endings=(*state.endings, ROUND_LIMIT),
    )
