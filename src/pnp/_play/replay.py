"""Playing a record again, against the rules."""

import json
from collections.abc import Iterator
from typing import Any

from pnp._base.text import fold
from pnp._play.match import Match
from pnp._play.protocol import IllegalAction, Playtest, Record, Setup, State
from pnp._play.records import MalformedRecord, located, need, need_word


class Replay:
    """Raises IllegalAction or MalformedRecord at the first fault."""

    def __init__(
        self, playtest: Playtest, setup: Setup, record: Record, seed: int = 0, undoable: bool = True
    ) -> None:
        """`seed` gives the spins, if `match` is played on after the record."""
        self._record = record
        self._unfinished = record.get("unfinished") is True
        opening = playtest.notation(setup).read_opening(record)
        self.match = Match(playtest, setup, seed, opening.chance_outcomes, undoable)
        for action in opening.actions:
            self.match.apply(action)

    def turns(self) -> Iterator[list[State]]:
        """For each turn, the state before it and after each of its actions."""
        turns = need(self._record, "turns", list)
        for number, turn in enumerate(turns, 1):
            with located(f"turn {number}"):
                states = self._play(turn, is_open=self._unfinished and number == len(turns))
            yield states
        self._check_ending()

    def _play(self, turn: Any, is_open: bool) -> list[State]:
        match = self.match
        states, seat = [match.state], match.state.turn
        if seat is None:
            over = match.state.to_act is None
            raise IllegalAction(f"the game {'is already over' if over else 'has not begun'}")
        entries = need(turn, "actions", list)
        if fold(str(turn.get("by"))) != str(seat):
            who = match.playtest.narrator(match.setup).who(seat)
            raise IllegalAction(f"it is the turn of {who}")
        for number, entry in enumerate(entries, 1):
            with located(f"action {number}"):
                if match.state.turn != seat:
                    raise IllegalAction("the turn is over before it")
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
            said, truth = (json.dumps(each)[1:-1] or "no answer" for each in (claimed, answer))
            raise IllegalAction(f"the record says {said}, but it should say {truth}")

    def _end_turn(self) -> None:
        notation = self.match.notation
        with located("the turn cannot end here"):
            if notation.is_recorded(self.match.apply(notation.end_turn)):
                raise IllegalAction('to end it so is a choice; record it as {"do": "end"}')

    def _check_ending(self) -> None:
        record, state, sides = self._record, self.match.state, self.match.playtest.sides
        if "winner" not in record:
            raise MalformedRecord("'winner' is missing; add it")
        claimed = None if record["winner"] is None else need_word(record, "winner", sides)
        if state.to_act is not None and not self._unfinished:
            raise IllegalAction("the record stops before the game is over")
        if claimed != state.winner:
            winner = state.winner or "nobody"
            raise IllegalAction(f"the winner is {winner}, not {claimed or 'nobody'}")
        self.match.notation.check_header(record, state)
