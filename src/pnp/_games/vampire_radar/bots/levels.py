"""A bot of each level for each seat."""

from functools import lru_cache
from random import Random

from pnp._games.vampire_radar.bots import masks
from pnp._games.vampire_radar.bots.hunter_bots import SkilledHunters
from pnp._games.vampire_radar.bots.vampire_bots import SkilledVampire
from pnp._games.vampire_radar.rules.actions import (
    END,
    VAMPIRE,
    Action,
    Attack,
    Glide,
    Heal,
    Move,
    Shoot,
)
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.trail import trail
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import SIDES, mask_of
from pnp._play.protocol import RANDOM, Bot, Seat


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def choose(self, view: View) -> Action:
        actions = view.legal
        return actions[int(self._random() * len(actions))]


@lru_cache(1)
def _minds(setup: Setup) -> tuple[masks.Tracker, SkilledHunters, SkilledVampire]:
    tables = masks.Setup(setup.board, setup.players)
    tracker = masks.Tracker(tables)
    return tracker, SkilledHunters(tables, tracker), SkilledVampire(tables, tracker)


class Skilled:
    def __init__(self, setup: Setup, rng: Random) -> None:
        self._tracker, self._hunters, self._vampire = _minds(setup)
        self._rng, self._seen = rng, 0
        self._trail = self._hunch = self._tracker.at_start
        self._plan: list[Action] = []

    def choose(self, view: View) -> Action:
        turn = view.seat - 1 if isinstance(view.seat, int) else -1
        table = masks.Table(
            list(map(list, view.pawns.values())),
            list(view.hands.values()),
            mask_of(view.bullets),
            mask_of(view.bats),
            view.life,
            view.round,
            turn,
            view.activations,
        )
        if view.seat != VAMPIRE:
            cells = mask_of(trail(view.setup, view.events))
            hunch = self._hunters.suspect(table, cells, cells, [])
            kind, cell, target = self._hunters.act(table, hunch, self._rng)
            if kind == masks.STOP:
                return END
            return Move(cell, target) if kind == masks.MOVE else Shoot(cell, SIDES[target])
        if view.secret is None:
            return self._rng.choice(view.setup.starts)
        if not self._plan or self._plan[0] not in view.legal or view.events[-1].by != VAMPIRE:
            steps = self._vampire.turn(table, view.secret.cell, 1 << view.secret.cell, self._rng)
            self._plan = [_vampire_action(step) for step in steps]
        return self._plan.pop(0)


def _vampire_action(step: masks.Action) -> Action:
    kind, cell, hunter = step
    if kind == masks.ATTACK:
        return Attack(cell, hunter + 1)
    return END if kind == masks.STOP else Heal(cell) if kind == masks.HEAL else Glide(cell)


def make_bot(level: str, setup: Setup, seat: Seat, rng: Random) -> Bot:
    return RandomBot(rng) if level == RANDOM else Skilled(setup, rng)
