"""Zombie House positions, set up by hand. The sample's kitchen door is B4-C4."""

from dataclasses import replace

from pnp._games.zombie_house.rules.actions import SPIN, Deal, Move, Sector, needs_spin
from pnp._games.zombie_house.rules.position import Phase
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.state import State
from support.samples import HOUSE, read

GRID = read(HOUSE).grid
at = GRID.find
DOOR = at("B4"), at("C4")
STEPS = {1: "runner", 2: "teeth", 3: "swords", 4: "target"}


def position(down=None, up=None, piles=None, planks=(), hearts=None, text=HOUSE, **seats):
    """Each seat is a cell and then its cards, or "eaten". The first is to play, with `hearts`."""
    state = State(Setup(read(text), len(seats)))
    down = {"L12": "key"} if down is None else down
    state.apply(Deal(tuple(seats), {at(cell): card for cell, card in down.items()}))
    living, eaten = {}, {}
    for (seat, character), words in zip(state.position.living.items(), seats.values(), strict=True):
        cell, *hand = words.split()
        if cell == "eaten":
            eaten[seat] = replace(character, hearts=0)
        else:
            own = hearts if hearts and seat == 1 else character.hearts
            living[seat] = replace(character, cell=at(cell), hand=tuple(hand), hearts=own)
    monsters = {at(cell): card for cell, card in (up or {}).items()}
    phase = Phase.MONSTERS
    if 1 in living:
        phase = Phase.FIGHT if living[1].cell in monsters else Phase.START
    state.position = replace(
        state.position,
        living=living,
        eaten=eaten,
        monsters=monsters,
        dropped={at(cell): tuple(pile.split()) for cell, pile in (piles or {}).items()},
        planks=frozenset(planks),
        laid=dict.fromkeys(planks, "planks"),
        phase=phase,
    )
    return state


def do(state, action, sector=""):
    assert action in state.legal()
    assert needs_spin(action) == bool(sector)
    state.apply(action)
    if sector:
        state.apply(Sector(sector))
    return state.position


def walk(cells, **rest):
    return Move(tuple(map(at, cells.split())), **rest)


def go(state, cells, **rest):
    do(state, SPIN, STEPS[len(cells.split()) - 1])
    return do(state, walk(cells, **rest))


def ends(state, steps):
    do(state, SPIN, STEPS[steps])
    return set(GRID.names(move.path[-1] for move in state.legal() if isinstance(move, Move)))
