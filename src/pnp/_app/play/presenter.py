"""Turns a match, as one seat sees it, into the JSON that the page draws."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any

from pnp._app.request import Json
from pnp._games.display import EventView, Tap, TapSequence, Wording
from pnp._games.protocol import ScreenPart
from pnp._play.match import Match
from pnp._play.protocol import Seat, Setup, State

_LOG_LENGTH = 60  # The log has this many events, unless the page asks for all of them.
_MARKED_EVENTS = 8  # The marks of this many recent events stay on the board.


def to_json(value: Any) -> Any:
    """Returns a value as JSON data. A named tuple becomes an object without its empty fields."""
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return {
            key: to_json(each) for key, each in value._asdict().items() if each not in (None, "")
        }
    return list(map(to_json, value)) if isinstance(value, list | tuple) else value


def public_seat(screen: ScreenPart, setup: Setup) -> Seat:
    """Returns a seat that knows only what everyone knows."""
    return next(seat for seat in setup.seats if seat != screen.HIDDEN_SEAT)


class Presenter:
    """Describes a match to one seat. `with_odds` adds where the hidden seat may be."""

    def __init__(
        self, screen: ScreenPart, match: Match, seat: Seat, wording: Wording, with_odds: bool
    ) -> None:
        self._screen, self._states = screen, match.states
        self._seat, self._wording, self._with_odds = seat, wording, with_odds

    def event_views(self, since: int, until: int) -> Iterator[tuple[int, EventView]]:
        """Yields each event that the seat saw, with the index of the state that it led to."""
        for at in range(since + 1, until + 1):
            before, after = (self._states[each].view(self._seat) for each in (at - 1, at))
            if len(after.events) > len(before.events):
                yield at, self._screen.event_view(before, after, self._wording)

    def scene(self, at: int) -> Json:
        """Returns the pieces and the players' panels in the state with this index."""
        state = self._states[at]
        scene: Json = to_json(self._screen.scene(state.view(self._seat), self._wording))
        return scene | {"map": self._odds(state) if self._with_odds else []}

    def _odds(self, state: State) -> list[tuple[int, float]]:
        """Returns each cell where the hidden seat may be, with its probability."""
        odds = self._screen.hidden_seat_odds(state.view(public_seat(self._screen, state.setup)))
        return [(cell, round(share, 3)) for cell, share in odds.items()]

    def snapshot(self, at: int, news_since: int, shown_since: int, whole_log: bool) -> Json:
        """Returns the scene at the state `at`, the log up to it, and frames to animate.

        Events after `news_since` are marked as news, and those after `shown_since` get a frame. The
        page is never told a state's index, because that would count the hidden seat's actions.
        """
        known = [len(state.view(self._seat).events) for state in self._states[: at + 1]]
        first = 0 if whole_log else bisect_left(known, known[-1] - _LOG_LENGTH)
        logged = [(n, event) for n, event in self.event_views(first, at) if event.text]
        news = [event for n, event in logged if n > news_since]
        return {
            "scene": self.scene(at),
            "frames": [
                {"scene": self.scene(n), "event": to_json(event)}
                for n, event in logged
                if n > shown_since
            ],
            "log": [_log_line(event, n > news_since) for n, event in logged],
            "hasEarlierLog": first > 0,
            "marks": to_json([mark for event in news[-_MARKED_EVENTS:] for mark in event.marks]),
            "tips": to_json([tip for event in news for tip in event.tips]),
            "ending": self._ending(self._states[at]),
        }

    def _ending(self, state: State) -> Json | None:
        return to_json(self._screen.ending(state, self._wording.words)) if state.ending else None


def _log_line(event: EventView, is_news: bool) -> Json:
    line = {"by": to_json(event.by), "text": event.text, "tone": event.tone}
    return line | {"sector": event.spin and event.spin.sector, "isNews": is_news}


def tap_key(tap: Tap) -> int | str:
    """Returns the key that distinguishes a tap from the others that are offered with it."""
    return tap.label if tap.cell is None else tap.cell


def tap_tree(match: Match, sequences: Sequence[TapSequence]) -> list[Json]:
    """Merges tap sequences into a prefix tree.

    Each node has either the taps that may follow it, or the action that it chooses.
    """
    roots: list[Json] = []
    for action, taps in sequences:
        choices = roots
        for tap in taps:
            node = next((each for each in choices if each["key"] == tap_key(tap)), None)
            if node is None:
                choices.append(node := to_json(tap) | {"key": tap_key(tap), "next": []})
            choices = node["next"]
        assert node is not None
        node.setdefault("action", match.notation.write(action))
    return roots
