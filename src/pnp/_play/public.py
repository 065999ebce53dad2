"""Matches, views and bots as other programs see them: in plain dicts, lists and strings."""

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
    _seen: protocol.View

    @property
    def _notation(self) -> protocol.Notation:
        return self._playtest.notation(self._seen.setup)

    @property
    def seat(self) -> Seat:
        return self._seen.seat

    @property
    def legal(self) -> tuple[Plain, ...]:
        """The seat's actions now; empty unless it is to act."""
        return tuple(map(self._notation.write, self._seen.legal))

    @property
    def events(self) -> tuple[Plain, ...]:
        """What the seat has seen happen, in order."""
        return tuple(told(self._notation, event) for event in self._seen.events)

    @property
    def table(self) -> Plain:
        """The pieces as they stand."""
        return self._notation.table(self._seen)

    @property
    def board(self) -> Plain:
        """What does not change during the game."""
        return self._notation.board()

    def _all(self) -> tuple[object, ...]:
        return self.seat, self.table, self.events, self.board

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._all() == other._all()

    def __hash__(self) -> int:
        return hash((self.seat, len(self._seen.events)))

    def __repr__(self) -> str:
        return f"<pnp.View of seat {self.seat!r} after {len(self._seen.events)} events>"


def told(notation: protocol.Notation, event: protocol.Event) -> Plain:
    written = notation.write(event.action) | notation.answer(event) | notation.results(event)
    return {"by": event.by, **written}


class Match:
    """One game, played an action at a time. Get one from `play`."""

    def __init__(self, played: match.Match) -> None:
        self._match = played

    @property
    def seats(self) -> tuple[Seat, ...]:
        """As `by` in a record."""
        return tuple(self._match.setup.seats)

    @property
    def to_act(self) -> Seat | None:
        """The seat that decides next; None once the game is over or at the round limit."""
        return self._match.state.to_act

    @property
    def winner(self) -> str | None:
        """The side that has won, if one has."""
        return self._match.state.winner

    def view(self, seat: Seat) -> View:
        """What this seat may know."""
        if type(seat) not in (int, str) or seat not in self.seats:
            raise PnpError(Message("match.no-seat", seat=quoted(str(seat)), seats=repr(self.seats)))
        return View(self._match.playtest, self._match.state.view(seat))

    def apply(self, action: Plain) -> Plain:
        """Do an action for the seat to act, and return it with its answer.

        An illegal one raises a PnpError that says which rule forbids it, and changes nothing.
        """
        if not isinstance(action, Mapping):
            raise wrong_type("action", "a dict, as in view.legal", action)
        return self._match.apply_plain(action)

    def undo(self) -> None:
        """Take back one action. Repeating it gives the same spin."""
        self._match.undo()

    def record(self) -> Plain:
        """The game so far, secrets included, as `pnp replay` reads it."""
        return self._match.record()

    def __repr__(self) -> str:
        return f"<pnp.Match to_act={self.to_act!r} winner={self.winner!r}>"


class Bot(Protocol):
    """Anything with this method can play a seat."""

    def choose(self, view: View) -> Plain:
        """One of `view.legal`."""


BotMaker = Callable[[int], Bot]  # from a seed


def level_named(name: object) -> str:
    known = (*LEVELS, RANDOM)
    if not isinstance(name, str) or fold(name) not in known:
        hint = suggest(str(name), known)
        raise PnpError(Message("simulation.unknown-bot", name=quoted(str(name)), hint=hint))
    return fold(name)


class BuiltIn:
    """One of our bots. It starts afresh if a view does not follow on the last, as after an undo."""

    def __init__(self, level: str, seed: int | str | None) -> None:
        self._level = level_named(level)
        self._rng = Random(None if seed is None else f"bot/{seed}")
        self._playing: tuple[protocol.Bot, protocol.View] | None = None

    def choose(self, view: View) -> Plain:
        if not isinstance(view, View):
            raise wrong_type("view", "a View from Match.view", view)
        seen = view._seen
        if not seen.legal:
            raise PnpError(Message("match.not-to-act", seat=repr(seen.seat)))
        if self._playing and _follows(seen, self._playing[1]):
            bot = self._playing[0]
        else:
            bot = view._playtest.bot(self._level, seen.setup, seen.seat, self._rng)
        self._playing = bot, seen
        return view._notation.write(bot.choose(seen))


def _follows(view: protocol.View, last: protocol.View) -> bool:
    same_seat = view.setup is last.setup and view.seat == last.seat
    return same_seat and view.events[: len(last.events)] == last.events


class Guest:
    """Another program's bot, seated at a match."""

    def __init__(self, playtest: Playtest, bot: Bot) -> None:
        if not callable(getattr(bot, "choose", None)):
            raise PnpError(Message("match.not-a-bot", name=type(bot).__name__))
        self._playtest, self._bot = playtest, bot

    def choose(self, seen: protocol.View) -> Action:
        view = View(self._playtest, seen)
        return view._notation.read(self._bot.choose(view), seen.seat)
