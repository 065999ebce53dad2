"""The game loop. Every game is played through it, whether by bots, by people or from a record."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from random import Random

from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._play.protocol import (
    CHANCE,
    Action,
    Bot,
    Event,
    IllegalAction,
    Notation,
    Plain,
    Playtest,
    Record,
    Seat,
    Setup,
    State,
)
from pnp._play.records import FORMAT


class Match:
    """A game in progress. It checks each action, makes chance's moves, and can undo actions."""

    def __init__(
        self,
        playtest: Playtest,
        setup: Setup,
        seed: int | str,
        chance_outcomes: Sequence[Action] = (),
        undoable: bool = True,
    ) -> None:
        """Starts a game. `chance_outcomes` fixes chance's first moves, such as a recorded deal.

        Only an `undoable` match keeps its earlier states.
        """
        self.playtest, self.setup = playtest, setup
        self.state = playtest.new_state(setup)
        self._seed, self._undoable = seed, undoable
        # An undo keeps the spins that were drawn, so nobody can spin again for a better result.
        self._chance_outcomes, self._outcomes_used = list(chance_outcomes), 0
        self._earlier: list[tuple[State, int]] = []
        if chance_outcomes and (objection := self.state.objection(chance_outcomes[0])):
            raise IllegalAction(objection)
        self._let_chance_play()

    @cached_property
    def notation(self) -> Notation:
        return self.playtest.notation(self.setup)

    @cached_property
    def _rng(self) -> Random:
        return Random(f"chance/{self._seed}")

    @property
    def states(self) -> list[State]:
        """Returns the state before each action that can be undone, and then the present state."""
        return [*(state for state, _ in self._earlier), self.state]

    def seat_to_act(self) -> Seat:
        """Returns the seat that decides next, or raises IllegalAction if the game is over."""
        if self.state.to_act is None:
            raise IllegalAction(Message("record.already-over"))
        return self.state.to_act

    def _let_chance_play(self) -> None:
        while self.state.to_act is CHANCE:
            if self._outcomes_used == len(self._chance_outcomes):
                self._chance_outcomes.append(self.state.draw(self._rng))
            self.state.apply(self._chance_outcomes[self._outcomes_used])
            self._outcomes_used += 1

    def apply(self, action: Action, chance_outcomes: Sequence[Action] = ()) -> Event:
        """Applies an action and returns its event, or raises IllegalAction and changes nothing.

        `chance_outcomes` fixes the moves of chance that follow, such as a recorded spin.
        """
        if self.state.to_act is None:
            raise IllegalAction(Message("record.already-over"))
        if action not in self.state.legal():
            raise IllegalAction(self.state.objection(action))
        if chance_outcomes:
            self._chance_outcomes[self._outcomes_used :] = chance_outcomes
        if self._undoable:
            self._earlier.append((self.state, self._outcomes_used))
        self.state = self.state.copy()
        self.state.apply(action)
        self._let_chance_play()
        return self.state.events[-1]

    def apply_plain(self, entry: object) -> Plain:
        """Applies an action written as in a record, and returns it with its answer."""
        return self.written(self.apply(self.notation.read(entry, self.seat_to_act())))

    def undo(self) -> None:
        if not self._earlier:
            raise PnpError(Message("match.nothing-to-undo"))
        self.state, self._outcomes_used = self._earlier.pop()

    def play(self, bots: Mapping[Seat, Bot], trusted: bool = False) -> None:
        """Lets bots play to the end. The actions of `trusted` bots are not checked or undoable."""
        for _ in self.playing(bots, trusted):
            pass

    def playing(self, bots: Mapping[Seat, Bot], trusted: bool = False) -> Iterator[None]:
        """Does the same as `play`, but yields before each action so that the caller can pause."""
        while (seat := self.state.to_act) is not None:
            yield
            state = self.state
            action = bots[seat].choose(state.view(seat))
            if not trusted:
                self.apply(action)
                continue
            state.apply(action)
            if state.to_act is CHANCE:
                self._let_chance_play()

    def written(self, event: Event) -> Plain:
        """Returns an event as a record holds it: the action and its answer."""
        return self.notation.write(event.action) | self.notation.answer(event)

    def record(self) -> Record:
        """Returns the record so far. In an unfinished game, the last turn is the current one."""
        state, notation = self.state, self.notation
        turns = [
            {"by": seat, "actions": [self.written(e) for e in events if notation.is_recorded(e)]}
            for seat, events in groupby(state.events, lambda event: event.turn)
            if seat is not None
        ]
        if state.turn is not None and (not turns or turns[-1]["by"] != state.turn):
            turns.append({"by": state.turn, "actions": []})
        return {
            "format": FORMAT,
            "players": self.setup.players,
            **notation.header(state),
            "winner": state.winner,
            **({} if state.to_act is None else {"unfinished": True}),
            "turns": turns,
        }
