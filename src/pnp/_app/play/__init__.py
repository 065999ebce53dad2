"""Lists the requests that the Play screen can make, by name."""

from pnp._app.play import dealer, live, lobby, score, watching
from pnp._app.request import Handler

HANDLERS: dict[str, Handler] = {
    "play-board": lobby.board,
    "play-spin": lobby.spin,
    "play-cards": dealer.cards,
    "play-score": score.standing,
    "play-start": live.start,
    "play-look": live.look,
    "play-act": live.act,
    "play-advance": live.advance,
    "play-undo": live.undo,
    "play-done": live.done,
    "play-hint": live.hint,
    "play-record": live.record,
    "play-open": watching.open_file,
    "play-bots": watching.bots_game,
    "play-watch": watching.watch,
}
