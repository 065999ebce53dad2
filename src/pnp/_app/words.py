"""Holds the words of the app in one language, and the copy of them that the page looks up."""

from functools import cache

from pnp._base import catalogues
from pnp._base.errors import PnpError
from pnp._base.words import COMMAND_SECTION, Words
from pnp._games import GAMES
from pnp._layouts.layout import Layout
from pnp._layouts.problems import LayoutError, Problem

# Plural rules repeat every hundred from 100 on, so the page needs the forms of only these counts.
_PLURAL_COUNTS = range(200)


class AppWords(Words):
    """The shared words, and those of a game and of its theme if they are named."""

    def __init__(self, language: str, game: str = "", theme: str = "") -> None:
        super().__init__(language, GAMES[game].folder if game else None, theme)

    def of(self, layout: Layout | str) -> "AppWords":
        """Returns a layout's words in the same language, or the usual words for a game's id."""
        if isinstance(layout, str):
            return _of(self.language, layout)
        return _of(self.language, layout.game, layout.theme).titled(layout.title)

    def for_page(self) -> dict[str, catalogues.Entry]:
        """Returns every entry by id. A game's ids begin with `GAME.`, a theme's `GAME/THEME.`."""
        folders = {"": catalogues.SHARED}
        for game in GAMES.values():
            folders[f"{game.id}."] = game.folder
            for name, theme in game.themes.items():
                folders[f"{game.id}/{name}."] = theme.folder or game.folder
        entries = {
            prefix + id: entry
            for prefix, folder in folders.items()
            for id, entry in catalogues.read(folder, self.language).items()
            if not id.startswith(COMMAND_SECTION)
        }
        forms = "".join(str(self.plural_form(count)) for count in _PLURAL_COUNTS)
        return entries | {"language.plural-forms": forms}

    def sentence(self, text: str) -> str:
        """Returns the text with a capital letter at its start and a stop at its end."""
        return text[:1].upper() + text[1:] + ("" if text.endswith(("?", "؟", ".")) else ".")

    def refusal(self, error: PnpError) -> str:
        """Returns what the page shows for an error.

        It lists at most three of a layout's problems.
        """
        if not isinstance(error, LayoutError):
            return self.say(error.message)
        return " ".join(
            f"{self.on_line(p)} {self.sentence(self.say(p.hint))}" for p in error.problems[:3]
        )

    def on_line(self, problem: Problem) -> str:
        """Returns a problem's message as a sentence that begins with its line's number."""
        message = self.say(problem.message).removesuffix(".")
        return self("problem.on-line", n=problem.line, message=message)


_of = cache(AppWords)
