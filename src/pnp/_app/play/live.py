"""A game in progress. Each request brings it sealed, and each answer takes it away so.

`holder` is the person who has claimed the device. An answer has only what that person's seat may
know, and only what everyone knows while somebody else is to act.
"""

import json

from pnp._app.play import instructions, lobby, sealing
from pnp._app.play.session import FORMAT, NOBODY, Person, Session
from pnp._app.play.telling import Teller, key, plain, tree
from pnp._app.request import Json, Request
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._games.showing import Question, Voice
from pnp._play.protocol import Seat

_MOST_KEPT = 4
_kept: dict[str, Session] = {}  # by their seals, which saves replaying a game for each request


class _Visit:
    def __init__(self, request: Request, session: Session | None = None) -> None:
        self._request = request
        self.session = session = session or self._unsealed()
        self.match = session.match
        self.voice = Voice(request.words.of(session.layout.game), session.printed)
        self.holder: Person = request.get("holder", int, NOBODY)
        self.since = self.now
        self._settle_holder()

    def _unsealed(self) -> Session:
        sealed, layout = self._request.get("sealed", str), self._request.layout()
        if (session := _kept.pop(sealed, None)) and session.layout == layout:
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
        return len(self.match.state.events)

    @property
    def is_secret(self) -> bool:
        """Whether one of several people keeps secrets."""
        return len(self.session.people) > 1 and bool(
            self.session.person(self.session.screen.HIDDEN_SEAT)
        )

    def _crosses_screen(self) -> bool:
        """Whether the device goes to the keeper or comes from it, as far as we can tell."""
        keeper = self.session.person(self.session.screen.HIDDEN_SEAT)
        return self.is_secret and (
            self.session.person_to_act == keeper or self.holder in (keeper, NOBODY)
        )

    def _settle_holder(self) -> None:
        person = self.session.person_to_act
        is_shared = len(self.session.people) == 1 or self._request.get("together", bool, False)
        if person and is_shared and not self._crosses_screen():
            self.holder = person
        elif person != self.holder == self.session.person(self.session.screen.HIDDEN_SEAT):
            self.holder = NOBODY  # the keeper has to say so again, whatever happens next

    def teller(self) -> Teller:
        session, mapped = self.session, self._request.get("map", bool, False)
        return Teller(session.screen, self.match, session.viewer(self.holder), self.voice, mapped)

    @property
    def may_act(self) -> bool:
        return self.holder == self.session.person_to_act != NOBODY

    def check_turn(self) -> None:
        if not self.may_act:
            raise PnpError(Message("play.not-your-turn"))

    def known_asker(self) -> Person:
        """Return who is using the device, or NOBODY if the page has to ask.

        People who sit together never claim the device. An undo that reaches into another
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

    def paying_seat(self, preferred: Seat | None) -> Seat:
        """Return the seat that an undo or a saved record is counted against."""
        asker = self.known_asker() or self._request.get("asker", int, NOBODY)
        if asker not in self.session.people:
            raise PnpError(Message("turn.who-asks"))
        return self.session.seat_of(asker, preferred)

    def question(self) -> Question:
        state = self.match.state
        return self.session.screen.question(state.view(self.match.seat_to_act()), self.voice)

    def last_seen(self) -> int:
        """Where the latest choice was made on the viewer's side of the keeper's screen."""
        keeper, viewer = self.session.screen.HIDDEN_SEAT, self.session.viewer(self.holder)
        mine = [
            at for at, seat in self.session.decisions() if (seat == keeper) == (viewer == keeper)
        ]
        return mine[-1] if mine else -1

    def sealed(self) -> str:
        _kept[sealed := sealing.seal(self.session.saved())] = self.session
        if len(_kept) > _MOST_KEPT:
            del _kept[next(iter(_kept))]
        return sealed

    def answer(self, **more: object) -> Json:
        self._settle_holder()
        session, to_act = self.session, self.match.state.to_act
        whole_log = self._request.get("wholeLog", bool, False)
        answer = self.teller().story(self.now, self.last_seen(), self.since, whole_log)
        if self.may_act:
            text, ways, legend, lessons = self.question()
            answer["question"] = {
                "text": text,
                "taps": tree(self.match, ways),
                "legend": plain(legend),
            }
            answer["lessons"] += plain(lessons)
        elif session.person_to_act:
            answer["handOver"] = {"isSecret": self._crosses_screen()}
        return answer | {
            "sealed": self.sealed(),
            "players": self.match.setup.players,
            "seats": session.players,
            "peeks": session.peeks,
            "printed": session.printed,
            "instructions": instructions.for_page(session, self.voice.words.language),
            "holder": self.holder,
            "knowsAsker": bool(self.known_asker()),
            "toAct": None if to_act is None else session.seats.index(to_act),
            "canUndo": session.undo_point(session.viewer(self.holder)) is not None,
            "record": self.record() if to_act is None else None,
            **more,
        }

    def record(self) -> Json:
        peeks = {"taken_back": self.session.peeks} if any(self.session.peeks) else {}
        return {"layout": self.session.layout.name, **peeks, **self.match.record()}


def start(request: Request) -> Json:
    return _Visit(request, lobby.sit_down(request)).answer()


def look(request: Request) -> Json:
    """With `catchUp`, after a hand-over, what happened meanwhile is seen to happen."""
    visit = _Visit(request)
    if request.get("catchUp", bool, False):
        visit.since = visit.last_seen() + 1
    return visit.answer()


def act(request: Request) -> Json:
    visit = _Visit(request)
    visit.check_turn()
    seat = visit.match.seat_to_act()
    visit.session.play(visit.match.notation.read(request.get("action", dict), seat))
    instructions.add_since(visit.session, visit.since)
    if visit.session.viewer(visit.holder) != seat == visit.session.screen.HIDDEN_SEAT:
        visit.since = visit.now  # the others will see it when they have the device
    return visit.answer()


def advance(request: Request) -> Json:
    visit = _Visit(request)
    visit.session.let_bot_play()
    instructions.add_since(visit.session, visit.since)
    return visit.answer()


def undo(request: Request) -> Json:
    visit = _Visit(request)
    session = visit.session
    if not (point := session.undo_point(session.viewer(visit.holder))):
        return visit.answer()
    at, seat = point
    payer = visit.paying_seat(preferred=seat)
    instructions.add_undo_to(session, at)
    return visit.answer(undone={"peeked": session.undo(at, payer)})


def done(request: Request) -> Json:
    """The players have followed every instruction on their printed board."""
    visit = _Visit(request)
    visit.session.instructions.clear()
    return visit.answer()


def hint(request: Request) -> Json:
    visit = _Visit(request)
    visit.check_turn()
    advice = visit.session.advice()
    taps = next(way.taps for way in visit.question().ways if way.action == advice)
    return visit.answer(hint=list(map(key, taps)))


def record(request: Request) -> Json:
    """In mid-game it gives the secrets away, so it counts against whoever asks for it."""
    visit = _Visit(request)
    if (seat := visit.match.state.to_act) is not None:
        visit.session.peeks[visit.session.seats.index(visit.paying_seat(preferred=seat))] += 1
    return visit.answer(download=visit.record())
