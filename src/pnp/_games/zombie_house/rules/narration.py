"""A game in words and markers, for people who follow a replay."""

from pnp._base.words import Message
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import (
    Break,
    Drive,
    Event,
    Fight,
    Give,
    Move,
    Seat,
    Spin,
    Use,
)
from pnp._games.zombie_house.rules.position import Phase, Position
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.state import State
from pnp._play.protocol import Marker

_RESULTS = {
    "turned-over": "finds: {card}",
    "began-fight": "{who} must fight the {card}",
    "fetched-dropped": "{who} takes the dropped cards",
    "hemmed-in": "there is nowhere to go",
    "bitten": "loses a heart",
    "killed": "the {card} is killed",
    "eaten": "is eaten",
    "broke-planks": "they break",
    "monster-broke-planks": "they break",
} | {f"used-{card}": "the {card} is used up" for card in facts.MELEE | facts.FIREARMS}


class Narrator:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._grid = setup, setup.grid

    def _name(self, table: Position, seat: Seat) -> str:
        return self._setup.called(table.everyone()[seat].name)

    def who(self, seat: Seat) -> Message:
        return HouseMessage("seat.player", n=seat)

    def side_name(self, side: str) -> Message:
        return HouseMessage(f"teams.{side}")

    def title(self, state: State) -> str:
        table = state.table
        role = " (monsters)" if table.turn in table.eaten else ""
        return f"Round {table.round}, {self._name(table, table.turn)}{role}"

    def opening(self, state: State) -> str:
        return "the cards are dealt face down"

    def describe(self, before: State, event: Event) -> str:
        table = before.table
        results = [
            _RESULTS[what].format(card=card, who=self._name(table, seat))
            for what, seat, _, card in event.results
            if what in _RESULTS
        ]
        return "; ".join(filter(None, [self._action(table, event), *results]))

    def _action(self, table: Position, event: Event) -> str:
        action, grid, who = event.action, self._grid, self._name(table, event.by)
        if isinstance(action, Move):
            if table.phase is Phase.PROWL:
                who = f"the {table.monsters[action.path[0]]}"
            words = f"{who} goes {' '.join(grid.names(action.path))}"
            if action.planks:
                words += f", laying planks on {' and '.join(map(grid.edge_name, action.planks))}"
            if action.victim:
                words += f" and attacks {self._name(table, action.victim)}"
            return words
        if isinstance(action, Break):
            if action.monster is not None:
                who = f"the {table.monsters[action.monster]}"
            means = event.sector or action.card
            return f"{who} goes at the planks on {grid.edge_name(action.planks)}: {means}"
        if isinstance(action, Give):
            giver, taker = self._name(table, action.giver), self._name(table, action.taker)
            return f"{giver} hands {taker} the {action.card}"
        if isinstance(action, Spin):
            return f"{who} spins {event.sector} ({facts.STEPS[event.sector]})"
        if isinstance(action, Fight):
            return f"{who} fights: {event.sector}"
        if isinstance(action, Use):
            return f"{who} uses the {action.card}"
        if isinstance(action, Drive):
            return f"{who} drives off"
        return f"{who} does no more" if table.phase is Phase.LAST_BITE else ""

    def status(self, state: State) -> str:
        table, lines = state.table, []
        for seat, each in table.everyone().items():
            hearts = "1 heart" if each.hearts == 1 else f"{each.hearts} hearts"
            holds = ", ".join([hearts, *each.hand])
            lines.append(
                f"{self._name(table, seat)}: {holds if seat in table.living else 'eaten'}."
            )
        return " ".join(lines)

    def markers(self, state: State) -> list[Marker]:
        table = state.table
        return [
            *(Marker(cell, "?", "face-down card") for cell in table.face_down),
            *(Marker(cell, "$", "dropped cards") for cell in table.dropped),
            *(Marker(cell, "!", "monster") for cell in table.monsters),
            *(Marker(a, "#", "planks", beside=b) for a, b in table.planks),
            *(
                Marker(each.cell, str(seat), self._name(table, seat))
                for seat, each in table.living.items()
            ),
        ]
