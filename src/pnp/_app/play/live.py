"""Answers the requests of a game in progress.

Each request carries the sealed game, and each answer returns it sealed again. `holder` is the
person who has said that they hold the device. An answer contains only what that person's seat may
know. While somebody else is to act, it contains only what everyone knows.
"""

import json

from pnp._app.play import instructions, lobby, sealing
from pnp._app.play.presenter import Presenter, tap_key, tap_tree, to_json
from pnp._app.play.session import FORMAT, NOBODY, Person, Session
from pnp._app.request import Json, Request
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._games.display import Question, Wording
from pnp._jobs.handicapping import handicap_in_words
from pnp._play.protocol import Seat

_MAX_CACHED = 4
# Recent sessions are cached by their sealed text, so that a request need not replay its game.
_cached_sessions: dict[str, Session] = {}


class _Exchange:
    """One request about a game in progress, and the answer to it."""

    def __init__(self, request: Request, session: Session | None = None) -> None:
        self._request = request
        self.session = session = session or self._unsealed()
        self.match = session.match
        self.wording = Wording(request.words.of(session.layout), session.printed)
        self.holder: Person = request.get("holder", int, NOBODY)
        self.since = self.now
        self._update_holder()

    def _unsealed(self) -> Session:
        """Returns the request's session, from the cache or by replaying the sealed game."""
        sealed, layout = self._request.get("sealed", str), self._request.layout()
        if (session := _cached_sessions.pop(sealed, None)) and session.layout == layout:
            return session
        if (text := sealing.unseal(sealed)) is None:
            raise PnpError(Message("play.cannot-unseal"))
        saved = json.loads(text)
        if saved["format"] > FORMAT:
            raise PnpError(Message("play.newer-game"))
        session = Session.restored(layout, saved)
        if saved["format"] == 1 and session.printed and session.match.state.events:
            instructions.add_check(session)
        return session

    @property
    def now(self) -> int:
        """Returns the number of events so far."""
        return len(self.match.state.events)

    @property
    def is_secret(self) -> bool:
        """Returns whether several people play, and one of them has the hidden seat."""
        return len(self.session.people) > 1 and bool(
            self.session.person(self.session.screen.HIDDEN_SEAT)
        )

    def _is_secret_hand_over(self) -> bool:
        """Returns whether the device may be passing to or from the person in the hidden seat."""
        hidden_person = self.session.person(self.session.screen.HIDDEN_SEAT)
        return self.is_secret and (
            self.session.person_to_act == hidden_person or self.holder in (hidden_person, NOBODY)
        )

    def _update_holder(self) -> None:
        """Decides who holds the device. It passes on without asking if no secret is at risk."""
        person = self.session.person_to_act
        is_shared = len(self.session.people) == 1 or self._request.get("together", bool, False)
        if person and is_shared and not self._is_secret_hand_over():
            self.holder = person
        elif person != self.holder == self.session.person(self.session.screen.HIDDEN_SEAT):
            # The secrets stay hidden until that person takes the device again.
            self.holder = NOBODY

    def presenter(self) -> Presenter:
        session, with_odds = self.session, self._request.get("map", bool, False)
        return Presenter(
            session.screen, self.match, session.viewer(self.holder), self.wording, with_odds
        )

    @property
    def may_act(self) -> bool:
        return self.holder == self.session.person_to_act != NOBODY

    def check_turn(self) -> None:
        if not self.may_act:
            raise PnpError(Message("play.not-your-turn"))

    def known_asker(self) -> Person:
        """Returns who is using the device, or NOBODY if the page has to ask.

        People who sit together never say who holds the device. An undo that reaches into another
        person's turn may then come from either of them.
        """
        session = self.session
        if len(session.people) == 1:
            return min(session.people)
        if self._request.get("together", bool, False):
            point = session.undo_point(session.viewer(self.holder))
            if point and session.person(point[1]) != self.holder:
                return NOBODY
        return self.holder if self.holder in session.people else NOBODY

    def peeking_seat(self, preferred: Seat | None) -> Seat:
        """Returns the seat that an undo or a saved record is counted against."""
        asker = self.known_asker() or self._request.get("asker", int, NOBODY)
        if asker not in self.session.people:
            raise PnpError(Message("turn.who-asks"))
        return self.session.seat_of(asker, preferred)

    def question(self) -> Question:
        state = self.match.state
        return self.session.screen.question(state.view(self.match.seat_to_act()), self.wording)

    def last_seen(self) -> int:
        """Returns the index of the latest decision by a person on the viewer's side, or -1.

        The hidden seat is one side, and all the other seats are the other.
        """
        hidden_seat, viewer = self.session.screen.HIDDEN_SEAT, self.session.viewer(self.holder)
        mine = [
            at
            for at, seat in self.session.decisions()
            if (seat == hidden_seat) == (viewer == hidden_seat)
        ]
        return mine[-1] if mine else -1

    def sealed(self) -> str:
        """Returns the sealed game, and caches the session for the next request."""
        _cached_sessions[sealed := sealing.seal(self.session.saved())] = self.session
        if len(_cached_sessions) > _MAX_CACHED:
            del _cached_sessions[next(iter(_cached_sessions))]
        return sealed

    def answer(self, **more: object) -> Json:
        """Returns everything that the page shows now, together with `more`."""
        self._update_holder()
        session, to_act = self.session, self.match.state.to_act
        whole_log = self._request.get("wholeLog", bool, False)
        answer = self.presenter().snapshot(self.now, self.last_seen(), self.since, whole_log)
        if self.may_act:
            text, sequences, legend, tips, steps = self.question()
            answer["question"] = {
                "text": text,
                "taps": tap_tree(self.match, sequences),
                "legend": to_json(legend),
                "steps": steps,
            }
            answer["tips"] += to_json(tips)
        elif session.person_to_act:
            answer["handOver"] = {"isSecret": self._is_secret_hand_over()}
        return answer | {
            "sealed": self.sealed(),
            "players": self.match.setup.players,
            "seats": session.players,
            "peeks": session.peeks,
            "printed": session.printed,
            "handicap": handicap_in_words(session.layout, session.handicap, self.wording.words),
            "instructions": instructions.for_page(session, self.wording.words.language),
            "holder": self.holder,
            "knowsAsker": bool(self.known_asker()),
            "toAct": None if to_act is None else session.seats.index(to_act),
            "canUndo": session.undo_point(session.viewer(self.holder)) is not None,
            "record": self.record() if to_act is None else None,
            **more,
        }

    def record(self) -> Json:
        """Returns the game's record, which shows every secret."""
        peeks = {"taken_back": self.session.peeks} if any(self.session.peeks) else {}
        return {"layout": self.session.layout.name, **peeks, **self.session.record()}


def start(request: Request) -> Json:
    return _Exchange(request, lobby.new_session(request)).answer()


def look(request: Request) -> Json:
    """Returns the game as it stands.

    After a hand-over, `catchUp` asks for animation frames of what happened in the meantime.
    """
    exchange = _Exchange(request)
    if request.get("catchUp", bool, False):
        exchange.since = exchange.last_seen() + 1
    return exchange.answer()


def act(request: Request) -> Json:
    """Plays the action that the holder has chosen."""
    exchange = _Exchange(request)
    exchange.check_turn()
    seat = exchange.match.seat_to_act()
    exchange.session.play(exchange.match.notation.read(request.get("action", dict), seat))
    instructions.add_since(exchange.session, exchange.since)
    if exchange.session.viewer(exchange.holder) != seat == exchange.session.screen.HIDDEN_SEAT:
        exchange.since = exchange.now  # The others will see it when they have the device.
    return exchange.answer()


def advance(request: Request) -> Json:
    """Lets the bot that is to act play its turn."""
    exchange = _Exchange(request)
    exchange.session.let_bot_play()
    instructions.add_since(exchange.session, exchange.since)
    return exchange.answer()


def undo(request: Request) -> Json:
    """Takes back the latest decision, if there is one."""
    exchange = _Exchange(request)
    session = exchange.session
    if not (point := session.undo_point(session.viewer(exchange.holder))):
        return exchange.answer()
    at, seat = point
    peeker = exchange.peeking_seat(preferred=seat)
    instructions.add_undo_to(session, at)
    return exchange.answer(undone={"peeked": session.undo(at, peeker)})


def done(request: Request) -> Json:
    """Clears the instructions, which the players have now followed on their printed board."""
    exchange = _Exchange(request)
    exchange.session.instructions.clear()
    return exchange.answer()


def hint(request: Request) -> Json:
    """Adds to the answer the taps that choose the action that the best bot would play."""
    exchange = _Exchange(request)
    exchange.check_turn()
    advice = exchange.session.advice()
    taps = next(taps for action, taps in exchange.question().sequences if action == advice)
    return exchange.answer(hint=list(map(tap_key, taps)))


def record(request: Request) -> Json:
    """Adds the game's record to the answer.

    The record of an unfinished game gives its secrets away, so it is counted against whoever asks.
    """
    exchange = _Exchange(request)
    if (seat := exchange.match.state.to_act) is not None:
        peeker = exchange.peeking_seat(preferred=seat)
        exchange.session.peeks[exchange.session.seats.index(peeker)] += 1
    return exchange.answer(download=exchange.record())
