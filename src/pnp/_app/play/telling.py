"""A match as one seat sees it, in the shapes that the page takes."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any

from pnp._app.request import Json
from pnp._games.protocol import ScreenPart
from pnp._games.showing import EventView, Tap, Voice, Way
from pnp._play.match import Match
from pnp._play.protocol import Seat, Setup, State

_LATEST = 60  # events in the log, unless the whole of it is asked for
_MARKED = 8  # the latest deeds, whose marks stay on the board


def plain(value: Any) -> Any:
    """Named tuples become objects, and leave out what they do not set."""
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return {key: plain(each) for key, each in value._asdict().items() if each not in (None, "")}
    return list(map(plain, value)) if isinstance(value, list | tuple) else value


def onlooker(screen: ScreenPart, setup: Setup) -> Seat:
    """A seat that knows only what everyone does."""
    return next(seat for seat in setup.seats if seat != screen.HIDDEN_SEAT)


class Teller:
    def __init__(
        self, screen: ScreenPart, match: Match, seat: Seat, voice: Voice, mapped: bool
    ) -> None:
        self._screen, self._states = screen, match.states
        self._seat, self._voice, self._mapped = seat, voice, mapped

    def deeds(self, since: int, until: int) -> Iterator[tuple[int, EventView]]:
        """Each that the seat saw, with the number of the state that it led to."""
        for at in range(since + 1, until + 1):
            before, after = (self._states[each].view(self._seat) for each in (at - 1, at))
            if len(after.events) > len(before.events):
                yield at, self._screen.event_view(before, after, self._voice)

    def scene(self, at: int) -> Json:
        state = self._states[at]
        scene: Json = plain(self._screen.scene(state.view(self._seat), self._voice))
        return scene | {"map": self._map(state) if self._mapped else []}

    def _map(self, state: State) -> list[tuple[int, float]]:
        odds = self._screen.whereabouts(state.view(onlooker(self._screen, state.setup)))
        return [(cell, round(share, 3)) for cell, share in odds.items()]

    def story(self, at: int, news_since: int, shown_since: int, whole_log: bool) -> Json:
        """The table at one state, what led to it, and a frame for each deed not yet shown.

        The page is never told a state's number: it would count the keeper's hidden actions.
        """
        known = [len(state.view(self._seat).events) for state in self._states[: at + 1]]
        first = 0 if whole_log else bisect_left(known, known[-1] - _LATEST)
        deeds = [(n, deed) for n, deed in self.deeds(first, at) if deed.text]
        news = [deed for n, deed in deeds if n > news_since]
        return {
            "scene": self.scene(at),
            "frames": [
                {"scene": self.scene(n), "deed": plain(deed)}
                for n, deed in deeds
                if n > shown_since
            ],
            "log": [_line(deed, n > news_since) for n, deed in deeds],
            "hasEarlierLog": first > 0,
            "marks": plain([mark for deed in news[-_MARKED:] for mark in deed.marks]),
            "lessons": plain([lesson for deed in news for lesson in deed.lessons]),
            "ending": self._ending(self._states[at]),
        }

    def _ending(self, state: State) -> Json | None:
        return plain(self._screen.ending(state, self._voice.words)) if state.ending else None


def _line(deed: EventView, is_news: bool) -> Json:
    told = {"by": plain(deed.by), "text": deed.text, "tone": deed.tone}
    return told | {"sector": deed.spin and deed.spin.sector, "isNews": is_news}


def key(tap: Tap) -> int | str:
    return tap.label if tap.cell is None else tap.cell


def tree(match: Match, ways: Sequence[Way]) -> list[Json]:
    """Each tap has either the taps that may follow it, or the action that it chooses."""
    roots: list[Json] = []
    for action, taps in ways:
        choices = roots
        for tap in taps:
            node = next((each for each in choices if each["key"] == key(tap)), None)
            if node is None:
                choices.append(node := plain(tap) | {"key": key(tap), "next": []})
            choices = node["next"]
        assert node is not None
        node.setdefault("action", match.notation.write(action))
    return roots
