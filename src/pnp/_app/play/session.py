"""Runs a match with people and bots in its seats. It decides who sees what, and what undo does."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Self

from pnp._app.play.presenter import public_seat
from pnp._app.request import Json
from pnp._games import GAMES
from pnp._games.handicaps import Handicap
from pnp._games.protocol import ScreenPart
from pnp._jobs.handicapping import handicap_of
from pnp._jobs.replaying import recorded_setup
from pnp._layouts.layout import Layout
from pnp._play.match import Match
from pnp._play.protocol import CHANCE, LEVELS, Action, Record, Seat, State
from pnp._play.replay import Replay

Person = int  # People are numbered from 1.
NOBODY = 0
Player = Person | str  # A string is a bot's level.

FORMAT = 2  # Format 1 had no `instructions`.


def replayed(layout: Layout, record: Record) -> Match:
    """Returns the match that results from playing a record to its end."""
    replay = Replay(GAMES[layout.game].playtest, recorded_setup(layout, record), record)
    for _ in replay.turns():
        pass
    return replay.match


@dataclass
class Session:
    layout: Layout
    match: Match
    seed: str
    players: Sequence[Player]  # Each seat has one occupant.
    printed: bool  # The people play on a printed board.
    peeks: list[int]  # Each seat has looked ahead this often, by an undo or a saved record.
    given: int = 0  # This many events came from a record, and undo must not reach them.
    # The players have yet to follow these instructions.
    instructions: list[Json] = field(default_factory=list)
    handicap: Handicap = field(default_factory=dict)

    def record(self) -> Record:
        return ({"handicap": self.handicap} if self.handicap else {}) | self.match.record()

    def saved(self) -> str:
        """Returns the session as JSON. Users' games are stored so, and the keys must not change."""
        names = ("seed", "players", "printed", "peeks", "given", "instructions")
        own = {name: getattr(self, name) for name in names}
        return json.dumps({"format": FORMAT, "record": self.record(), **own})

    @classmethod
    def restored(cls, layout: Layout, saved: Json) -> Self:
        """Returns the session that `saved` describes."""
        own = {name: value for name, value in saved.items() if name not in ("format", "record")}
        record = saved["record"]
        return cls(layout, replayed(layout, record), handicap=handicap_of(record), **own)

    @property
    def screen(self) -> ScreenPart:
        return GAMES[self.layout.game].screen

    @property
    def seats(self) -> Sequence[Seat]:
        return self.match.setup.seats

    def person(self, seat: Seat | None) -> Person:
        """Returns the person in a seat, or NOBODY if a bot has it."""
        player = NOBODY if seat is None else self.players[self.seats.index(seat)]
        return player if isinstance(player, int) else NOBODY

    @property
    def person_to_act(self) -> Person:
        return self.person(self.match.state.to_act)

    @property
    def people(self) -> set[Person]:
        return set(map(self.person, self.seats)) - {NOBODY}

    def seat_of(self, person: Person, preferred: Seat | None) -> Seat:
        """Returns the preferred seat if the person has it, or else the person's first seat."""
        own = [seat for seat in self.seats if self.person(seat) == person]
        return preferred if preferred is not None and preferred in own else own[0]

    def viewer(self, holder: Person) -> Seat:
        """Returns the seat whose view is shown while this person holds the device."""
        to_act, hidden_seat = self.match.state.to_act, self.screen.HIDDEN_SEAT
        if hidden_seat and (
            to_act is None or list(filter(self.person, self.seats)) == [hidden_seat]
        ):
            return hidden_seat
        if to_act is not None and holder and holder == self.person_to_act:
            return to_act
        return public_seat(self.screen, self.match.setup)

    def decisions(self) -> list[tuple[int, Seat]]:
        """Returns the index in `match.states` and the seat of each choice that a person made."""
        end = self.match.notation.end_turn
        return [
            (at, before.to_act)
            for at, before in enumerate(self.match.states[:-1])
            if at >= self.given
            and before.to_act is not None
            and self.person(before.to_act)
            and not (self.match.state.events[at].action == end and self._has_no_choice(before))
        ]

    def _has_no_choice(self, state: State) -> bool:
        return state.legal() == [self.match.notation.end_turn]

    def play(self, action: Action) -> None:
        """Plays an action, and then ends each person's turn in which nothing else can be done."""
        self.match.apply(action, self._chance_outcomes(action))
        while self.person_to_act and self._has_no_choice(self.match.state):
            self.match.apply(self.match.notation.end_turn)

    def _chance_outcomes(self, action: Action) -> list[Action]:
        """Returns the spin that follows an action, if one does.

        A spin depends only on the seed and on how many spins went before, so no undo or reload can
        change it.
        """
        state, notation = self.match.state.copy(), self.match.notation
        if action not in state.legal():
            return []
        state.apply(action)
        if state.to_act is not CHANCE:
            return []
        spins = sum(bool(notation.answer(event)) for event in state.events)
        return [state.draw(Random(f"{self.seed}/spin/{spins}"))]

    def let_bot_play(self) -> None:
        """Lets a bot play until another seat is to act.

        Its random numbers are seeded by the moment in the game, so it plays the same after an undo.
        """
        match, seat = self.match, self.match.state.to_act
        if seat is None or self.person(seat):
            return
        rng = Random(f"{self.seed}/{seat}/{len(match.state.events)}")
        bot = match.playtest.bot(str(self.players[self.seats.index(seat)]), match.setup, seat, rng)
        while match.state.to_act == seat:
            self.play(bot.choose(match.state.view(seat)))

    def advice(self) -> Action:
        """Returns what the best bot would do in the seat to act, knowing only that seat's view."""
        state = self.match.state
        view = state.view(self.match.seat_to_act())
        rng = Random(f"hint/{len(view.events)}")
        return self.match.playtest.bot(LEVELS[-1], view.setup, view.seat, rng).choose(view)

    def undo_point(self, viewer: Seat) -> tuple[int, Seat] | None:
        """Returns the decision that undo goes back to, as in `decisions`, or None.

        Other viewers must not be able to count the hidden seat's actions. So their undo skips that
        seat's turn while it lasts, and takes it back whole once it is over.
        """
        decisions, states, hidden_seat = (
            self.decisions(),
            self.match.states,
            self.screen.HIDDEN_SEAT,
        )

        def hidden_turn_start(at: int) -> int:
            while at > self.given and states[at - 1].to_act == hidden_seat:
                at -= 1
            return at

        if viewer != hidden_seat and states[-1].to_act == hidden_seat:
            began = hidden_turn_start(len(states) - 1)
            decisions = [(at, seat) for at, seat in decisions if at < began]
        if not decisions:
            return None
        at, seat = decisions[-1]
        return (hidden_turn_start(at) if seat == hidden_seat != viewer else at), seat

    def undo(self, at: int, seat: Seat) -> bool:
        """Goes back to a decision at the request of a seat, and returns whether that is a peek.

        It is counted as a peek if the seat has seen a result, or what another seat did.
        """
        notation, state = self.match.notation, self.match.state
        seen = state.view(seat).events[len(self.match.states[at].view(seat).events) :]
        peeked = any(notation.answer(e) or notation.results(e) or e.by != seat for e in seen)
        self.peeks[self.seats.index(seat)] += peeked
        for _ in state.events[at:]:
            self.match.undo()
        return peeked
