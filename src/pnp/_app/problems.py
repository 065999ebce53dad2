"""Problems as the page words them: in its language, and with hints that name its controls."""

from pnp._app.request import Json
from pnp._app.words import AppWords
from pnp._games import GAMES
from pnp._layouts.layout import Layout
from pnp._layouts.problems import Fault, Problem

_MOST_SHOWN = 40
_MOST_NAMED = 6  # cells


def of(layout: Layout, words: AppWords, holds: list[str]) -> list[Json]:
    """Errors first. A waived rule is no problem. `holds` names what is on each cell."""
    checks = GAMES[layout.game].checks
    errors = [
        shown("error", words("problem.waived"), words("hint.waived"))
        for rule in layout.waive
        if not checks.RULES[rule]
    ]
    warnings = [from_reading(notice, words) for notice in layout.origin.notices]
    for fault in checks.faults(layout):
        if len(errors) < _MOST_SHOWN and fault.forbids(layout.waive * checks.RULES[fault.rule]):
            errors.append(_told(layout, fault, words, holds))
        elif fault.advice and fault.rule not in layout.waive:
            warnings.append(_told(layout, fault, words, holds))
    return [*errors, *warnings][:_MOST_SHOWN]


def waiver(layout: Layout, rule: str, words: AppWords) -> str:
    return words(f"waiver.{rule}" if GAMES[layout.game].checks.RULES[rule] else "waiver.in-vain")


def shown(severity: str, message: str, hint: str) -> Json:
    return {"severity": severity, "message": message, "hint": hint, "cells": [], "waiver": ""}


def from_reading(problem: Problem, words: AppWords) -> Json:
    return shown(problem.severity, words.on_line(problem), words.sentence(words.say(problem.hint)))


def _told(layout: Layout, fault: Fault, words: AppWords, holds: list[str]) -> Json:
    case, numbers, counts, players = fault.detail
    key, names = "-".join(filter(None, (fault.rule, case))), layout.grid.names(fault.cells)
    cells = words.listed(names)
    if len(names) > _MOST_NAMED:
        cells = words("problem.more-cells", first=words.series(names[:3]), n=len(names) - 3)
    tallies = [
        words("problem.count", name=words(f"thing.{name}"), have=have, wanted=wanted)
        for name, have, wanted in counts
    ]
    things = words.listed(list(dict.fromkeys(holds[cell] for cell in fault.cells)))
    values = {"cells": cells, "things": things, "counts": words.series(tallies)} | dict(
        zip("nm", numbers, strict=False)
    )
    message = words(f"problem.{key}", **values)
    if players:
        some = words.listed(list(map(words.number, players)))
        message += " " + words("problem.with-players", players=some)
    waivable = GAMES[layout.game].checks.RULES[fault.rule] and not fault.firm
    return shown(
        "warning" if fault.advice else "error", message, words(f"hint.{key}", **values)
    ) | {
        "cells": [] if counts else list(fault.cells),
        "waiver": fault.rule if waivable else "",
    }
