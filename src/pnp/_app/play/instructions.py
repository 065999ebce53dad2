"""What the players have to do on a printed board, so that it stays equal to the game.

The list is part of the saved game. It only grows, until the players say that they have done it
all. An undo adds to it too, since they may already have followed a part of it.
"""

from pnp._app.play.session import Session
from pnp._app.play.telling import Teller, onlooker, plain
from pnp._app.request import Json
from pnp._app.words import AppWords
from pnp._games.showing import Voice
from pnp._press.options import CHOICES, Options


def add_since(session: Session, since: int) -> None:
    """Add the instructions that carry out each event after the first `since`."""
    session.instructions += _instructions(session, since, is_undo=False)


def add_undo_to(session: Session, point: int) -> None:
    """Add the instructions that put the table back to where it was after `point` events."""
    session.instructions += reversed(_instructions(session, point, is_undo=True))


def add_check(session: Session) -> None:
    """Ask for a check of the whole table, when it is not known what the players have done."""
    texts = {lang: AppWords(lang)("turn.check-table") for lang in _languages()}
    session.instructions.append({"texts": texts, "isUndo": False})


def for_page(session: Session, language: str) -> list[Json]:
    """A game that was saved before a language was added has only the other languages' texts."""
    return [
        {key: value for key, value in each.items() if key != "texts"}
        | {"text": each["texts"].get(language) or each["texts"][Options.lang]}
        for each in session.instructions
    ]


def _languages() -> list[str]:
    return list(map(str, CHOICES["lang"]))


def _instructions(session: Session, since: int, is_undo: bool) -> list[Json]:
    """Each is worded in every language at once, since an undo removes the event behind it."""
    if not session.printed:
        return []
    screen, match = session.screen, session.match
    by_event: dict[int, Json] = {}
    for language in _languages():
        voice = Voice(AppWords(language).of(session.layout.game), printed=True)
        teller = Teller(screen, match, onlooker(screen, match.setup), voice, mapped=False)
        for at, deed in teller.deeds(since, len(match.state.events)):
            if text := deed.unchore if is_undo else deed.chore:
                blank = {"by": plain(deed.by._replace(name="")), "isUndo": is_undo, "texts": {}}
                by_event.setdefault(at, blank)["texts"][language] = text
    return list(by_event.values())
