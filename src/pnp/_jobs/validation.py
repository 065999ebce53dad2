"""Checks a layout against its game's rules, and then checks that it is playable."""

from typing import NamedTuple

from pnp._games import checking
from pnp._jobs.results import Validation
from pnp._layouts.layout import Layout
from pnp._layouts.problems import LayoutError, Problem


class Checked(NamedTuple):
    """A layout file with the problems that were found in it."""

    file: str
    text: str
    layout: Layout | None  # It is None if the file cannot be read.
    problems: list[Problem]
    playable: bool | None = None

    @property
    def status(self) -> int:
        """Returns the exit status: 0 for a legal layout, 1 for an illegal one, 2 if unreadable."""
        return 2 if self.layout is None else 0 if checking.is_legal(self.problems) else 1

    def result(self) -> Validation:
        return Validation(
            file=self.file,
            ok=not self.status,
            playable=self.playable,
            problems=tuple(self.problems),
        )

    def readable(self) -> Layout:
        """Returns the layout, or raises LayoutError if it could not be read."""
        if self.layout is None:
            raise LayoutError(self.file, self.problems, self.text)
        return self.layout

    def legal(self) -> Layout:
        """Returns the layout, or raises LayoutError if it could not be read or breaks a rule."""
        if self.status:
            raise LayoutError(self.file, self.problems, self.text, self.layout)
        return self.readable()


def check(layout: Layout, play: bool) -> Checked:
    """Checks a layout. With `play`, bots also check that a legal layout can be won."""
    problems = checking.with_fix(layout, checking.problems(layout))
    checked = Checked(layout.origin.file, layout.origin.text, layout, problems)
    return playtested(checked) if play else checked


def playtested(checked: Checked) -> Checked:
    """Adds the bots' verdict on a legal layout. Any other layout is returned as it is."""
    if checked.status:
        return checked
    if unplayable := checking.unplayable(checked.readable()):
        return checked._replace(problems=[*checked.problems, unplayable], playable=False)
    return checked._replace(playable=True)
