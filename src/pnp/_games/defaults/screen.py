"""The Play screen of an `OpenState`: the pawns stand on the board, and one tap is one action."""

from pnp._base.words import Words
from pnp._games.defaults.rules import OpenState, Setup, View
from pnp._games.protocol import ScreenPart
from pnp._games.showing import (
    Ending,
    EventView,
    Face,
    PlayerPanel,
    Question,
    Role,
    Scene,
    ScenePiece,
    SeatOptions,
    Tap,
    Voice,
    Way,
)
from pnp._play.protocol import LEVELS, Seat


class PawnScreen(ScreenPart[Setup, OpenState, View]):
    def __init__(self, state: type[OpenState]) -> None:
        self._drawings = state.pawn_drawings

    def _face(self, side: Seat, words: Words) -> Face:
        return Face(words(f"screen.{side}"), self._drawings[str(side)])

    def seat_options(self, setup: Setup, words: Words) -> list[SeatOptions]:
        """A person is offered the first seat, and a beginner bot the second."""
        return [
            SeatOptions([Role(side, self._face(side, words))], usual)
            for side, usual in zip(setup.seats, ("", LEVELS[0]), strict=True)
        ]

    def scene(self, view: View, voice: Voice) -> Scene:
        state = view.state
        faces = {side: self._face(side, voice.words) for side in state.pawns}
        pieces = [
            ScenePiece(cell, faces[side], "pawn", acting=side == state.to_act)
            for side, cell in state.pawns.items()
        ]
        return Scene(state.round, pieces, [PlayerPanel(face) for face in faces.values()])

    def question(self, view: View, voice: Voice) -> Question:
        words, grid = voice.words, view.setup.layout.grid
        ways = [
            Way(action, [Tap(words(f"taps.{action.do}", place=grid.name(action.to)), action.to)])
            for action in view.legal
        ]
        return Question(words("default.tap-a-cell"), ways)

    def event_view(self, before: View, after: View, voice: Voice) -> EventView:
        side, action = after.events[-1]
        face, place = self._face(side, voice.words), after.setup.layout.grid.name(action.to)
        text = voice.words(f"events.{action.do}", who=face.name, place=place)
        return EventView(face, text, walk=(before.state.pawns[side], after.state.pawns[side]))

    def ending(self, state: OpenState, words: Words) -> Ending:
        title, text = words.lines(f"endings.{state.ending}", n=state.round)
        return Ending(title, text, [self._face(state.winner, words)] if state.winner else [])
