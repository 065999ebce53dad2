"""The seats, the table and the end of a game."""

from collections.abc import Sequence
from random import Random

from pnp._base.words import Words
from pnp._games.showing import (
    Count,
    Ending,
    Face,
    PlayerPanel,
    Role,
    Scene,
    ScenePiece,
    SeatOptions,
    Voice,
    WheelSector,
)
from pnp._games.zombie_house.print.style import CARD_BACK
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Deal
from pnp._games.zombie_house.rules.position import Position
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.state import State
from pnp._games.zombie_house.rules.view import View
from pnp._games.zombie_house.screen import cast
from pnp._games.zombie_house.screen.deeds import event_view as event_view
from pnp._games.zombie_house.screen.taps import question as question
from pnp._layouts.grid import Cell
from pnp._play.protocol import USUAL_LEVEL, Seat

HIDDEN_SEAT: Seat | None = None


def seat_options(setup: Setup, words: Words) -> list[SeatOptions]:
    """The family's own characters come first."""
    names = sorted(facts.CHARACTERS, key=lambda name: not setup.house.name_of(name))
    roles = [
        Role(name, cast.character(setup, name, words), cast.ability(setup, name, words))
        for name in names
    ]
    return [SeatOptions(roles, USUAL_LEVEL if seat > 1 else "") for seat in setup.seats]


def deal(setup: Setup, roles: Sequence[str], rng: Random) -> list[Deal]:
    drawn = State(setup).draw(rng)
    assert isinstance(drawn, Deal)
    return [drawn._replace(characters=tuple(roles))]


def wheel(setup: Setup, words: Words) -> list[WheelSector]:
    return [
        WheelSector(cast.sector(name, words), weight, steps, words(f"meanings.{name}", n=steps))
        for (name, steps), weight in zip(facts.STEPS.items(), setup.house.weights, strict=True)
    ]


def numbers(setup: Setup) -> tuple[()]:
    return ()


def scene(view: View, voice: Voice) -> Scene:
    table, words = view.table, voice.words
    back, piles = Face(words("screen.face-down"), "card-back", CARD_BACK), []
    pieces = [ScenePiece(cell, back, "card") for cell in sorted(table.face_down)]
    for cell, pile in table.dropped.items():
        cards = [cast.card(name, words) for name in pile]
        # What is needed to escape lies on top.
        top = max(pile, key=facts.ESCAPE_ITEMS.__contains__)
        name = words("screen.pile", place=view.setup.grid.name(cell))
        piles.append(PlayerPanel(Face(name, top), cards=cards))
        holds = f"{name}: {words.series([each.name for each in cards])}"
        pieces.append(ScenePiece(cell, Face(holds, top), "pile", words.number(len(pile))))
    pieces += [ScenePiece(a, cast.card("planks", words), "bar", beside=b) for a, b in table.planks]
    pieces += [
        ScenePiece(cell, cast.card(name, words), "foe") for cell, name in table.monsters.items()
    ]
    for seat, each in table.living.items():
        acting = seat == table.actor and not table.ending
        pieces.append(ScenePiece(each.cell, cast.player(table, seat, words), "pawn", acting=acting))
    seats = [_plate(table, seat, words) for seat in view.setup.seats]
    return Scene(table.round, pieces, seats, piles)


def _plate(table: Position, seat: int, words: Words) -> PlayerPanel:
    face = cast.player(table, seat, words)
    if seat in table.eaten:
        return PlayerPanel(face, note=words("screen.eaten"), out=True)
    each = table.living[seat]
    hearts = Count(Face(words("screen.heart"), "heart"), each.hearts)
    own = [facts.OWN_WEAPON[each.name]] if each.name in facts.OWN_WEAPON else []
    cards = [cast.card(name, words) for name in (*own, *each.hand)]
    return PlayerPanel(face, [hearts], cards, cast.ability(table.setup, each.name, words))


def whereabouts(view: View) -> dict[Cell, float]:
    return {}


def ending(state: State, words: Words) -> Ending:
    winners = [cast.player(state.table, seat, words) for seat in state.escaped]
    names = words.series([each.name for each in winners])
    title, text = words.lines(f"endings.{state.ending}", n=state.table.round, names=names)
    if state.ending == "all-eaten":
        winners = [cast.card(name, words) for name in dict.fromkeys(state.table.monsters.values())]
    return Ending(title, text, winners)
