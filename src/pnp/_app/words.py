"""Holds the words of the app in one language, and the copy of them that the page looks up."""

from functools import cache

from pnp._base import catalogues
from pnp._base.errors import PnpError
from pnp._base.words import COMMAND_SECTION, Words
from pnp._games import GAMES
from pnp._layouts.problems import LayoutError, Problem

# Plural rules repeat every hundred from 100 on, so the page needs the forms of only these counts.
_PLURAL_COUNTS = range(200)


class AppWords(Words):
    """The shared words, and those of a game if its id is given."""

    def __init__(self, language: str, game: str = "") -> None:
        super().__init__(language, GAMES[game].folder if game else None)

    def of(self, game: str) -> "AppWords":
        """Returns the words of a game in the same language."""
        return _of(self.language, game)

    def for_page(self) -> dict[str, catalogues.Entry]:
        """Returns every entry by id. The ids of a game's entries begin with the game's own id."""
        folders = {"": catalogues.SHARED} | {f"{id}.": game.folder for id, game in GAMES.items()}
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
