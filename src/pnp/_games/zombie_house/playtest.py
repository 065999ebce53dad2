"""Whole games between bots. Here the deal and the spins are kept from them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random

from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.bots import monster_bot, survivor_bot
from pnp._games.zombie_house.rules import facts, records
from pnp._games.zombie_house.rules.actions import END, Action, legal_actions
from pnp._games.zombie_house.rules.engine import WINNERS, State
from pnp._games.zombie_house.rules.table import EATEN, Phase, Setup, Table
from pnp._play.protocol import ROUND_LIMIT, Bots, Frame, Outcome, Playtest, Record


def act_at_random(table: Table, rng: Random) -> Action:
    """First the kind of action, so that the many ways to move do not crowd out the rest."""
    actions = legal_actions(table)
    do = rng.choice(list(dict.fromkeys(action.do for action in actions)))
    return rng.choice([action for action in actions if action.do == do])


class Rules:
    def __init__(self, house: House, players: int) -> None:
        self.setup, self.players = Setup(house), players
        self._free = [cell for cell in house.grid.cells if cell not in house.start]

    def deal(self, rng: Random) -> State:
        deck = self.setup.deck
        cells = self.setup.house.cards or sorted(rng.sample(self._free, len(deck)))
        deal = dict(zip(cells, rng.sample(deck, len(deck)), strict=True))
        return State(self.setup, rng.sample(facts.CHARACTERS, self.players), deal)

    def play(self, bots: Bots, rng: Random, record: bool) -> Outcome:
        survivors = survivor_bot.act if bots["survivors"] == "skilled" else act_at_random
        monsters = monster_bot.act if bots["monsters"] == "skilled" else act_at_random
        state = self.deal(rng)
        table, deal, wheel = state.table, dict(state.hidden), self.setup.wheel
        visits, actions = list(table.cells), 0
        turns: list[records.Turn] = []
        while not table.ending:
            seat = table.turn
            done: list[records.Step] = []
            while table.turn == seat and not table.ending:
                action = (monsters if table.cells[table.actor] == EATEN else survivors)(table, rng)
                sector = rng.choice(wheel) if action.needs_spin else ""
                if action is not END or table.phase is Phase.LAST_BITE:
                    done.append((action, sector))
                    visits += action.path[1:]
                state.apply(action, sector)
            actions += len(done)
            if record:
                turns.append((seat, done))
        outcome = _outcome(state, actions, visits)
        if record:
            outcome.record = records.write(table, deal, turns)
        return outcome

    def replay(self, record: Record) -> Iterator[Frame]:
        return records.replay(self.setup, record)


def _outcome(state: State, actions: int, visits: list[int]) -> Outcome:
    table = state.table
    heat = {
        name: [cell for event, cell, _ in state.events if event == name]
        for name in ("eaten", "began-fight", "killed")
    }
    counts = {
        "events": Counter([event[0] for event in state.events]),
        "got_away": {str(len(table.escaped)): 1},
        "played": dict.fromkeys(table.characters, 1),
        "survived": {table.characters[seat]: 1 for seat in table.escaped},
    }
    winner = WINNERS[table.ending]
    return Outcome(winner, table.ending, table.round, actions, heat | {"visits": visits}, counts)


def _details(counts: Mapping[str, Mapping[str, int]]) -> list[str]:
    got_away, played = counts["got_away"], counts["played"]
    games = sum(got_away.values())
    away = (f"{n if n != '0' else 'nobody'} in {got_away[n] / games:.0%}" for n in sorted(got_away))
    survival = (
        f"{name.title()} {counts['survived'].get(name, 0) / played[name]:.0%}"
        for name in facts.CHARACTERS
        if name in played
    )
    return [f"Got away: {', '.join(away)} of games.", f"Survival: {', '.join(survival)}."]


PLAYTEST = Playtest(
    rules=Rules,
    sides=records.SIDES,
    must_win=("survivors",),
    players=facts.PLAYERS,
    usual_players=facts.USUAL_PLAYERS,
    endings={
        "escaped": "the truck drove off",
        "all-eaten": "everyone was eaten",
        "stalemate": "nobody could win",
        ROUND_LIMIT: f"stopped after {facts.ROUND_LIMIT} rounds",
    },
    heat_maps={
        "eaten": "Where characters are eaten",
        "began-fight": "Where fights begin",
        "killed": "Where monsters are killed",
        "visits": "Where anyone goes",
    },
    details=_details,
)
