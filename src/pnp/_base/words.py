"""Turns an id and its arguments into text, in any language.

An entry names its arguments in braces:

    {name}           text, a number in the language's digits, or another message
    {n:,}            a number with its thousands marked
    {n:bat/bats}     a number and its noun, in each of the language's plural forms
    {cells}          a list with commas; {cells:and} and {cells:or} put that word before the last

A literal brace is doubled. The entry `language.plural` chooses among a noun's forms, and a noun
that never changes needs only one. `page/shell/words.js` fills in the page's entries the same way.
"""

import gettext
from collections.abc import Callable, Mapping
from copy import copy
from functools import cache
from pathlib import Path
from typing import ClassVar, Self, TypeVar

from pnp._base import catalogues
from pnp._base.themes import USUAL, themes_in

# The commands and the Python API speak only English. An entry in this section of an English
# catalogue is their wording of an id, for example one that names a flag. It is not translated.
COMMAND_SECTION = "command."

Text = TypeVar("Text", bound=str)


class Message(str):
    """An error, a warning or a hint. It keeps its id and arguments, so any language can say it.

    As a string it is the English that the commands print. Build one message out of others by
    passing them as arguments, since joining strings would lose the ids.
    """

    game_folder: ClassVar[Path | None] = None  # A game's subclass sets this.
    id: str
    arguments: Mapping[str, object]
    theme = ""

    def __new__(cls, id: str, /, **arguments: object) -> Self:
        message = super().__new__(cls, _command_words(cls.game_folder, "")(id, **arguments))
        message.id, message.arguments = id, arguments
        return message

    def __reduce__(self) -> tuple[object, ...]:
        """Lets a message be copied, and sent back from a worker process."""
        return str.__new__, (type(self), str(self)), vars(self)


def themed(message: Text, theme: str) -> Text:
    """Returns a message in the words of a layout's theme. Other text stays as it is."""
    if not theme or not isinstance(message, Message):
        return message
    text = _command_words(message.game_folder, theme)(message.id, **message.arguments)
    other = str.__new__(type(message), text)
    vars(other).update(vars(message), theme=theme)
    return other


class Words:
    """The shared catalogue of one language, and with `game_folder` a game's catalogue too.

    `theme` names one of that game's themes, whose entries then replace the others.
    """

    _before_noun = "\u00a0"  # This keeps a number and its noun on one line.
    own_title = ""  # This is the title that a layout gave, as `titled` sets it.

    def __init__(self, language: str, game_folder: Path | None = None, theme: str = "") -> None:
        self.language, self._theme_name = language, theme
        self.theme = themes_in(game_folder).get(theme, USUAL)
        self._arguments: dict[str, object] = {}
        self._entries = catalogues.combined(language, game_folder, self.theme.folder)
        self.rtl = self._text("language.direction") == "rtl"
        self._digits = str.maketrans("0123456789.,", self._text("language.digits"))

    def given(self, **arguments: object) -> Self:
        """Returns these words with arguments that every entry may use."""
        other = copy(self)
        other._arguments = self._arguments | arguments
        return other

    def titled(self, title: str) -> Self:
        """Returns these words with a layout's own title, if it has one, in place of the game's."""
        if not title:
            return self
        other, literal = copy(self), title.replace("{", "{{").replace("}", "}}")
        other._entries, other.own_title = {**self._entries, "game.title": literal}, title
        return other

    def knows(self, id: str) -> bool:
        return id in self._entries

    def __call__(self, id: str, /, **arguments: object) -> str:
        """Returns an entry with its arguments filled in."""
        return self._filled(self._text(id), arguments)

    def lines(self, id: str, /, **arguments: object) -> list[str]:
        """Returns an entry that is a list of texts."""
        return [self._filled(text, arguments) for text in self._entries[id]]

    def say(self, message: str) -> str:
        """Returns a message in this language. Other text, such as a user's own, stays as it is.

        So does a message that only the commands have words for.
        """
        if not isinstance(message, Message):
            return message
        words = _message_words(
            self.language, message.game_folder, self._theme_name or message.theme
        )
        return words(message.id, **message.arguments) if words.knows(message.id) else str(message)

    def number(self, value: float) -> str:
        """Returns a number in the language's digits. A fraction is rounded to ten of them."""
        return format(value, "d" if isinstance(value, int) else ".10g").translate(self._digits)

    def plural_form(self, count: float) -> int:
        """Returns which form of a noun goes with a count, from 0. A fraction takes the last."""
        if count % 1:
            return -1
        return _plural_rule(self._text("language.plural"))(abs(int(count)))

    def series(self, items: list[str]) -> str:
        """Returns the items with commas between them: "a, b, c"."""
        return self._text("language.comma").join(items)

    def listed(self, items: list[str], conjunction: str = "and") -> str:
        """Returns the items with "and" or "or" before the last: "a, b and c"."""
        *rest, last = items or [""]
        return self(f"language.{conjunction}", first=self.series(rest), last=last) if rest else last

    def _text(self, id: str) -> str:
        text = self._entries[id]
        assert isinstance(text, str), f"{id} is a list"
        return text

    def _filled(self, text: str, arguments: dict[str, object]) -> str:
        if "{" not in text and "}" not in text:
            return text
        every = self._arguments | arguments
        return text.format_map({name: _Argument(self, value) for name, value in every.items()})

    def _formatted(self, value: object, spec: str) -> str:
        """Writes one argument. `spec` is what follows the colon in its braces."""
        if isinstance(value, int | float):
            return self._counted(value, spec)
        if isinstance(value, list | tuple):
            items = [self._formatted(item, "") for item in value]
            return self.listed(items, spec) if spec else self.series(items)
        if isinstance(value, Message):
            return self.say(value)
        return self._embedded(format(value, spec))

    def _embedded(self, text: str) -> str:
        """Returns an argument that is plain text, ready to stand in a sentence."""
        return text

    def _counted(self, value: float, spec: str) -> str:
        grouped = spec.startswith(",")
        digits = f"{value:,}".translate(self._digits) if grouped else self.number(value)
        if not (nouns := spec.removeprefix(",")):
            return digits
        forms = nouns.split("/")
        noun = forms[min(self.plural_form(value), len(forms) - 1)]
        return f"{digits}{self._before_noun}{noun}".rstrip()


class _MessageWords(Words):
    """The words of messages, whose arguments are often file names, keys and cells."""

    def _embedded(self, text: str) -> str:
        # Unicode's isolates keep left-to-right text in one piece in a right-to-left sentence.
        return f"\u2068{text}\u2069" if self.rtl and text.isascii() else text


class _CommandWords(Words):
    """English as the commands print it."""

    _before_noun = " "

    def _text(self, id: str) -> str:
        return super()._text(COMMAND_SECTION + id if self.knows(COMMAND_SECTION + id) else id)

    def say(self, message: str) -> str:
        return str(themed(message, self._theme_name))


class _Argument:
    """Hands `str.format` over to the language's own way of writing a value."""

    def __init__(self, words: Words, value: object) -> None:
        self._words, self._value = words, value

    def __format__(self, spec: str) -> str:
        return self._words._formatted(self._value, spec)


@cache
def _message_words(language: str, game_folder: Path | None, theme: str) -> Words:
    return _MessageWords(language, game_folder, theme)


@cache
def _command_words(game_folder: Path | None, theme: str) -> Words:
    return _CommandWords(catalogues.ENGLISH, game_folder, theme)


@cache
def _plural_rule(formula: str) -> Callable[[int], int]:
    """Compiles a formula of gettext's Plural-Forms header, such as `n != 1`."""
    return gettext.c2py(formula)
