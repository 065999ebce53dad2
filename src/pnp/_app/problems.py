"""Words problems for the page, in its language and with hints that name its controls."""

from pnp._app.request import Json
from pnp._app.words import AppWords
from pnp._games import GAMES, checking
from pnp._layouts.layout import Layout
from pnp._layouts.problems import Fault, Problem

_MOST_SHOWN = 40


def of(layout: Layout, words: AppWords, holds: list[str]) -> list[Json]:
    """Returns a layout's errors and then its warnings. `holds` names what is on each cell."""
    checks = GAMES[layout.game].checks
    errors = [_from_fault(layout, fault, words, holds) for fault in checking.waiver_faults(layout)]
    # The forms can mend what is only a warning, and they show no lines.
    warnings = [
        shown(
            notice.severity,
            words.sentence(words.say(notice.message)),
            words.sentence(words.say(notice.hint)),
        )
        for notice in layout.origin.notices
    ]
    for fault in checks.faults(layout):
        if len(errors) < _MOST_SHOWN and fault.forbids(layout.waive * checks.RULES[fault.rule]):
            errors.append(_from_fault(layout, fault, words, holds))
        elif fault.advice and fault.rule not in layout.waive:
            warnings.append(_from_fault(layout, fault, words, holds))
    return [*errors, *warnings][:_MOST_SHOWN]


def waiver(layout: Layout, rule: str, words: AppWords) -> str:
    return words(f"waiver.{rule}" if GAMES[layout.game].checks.RULES[rule] else "waiver.in-vain")


def shown(severity: str, message: str, hint: str) -> Json:
    return {"severity": severity, "message": message, "hint": hint, "cells": [], "waiver": ""}


def from_reading(problem: Problem, words: AppWords) -> Json:
    return shown(problem.severity, words.on_line(problem), words.sentence(words.say(problem.hint)))


def _from_fault(layout: Layout, fault: Fault, words: AppWords, holds: list[str]) -> Json:
    message = fault.message
    if "things" in message.arguments:
        # The checks know only the cells, and the app has a name for what is on each of them.
        names = dict.fromkeys(holds[cell] for cell in fault.cells)
        # "Hall, stairs to C3" adds nothing to "Hall".
        longer = tuple(name + words("language.comma") for name in names)
        things = words.listed([name for name in names if not name.startswith(longer)])
        message = type(message)(message.id, **{**message.arguments, "things": things})
    severity = "warning" if fault.advice else "error"
    is_waivable = GAMES[layout.game].checks.RULES[fault.rule] and not fault.firm
    return shown(severity, words.say(message), words.say(fault.hint)) | {
        "cells": list(fault.cells) if fault.highlighted else [],
        "waiver": fault.rule if is_waivable else "",
    }
