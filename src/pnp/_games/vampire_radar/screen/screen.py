"""Implements the game's `ScreenPart`, which describes the seats, the scene and the ending."""

from collections.abc import Sequence
from random import Random

from pnp._base.words import Words
from pnp._games.display import (
    Appearance,
    Count,
    DealtCard,
    Ending,
    Mark,
    PlayerPanel,
    Role,
    Scene,
    ScenePiece,
    SeatOptions,
    WheelSector,
    Wording,
)
from pnp._games.vampire_radar.bots.levels import suspicion
from pnp._games.vampire_radar.rules.actions import VAMPIRE, End, Shoot
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from pnp._games.vampire_radar.rules.view import View
from pnp._games.vampire_radar.screen.appearances import player, token
from pnp._games.vampire_radar.screen.events import event_view as event_view
from pnp._games.vampire_radar.screen.taps import question as question
from pnp._layouts.grid import Cell
from pnp._play.protocol import LEVELS, Seat

HIDDEN_SEAT: Seat | None = VAMPIRE
HAS_CARDS = False


def seat_options(setup: Setup, words: Words) -> list[SeatOptions]:
    return [
        SeatOptions(
            [Role(str(seat), player(setup, seat, words))], LEVELS[0] if seat == VAMPIRE else ""
        )
        for seat in setup.seats
    ]


def deal(setup: Setup, roles: Sequence[str], rng: Random) -> tuple[()]:
    return ()


def sides(setup: Setup, words: Words) -> list[Appearance]:
    return [
        player(setup, 1, words)._replace(name=words("screen.hunters")),
        player(setup, VAMPIRE, words),
    ]


def dealt_cards(setup: Setup, rng: Random, words: Words) -> dict[Cell, DealtCard]:
    return {}


def wheel(setup: Setup, words: Words) -> list[WheelSector]:
    return []


def numbers(setup: Setup) -> list[int]:
    return setup.board.numbers()


def scene(view: View, wording: Wording) -> Scene:
    words, vampire = wording.words, player(view.setup, VAMPIRE, wording.words)
    bullet, bat = token("bullet", words), token("bat", words)
    pieces = [ScenePiece(cell, bullet, "token") for cell in sorted(view.bullets)]
    pieces += [ScenePiece(cell, bat, "token") for cell in sorted(view.bats)]
    panels, marks = [], []
    for hunter, cells in view.pawns.items():
        appearance, sign = player(view.setup, hunter, words), words.number(hunter)
        pieces += [
            ScenePiece(c, appearance, "pawn", sign, acting=hunter == view.to_act) for c in cells
        ]
        note = words("screen.pawns", n=len(cells))
        panels.append(
            PlayerPanel(appearance, [Count(bullet, view.hands[hunter])], note=note, out=not cells)
        )
    note = words("screen.most-bats", n=view.setup.max_life)
    panels.append(PlayerPanel(vampire, [Count(bat, view.life)], note=note, out=not view.life))
    if view.secret:
        pieces.append(ScenePiece(view.secret.cell, vampire, "foe", acting=view.to_act == VAMPIRE))
        marks.append(Mark("trail", _path(view)))
    return Scene(view.round, pieces, panels, marks=marks)


def _path(view: View) -> list[Cell]:
    """Returns the cells that the vampire has been on, in order."""
    steps = (event.action for event in view.events if event.by == VAMPIRE)
    return [step.to for step in steps if not isinstance(step, End | Shoot) and step.to is not None]


def hidden_seat_odds(view: View) -> dict[Cell, float]:
    return suspicion(view)


def ending(state: State, words: Words) -> Ending:
    seats = state.setup.seats
    winners = {"hunters": seats[:-1], "vampire": seats[-1:]}.get(state.winner or "", ())
    title, text = words.lines(f"endings.{state.ending}", n=state.round)
    return Ending(title, text, [player(state.setup, seat, words) for seat in winners])
