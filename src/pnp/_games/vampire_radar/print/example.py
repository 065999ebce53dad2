"""Has the engine play the example round of the printed rules, and sets what happened."""

from dataclasses import replace
from typing import NamedTuple

from pnp._base.words import Words
from pnp._draw.text import Block
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.diagram import Diagram, reduced_to, small_board
from pnp._games.vampire_radar.print.wording import hunter_name, vampire_name
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import (
    VAMPIRE,
    Action,
    Attack,
    Event,
    Glide,
    Heal,
    Move,
    Shoot,
    Start,
)
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from pnp._press.flow import Typesetter, stack

_BOARD = replace(
    small_board(
        ".  .      .       bullet",
        ".  radar  wall-e  .",
        ".  .      bat     .",
    ),
    pawns=(((4, 8), (2,)),),
)
_PLAYERS = 3
_GAP = 4.0
_FIGURE = 0.66  # A character takes this share of a tile, which leaves room for the arrows.


class Turn(NamedTuple):
    before: State
    events: list[Event]


def _setup(castle: Board) -> Setup:
    """Sets the small board up with the castle's kinds of tile, and with the vampire's lives."""
    life = min(castle.for_players(players).life for players in facts.PLAYERS)
    return Setup(reduced_to(castle, _BOARD).with_rules({"life": life}), _PLAYERS)


def played(castle: Board) -> list[Turn]:
    """Plays one round, and returns each seat's turn."""
    state = State(setup := _setup(castle))
    # A vampire with one life hides out of the line of fire, or the round would end early.
    state.apply(Start(11 if setup.life > 1 else 6))
    script: dict[object, list[Action]] = {
        1: [Move(4, 5), Move(8, 9)],
        2: [Move(2, 3), Shoot(3, "s")],
        VAMPIRE: [Heal(10) if setup.bats else Glide(10), Attack(9, 1), Glide(8), Glide(4)],
    }
    turns = []
    for seat, actions in script.items():
        turns.append(turn := Turn(state.copy(), []))
        for action in actions:
            if state.to_act == seat:
                assert action in state.legal(), action
                state.apply(action)
                turn.events.append(state.events[-1])
    return turns


def _told(words: Words, turn: Turn, event: Event) -> str:
    action, numbers = event.action, turn.before.setup.board.numbers()
    if isinstance(action, Shoot):
        return words("example.hit" if event.hit else "example.miss")
    assert isinstance(action, Move | Glide | Attack | Heal)
    what = type(action).__name__.lower()
    if event.radar is not None:
        what = "radar"
    elif isinstance(action, Move) and action.to in turn.before.bullets:
        what = "bullet"
    elif isinstance(action, Glide) and event is turn.events[-1]:
        what = "last-glide"
    return words(f"example.{what}", tile=str(numbers[action.to]), n=event.radar)


def _picture(setter: Typesetter, turn: Turn) -> Block:
    """Draws the board as this turn begins, with an arrow for each of its actions."""
    state, setup = turn.before, turn.before.setup
    assert state.secret
    figure, at = Diagram(setter, setup.board, setter.width / setup.grid.width), state.secret.cell
    figure.number_tiles()
    arrows = []
    for event in turn.events:
        match event.action:
            case Move(origin, to):
                arrows.append((origin, to, False))
                if event.radar is not None:
                    figure.light(c for c, n in enumerate(setup.readings[to]) if n == event.radar)
            case Shoot(origin, side):
                figure.light(covered := setup.lines_of_fire[origin][side])
                arrows.append((origin, max(covered), True))
            case Glide(to) | Attack(to) | Heal(to):
                arrows.append((at, at := to, False))
    for kind, lying in (("bullet", state.bullets), ("bat", state.bats)):
        for index in sorted(lying):
            figure.token(kind, index)
    for hunter, cells in state.pawns.items():
        for index in cells:
            figure.stand(f"hunter-{hunter}", index, _FIGURE)
    figure.stand("vampire", state.secret.cell, _FIGURE)
    for event in turn.events:
        if isinstance(event.action, Attack):
            figure.cross(event.action.to, _FIGURE)
    for sign, (start, end, shot) in zip(setter.words.lines("example.signs"), arrows, strict=False):
        figure.arrow(start, end, sign, shot)
    return figure.block()


def _panel(setter: Typesetter, castle: Board, turn: Turn) -> Block:
    words, seat, numbers = setter.words, turn.before.to_act, turn.before.setup.board.numbers()
    lines = [
        words("example.line", sign=sign, text=_told(words, turn, event))
        for sign, event in zip(words.lines("example.signs"), turn.events, strict=False)
    ]
    if isinstance(seat, int):
        name = hunter_name(words, castle, seat)
    else:
        name, actions = vampire_name(words, castle), (event.action for event in turn.events)
        tiles = [str(numbers[a.to]) for a in actions if isinstance(a, Glide | Attack | Heal)]
        lines.append(words("example.written", tiles=tiles))
    look = {"weight": "display", "colour": setter.palette.accent, "align": "middle"}
    height = setter.style().leading
    title = Block(height, setter.fit(name, 0, 0, setter.width, height, **look))
    return stack([title, _picture(setter, turn), setter.text("\n".join(lines))], 1)


def example_round(setter: Typesetter, castle: Board) -> Block:
    words, turns = setter.words, played(castle)
    first, column = turns[0].before, setter.at((setter.width + _GAP) / len(turns) - _GAP)
    assert first.secret
    lair = str(first.setup.board.numbers()[first.secret.cell])
    return stack(
        [
            setter.heading(words("example.title")),
            setter.text(words("example.intro", lair=lair)),
            setter.row([(column.width, _panel(column, castle, turn)) for turn in turns], _GAP),
        ]
    )
