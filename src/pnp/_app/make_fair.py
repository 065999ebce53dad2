"""Runs the search of `pnp balance` for Make it fair, and returns a proposal for the user."""

from pnp._app import edits, meter
from pnp._app.request import Handler, Request, Work
from pnp._jobs import balance
from pnp._play.protocol import USUAL_LEVEL
from pnp._play.series import Runner


def _search(request: Request) -> Work:
    layout, players = meter.legal(request), request.get("players", int, 0)
    goal = balance.goal(
        layout,
        players=[players] if players else [],
        level=request.get("level", str, USUAL_LEVEL),
        keep_board=request.get("keepBoard", bool, False),
    )
    steps, played, usual = balance.run(goal, Runner(batch=1)), 0, goal.usual_games()
    try:
        while True:
            played += next(steps)
            # The search's length is not known, so the bar slows down and never stands still.
            yield {"share": 1 - 0.2 ** (played / usual)}
    except StopIteration as stop:
        result: balance.BalanceResult = stop.value
    before, after = result.rates(result.before), result.rates(result.after)
    words = request.words.of(layout)
    unplayable = yield from meter.unplayable(result.layout, words)
    return edits.answer(layout, result.layout, request.words) | {
        "changes": result.changes(request.words.language),
        "rates": [[count, before[count], after[count]] for count in goal.counts],
        "reached": result.reached,
        "unplayable": unplayable["message"] if unplayable else "",
    }


HANDLERS: dict[str, Handler] = {"make-fair": _search}
