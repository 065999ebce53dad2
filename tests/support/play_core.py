"""Asking the Play screen's core as the page does."""

import json

from pnp._app.core import handle
from pnp._app.play import live


def ask(name, /, **body):
    return json.loads(handle(f"play-{name}", json.dumps(body)))


class Game:
    """Keeps what the page keeps. `now` is the latest answer."""

    def __init__(self, text, seats, players=None, **options):
        self.body = {"text": text, "map": True, **options}
        players = players or len(seats)
        seat_options = ask("board", text=text)["setups"][str(players)]["seatOptions"]
        roles = [c["roles"][n % len(c["roles"])]["id"] for n, c in enumerate(seat_options)]
        self.now = ask("start", players=players, seats=seats, roles=roles, **self.body)

    def send(self, name, **more):
        kept = {key: self.now[key] for key in ("sealed", "holder")}
        answer = ask(name, **(self.body | kept | more))
        assert "error" not in answer, answer
        self.now = answer
        return answer

    def act(self, do, **more):
        return self.send("act", action={"do": do, **more})

    def move(self, origin, to):
        return self.act("move", **{"from": origin, "to": to})

    def take_device(self):
        return self.send("look", holder=self.now["seats"][self.now["toAct"]], catchUp=True)

    def restart(self):
        live._cached_sessions.clear()


def actions(taps):
    return [a for tap in taps for a in (actions(tap["next"]) if tap["next"] else [tap["action"]])]
