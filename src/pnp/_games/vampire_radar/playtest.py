"""Whole games between bots. Here the hidden position is kept from the hunters."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.bots.hunter_bots import RandomHunters, SkilledHunters
from pnp._games.vampire_radar.bots.trail import Tracker
from pnp._games.vampire_radar.bots.vampire_bots import RandomVampire, SkilledVampire
from pnp._games.vampire_radar.rules import facts, records
from pnp._games.vampire_radar.rules.engine import (
    ATTACK,
    END_TURN,
    GLIDE,
    MOVE,
    VAMPIRE,
    WINNERS,
    Setup,
    State,
)
from pnp._play.protocol import ROUND_LIMIT, Bots, Frame, Outcome, Playtest, Record


class Rules:
    def __init__(self, board: Board, players: int) -> None:
        self.setup = setup = Setup(board, players)
        self.tracker = tracker = Tracker(setup)
        self.hunters: dict[str, SkilledHunters | RandomHunters] = {
            "skilled": SkilledHunters(setup, tracker),
            "random": RandomHunters(setup, tracker),
        }
        self.vampires: dict[str, SkilledVampire | RandomVampire] = {
            "skilled": SkilledVampire(setup, tracker),
            "random": RandomVampire(setup, tracker),
        }

    def play(self, bots: Bots, rng: Random, record: bool) -> Outcome:
        hunters, vampire = self.hunters[bots["hunters"]], self.vampires[bots["vampire"]]
        # A skilled vampire also starts anywhere: hunters would guess the safest cells.
        lair = rng.choice(self.setup.lairs)
        state, tracker, trail = State(self.setup, lair), self.tracker, self.tracker.at_start
        table, apply, act = state.table, state.apply, hunters.act
        hunch = hunters.suspect(table, trail, 0, [])
        turns: list[records.Turn] = []
        visits, deaths, hides, hits, shots = [], [], [], [], 0
        while not table.ending:
            by = table.turn
            if record:
                turns.append((by, done := list[records.Step]()))
            if by == VAMPIRE:
                sightings = []
                for action in vampire.turn(table, state.vampire, trail, rng):
                    apply(action)
                    if action is END_TURN:
                        break
                    kind, cell, _ = action
                    visits.append(cell)
                    if record:
                        done.append((action, None))
                    if kind != GLIDE:
                        sightings.append(cell)
                        if kind == ATTACK:
                            deaths.append(cell)
                    if table.turn != by or table.ending:
                        break
                trail = tracker.after_vampire(trail, *sightings)
                hunch = hunters.suspect(table, trail, hunch, sightings)
                hides.append(state.vampire)
                continue
            while table.turn == by and not table.ending:
                answer = apply(action := act(table, hunch, rng))
                if action is END_TURN:
                    break
                if record:
                    done.append((action, answer))
                if answer is not None:
                    trail = tracker.after_answer(trail, action, answer)
                    hunch = tracker.after_answer(hunch, action, answer) or trail
                if action[0] == MOVE:
                    visits.append(action[2])
                else:
                    shots += 1
                    if answer:
                        hits.append(state.vampire)
        actions = len(visits) + shots  # every other action enters a cell
        visits += chain([lair], *self.setup.starts)
        heat = {"deaths": deaths, "hides": hides, "hits": hits, "visits": visits}
        outcome = Outcome(WINNERS[table.ending], table.ending, table.round, actions, heat)
        if record:
            outcome.record = records.write(self.setup, lair, outcome.winner, turns)
        return outcome

    def replay(self, record: Record) -> Iterator[Frame]:
        return records.replay(self.setup, record)


PLAYTEST = Playtest(
    rules=Rules,
    sides=records.SIDES,
    must_win=records.SIDES,
    players=facts.PLAYERS,
    usual_players=facts.PLAYERS[-1],
    endings={
        "slain": "the vampire lost its last bat",
        "no-pawns": "no pawn was left",
        "no-bullets": "no bullet was left",
        ROUND_LIMIT: f"stopped after {facts.ROUND_LIMIT} rounds",
    },
    heat_maps={
        "deaths": "Where pawns die",
        "hides": "Where the vampire hides",
        "hits": "Where the vampire is hit",
        "visits": "Where anyone goes",
    },
)
