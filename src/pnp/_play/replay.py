"""Plays a record again, and checks it against the rules."""

import json
from collections.abc import Iterator
from typing import Any

from pnp._base.text import fold
from pnp._base.words import Message
from pnp._play.match import Match
from pnp._play.protocol import IllegalAction, Plain, Playtest, Record, Setup, State
from pnp._play.records import MalformedRecord, located, need, need_word


class Replay:
    """Plays one record. It raises IllegalAction or MalformedRecord at the first fault."""

    def __init__(
        self, playtest: Playtest, setup: Setup, record: Record, seed: int = 0, undoable: bool = True
    ) -> None:
        """Plays the opening. `seed` decides the spins if `match` is played on after the record."""
        self._record = record
        self._unfinished = record.get("unfinished") is True
        opening = playtest.notation(setup).read_opening(record)
        self.match = Match(playtest, setup, seed, opening.chance_outcomes, undoable)
        for action in opening.actions:
            self.match.apply(action)

    def turns(self) -> Iterator[list[State]]:
        """Plays each turn, and yields the state before it and after each of its actions."""
        turns = need(self._record, "turns", list)
        for number, turn in enumerate(turns, 1):
            with located("record.at-turn", n=number):
                states = self._play(turn, is_open=self._unfinished and number == len(turns))
            yield states
        self._check_ending()

    def _play(self, turn: Any, is_open: bool) -> list[State]:
        """Plays one turn. The last turn of an unfinished game `is_open`, and is not ended."""
        match = self.match
        states, seat = [match.state], match.state.turn
        if seat is None:
            if match.state.to_act is None:
                raise IllegalAction(Message("record.already-over"))
            raise IllegalAction(Message("record.not-begun"))
        entries = need(turn, "actions", list)
        if fold(str(turn.get("by"))) != str(seat):
            who = match.playtest.narrator(match.setup).who(seat)
            raise IllegalAction(Message("record.wrong-turn", who=who))
        for number, entry in enumerate(entries, 1):
            with located("record.at-action", n=number):
                if match.state.turn != seat:
                    raise IllegalAction(Message("record.turn-over"))
                self._apply(entry)
            states.append(match.state)
        if match.state.turn == seat and not is_open:
            self._end_turn()
            states.append(match.state)
        return states

    def _apply(self, entry: object) -> None:
        notation = self.match.notation
        action = notation.read(entry, self.match.seat_to_act())
        claimed = notation.read_answer(entry, action)
        answer = notation.answer(self.match.apply(action, notation.chance_outcomes(claimed)))
        if answer != claimed:
            raise IllegalAction(
                Message(
                    "record.wrong-answer", claimed=_as_written(claimed), actual=_as_written(answer)
                )
            )

    def _end_turn(self) -> None:
        """Ends a turn whose record leaves the end out, which is allowed if it was no choice."""
        notation = self.match.notation
        with located("record.at-end-of-turn"):
            if notation.is_recorded(self.match.apply(notation.end_turn)):
                raise IllegalAction(Message("record.end-left-out", action='{"do": "end"}'))

    def _check_ending(self) -> None:
        record, state, sides = self._record, self.match.state, self.match.playtest.sides
        if "winner" not in record:
            raise MalformedRecord(Message("record.missing-key", key="winner"))
        claimed = None if record["winner"] is None else need_word(record, "winner", sides)
        if state.to_act is not None and not self._unfinished:
            raise IllegalAction(Message("record.stops-early"))
        if claimed != state.winner:
            actual, written = self._winner_name(state.winner), self._winner_name(claimed)
            raise IllegalAction(Message("record.wrong-winner", actual=actual, claimed=written))
        self.match.notation.check_header(record, state)

    def _winner_name(self, side: str | None) -> Message:
        if side is None:
            return Message("record.nobody")
        return self.match.playtest.narrator(self.match.setup).side_name(side)


def _as_written(answer: Plain) -> str:
    """Returns an answer as it stands in a record's file, such as `"hit": true`."""
    return json.dumps(answer)[1:-1] or Message("record.no-answer")
