"""Answers the requests that open records, let bots make one, and show one step by step."""

import io
import json
from base64 import b64decode
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, zip_longest

from pnp._app.play import lobby
from pnp._app.play.presenter import Presenter, public_seat
from pnp._app.play.session import replayed
from pnp._app.request import Json, Request, Work
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._games import GAMES
from pnp._games.display import Wording
from pnp._layouts.layout import Layout
from pnp._play.match import Match
from pnp._play.protocol import Event, Notation
from pnp._play.records import read_records

_MAX_RECORDS = 20  # No more records than this are read from one file.


@lru_cache(maxsize=2)
def _match(layout: Layout, record: str) -> Match:
    return replayed(layout, json.loads(record))


def _checked(request: Request, record: Json) -> Match:
    """Returns the match of a record, or refuses a record that does not fit the request's board."""
    try:
        return _match(request.layout(), json.dumps(record))
    except PnpError as error:
        name = record.get("layout")
        if isinstance(name, str) and name != request.layout().name:
            raise PnpError(Message("play.other-board", name=name[:80])) from error
        raise PnpError(Message("play.bad-record", why=error.message)) from error


def open_file(request: Request) -> Json:
    """Returns the first records of a file. The page sends only the start of a long file."""
    name, records = request.get("name", str), []
    try:
        raw: io.BufferedReader = io.BufferedReader(
            io.BytesIO(b64decode(request.get("content", str)))
        )
        for _, record in islice(read_records(raw, name), _MAX_RECORDS):
            records.append(record)
    except (PnpError, ValueError) as error:
        if not records or not request.get("isCut", bool, False):
            if isinstance(error, PnpError):
                raise PnpError(Message("play.no-record", file=name, why=error.message)) from error
            raise PnpError(Message("play.empty-record", file=name)) from error
    if not records:
        raise PnpError(Message("play.empty-record", file=name))
    _checked(request, records[0])
    return {"records": records}


def bots_game(request: Request) -> Work:
    """Lets bots play a whole game and returns its record. It can be stopped after each turn."""
    session = lobby.new_session(request)
    if session.people:
        raise PnpError(Message("play.bad-seats"))
    while session.match.state.to_act is not None:
        session.let_bot_play()
        yield None
    return {"record": {"layout": session.layout.name, **session.record()}}


def _stops(notation: Notation, events: Sequence[Event]) -> tuple[list[int], list[int]]:
    """Returns where the viewer can stop, as numbers of events: after each step and each turn."""
    steps, turns = [0], [0]
    for at, (event, following) in enumerate(zip_longest(events, events[1:]), 1):
        if following is None or following.turn != event.turn:
            turns.append(at)
        if turns[-1] == at or notation.is_recorded(following):
            steps.append(at)
    return steps, turns


def watch(request: Request) -> Json:
    """Returns a record's snapshot `at` so many events after the opening, with every secret shown.

    It has a frame to animate for each event after `since`.
    """
    match, game = _checked(request, request.get("record", dict)), request.layout().game
    events = [event for event in match.state.events if event.turn is not None]
    opening = len(match.state.events) - len(events)
    steps, turns = _stops(match.notation, events)
    at = max(0, min(request.get("at", int), len(events)))
    turn_began = max((each for each in turns if each < at), default=-opening)
    screen = GAMES[game].screen
    wording = Wording(request.words.of(request.layout()), request.get("printed", bool, False))
    seat = screen.HIDDEN_SEAT or public_seat(screen, match.setup)
    presenter = Presenter(screen, match, seat, wording, request.get("map", bool, False))
    since, whole_log = request.get("since", int, at), request.get("wholeLog", bool, False)
    snapshot = presenter.snapshot(opening + at, opening + turn_began, opening + since, whole_log)
    return snapshot | {
        "players": match.setup.players,
        "toAct": match.setup.seats.index(events[at - 1].by) if at else None,
        "at": at,
        "steps": steps,
        "turns": turns,
    }
