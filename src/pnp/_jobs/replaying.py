"""Checks recorded games against the rules, and tells them turn by turn."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pnp._base.errors import PnpError
from pnp._base.words import Message, themed
from pnp._games import GAMES
from pnp._jobs.handicapping import handicap_of, handicapped
from pnp._layouts.layout import Layout
from pnp._play.protocol import IllegalAction, Marker, Narrator, Record, Setup, State
from pnp._play.records import MalformedRecord, need
from pnp._play.replay import Replay


class TurnReport(NamedTuple):
    """What `pnp replay` shows after one turn."""

    title: str
    events: Sequence[str]
    status: str
    markers: Sequence[Marker]


class Replayed(NamedTuple):
    """The result of checking one game. `fault` is empty if the game is legal."""

    line: int
    turns: list[TurnReport]  # They stop at a fault, and are made only for the game that is told.
    fault: str
    winner: str


@lru_cache(8)
def _setup(layout: Layout, players: int) -> Setup:
    return GAMES[layout.game].playtest.setup(layout, players)


def recorded_setup(layout: Layout, record: Record) -> Setup:
    """Returns the setup for a record's number of players, with its handicap."""
    if (players := need(record, "players", int)) not in layout.player_counts:
        raise IllegalAction(Message("record.player-count", players=players))
    return _setup(handicapped(layout, players, handicap_of(record)), players)


def _report(narrator: Narrator, state: State, title: str, events: list[str]) -> TurnReport:
    return TurnReport(title, events, narrator.status(state), narrator.markers(state))


def _turn_report(narrator: Narrator, states: list[State]) -> TurnReport:
    descriptions = [
        narrator.describe(before, after.events[-1]) for before, after in pairwise(states)
    ]
    events = list(filter(None, descriptions)) or ["does nothing"]
    return _report(narrator, states[-1], narrator.title(states[0]), events)


def replay(
    layout: Layout, records: Iterable[tuple[int, Record]], file: str, tell: int | None = None
) -> Iterator[Replayed]:
    """Checks records, which come with their line numbers. Game number `tell` is also narrated."""
    playtest, number = GAMES[layout.game].playtest, 0
    for number, (line, record) in enumerate(records, 1):
        turns, fault, winner = [], "", ""
        try:
            game = Replay(playtest, recorded_setup(layout, record), record, undoable=False)
            narrator, first = playtest.narrator(game.match.setup), game.match.state
            if number == tell:
                turns.append(_report(narrator, first, "Set-up", [narrator.opening(first)]))
            for states in game.turns():
                if number == tell:
                    turns.append(_turn_report(narrator, states))
            last = game.match.state
            nobody = "nobody" if last.to_act is None else "nobody yet"
            winner = narrator.side_name(last.winner) if last.winner else nobody
        except IllegalAction as error:
            fault = themed(error.message, layout.theme)
        except MalformedRecord as error:
            message = Message(
                "record.read-as", file=file, line=line, problem=error.message, game=layout.game
            )
            raise PnpError(message) from error
        yield Replayed(line, turns, fault, winner)
    if not number:
        raise PnpError(Message("record.empty", file=file))
