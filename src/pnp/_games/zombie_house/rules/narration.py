"""Tells a game in English and as markers on the board, for `pnp replay` in a terminal."""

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

    def _name(self, position: Position, seat: Seat) -> str:
        return self._setup.called(position.everyone()[seat].name)

    def who(self, seat: Seat) -> Message:
        return HouseMessage("seat.player", n=seat)

    def side_name(self, side: str) -> Message:
        return HouseMessage(f"teams.{side}")

    def title(self, state: State) -> str:
        position = state.position
        role = " (monsters)" if position.turn in position.eaten else ""
        return f"Round {position.round}, {self._name(position, position.turn)}{role}"

    def opening(self, state: State) -> str:
        return "the cards are dealt face down"

    def describe(self, before: State, event: Event) -> str:
        position = before.position
        results = [
            _RESULTS[what].format(card=card, who=self._name(position, seat))
            for what, seat, _, card in event.results
            if what in _RESULTS
        ]
        return "; ".join(filter(None, [self._action(position, event), *results]))

    def _action(self, position: Position, event: Event) -> str:
        action, grid, who = event.action, self._grid, self._name(position, event.by)
        if isinstance(action, Move):
            if position.phase is Phase.PROWL:
                who = f"the {position.monsters[action.path[0]]}"
            words = f"{who} goes {' '.join(grid.names(action.path))}"
            if action.planks:
                words += f", laying planks on {' and '.join(map(grid.edge_name, action.planks))}"
            if action.victim:
                words += f" and attacks {self._name(position, action.victim)}"
            return words
        if isinstance(action, Break):
            if action.monster is not None:
                who = f"the {position.monsters[action.monster]}"
            means = event.sector or action.card
            return f"{who} goes at the planks on {grid.edge_name(action.planks)}: {means}"
        if isinstance(action, Give):
            giver, taker = self._name(position, action.giver), self._name(position, action.taker)
            return f"{giver} hands {taker} the {action.card}"
        if isinstance(action, Spin):
            return f"{who} spins {event.sector} ({facts.STEPS[event.sector]})"
        if isinstance(action, Fight):
            return f"{who} fights: {event.sector}"
        if isinstance(action, Use):
            return f"{who} uses the {action.card}"
        if isinstance(action, Drive):
            return f"{who} drives off"
        return f"{who} does no more" if position.phase is Phase.LAST_BITE else ""

    def status(self, state: State) -> str:
        position, lines = state.position, []
        for seat, each in position.everyone().items():
            hearts = "1 heart" if each.hearts == 1 else f"{each.hearts} hearts"
            holds = ", ".join([hearts, *each.hand])
            lines.append(
                f"{self._name(position, seat)}: {holds if seat in position.living else 'eaten'}."
            )
        return " ".join(lines)

    def markers(self, state: State) -> list[Marker]:
        position = state.position
        return [
            *(Marker(cell, "?", "face-down card") for cell in position.face_down),
            *(Marker(cell, "$", "dropped cards") for cell in position.dropped),
            *(Marker(cell, "!", "monster") for cell in position.monsters),
            *(Marker(a, "#", "planks", beside=b) for a, b in position.planks),
            *(
                Marker(each.cell, str(seat), self._name(position, seat))
                for seat, each in position.living.items()
            ),
        ]
