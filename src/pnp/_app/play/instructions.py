"""Writes the instructions that tell players at a printed board how to keep it equal to the game.

The list is part of the saved game. It only grows, until the players say that they have done it all.
An undo adds to it too, since they may already have followed a part of it.
"""

from pnp._app.play.presenter import Presenter, public_seat, to_json
from pnp._app.play.session import Session
from pnp._app.request import Json
from pnp._app.words import AppWords
from pnp._games.display import Wording
from pnp._press.options import CHOICES, Options


def add_since(session: Session, since: int) -> None:
    """Adds the instructions that carry out each event after the first `since` events."""
    session.instructions += _instructions(session, since, is_undo=False)


def add_undo_to(session: Session, point: int) -> None:
    """Adds the instructions that put the pieces back where they were after `point` events."""
    session.instructions += reversed(_instructions(session, point, is_undo=True))


def add_check(session: Session) -> None:
    """Asks the players to check every piece, for when it is not known what they have done."""
    texts = {lang: AppWords(lang)("turn.check-pieces") for lang in _languages()}
    session.instructions.append({"texts": texts, "isUndo": False})


def for_page(session: Session, language: str) -> list[Json]:
    """Returns the session's instructions in one language.

    A game that was saved before that language was added gets them in the default language.
    """
    return [
        {key: value for key, value in each.items() if key != "texts"}
        | {"text": each["texts"].get(language) or each["texts"][Options.lang]}
        for each in session.instructions
    ]


def _languages() -> list[str]:
    return list(map(str, CHOICES["lang"]))


def _instructions(session: Session, since: int, is_undo: bool) -> list[Json]:
    """Returns an instruction for each event after the first `since` events that needs one.

    Each is written in every language at once, because an undo removes the event that it came from.
    """
    if not session.printed:
        return []
    screen, match = session.screen, session.match
    by_event: dict[int, Json] = {}
    for language in _languages():
        wording = Wording(AppWords(language).of(session.layout), printed=True)
        presenter = Presenter(
            screen, match, public_seat(screen, match.setup), wording, with_odds=False
        )
        for at, event in presenter.event_views(since, len(match.state.events)):
            if text := event.undo_instruction if is_undo else event.instruction:
                blank = {"by": to_json(event.by._replace(name="")), "isUndo": is_undo, "texts": {}}
                by_event.setdefault(at, blank)["texts"][language] = text
    return list(by_event.values())
