"""Provides the default Play screen.

Pawns stand on the board, and one tap on a cell is one action.
"""

from pnp._base.words import Words
from pnp._games.defaults.rules import OpenState, Setup, View
from pnp._games.display import (
    Appearance,
    Ending,
    EventView,
    PlayerPanel,
    Question,
    Role,
    Scene,
    ScenePiece,
    SeatOptions,
    Tap,
    TapSequence,
    Wording,
)
from pnp._games.protocol import ScreenPart
from pnp._play.protocol import LEVELS, Seat


class PawnScreen(ScreenPart[Setup, OpenState, View]):
    def __init__(self, state: type[OpenState]) -> None:
        self._drawings = state.pawn_drawings

    def _appearance(self, side: Seat, words: Words) -> Appearance:
        return Appearance(words(f"screen.{side}"), self._drawings[str(side)])

    def seat_options(self, setup: Setup, words: Words) -> list[SeatOptions]:
        """Offers the first seat to a person, and the second to a beginner bot."""
        return [
            SeatOptions([Role(side, self._appearance(side, words))], usual)
            for side, usual in zip(setup.seats, ("", LEVELS[0]), strict=True)
        ]

    def sides(self, setup: Setup, words: Words) -> list[Appearance]:
        return [self._appearance(side, words) for side in setup.seats]

    def scene(self, view: View, wording: Wording) -> Scene:
        state = view.state
        by_side = {side: self._appearance(side, wording.words) for side in state.pawns}
        pieces = [
            ScenePiece(cell, by_side[side], "pawn", acting=side == state.to_act)
            for side, cell in state.pawns.items()
        ]
        return Scene(
            state.round, pieces, [PlayerPanel(appearance) for appearance in by_side.values()]
        )

    def question(self, view: View, wording: Wording) -> Question:
        words, grid = wording.words, view.setup.layout.grid
        sequences = [
            TapSequence(
                action, [Tap(words(f"taps.{action.do}", place=grid.name(action.to)), action.to)]
            )
            for action in view.legal
        ]
        return Question(words("default.tap-a-cell"), sequences)

    def event_view(self, before: View, after: View, wording: Wording) -> EventView:
        side, action = after.events[-1]
        appearance, place = (
            self._appearance(side, wording.words),
            after.setup.layout.grid.name(action.to),
        )
        text = wording.words(f"events.{action.do}", who=appearance.name, place=place)
        return EventView(appearance, text, walk=(before.state.pawns[side], after.state.pawns[side]))

    def ending(self, state: OpenState, words: Words) -> Ending:
        title, text = words.lines(f"endings.{state.ending}", n=state.round)
        return Ending(title, text, [self._appearance(state.winner, words)] if state.winner else [])
