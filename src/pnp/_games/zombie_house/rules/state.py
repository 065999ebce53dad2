"""Defines a game at one moment: the visible position, the hidden deal, and who is to act."""

from copy import copy
from random import Random
from typing import Self

from pnp._base.words import Message, themed
from pnp._games.zombie_house.rules import objections
from pnp._games.zombie_house.rules.actions import Action, Deal, Event, Seat, Sector, needs_spin
from pnp._games.zombie_house.rules.effects import Effects
from pnp._games.zombie_house.rules.position import Position, starting
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.view import View, legal_actions
from pnp._play.copying import changed
from pnp._play.history import History
from pnp._play.protocol import CHANCE

_WINNERS = {"escaped": "survivors", "all-eaten": "monsters", "lanterns-out": "monsters"}


class State:
    """Its values are replaced and never changed in place, so views and copies can share them."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.to_act: Seat | str | None = CHANCE
        self.deal = Deal((), {})
        self.position = Position(setup, {}, {}, frozenset(), {}, {}, lanterns=setup.house.lanterns)
        self.events: History[Event] = History([])
        self._spinning_for: Action | None = None

    @property
    def turn(self) -> Seat | None:
        return self.position.turn if self.deal.characters and not self.ending else None

    @property
    def ending(self) -> str:
        return self.position.ending

    @property
    def winner(self) -> str | None:
        return _WINNERS.get(self.ending)

    @property
    def escaped(self) -> list[Seat]:
        return self.position.aboard() if self.ending == "escaped" else []

    def copy(self) -> Self:
        return copy(self)

    def view(self, seat: Seat) -> View:
        return View(seat, self.position, self.events)

    def legal(self) -> list[Action]:
        return [] if self.to_act is CHANCE else legal_actions(self.position)

    def objection(self, action: Action | Deal) -> Message | None:
        if isinstance(action, Deal):
            fault = objections.check_deal(self.setup, action)
        else:
            fault = objections.check_action(self.position, action)
        return fault and themed(fault, self.setup.house.theme)

    def draw(self, rng: Random) -> Deal | Sector:
        setup = self.setup
        if self._spinning_for:
            return setup.spinner[int(rng.random() * len(setup.spinner))]
        cells = rng.sample(setup.card_cells, len(setup.deck))
        cards = dict(sorted(zip(cells, setup.deck, strict=True)))
        return Deal(tuple(rng.sample(setup.house.cast, setup.players)), cards)

    def apply(self, action: Action | Deal | Sector) -> None:
        if isinstance(action, Sector):
            assert self._spinning_for is not None
            self._carry_out(self._spinning_for, action.name)
        elif isinstance(action, Deal):
            self._set_up(action)
        elif needs_spin(action):
            self._spinning_for, self.to_act = action, CHANCE
        else:
            self._carry_out(action, "")

    def _set_up(self, deal: Deal) -> None:
        living = {
            seat: starting(self.setup, seat, name) for seat, name in enumerate(deal.characters, 1)
        }
        self.deal = deal
        self.position = changed(self.position, living=living, face_down=frozenset(deal.cards))
        self.to_act = self.position.actor

    def _carry_out(self, action: Action, sector: str) -> None:
        before, effects = self.position, Effects(self.position, self.deal.cards)
        effects.apply(action, sector)
        self.position = position = effects.position
        event = Event(before.turn, before.actor, action, sector, effects.results)
        self.events = self.events.plus(event)
        self._spinning_for, self.to_act = None, None if position.ending else position.actor
