"""Make it fair: the search of `pnp balance`, as a proposal that the user may accept."""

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
        outcome: balance.BalanceResult = stop.value
    before, after = outcome.rates(outcome.before), outcome.rates(outcome.after)
    words = request.words.of(layout.game)
    unplayable = yield from meter.unplayable(outcome.layout, words)
    return edits.answer(layout, outcome.layout, request.words) | {
        "changes": outcome.changes(request.words.language),
        "rates": [[count, before[count], after[count]] for count in goal.counts],
        "reached": outcome.reached,
        "unplayable": unplayable["message"] if unplayable else "",
    }


HANDLERS: dict[str, Handler] = {"make-fair": _search}
