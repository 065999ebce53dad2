"""Tells a game in English and as markers on the board, for `pnp replay` in a terminal."""

from pnp._base.words import Message, themed
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import (
    Break,
    Drive,
    Event,
    Fight,
    Give,
    Move,
    Result,
    Seat,
    Spin,
    Use,
)
from pnp._games.zombie_house.rules.position import Phase, Position
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.state import State
from pnp._play.protocol import Marker

# These results are told. The others go without saying.
_TOLD = {
    "turned-over", "began-fight", "fetched-dropped", "hemmed-in", "bitten", "killed", "eaten",
    "broke-planks", "monster-broke-planks", "lantern-out",
}  # fmt: skip


class Narrator:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._grid = setup, setup.grid

    def _say(self, id: str, **arguments: object) -> str:
        return str(themed(HouseMessage(f"narration.{id}", **arguments), self._setup.house.theme))

    def _card(self, card: str) -> str:
        types, theme = self._setup.cards.types, self._setup.house.theme
        return str(themed(types[card].mentioned, theme)) if card else ""

    def _name(self, position: Position, seat: Seat) -> str:
        return self._setup.called(position.everyone()[seat].name)

    def who(self, seat: Seat) -> Message:
        return HouseMessage("seat.player", n=seat)

    def side_name(self, side: str) -> Message:
        return themed(HouseMessage(f"teams.{side}"), self._setup.house.theme)

    def title(self, state: State) -> str:
        position = state.position
        title = "title-eaten" if position.turn in position.eaten else "title"
        return self._say(title, n=position.round, who=self._name(position, position.turn))

    def opening(self, state: State) -> str:
        return self._say("opening")

    def describe(self, before: State, event: Event) -> str:
        position = before.position
        results = [self._result(position, result) for result in event.results]
        return "; ".join(filter(None, [self._action(position, event), *results]))

    def _result(self, position: Position, result: Result) -> str:
        what, card = result.what, self._card(result.card)
        if what.startswith("used-") and result.card in self._setup.cards.spin_weapons:
            return self._say("worn-out", card=card)
        if what == "bitten" and (lost := min(position.foe.bite, position.acting.hearts)) > 1:
            return self._say("bitten-hard", n=lost)
        who = self._name(position, result.seat)
        return self._say(what, card=card, who=who) if what in _TOLD else ""

    def _monster(self, position: Position, cell: int) -> str:
        return self._say("monster", card=self._card(position.monsters[cell]))

    def _action(self, position: Position, event: Event) -> str:
        action, say, who = event.action, self._say, self._name(position, event.by)
        sector = event.sector and say(
            "sector", key=event.sector, name=HouseMessage(f"sectors.{event.sector}")
        )
        if isinstance(action, Move):
            return self._move(position, action, who)
        if isinstance(action, Break):
            if action.monster is not None:
                who = self._monster(position, action.monster)
            means = sector or self._card(action.card)
            return say("break", who=who, place=self._grid.edge_name(action.planks), means=means)
        if isinstance(action, Give):
            giver, taker = self._name(position, action.giver), self._name(position, action.taker)
            return say("give", giver=giver, taker=taker, card=self._card(action.card))
        if isinstance(action, Spin):
            return say("spin", who=who, sector=sector, n=facts.STEPS[event.sector])
        if isinstance(action, Fight):
            return say("fight", who=who, sector=sector)
        if isinstance(action, Use):
            return say("use", who=who, card=self._card(action.card))
        if isinstance(action, Drive):
            return say("drive", who=who)
        return say("give-up", who=who) if position.phase is Phase.LAST_BITE else ""

    def _move(self, position: Position, move: Move, who: str) -> str:
        if position.phase is Phase.PROWL:
            who = self._monster(position, move.path[0])
        said = self._say("move", who=who, path=" ".join(self._grid.names(move.path)))
        if move.planks:
            places = " and ".join(map(self._grid.edge_name, move.planks))
            said = self._say("move-and-bar", move=said, places=places)
        if move.victim:
            said = self._say("move-and-attack", move=said, who=self._name(position, move.victim))
        return said

    def status(self, state: State) -> str:
        position, lines = state.position, []
        for seat, each in position.everyone().items():
            holds = [self._say("hearts", n=each.hearts), *map(self._card, each.hand)]
            line = "holds" if seat in position.living else "is-out"
            lines.append(self._say(line, who=self._name(position, seat), things=holds))
        if self._setup.house.lanterns:
            lines.append(self._say("lanterns", n=position.lanterns, of=self._setup.house.lanterns))
        return " ".join(lines)

    def markers(self, state: State) -> list[Marker]:
        position = state.position
        return [
            *(Marker(cell, "?", "face-down card") for cell in position.face_down),
            *(Marker(cell, "$", "dropped cards") for cell in position.dropped),
            *(Marker(cell, "!", self._say("monster-marker")) for cell in position.monsters),
            *(Marker(a, "#", self._say("planks-marker"), beside=b) for a, b in position.planks),
            *(
                Marker(each.cell, str(seat), self._name(position, seat))
                for seat, each in position.living.items()
            ),
        ]
