"""The app's words in one language. They are written like the printed ones."""

from functools import cache
from pathlib import Path
from typing import Any

from pnp._app.messages import reworded
from pnp._base.errors import PnpError
from pnp._games import GAMES
from pnp._layouts.problems import LayoutError, Problem
from pnp._press.words import Words, phrases_in

_APP = Path(__file__).parent
_GAME_FOLDERS = ("board", "screen")  # for Design, and for Play


def _folders(game: str) -> list[Path]:
    if game:
        return [GAMES[game].folder / each for each in _GAME_FOLDERS]
    return [_APP, _APP / "play", *sorted(_APP.glob("words_*"))]


class AppWords(Words):
    """The printed words and the app's; with a game, that game's too."""

    def __init__(self, language: str, game: str = "") -> None:
        super().__init__(language, GAMES[game].folder if game else None)
        self._phrases = self._phrases | phrases_in(language, *_folders(""), *_folders(game))

    def of(self, game: str) -> "AppWords":
        return _of(self.language, game)

    def knows(self, key: str) -> bool:
        return key in self._phrases

    def for_page(self) -> dict[str, Any]:
        """What the page looks up itself. A game's keys begin with its id."""
        found = {key: text for key, text in self._phrases.items() if key.startswith("language.")}
        for game in GAMES:
            found |= {
                f"{game}.{key}": text
                for key, text in phrases_in(self.language, *_folders(game)).items()
            }
        return found | phrases_in(self.language, *_folders(""))

    def listed(self, items: list[str]) -> str:
        *rest, last = items or [""]
        return self("app.and", first=self.series(rest), last=last) if rest else last

    def message(self, english: str) -> str:
        """A message from a floor that speaks only English."""
        return reworded(english, self)

    def sentence(self, text: str) -> str:
        return text[:1].upper() + text[1:] + ("" if text.endswith(("?", "؟", ".")) else ".")

    def refusal(self, error: PnpError) -> str:
        if not isinstance(error, LayoutError):
            return self.message(str(error))
        return " ".join(
            f"{self.on_line(p)} {self.sentence(self.message(p.hint))}" for p in error.problems[:3]
        )

    def on_line(self, problem: Problem) -> str:
        return self("problem.on-line", n=problem.line, message=self.message(problem.message))


_of = cache(AppWords)
