"""Draws the sheet that measures a printer's scale, and how far it shifts the backs."""

from pnp._base.words import Message, Words
from pnp._draw.scene import INK, Drawing, Group, Page
from pnp._draw.shapes import Point, line
from pnp._draw.text import centred
from pnp._press.flow import PLAIN, stack
from pnp._press.impose import behind_on_back_page
from pnp._press.options import OptionError, Options
from pnp._press.pack import Rect
from pnp._press.paper import PageMaker

# A vernier: behind the line marked v lies a line that is v mm further on. The pair that meets
# is the one whose v cancels the printer's error.
READINGS = [quarter / 4 for quarter in range(-12, 13)]
_PITCH = 6.5  # This is over twice the largest reading, so a line never meets the wrong partner.
_X_SCALE, _Y_SCALE = (40.0, 100.0), (26.0, 103.0)  # Each scale begins at this point.
_TICK = 7.0
_LEAST = 210, 279  # This is the smallest paper that holds both scales.


def _pairs() -> list[tuple[float, Point, Point]]:
    """Returns each reading, where its front line starts, and the direction of its scale."""
    across = [
        (v, (_X_SCALE[0] + n * _PITCH, _X_SCALE[1] - _TICK), (1.0, 0.0))
        for n, v in enumerate(READINGS)
    ]
    down = [
        (v, (_Y_SCALE[0] - _TICK, _Y_SCALE[1] + n * _PITCH), (0.0, 1.0))
        for n, v in enumerate(READINGS)
    ]
    return across + down


def _rulers(x: float, y: float) -> list[Drawing]:
    items: list[Drawing] = [line((x, y), (x + 100, y)), line((x, y), (x, y + 100))]
    for mm in range(1, 101):
        length = 4 if mm % 10 == 0 else 2.8 if mm % 5 == 0 else 1.6
        items += [
            line((x + mm, y), (x + mm, y - length), width=0.15),
            line((x, y + mm), (x - length, y + mm), width=0.15),
        ]
        if mm % 10 == 0:
            items += [centred(str(mm), x + mm, y - 6.5, 8), centred(str(mm), x - 8, y + mm, 8)]
    return items


def calibration_pages(options: Options, in_app: bool = False) -> list[Page]:
    """Returns the front and the back. With `in_app`, the steps name fields and not flags."""
    words = Words(options.lang)
    page_maker, title = PageMaker(options, words, PLAIN), words("calibrate.title")
    if page_maker.width < _LEAST[0] or page_maker.height < _LEAST[1]:
        raise OptionError("paper", Message("print.calibration-paper"))
    steps = words.lines("calibrate.steps", flip=words(f"footer.flip-{options.flip}"))
    steps += words.lines("calibrate.in-app" if in_app else "calibrate.by-command")
    # The scales are at true size on any paper, so the text must not be enlarged with it.
    reading = PageMaker(Options(paper="a4", lang=options.lang), words, PLAIN)
    front = [reading.document(reading.titled(title, stack(reading.setter.steps(steps)).drawing))]
    front += [
        *_rulers(70, 140),
        centred("X", _X_SCALE[0] - 7, _X_SCALE[1] - 5, 14),
        centred("Y", 13, _Y_SCALE[1] - 5, 14),
    ]
    back: list[Drawing] = []
    for index, (value, (x, y), (dx, dy)) in enumerate(_pairs()):
        front.append(line((x, y), (x + dy * _TICK, y + dx * _TICK), INK, 0.25))
        stagger = 3.5 * (index % 2) * dx
        front.append(
            centred(
                f"{value:g}",
                x - 6 * dy,
                y - 2.5 * dx - stagger,
                7.5,
                weight="regular" if value else "bold",
            )
        )
        x, y = x + value * dx + dy * _TICK, y + value * dy + dx * _TICK
        ends = (
            behind_on_back_page(Rect(x + dy * far, y + dx * far, 0, 0), options)[:2]
            for far in (0, _TICK)
        )
        back.append(line(next(ends), next(ends), INK, 0.25))
    return [
        page_maker.page(Group(side), [title], number)
        for number, side in enumerate((front, back), 1)
    ]
