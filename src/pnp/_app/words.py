"""The app's words in one language. They are written like the printed ones."""

from functools import cache
from pathlib import Path
from typing import Any

from pnp._base.errors import PnpError
from pnp._games import GAMES
from pnp._layouts.problems import LayoutError
from pnp._press.words import Words, phrases

_APP = Path(__file__).parent
_GAME_FOLDERS = ("board", "screen")  # for Design, and for Play


@cache
def _own(language: str, game: str) -> dict[str, Any]:
    folders = (
        [GAMES[game].folder / each for each in _GAME_FOLDERS] if game else [_APP, _APP / "play"]
    )
    files = (folder / "text" / f"{language}.yaml" for folder in folders)
    return {key: text for file in files if file.exists() for key, text in phrases(file).items()}


class AppWords(Words):
    """The printed words and the app's; with a game, that game's too."""

    def __init__(self, language: str, game: str = "") -> None:
        super().__init__(language, GAMES[game].folder if game else None)
        self._phrases = self._phrases | _own(language, "") | _own(language, game)

    def of(self, game: str) -> "AppWords":
        return _of(self.language, game)

    def knows(self, key: str) -> bool:
        return key in self._phrases

    def for_page(self) -> dict[str, Any]:
        """What the page looks up itself. A game's keys begin with its id."""
        found = {key: text for key, text in self._phrases.items() if key.startswith("language.")}
        for game in GAMES:
            found |= {f"{game}.{key}": text for key, text in _own(self.language, game).items()}
        return found | _own(self.language, "")

    def listed(self, items: list[str]) -> str:
        *rest, last = items or [""]
        return self("app.and", first=self.series(rest), last=last) if rest else last

    def message(self, english: str) -> str:
        """A message from a floor that speaks only English."""
        return english

    def sentence(self, text: str) -> str:
        return text[:1].upper() + text[1:] + ("" if text.endswith(("?", "؟", ".")) else ".")

    def refusal(self, error: PnpError) -> str:
        if isinstance(error, LayoutError):
            return " ".join(f"{p.message}: {p.hint}." for p in error.problems[:3])
        return str(error)


_of = cache(AppWords)
