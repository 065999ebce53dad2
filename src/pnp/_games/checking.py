"""Turns a game's faults into problems, by applying waivers and finding places in the file."""

from dataclasses import replace

from pnp._base.words import Message, Words, themed
from pnp._games import GAMES
from pnp._games.editing import FixStep
from pnp._games.wording import words_for
from pnp._layouts.grid import Grid
from pnp._layouts.layout import Layout
from pnp._layouts.problems import Fault, Place, Problem, capped


def problems(layout: Layout) -> list[Problem]:
    """Returns the warnings of reading and every broken rule. It does not test playability."""
    faults = [*GAMES[layout.game].checks.faults(layout), *waiver_faults(layout)]
    return capped([*layout.origin.notices, *(_problem(layout, fault) for fault in faults)])


def waiver_faults(layout: Layout) -> list[Fault]:
    """Returns a fault for each rule that the layout waives although it cannot be waived."""
    return [
        Fault(
            rule,
            (),
            Message("problem.waived", rule=rule),
            Message("hint.waived"),
            f"waive/{rule}",
            firm=True,
        )
        for rule in layout.waive
        if not GAMES[layout.game].checks.RULES[rule]
    ]


def _problem(layout: Layout, fault: Fault) -> Problem:
    cells = tuple(layout.grid.names(fault.cells))
    waivable = GAMES[layout.game].checks.RULES[fault.rule]
    severity = "error" if fault.forbids(layout.waive if waivable else ()) else "warning"
    keys = (fault.key, fault.key.partition("/")[0], *cells[:1], "grid")
    place = next(
        (layout.origin.places[key] for key in keys if key in layout.origin.places), Place()
    )
    waived = severity == "warning" and not fault.advice
    hint = Message("hint.rule-is-waived") if waived else fault.hint
    message, hint = themed(fault.message, layout.theme), themed(hint, layout.theme)
    return Problem(fault.rule, severity, cells, *place, message, hint)


def is_legal(found: list[Problem]) -> bool:
    return all(problem.severity != "error" for problem in found)


def in_words(step: FixStep, grid: Grid, words: Words) -> str:
    names = grid.names(step.cells) or [""]
    return words(f"step.{step.what}", first=names[0], last=names[-1])


def with_fix(layout: Layout, found: list[Problem]) -> list[Problem]:
    """Adds the steps to a nearby legal board, if there is one, to the hint of each error."""
    if is_legal(found) or not (fix := GAMES[layout.game].editing.suggestion(layout)):
        return found
    words = words_for(layout)
    steps = [in_words(step, layout.grid, words) for step in fix.steps]
    return [
        replace(problem, hint=Message("hint.with-fix", hint=problem.hint, steps=steps))
        if problem.severity == "error"
        else problem
        for problem in found
    ]


def unplayable(layout: Layout) -> Problem | None:
    """Plays trial games, and returns a problem if one side never wins."""
    from pnp._play.verdict import TRIES, missing_win

    if not (missing := missing_win(GAMES[layout.game].playtest, layout)):
        return None
    message = Message("problem.unplayable", players=missing.players, side=missing.side, games=TRIES)
    hint = Message("hint.unplayable", side=missing.side)
    return _problem(layout, Fault("unplayable", (), message, hint, "house-rules"))
