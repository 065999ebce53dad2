"""A game in words and markers, for people who follow a replay."""

from collections.abc import Sequence

from pnp._base.text import counted
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Action
from pnp._games.zombie_house.rules.engine import Event
from pnp._games.zombie_house.rules.table import EATEN, Phase, Table
from pnp._layouts.grid import cells_of
from pnp._play.protocol import Frame, Marker

_RESULTS = {
    "turned-over": "finds: {}",
    "began-fight": "a fight with the {} begins",
    "fetched-dropped": "takes the dropped cards",
    "bitten": "loses a heart",
    "killed": "the {} is killed",
    "eaten": "is eaten",
    "broke-planks": "they break",
    "monster-broke-planks": "they break",
}


def title(table: Table) -> str:
    name = table.characters[table.turn].title()
    return f"Round {table.round}, {name}{' (monsters)' * (table.cells[table.turn] == EATEN)}"


def action_in_words(table: Table, action: Action, sector: str) -> str:
    grid, names = table.setup.grid, [name.title() for name in table.characters]
    who = names[table.actor]
    if table.phase in (Phase.MONSTERS, Phase.PROWL) and action.path:
        who = f"the {table.monsters[action.path[0]]}"
    planks = " and ".join(map(grid.edge_name, action.planks))
    if action.do == "move":
        laid = f", laying planks on {planks}" if planks else ""
        victim = f" and attacks {names[action.seats[0]]}" if action.seats else ""
        return f"{who} goes {' '.join(grid.names(action.path))}{laid}{victim}"
    if action.do == "give":
        return f"{names[action.seats[0]]} hands {names[action.seats[1]]} the {action.card}"
    deeds = {
        "spin": f"spins {sector} ({facts.STEPS.get(sector)})",
        "fight": f"fights: {sector}",
        "use": f"uses the {action.card}",
        "break": f"goes at the planks on {planks}: {sector or action.card}",
        "drive": "drives off",
        "end": "does no more",
    }
    return f"{who} {deeds[action.do]}"


def results_in_words(events: Sequence[Event]) -> str:
    return "".join(f"; {_RESULTS[e].format(subject)}" for e, _, subject in events if e in _RESULTS)


def frame(table: Table, heading: str, events: list[str]) -> Frame:
    markers = [Marker(c, "card-back", "?", "face-down card") for c in cells_of(table.face_down)]
    markers += [
        Marker(cell, pile[-1], "$", "dropped cards") for cell, pile in table.dropped.items()
    ]
    markers += [Marker(cell, kind, "!", "monster") for cell, kind in table.monsters.items()]
    markers += [Marker(a, "planks", "#", "planks", beside=b) for a, b in table.planks]
    status = []
    for seat, name in enumerate(table.characters):
        state = "eaten"
        if table.cells[seat] != EATEN:
            markers.append(Marker(table.cells[seat], name, str(seat + 1), name.title()))
            state = ", ".join([counted(table.hearts[seat], "heart"), *table.hands[seat]])
        status.append(f"{name.title()}: {state}.")
    return Frame(heading, events, " ".join(status), markers)
