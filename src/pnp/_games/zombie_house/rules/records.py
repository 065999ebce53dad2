"""Game records: writing them, and replaying them against the rules."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from pnp._base.text import fold
from pnp._games.zombie_house.rules import facts, narration
from pnp._games.zombie_house.rules.actions import END, Action
from pnp._games.zombie_house.rules.engine import WINNERS, State
from pnp._games.zombie_house.rules.table import Phase, Setup, Table
from pnp._layouts.grid import Edge, Grid, edge
from pnp._play.protocol import Frame, IllegalAction, Record
from pnp._play.records import (
    FORMAT,
    MalformedRecord,
    at_turn,
    cell_named,
    check_winner,
    need,
    need_cell,
    need_word,
    word_in,
)

Step = tuple[Action, str]  # with its spin, if it has one
Turn = tuple[int, list[Step]]

SIDES = ("survivors", "monsters")
_DOS = ("spin", "move", "fight", "use", "give", "break", "drive", "end")
_CARDS = tuple(facts.DECK)


def write(table: Table, deal: Mapping[int, str], turns: list[Turn]) -> Record:
    grid = table.setup.grid
    return {
        "format": FORMAT,
        "players": len(table.characters),
        "characters": list(table.characters),
        "deal": {grid.name(cell): card for cell, card in deal.items()},
        "winner": WINNERS[table.ending],
        "escaped": [seat + 1 for seat in table.escaped],
        "turns": [
            {"by": seat + 1, "actions": [_entry(grid, *step) for step in steps]}
            for seat, steps in turns
        ],
    }


def _entry(grid: Grid, action: Action, sector: str) -> dict[str, Any]:
    seats = zip(("from", "to") if action.do == "give" else ("victim",), action.seats, strict=False)
    entry = {
        "do": action.do,
        "path": grid.names(action.path) if action.do == "move" else None,
        "monster": grid.name(action.path[0]) if action.do == "break" and action.path else None,
        "planks": [grid.edge_name(pair) for pair in action.planks],
        "card": action.card,
        **{key: seat + 1 for key, seat in seats},
        "spin": sector,
    }
    return {key: value for key, value in entry.items() if value}


def _edge(name: object, grid: Grid) -> Edge:
    cells = fold(str(name)).split("-")
    if len(cells) != 2:
        raise MalformedRecord("write planks as the cell on each side, as in F2-F3")
    return edge(cell_named(cells[0], grid), cell_named(cells[1], grid))


def _step(grid: Grid, entry: Any) -> Step:
    do = need_word(entry, "do", _DOS)
    path = need(entry, "path", list) if do == "move" else []
    cells = [cell_named(name, grid) for name in path]
    if "monster" in entry:
        cells.append(need_cell(entry, "monster", grid))
    planks = need(entry, "planks", list) if "planks" in entry or do == "break" else []
    seats = ("from", "to") if do == "give" else ("victim",) if "victim" in entry else ()
    action = Action(
        do,
        need_word(entry, "card", _CARDS) if "card" in entry or do in ("use", "give") else "",
        tuple(cells),
        tuple(_edge(name, grid) for name in planks),
        tuple(need(entry, key, int) - 1 for key in seats),
    )
    return action, need_word(entry, "spin", facts.SECTORS) if action.needs_spin else ""


def _dealt(setup: Setup, record: Record) -> State:
    characters = [word_in(name, facts.CHARACTERS) for name in need(record, "characters", list)]
    if not len(set(characters)) == len(characters) == need(record, "players", int):
        raise IllegalAction("each player needs a different character")
    named = need(record, "deal", dict)
    deal = {cell_named(name, setup.grid): word_in(card, _CARDS) for name, card in named.items()}
    if Counter(deal.values()) != Counter(setup.deck):
        raise IllegalAction("the deal is not this layout's deck")
    cells = setup.house.cards
    if set(deal) & set(setup.house.start) or (cells is not None and set(deal) != set(cells)):
        raise IllegalAction("the deal puts a card on a cell that may not have one")
    return State(setup, characters, deal)


def replay(setup: Setup, record: Record) -> Iterator[Frame]:
    state = _dealt(setup, record)
    table = state.table
    yield narration.frame(table, "Set-up", ["the cards are dealt face down"])
    for number, turn in enumerate(need(record, "turns", list), 1):
        title = narration.title(table)
        with at_turn(number):
            events = _replay_turn(state, turn)
        yield narration.frame(table, title, events or ["does nothing"])
    check_winner(record, SIDES, bool(table.ending), WINNERS.get(table.ending))
    escaped = [seat + 1 for seat in table.escaped]
    if record.get("escaped", escaped) != escaped:
        raise IllegalAction(f"'escaped' should be {escaped}")


def _replay_turn(state: State, turn: Any) -> list[str]:
    table, seat = state.table, state.table.turn
    if table.ending:
        raise IllegalAction("the game is already over")
    if need(turn, "by", int) != seat + 1:
        raise IllegalAction(f"it is the turn of player {seat + 1}")
    lines = []
    for number, entry in enumerate(need(turn, "actions", list), 1):
        action, sector = _step(table.setup.grid, entry)
        if table.turn != seat or table.ending:
            raise IllegalAction(f"action {number} ({action.do}) comes after the turn is over")
        if action not in state.legal():
            when = table.phase.value
            raise IllegalAction(f"the rules do not allow action {number} ({action.do}) when {when}")
        line, known = narration.action_in_words(table, action, sector), len(state.events)
        state.apply(action, sector)
        lines.append(line + narration.results_in_words(state.events[known:]))
    if table.turn == seat and not table.ending:
        if table.phase is Phase.LAST_BITE or END not in state.legal():
            raise IllegalAction(f"the turn cannot end when {table.phase.value}")
        state.apply(END)
    return lines
