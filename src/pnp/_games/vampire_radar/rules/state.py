"""Defines a game at one moment, and how each action moves it on."""

from collections.abc import Mapping
from copy import copy
from functools import cache
from random import Random
from typing import NoReturn, Self

from pnp._base.words import Message
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import (
    END,
    VAMPIRE,
    Action,
    Attack,
    Event,
    Glide,
    Heal,
    Hunter,
    Move,
    Shoot,
    Start,
)
from pnp._games.vampire_radar.rules.objections import objection
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.transitions import (
    after_attack,
    after_heal,
    after_move,
    after_shot,
)
from pnp._games.vampire_radar.rules.view import Secret, View
from pnp._layouts.grid import Cell
from pnp._play.protocol import ROUND_LIMIT, Seat

_WINNERS = {"slain": "hunters", "no-pawns": "vampire", "no-bullets": "vampire"}
# These two events are all that the hunters learn of the vampire's start and of its moves.
HAS_STARTED, HAS_FINISHED = Event(VAMPIRE, Start(None)), Event(VAMPIRE, END)

# Equal secrets are one object, which keeps the bots' caches small and quick to search.
_secret = cache(Secret)


class State:
    """A game at one moment. Values are replaced, never changed, so views and copies share them.

    The events are plain tuples, because the round limit keeps a game under 600 actions.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.to_act: Seat | None = VAMPIRE
        self.round = 1
        self.activations = 0
        self.pawns: Mapping[Hunter, tuple[Cell, ...]] = setup.pawns
        self.hands: Mapping[Hunter, int] = setup.hands
        self.bullets, self.bats = setup.bullets, setup.bats
        self.life = setup.life
        self.ending = ""
        self.secret: Secret | None = None
        self._public_events: tuple[Event, ...] = ()
        # The vampire's own log runs up to its latest action, and covers `_logged` public events.
        self._log: tuple[Event, ...] = ()
        self._logged = 0

    @property
    def events(self) -> tuple[Event, ...]:
        return self._log + self._public_events[self._logged :]

    @property
    def turn(self) -> Seat | None:
        return self.to_act if self.secret else None

    @property
    def winner(self) -> str | None:
        return _WINNERS.get(self.ending)

    def copy(self) -> Self:
        return copy(self)

    def view(self, seat: Seat) -> View:
        knows_all = seat == VAMPIRE
        return View(
            self.setup,
            seat,
            self.to_act,
            self.round,
            self.activations,
            self.pawns,
            self.hands,
            self.bullets,
            self.bats,
            self.life,
            self.events if knows_all else self._public_events,
            self.secret if knows_all else None,
        )

    def legal(self) -> list[Action]:
        return [] if self.to_act is None else self.view(self.to_act).legal

    def objection(self, action: Action) -> Message | None:
        assert self.to_act is not None
        return objection(self.view(self.to_act), action)

    def draw(self, rng: Random) -> NoReturn:
        raise AssertionError("chance has no move in this game")

    def apply(self, action: Action) -> None:
        seat, secret = self.to_act, self.secret
        if secret is None:
            assert isinstance(action, Start)
            self._start(action)
        elif type(seat) is int:
            self._hunter_acts(seat, action, secret.cell)
        else:
            self._vampire_acts(action, *secret)

    def _start(self, start: Start) -> None:
        assert start.to is not None
        self.secret = _secret(start.to, facts.VAMPIRE_MOVES)
        self._public_events = (HAS_STARTED,)
        self._log, self._logged = (Event(VAMPIRE, start),), 1
        self._pass_turn(after=0)
        self._check_end()

    def _hunter_acts(self, hunter: Hunter, action: Action, vampire: Cell) -> None:
        if isinstance(action, Move):
            event = self._move(hunter, action, vampire)
        elif isinstance(action, Shoot):
            event = self._shoot(hunter, action, vampire)
        else:
            event, self.activations = Event(hunter, action), 1
        self._public_events += (event,)
        self.activations -= 1
        if not self.activations and not self.ending:
            self._pass_turn(after=hunter)

    def _move(self, hunter: Hunter, move: Move, vampire: Cell) -> Event:
        to, setup = move.to, self.setup
        pawns, hand = self.pawns[hunter], self.hands[hunter]
        pawns, new_hand, self.bullets = after_move(pawns, hand, self.bullets, move.origin, to)
        self.pawns = {**self.pawns, hunter: pawns}
        if new_hand != hand:
            self.hands = {**self.hands, hunter: new_hand}
        radar = setup.readings[to][vampire] if to in setup.readings else None
        return Event(hunter, move, radar)

    def _shoot(self, hunter: Hunter, shot: Shoot, vampire: Cell) -> Event:
        self.hands = {**self.hands, hunter: after_shot(self.hands[hunter])}
        if hit := vampire in self.setup.lines_of_fire[shot.origin][shot.side]:
            self.life -= 1
        self._check_end()
        return Event(hunter, shot, hit=hit)

    def _vampire_acts(self, action: Action, cell: Cell, moves_left: int) -> None:
        event = Event(VAMPIRE, action)
        self._log += (*self._public_events[self._logged :], event)
        if isinstance(action, Glide):
            if moves_left == 1:
                self._end_round(action.to)
            else:
                self.secret = _secret(action.to, moves_left - 1)
        elif isinstance(action, Attack):
            self.secret = _secret(action.to, moves_left)
            self._public_events += (event,)
            self._remove_pawn(action.hunter, action.to)
        elif isinstance(action, Heal):
            self.secret = _secret(action.to, moves_left)
            self._public_events += (event,)
            self.bats, self.life = after_heal(self.bats, self.life, self.setup.max_life, action.to)
        else:
            self._end_round(cell)
        self._logged = len(self._public_events)

    def _remove_pawn(self, hunter: Hunter, cell: Cell) -> None:
        pawns, hand = after_attack(self.pawns[hunter], self.hands[hunter], cell)
        self.pawns, self.hands = {**self.pawns, hunter: pawns}, {**self.hands, hunter: hand}
        if not pawns:
            self._check_end()

    def _end_round(self, hiding_place: Cell) -> None:
        self.secret = _secret(hiding_place, facts.VAMPIRE_MOVES)
        self._public_events += (HAS_FINISHED,)
        if self.round == facts.ROUND_LIMIT:
            self._end(ROUND_LIMIT)
        else:
            self.round += 1
            self._pass_turn(after=0)

    def _pass_turn(self, after: Hunter) -> None:
        """Gives the turn to the next hunter who has a pawn, or else to the vampire."""
        hunter = after + 1
        while hunter in self.pawns and not self.pawns[hunter]:
            hunter += 1
        if hunter in self.pawns:
            self.to_act, self.activations = hunter, facts.ACTIVATIONS
        else:
            self.to_act = VAMPIRE

    def _check_end(self) -> None:
        if not self.life:
            self._end("slain")
        elif not any(self.pawns.values()):
            self._end("no-pawns")
        elif not self.bullets and not any(self.hands.values()):
            self._end("no-bullets")

    def _end(self, ending: str) -> None:
        self.ending, self.to_act = ending, None
