"""From a game's faults to problems, with waivers applied and places in the file."""

from dataclasses import replace
from typing import TYPE_CHECKING

from pnp._base.text import listed
from pnp._games import GAMES
from pnp._games.editing import Step
from pnp._layouts.grid import Grid
from pnp._layouts.layout import Layout
from pnp._layouts.problems import Fault, Place, Problem, capped

if TYPE_CHECKING:
    from pnp._base.words import Words


def problems(layout: Layout) -> list[Problem]:
    """Every broken layout rule. Playability is a separate, slower question."""
    checks = GAMES[layout.game].checks
    faults = list(checks.faults(layout))
    for rule in layout.waive:
        if not checks.RULES[rule]:
            message = f"the rule {rule} cannot be waived"
            faults.append(Fault(rule, (), message, "take it out of 'waive'", f"waive/{rule}", True))
    return capped([*layout.origin.notices, *(_problem(layout, fault) for fault in faults)])


def _problem(layout: Layout, fault: Fault) -> Problem:
    cells = tuple(layout.grid.names(fault.cells))
    waivable = GAMES[layout.game].checks.RULES[fault.rule]
    severity = "error" if fault.forbids(layout.waive if waivable else ()) else "warning"
    keys = (fault.key, fault.key.partition("/")[0], *cells[:1], "grid")
    place = next(
        (layout.origin.places[key] for key in keys if key in layout.origin.places), Place()
    )
    waived = severity == "warning" and not fault.advice
    hint = "the layout waives this rule, so nothing needs to change" if waived else fault.hint
    return Problem(fault.rule, severity, cells, *place, fault.message, hint)


def is_legal(found: list[Problem]) -> bool:
    return all(problem.severity != "error" for problem in found)


def in_words(step: Step, grid: Grid, words: "Words") -> str:
    names = grid.names(step.cells) or [""]
    return words(f"step.{step.what}", first=names[0], last=names[-1])


def with_fix(layout: Layout, found: list[Problem]) -> list[Problem]:
    """The problems, each error's hint naming a legal board nearby if there is one."""
    if is_legal(found) or not (fix := GAMES[layout.game].editing.suggestion(layout)):
        return found
    from pnp._base.words import Words

    words = Words("en", GAMES[layout.game].folder)
    cure = f"for a legal board, {listed(in_words(step, layout.grid, words) for step in fix.steps)}"
    return [replace(p, hint=f"{p.hint}; {cure}") if p.severity == "error" else p for p in found]


def unplayable(layout: Layout) -> Problem | None:
    from pnp._play.verdict import TRIES, missing_win

    if not (missing := missing_win(GAMES[layout.game].playtest, layout)):
        return None
    message = (
        f"with {missing.players} players the {missing.side} won none of {TRIES} games, "
        "played by the skilled bot against the random one"
    )
    hint = f"give the {missing.side} a chance: look at the house rules and what is on the board"
    return _problem(layout, Fault("unplayable", (), message, hint, "house-rules"))
