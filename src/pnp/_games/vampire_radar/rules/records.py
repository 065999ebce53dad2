"""Game records: writing them, and replaying them against the rules."""

from collections.abc import Iterator
from typing import Any

from pnp._base.text import counted, fold
from pnp._games.vampire_radar.rules.engine import (
    ATTACK,
    END_TURN,
    GLIDE,
    HEAL,
    MOVE,
    SHOOT,
    VAMPIRE,
    WINNERS,
    Action,
    Setup,
    State,
)
from pnp._layouts.grid import SIDE_NAMES, Grid, cells_of
from pnp._play.protocol import Frame, IllegalAction, Marker, Record
from pnp._play.records import FORMAT, at_turn, check_winner, need, need_cell, need_word

Step = tuple[Action, int | None]  # with the vampire's answer
Turn = tuple[int, list[Step]]

SIDES = ("hunters", "vampire")
_TOWARD = tuple(SIDE_NAMES)


def write(setup: Setup, lair: int, winner: str | None, turns: list[Turn]) -> Record:
    return {
        "format": FORMAT,
        "players": setup.players,
        "start": setup.grid.name(lair),
        "winner": winner,
        "turns": [
            {
                "by": "vampire" if by == VAMPIRE else by + 1,
                "actions": [_entry(setup.grid, *step) for step in steps],
            }
            for by, steps in turns
        ],
    }


def _entry(grid: Grid, action: Action, answer: int | None) -> dict[str, Any]:
    kind, cell, target = action
    if kind == MOVE:
        radar = {} if answer is None else {"radar": answer}
        return {"do": "move", "from": grid.name(cell), "to": grid.name(target), **radar}
    if kind == SHOOT:
        return {
            "do": "shoot",
            "from": grid.name(cell),
            "toward": _TOWARD[target],
            "hit": bool(answer),
        }
    if kind == ATTACK:
        return {"do": "attack", "to": grid.name(cell), "hunter": target + 1}
    return {"do": "heal" if kind == HEAL else "move", "to": grid.name(cell)}


def _step(grid: Grid, entry: Any, by: int) -> Step:
    if by == VAMPIRE:
        do, to = need_word(entry, "do", ("move", "attack", "heal")), need_cell(entry, "to", grid)
        if do == "attack":
            return (ATTACK, to, need(entry, "hunter", int) - 1), None
        return (HEAL if do == "heal" else GLIDE, to, 0), None
    do, cell = need_word(entry, "do", ("move", "shoot")), need_cell(entry, "from", grid)
    if do == "shoot":
        side = need_word(entry, "toward", (*SIDE_NAMES, *SIDE_NAMES.values()))[0]
        return (SHOOT, cell, _TOWARD.index(side)), need(entry, "hit", bool)
    radar = need(entry, "radar", int) if "radar" in entry else None
    return (MOVE, cell, need_cell(entry, "to", grid)), radar


def _in_words(grid: Grid, action: Action, answer: int | None) -> str:
    kind, cell, target = action
    if kind == MOVE:
        reading = "" if answer is None else f": the radar reads {answer}"
        return f"moves from {grid.name(cell)} to {grid.name(target)}{reading}"
    if kind == SHOOT:
        side = SIDE_NAMES[_TOWARD[target]]
        return f"shoots {side} from {grid.name(cell)}: {'hit' if answer else 'miss'}"
    if kind == ATTACK:
        return f"takes hunter {target + 1}'s pawn at {grid.name(cell)}"
    return f"{'heals at' if kind == HEAL else 'moves to'} {grid.name(cell)}"


def _who(by: int) -> str:
    return "the vampire" if by == VAMPIRE else f"hunter {by + 1}"


def replay(setup: Setup, record: Record) -> Iterator[Frame]:
    lair = need_cell(record, "start", setup.grid)
    if lair not in setup.lairs:
        raise IllegalAction(f"the vampire may not start on the rim, at {setup.grid.name(lair)}")
    state = State(setup, lair)
    yield _frame(state, "Set-up", [f"the vampire hides at {setup.grid.name(lair)}"])
    for number, turn in enumerate(need(record, "turns", list), 1):
        title = f"Round {state.table.round}, {_who(state.table.turn)}"
        with at_turn(number):
            events = _replay_turn(state, turn)
        yield _frame(state, title, events or ["does nothing"])
    ending = state.table.ending
    check_winner(record, SIDES, bool(ending), WINNERS.get(ending))


def _replay_turn(state: State, turn: Any) -> list[str]:
    table, grid, by = state.table, state.table.setup.grid, state.table.turn
    if table.ending:
        raise IllegalAction("the game is already over")
    entries = need(turn, "actions", list)
    if fold(str(turn.get("by"))) != ("vampire" if by == VAMPIRE else str(by + 1)):
        raise IllegalAction(f"it is the turn of {_who(by)}")
    events = []
    for entry in entries:
        action, claimed = _step(grid, entry, by)
        event = _in_words(grid, action, claimed)
        if table.turn != by or table.ending:
            raise IllegalAction(f"{_who(by)} {event}, but the turn is over")
        if action not in state.legal():
            raise IllegalAction(f"{_who(by)} {event}, which the rules do not allow here")
        if (answer := state.apply(action)) != claimed:
            truth = _in_words(grid, action, answer)
            raise IllegalAction(f"the record says '{event}', but it should say '{truth}'")
        events.append(event)
    if table.turn == by and not table.ending:
        state.apply(END_TURN)
    return events


def _frame(state: State, title: str, events: list[str]) -> Frame:
    table = state.table
    markers = [Marker(cell, "bullet", "*", "bullet token") for cell in cells_of(table.bullets)]
    markers += [Marker(cell, "bat", "^", "bat token") for cell in cells_of(table.bats)]
    for number, pawns in enumerate(table.pawns, 1):
        markers += [Marker(c, f"hunter-{number}", str(number), f"hunter {number}") for c in pawns]
    markers.append(Marker(state.vampire, "vampire", "V", "vampire"))
    hands = ", ".join(map(str, table.hands))
    status = f"The vampire has {counted(table.life, 'bat')}. Bullets in hand: {hands}."
    return Frame(title, events, status, markers)
