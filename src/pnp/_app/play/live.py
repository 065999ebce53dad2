"""A game in progress. Each request brings it sealed, and each answer takes it away so.

`holder` is the person who has claimed the device. An answer has only what that person's seat may
know, and only what everyone knows while somebody else is to act.
"""

import json

from pnp._app.play import instructions, lobby, sealing
from pnp._app.play.sitting import FORMAT, NOBODY, Person, Sitting
from pnp._app.play.telling import Teller, key, plain, tree
from pnp._app.request import Json, Request
from pnp._base.errors import PnpError
from pnp._games.showing import Question, Voice
from pnp._play.protocol import Seat

_MOST_KEPT = 4
_kept: dict[str, Sitting] = {}  # by their seals, which saves replaying a game for each request


class _Visit:
    def __init__(self, request: Request, sitting: Sitting | None = None) -> None:
        self._request = request
        self.sitting = sitting = sitting or self._unsealed()
        self.match = sitting.match
        self.voice = Voice(request.words.of(sitting.layout.game), sitting.printed)
        self.holder: Person = request.get("holder", int, NOBODY)
        self.since = self.now
        self._settle_holder()

    def _unsealed(self) -> Sitting:
        sealed, layout = self._request.get("sealed", str), self._request.layout()
        if (sitting := _kept.pop(sealed, None)) and sitting.layout == layout:
            return sitting
        if (text := sealing.unseal(sealed)) is None:
            raise PnpError(self._request.words("play.cannot-unseal"))
        saved = json.loads(text)
        if saved["format"] > FORMAT:
            raise PnpError(self._request.words("play.newer-game"))
        sitting = Sitting.restored(layout, saved)
        if saved["format"] == 1 and sitting.printed and sitting.match.state.events:
            instructions.add_check(sitting)
        return sitting

    @property
    def now(self) -> int:
        return len(self.match.state.events)

    @property
    def is_secret(self) -> bool:
        """Whether one of several people keeps secrets."""
        return len(self.sitting.people) > 1 and bool(
            self.sitting.person(self.sitting.screen.KEEPER)
        )

    def _crosses_screen(self) -> bool:
        """Whether the device goes to the keeper or comes from it, as far as we can tell."""
        keeper = self.sitting.person(self.sitting.screen.KEEPER)
        return self.is_secret and (
            self.sitting.person_to_act == keeper or self.holder in (keeper, NOBODY)
        )

    def _settle_holder(self) -> None:
        person = self.sitting.person_to_act
        is_shared = len(self.sitting.people) == 1 or self._request.get("together", bool, False)
        if person and is_shared and not self._crosses_screen():
            self.holder = person
        elif person != self.holder == self.sitting.person(self.sitting.screen.KEEPER):
            self.holder = NOBODY  # the keeper has to say so again, whatever happens next

    def teller(self) -> Teller:
        sitting, mapped = self.sitting, self._request.get("map", bool, False)
        return Teller(sitting.screen, self.match, sitting.viewer(self.holder), self.voice, mapped)

    @property
    def may_act(self) -> bool:
        return self.holder == self.sitting.person_to_act != NOBODY

    def check_turn(self) -> None:
        if not self.may_act:
            raise PnpError(self._request.words("play.not-your-turn"))

    def known_asker(self) -> Person:
        """Return who is using the device, or NOBODY if the page has to ask.

        People who sit together never claim the device. An undo that reaches into another
        person's turn may then come from either of them.
        """
        sitting = self.sitting
        if len(sitting.people) == 1:
            return min(sitting.people)
        if self._request.get("together", bool, False):
            point = sitting.undo_point(sitting.viewer(self.holder))
            if point and sitting.person(point[1]) != self.holder:
                return NOBODY
        return self.holder if self.holder in sitting.people else NOBODY

    def paying_seat(self, preferred: Seat | None) -> Seat:
        """Return the seat that an undo or a saved record is counted against."""
        asker = self.known_asker() or self._request.get("asker", int, NOBODY)
        if asker not in self.sitting.people:
            raise PnpError(self._request.words("turn.who-asks"))
        return self.sitting.seat_of(asker, preferred)

    def question(self) -> Question:
        state = self.match.state
        return self.sitting.screen.question(state.view(state.to_act), self.voice)

    def last_seen(self) -> int:
        """Where the latest choice was made on the viewer's side of the keeper's screen."""
        keeper, viewer = self.sitting.screen.KEEPER, self.sitting.viewer(self.holder)
        mine = [
            at for at, seat in self.sitting.decisions() if (seat == keeper) == (viewer == keeper)
        ]
        return mine[-1] if mine else -1

    def sealed(self) -> str:
        _kept[sealed := sealing.seal(self.sitting.saved())] = self.sitting
        if len(_kept) > _MOST_KEPT:
            del _kept[next(iter(_kept))]
        return sealed

    def answer(self, **more: object) -> Json:
        self._settle_holder()
        sitting, to_act = self.sitting, self.match.state.to_act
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
        elif sitting.person_to_act:
            answer["handOver"] = {"isSecret": self._crosses_screen()}
        return answer | {
            "sealed": self.sealed(),
            "players": self.match.setup.players,
            "seats": sitting.players,
            "peeks": sitting.peeks,
            "printed": sitting.printed,
            "instructions": instructions.for_page(sitting, self.voice.words.language),
            "holder": self.holder,
            "knowsAsker": bool(self.known_asker()),
            "toAct": None if to_act is None else sitting.seats.index(to_act),
            "canUndo": sitting.undo_point(sitting.viewer(self.holder)) is not None,
            "record": self.record() if to_act is None else None,
            **more,
        }

    def record(self) -> Json:
        peeks = {"taken_back": self.sitting.peeks} if any(self.sitting.peeks) else {}
        return {"layout": self.sitting.layout.name, **peeks, **self.match.record()}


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
    seat = visit.match.state.to_act
    visit.sitting.play(visit.match.notation.read(request.get("action", dict), seat))
    instructions.add_since(visit.sitting, visit.since)
    if visit.sitting.viewer(visit.holder) != seat == visit.sitting.screen.KEEPER:
        visit.since = visit.now  # the others will see it when they have the device
    return visit.answer()


def advance(request: Request) -> Json:
    visit = _Visit(request)
    visit.sitting.let_bot_play()
    instructions.add_since(visit.sitting, visit.since)
    return visit.answer()


def undo(request: Request) -> Json:
    visit = _Visit(request)
    sitting = visit.sitting
    if not (point := sitting.undo_point(sitting.viewer(visit.holder))):
        return visit.answer()
    at, seat = point
    payer = visit.paying_seat(preferred=seat)
    instructions.add_undo_to(sitting, at)
    return visit.answer(undone={"peeked": sitting.undo(at, payer)})


def done(request: Request) -> Json:
    """The players have followed every instruction on their printed board."""
    visit = _Visit(request)
    visit.sitting.instructions.clear()
    return visit.answer()


def hint(request: Request) -> Json:
    visit = _Visit(request)
    visit.check_turn()
    advice = visit.sitting.advice()
    taps = next(way.taps for way in visit.question().ways if way.action == advice)
    return visit.answer(hint=list(map(key, taps)))


def record(request: Request) -> Json:
    """In mid-game it gives the secrets away, so it counts against whoever asks for it."""
    visit = _Visit(request)
    if (seat := visit.match.state.to_act) is not None:
        visit.sitting.peeks[visit.sitting.seats.index(visit.paying_seat(preferred=seat))] += 1
    return visit.answer(download=visit.record())
