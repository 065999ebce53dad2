"""Presents matches, views and bots to the Python API as plain dicts, lists and strings."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Protocol

from pnp._base.arguments import wrong_type
from pnp._base.errors import PnpError
from pnp._base.text import fold, quoted, suggest
from pnp._base.words import Message
from pnp._play import match, protocol
from pnp._play.protocol import LEVELS, RANDOM, Action, Plain, Playtest, Seat


@dataclass(frozen=True, eq=False, repr=False)
class View:
    """What one seat may know, at one moment. Get one from `Match.view`.

    Each attribute is a fresh copy. Two views are equal if the seat could not tell them apart.
    """

    _playtest: Playtest
    _view: protocol.View

    @property
    def _notation(self) -> protocol.Notation:
        return self._playtest.notation(self._view.setup)

    @property
    def seat(self) -> Seat:
        return self._view.seat

    @property
    def legal(self) -> tuple[Plain, ...]:
        """Returns the actions that the seat may take now. It is empty unless the seat is to act."""
        return tuple(map(self._notation.write, self._view.legal))

    @property
    def events(self) -> tuple[Plain, ...]:
        """Returns what the seat has seen happen, in order."""
        return tuple(_plain_event(self._notation, event) for event in self._view.events)

    @property
    def table(self) -> Plain:
        """Returns the pieces as they stand."""
        return self._notation.table(self._view)

    @property
    def board(self) -> Plain:
        """Returns what does not change during the game."""
        return self._notation.board()

    def _contents(self) -> tuple[object, ...]:
        return self.seat, self.table, self.events, self.board

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._contents() == other._contents()

    def __hash__(self) -> int:
        return hash((self.seat, len(self._view.events)))

    def __repr__(self) -> str:
        return f"<pnp.View of seat {self.seat!r} after {len(self._view.events)} events>"


def _plain_event(notation: protocol.Notation, event: protocol.Event) -> Plain:
    """Returns an event as `View.events` lists it."""
    written = notation.write(event.action) | notation.answer(event) | notation.results(event)
    return {"by": event.by, **written}


class Match:
    """One game, played an action at a time. Get one from `play`."""

    def __init__(self, played: match.Match) -> None:
        self._match = played

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Returns the seats, named as under `by` in a record."""
        return tuple(self._match.setup.seats)

    @property
    def to_act(self) -> Seat | None:
        """Returns the seat that decides next.

        It is None once the game is over or at the round limit.
        """
        return self._match.state.to_act

    @property
    def winner(self) -> str | None:
        """Returns the side that has won, if one has."""
        return self._match.state.winner

    def view(self, seat: Seat) -> View:
        """Returns what this seat may know."""
        if type(seat) not in (int, str) or seat not in self.seats:
            raise PnpError(Message("match.no-seat", seat=quoted(str(seat)), seats=repr(self.seats)))
        return View(self._match.playtest, self._match.state.view(seat))

    def apply(self, action: Plain) -> Plain:
        """Applies an action for the seat to act, and returns it with its answer.

        An illegal action raises a PnpError that says which rule forbids it, and changes nothing.
        """
        if not isinstance(action, Mapping):
            raise wrong_type("action", "a dict, as in view.legal", action)
        return self._match.apply_plain(action)

    def undo(self) -> None:
        """Takes back one action. Making the action again gives the same spin."""
        self._match.undo()

    def record(self) -> Plain:
        """Returns the game so far, secrets included, as `pnp replay` reads it."""
        return self._match.record()

    def __repr__(self) -> str:
        return f"<pnp.Match to_act={self.to_act!r} winner={self.winner!r}>"


class Bot(Protocol):
    """Anything with this method can play a seat."""

    def choose(self, view: View) -> Plain:
        """Returns one of `view.legal`."""


BotMaker = Callable[[int], Bot]  # It takes a seed.


def level_named(name: object) -> str:
    """Returns the level of a bot in its usual spelling, or raises a PnpError."""
    known = (*LEVELS, RANDOM)
    if not isinstance(name, str) or fold(name) not in known:
        hint = suggest(str(name), known)
        raise PnpError(Message("simulation.unknown-bot", name=quoted(str(name)), hint=hint))
    return fold(name)


class BuiltInBot:
    """One of pnp's own bots. It starts afresh if a view does not continue the last one."""

    def __init__(self, level: str, seed: int | str | None) -> None:
        self._level = level_named(level)
        self._rng = Random(None if seed is None else f"bot/{seed}")
        self._playing: tuple[protocol.Bot, protocol.View] | None = None

    def choose(self, view: View) -> Plain:
        if not isinstance(view, View):
            raise wrong_type("view", "a View from Match.view", view)
        game_view = view._view
        if not game_view.legal:
            raise PnpError(Message("match.not-to-act", seat=repr(game_view.seat)))
        if self._playing and _continues(game_view, self._playing[1]):
            bot = self._playing[0]
        else:
            bot = view._playtest.bot(self._level, game_view.setup, game_view.seat, self._rng)
        self._playing = bot, game_view
        return view._notation.write(bot.choose(game_view))


def _continues(view: protocol.View, last: protocol.View) -> bool:
    """Returns whether a view continues the last one. After an undo it does not."""
    same_seat = view.setup is last.setup and view.seat == last.seat
    return same_seat and view.events[: len(last.events)] == last.events


class ExternalBot:
    """Adapts a bot that was written against the Python API to the internal `Bot` protocol."""

    def __init__(self, playtest: Playtest, bot: Bot) -> None:
        if not callable(getattr(bot, "choose", None)):
            raise PnpError(Message("match.not-a-bot", name=type(bot).__name__))
        self._playtest, self._bot = playtest, bot

    def choose(self, game_view: protocol.View) -> Action:
        view = View(self._playtest, game_view)
        return view._notation.read(self._bot.choose(view), game_view.seat)
