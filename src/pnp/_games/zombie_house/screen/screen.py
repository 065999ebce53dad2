"""Describes the game to the Play screen: the seats, the spinner, the scene and the ending.

This module implements `ScreenPart`. `_games/protocol.py` says what each function returns.
"""

from collections.abc import Sequence
from random import Random

from pnp._base.words import Words
from pnp._games.display import (
    Appearance,
    Count,
    DealtCard,
    Ending,
    PlayerPanel,
    Role,
    Scene,
    ScenePiece,
    SeatOptions,
    WheelSector,
    Wording,
)
from pnp._games.zombie_house.board.card_cells import with_card_cells
from pnp._games.zombie_house.print.style import CARD_BACK
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Deal
from pnp._games.zombie_house.rules.position import Position
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.state import State
from pnp._games.zombie_house.rules.view import View
from pnp._games.zombie_house.screen import appearances
from pnp._games.zombie_house.screen.events import event_view as event_view
from pnp._games.zombie_house.screen.taps import question as question
from pnp._games.zombie_house.screen.tips import card_note
from pnp._layouts.grid import Cell
from pnp._play.protocol import USUAL_LEVEL, Seat

HIDDEN_SEAT: Seat | None = None  # No seat has secrets from the others in this game.
HAS_CARDS = True
_MOST_COUNTED = 6  # A team's panels draw each heart, unless a character has more than this.


def seat_options(setup: Setup, words: Words) -> list[SeatOptions]:
    """Offers every character to each seat. Those that the user has renamed come first.

    By default, a person takes seat 1 and bots take the others. A team has no bots by default.
    """
    names = sorted(setup.house.cast, key=lambda name: not setup.house.name_of(name))
    roles = [
        Role(
            name, appearances.character(setup, name, words), appearances.ability(setup, name, words)
        )
        for name in names
    ]
    others = "" if setup.house.lanterns else USUAL_LEVEL
    return [SeatOptions(roles, others if seat > 1 else "") for seat in setup.seats]


def sides(setup: Setup, words: Words) -> list[Appearance]:
    people = appearances.character(setup, setup.house.cast[0], words)
    monster = appearances.card(setup, setup.cards.usual_monster.id, words)
    return [
        shown._replace(name=words(f"screen.{side}"))
        for side, shown in zip(facts.TEAMS, (people, monster), strict=True)
    ]


def _drawn_deal(setup: Setup, rng: Random) -> Deal:
    drawn = State(setup).draw(rng)
    assert isinstance(drawn, Deal)
    return drawn


def deal(setup: Setup, roles: Sequence[str], rng: Random) -> list[Deal]:
    """Returns a random deal of the cards, with the characters that the players chose."""
    return [_drawn_deal(setup, rng)._replace(characters=tuple(roles))]


def dealt_cards(setup: Setup, rng: Random, words: Words) -> dict[Cell, DealtCard]:
    faces = {
        id: DealtCard(
            appearances.card(setup, id, words),
            card_note(setup, id, words),
            "bad" if id in setup.cards.monsters else "good",
        )
        for id in set(setup.deck)
    }
    marked = Setup(with_card_cells(setup.house), setup.players)
    return {cell: faces[id] for cell, id in _drawn_deal(marked, rng).cards.items()}


def wheel(setup: Setup, words: Words) -> list[WheelSector]:
    return [
        WheelSector(
            appearances.sector(name, words),
            weight,
            steps,
            words(f"sector-meanings.{name}", n=steps),
        )
        for (name, steps), weight in zip(facts.STEPS.items(), setup.house.weights, strict=True)
    ]


def numbers(setup: Setup) -> tuple[()]:
    """Returns no cell numbers, because players do not call this game's cells by number."""
    return ()


def scene(view: View, wording: Wording) -> Scene:
    position, setup, words = view.position, view.setup, wording.words
    back = Appearance(words("screen.face-down"), "card-back", words.theme.colour(CARD_BACK))
    piles = []
    pieces = [ScenePiece(cell, back, "card") for cell in sorted(position.face_down)]
    for cell, pile in position.dropped.items():
        cards = [appearances.card(setup, id, words) for id in pile]
        # If the pile holds an item that is needed to escape, that item is shown on top.
        top = cards[pile.index(max(pile, key=setup.cards.escape_items.__contains__))].art
        name = words("screen.pile", place=setup.grid.name(cell))
        piles.append(PlayerPanel(Appearance(name, top), cards=cards))
        holds = f"{name}: {words.series([each.name for each in cards])}"
        pieces.append(ScenePiece(cell, Appearance(holds, top), "pile", words.number(len(pile))))
    pieces += [
        ScenePiece(a, appearances.card(setup, position.laid[a, b], words), "bar", beside=b)
        for a, b in position.planks
    ]
    pieces += [
        ScenePiece(cell, appearances.card(setup, id, words), "foe")
        for cell, id in position.monsters.items()
    ]
    for seat, each in position.living.items():
        acting = seat == position.actor and not position.ending
        pieces.append(
            ScenePiece(each.cell, appearances.player(position, seat, words), "pawn", acting=acting)
        )
    seats = [_player_panel(position, seat, words) for seat in setup.seats]
    lantern = Appearance(words("screen.lantern"), "lantern")
    spent = setup.house.lanterns - position.lanterns
    shared = [Count(lantern, position.lanterns, True, spent)] if setup.house.lanterns else []
    return Scene(position.round, pieces, seats, piles, shared=shared)


def _player_panel(position: Position, seat: int, words: Words) -> PlayerPanel:
    appearance = appearances.player(position, seat, words)
    if seat in position.eaten:
        return PlayerPanel(appearance, note=words("screen.eaten"), out=True)
    setup, each = position.setup, position.living[seat]
    in_pictures = bool(setup.house.lanterns) and each.hearts <= _MOST_COUNTED
    hearts = Count(Appearance(words("screen.heart"), "heart"), each.hearts, in_pictures)
    cards = [appearances.card(setup, id, words) for id in (each.traits.has, *each.hand) if id]
    steps = [Appearance(words("screen.extra-step"), "step")] * each.traits.steps
    return PlayerPanel(
        appearance, [hearts], steps + cards, appearances.ability(setup, each.name, words)
    )


def hidden_seat_odds(view: View) -> dict[Cell, float]:
    """Returns no odds, because this game has no hidden seat."""
    return {}


def ending(state: State, words: Words) -> Ending:
    winners = [appearances.player(state.position, seat, words) for seat in state.escaped]
    names = words.listed([each.name for each in winners])
    title, text = words.lines(f"endings.{state.ending}", n=state.position.round, names=names)
    if state.winner == facts.TEAMS[1]:
        winners = [
            appearances.card(state.setup, id, words)
            for id in dict.fromkeys(state.position.monsters.values())
        ]
    return Ending(title, text, winners)
