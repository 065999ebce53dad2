"""Sets the parts that every rulebook has: the goal, a turn in pictures, shouts and questions."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp._draw.scene import INK, WHITE, Drawing, Group, Shape, placed
from pnp._draw.shapes import box, disc, path
from pnp._draw.text import Block, centred, measure
from pnp._press.flow import Typesetter, stack

_PADDING = 2.5
_STEP_GAP = 4.0


class TurnStep(NamedTuple):
    """One step of a turn. Its picture fills the width and the height that it is given."""

    title: str
    text: str
    picture: Callable[[float, float], Drawing]


def framed(setter: Typesetter, write: Callable[[Typesetter], Block]) -> Block:
    """Draws a frame round what must not be missed, such as the goal."""
    inner = write(setter.at(setter.width - 2 * _PADDING))
    height = inner.height + 2 * _PADDING
    frame = Shape(box(0, 0, setter.width, height, 2.5), None, setter.palette.accent, 0.45)
    return Block(height, Group([frame, placed([inner.drawing], _PADDING, _PADDING)]))


def _numbered(setter: Typesetter, number: int, title: str) -> Block:
    side, palette = setter.size * 0.58, setter.palette
    ring = Shape(disc(side / 2, side / 2, side / 2 - 0.2), None, palette.accent, 0.45)
    digit = centred(setter.words.number(number), side / 2, side / 2, setter.size, palette.accent)
    rest = setter.at(setter.width - side - 1.5)
    name = rest.text(title, size=setter.size * 1.15, weight="display", colour=palette.dark)
    return setter.row([(side, Block(side, Group([ring, digit]))), (rest.width, name)], 1.5, True)


def steps_in_pictures(setter: Typesetter, steps: Sequence[TurnStep], height: float) -> Block:
    """Sets numbered steps side by side. Each has its title, a picture this high, and its text."""
    column = setter.at((setter.width + _STEP_GAP) / len(steps) - _STEP_GAP)
    titles = [_numbered(column, n, step.title) for n, step in enumerate(steps, 1)]
    tallest = max(title.height for title in titles)
    panels = (
        [
            title._replace(height=tallest),
            Block(height, step.picture(column.width, height)),
            column.text(step.text),
        ]
        for title, step in zip(titles, steps, strict=True)
    )
    return setter.row([(column.width, stack(panel)) for panel in panels], _STEP_GAP)


def shout(setter: Typesetter, text: str) -> Block:
    """Draws a speech bubble with words that a player says aloud."""
    look = setter.style(weight="display")
    inner = setter.at(min(setter.width - 7, measure(text, look) + 1))
    words = inner.text(text, weight="display", colour=setter.palette.dark, align="middle")
    width, height = inner.width + 4, words.height + 1.2
    left, tail = setter.left(2.5, width), [(2.8, 0.35), (0.3, 0.85), (2.8, 0.7)]
    items: list[Drawing] = [
        Shape(box(left, 0, width, height, 1.6), None, INK, 0.25),
        Shape(path([(setter.left(x, 0), y * height) for x, y in tail]), WHITE, INK, 0.25),
        placed([words.drawing], left + 2, 0.6),
    ]
    return Block(height, Group(items))


def question(setter: Typesetter, asked: str, answer: str) -> Block:
    """Sets a question in bold, with its answer under it."""
    return stack(
        [setter.text(asked, weight="bold", colour=setter.palette.dark), setter.text(answer)], 0
    )
