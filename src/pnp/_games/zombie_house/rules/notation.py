"""Converts actions, events and views to and from the plain values that records hold."""

import json
from collections.abc import Collection, Mapping

from pnp._base.text import fold, quoted, suggest
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import (
    DRIVE,
    END,
    FIGHT,
    SPIN,
    Action,
    Break,
    Deal,
    End,
    Event,
    Give,
    Move,
    Seat,
    Sector,
    Use,
    needs_spin,
)
from pnp._games.zombie_house.rules.content import TRAITS_OF, CardType, CharacterType
from pnp._games.zombie_house.rules.position import Phase
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.state import State
from pnp._games.zombie_house.rules.view import View
from pnp._layouts.grid import Edge, edge
from pnp._play.protocol import IllegalAction, Opening, Plain, Record
from pnp._play.records import MalformedRecord, cell_named, need, need_cell, need_word

_ACTIONS_WITHOUT_FIELDS: dict[str, Action] = {
    "spin": SPIN,
    "fight": FIGHT,
    "drive": DRIVE,
    "end": END,
}
_VERB_OF = {action: name for name, action in _ACTIONS_WITHOUT_FIELDS.items()}
_VERBS = (*_ACTIONS_WITHOUT_FIELDS, "move", "use", "give", "break")


def _has(entry: object, key: str) -> bool:
    return isinstance(entry, Mapping) and key in entry


def _known(value: object, ids: Collection[str], what: str) -> str:
    """Returns the id of the card or character that a record names."""
    if isinstance(value, str) and fold(value) in ids:
        return fold(value)
    hint = suggest(str(value), ids, HouseMessage(f"objection.declare-{what}"), 0.75)
    raise MalformedRecord(
        HouseMessage(f"objection.unknown-{what}", id=quoted(str(value)), hint=hint)
    )


def _card_traits(card: CardType) -> Plain:
    traits = {trait: getattr(card, trait) for trait in TRAITS_OF.get(card.kind, ())}
    return {"kind": card.kind.value, **{k: None if v == "" else v for k, v in traits.items()}}


def _character_traits(who: CharacterType, hearts: int) -> Plain:
    return {"hearts": hearts, "steps": who.steps, "heals": who.heals, "has": who.has or None}


class Notation:
    end_turn = END

    def __init__(self, setup: Setup) -> None:
        self._setup, self._grid = setup, setup.grid

    def _card(self, value: object) -> str:
        return _known(value, self._setup.cards.types, "card")

    def read(self, entry: object, seat: Seat) -> Action:
        do = need_word(entry, "do", _VERBS)
        if do == "move":
            return self._read_move(entry)
        if do == "break":
            return self._read_break(entry)
        if do == "use":
            return Use(self._card(need(entry, "card", str)))
        if do == "give":
            card = self._card(need(entry, "card", str))
            return Give(card, need(entry, "from", int), need(entry, "to", int))
        return _ACTIONS_WITHOUT_FIELDS[do]

    def _read_move(self, entry: object) -> Move:
        path = tuple(cell_named(name, self._grid) for name in need(entry, "path", list))
        planks = self._read_planks(entry) if _has(entry, "planks") else []
        if len(planks) > 1:
            order = {pair: at for at, pair in enumerate(map(edge, path, path[1:]))}
            planks.sort(key=lambda pair: order.get(pair, 0))
        victim = need(entry, "victim", int) if _has(entry, "victim") else None
        return Move(path, tuple(planks), victim)

    def _read_break(self, entry: object) -> Break:
        if len(planks := self._read_planks(entry)) != 1:
            raise IllegalAction(HouseMessage("objection.one-break"))
        card = self._card(need(entry, "card", str)) if _has(entry, "card") else ""
        monster = need_cell(entry, "monster", self._grid) if _has(entry, "monster") else None
        return Break(planks[0], card, monster)

    def _read_planks(self, entry: object) -> list[Edge]:
        pairs = [fold(str(name)).split("-") for name in need(entry, "planks", list)]
        if any(len(pair) != 2 for pair in pairs):
            raise MalformedRecord(HouseMessage("objection.planks-notation"))
        return [edge(cell_named(a, self._grid), cell_named(b, self._grid)) for a, b in pairs]

    def write(self, action: Action) -> Plain:
        grid = self._grid
        if isinstance(action, Move):
            planks = [grid.edge_name(pair) for pair in action.planks]
            extras: Plain = {"planks": planks, "victim": action.victim}
            entry: Plain = {"do": "move", "path": grid.names(action.path)}
        elif isinstance(action, Break):
            monster = None if action.monster is None else grid.name(action.monster)
            extras = {"monster": monster, "card": action.card}
            entry = {"do": "break", "planks": [grid.edge_name(action.planks)]}
        elif isinstance(action, Use):
            return {"do": "use", "card": action.card}
        elif isinstance(action, Give):
            return {"do": "give", "card": action.card, "from": action.giver, "to": action.taker}
        else:
            return {"do": _VERB_OF[action]}
        return entry | {key: value for key, value in extras.items() if value}

    def read_answer(self, entry: object, action: Action) -> Plain:
        return {"spin": need_word(entry, "spin", facts.SECTORS)} if needs_spin(action) else {}

    def answer(self, event: Event) -> Plain:
        return {"spin": event.sector} if event.sector else {}

    def chance_outcomes(self, answer: Plain) -> list[Sector]:
        return [Sector(answer["spin"])] if answer else []

    def results(self, event: Event) -> Plain:
        results = [
            {"what": what, "seat": seat, "cell": self._grid.name(cell)}
            | ({"card": card} if card else {})
            for what, seat, cell, card in event.results
        ]
        return {"results": results} if results else {}

    def is_recorded(self, event: Event) -> bool:
        chose_to_lose = any(result.what in ("eaten", "lantern-out") for result in event.results)
        return chose_to_lose or not isinstance(event.action, End)

    def read_opening(self, record: Record) -> Opening:
        names, cards = need(record, "characters", list), need(record, "deal", dict)
        deal = Deal(
            tuple(_known(name, self._setup.house.cast, "character") for name in names),
            {cell_named(name, self._grid): self._card(card) for name, card in cards.items()},
        )
        return Opening(chance_outcomes=[deal])

    def header(self, state: State) -> Plain:
        return {
            "characters": list(state.deal.characters),
            "deal": {self._grid.name(cell): card for cell, card in state.deal.cards.items()},
            "escaped": state.escaped,
        }

    def check_header(self, record: Record, state: State) -> None:
        if record.get("escaped", state.escaped) != state.escaped:
            seats = json.dumps(state.escaped)
            raise IllegalAction(HouseMessage("objection.wrong-escaped", key="escaped", seats=seats))

    def board(self) -> Plain:
        setup, grid, house = self._setup, self._grid, self._setup.house
        return {
            "width": grid.width,
            "height": grid.height,
            "exits": {grid.name(cell): grid.names(setup.exits[cell]) for cell in grid.cells},
            "car": grid.names(house.start),
            "truck": grid.names(house.exit),
            "deck": house.deck,
            "spinner": dict(zip(facts.SECTORS, house.weights, strict=True)),
            "moves": house.moves,
            "weapons": house.weapons,
            "lanterns": house.lanterns,
            "stairs": [grid.edge_name(pair) for pair in house.stairs],
            "card_types": {id: _card_traits(card) for id, card in house.card_types.items()},
            "cast": {
                who.id: _character_traits(who, house.hearts_of(who.id)) for who in house.in_cast()
            },
        }

    def table(self, view: View) -> Plain:
        position, grid = view.position, self._grid
        characters = {
            seat: {
                "character": each.name,
                "cell": grid.name(each.cell) if seat in position.living else None,
                "hearts": each.hearts,
                "hand": list(each.hand),
            }
            for seat, each in position.everyone().items()
        }
        return {
            "round": position.round,
            "turn": position.turn,
            "to_act": None if position.ending else position.actor,
            "phase": position.phase.value,
            "steps": position.steps if position.phase in (Phase.MOVE, Phase.PROWL) else None,
            "characters": characters,
            "face_down": grid.names(sorted(position.face_down)),
            "monsters": {grid.name(cell): card for cell, card in position.monsters.items()},
            "moved": grid.names(sorted(position.moved)),
            "dropped": {grid.name(cell): list(pile) for cell, pile in position.dropped.items()},
            "planks": [grid.edge_name(pair) for pair in sorted(position.planks)],
            "discards": list(position.discards),
            "lanterns": position.lanterns,
        }
