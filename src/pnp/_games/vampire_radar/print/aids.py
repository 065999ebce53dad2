"""Draws the player aids, which are the summary cards and the vampire's screen."""

from collections.abc import Callable

from pnp._base.words import Words
from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed, turned
from pnp._draw.shapes import box, line
from pnp._draw.text import SMALLEST, Block
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print import scenes
from pnp._games.vampire_radar.print.charts import distance_chart
from pnp._games.vampire_radar.print.picture import HUNTER_TINTS, PALETTE
from pnp._games.vampire_radar.print.turns import shooting
from pnp._games.vampire_radar.print.wording import hunter_name, passage, vampire_name
from pnp._press.flow import Typesetter, stack
from pnp._press.impose import printable_area
from pnp._press.kit import SAFE, Batch, Cutout, Folded
from pnp._press.options import Options

CENTRE, WING, HEIGHT = 108.0, 68.0, 90.0  # These are the sizes of the standing screen.
LOG = (CENTRE - 4, WING)  # A log of this size lies wholly between the screen's wings.
FORESHORTENED = 0.36  # A picture of the standing screen shows a wing at this share of its length.
# The screen shrinks to these if a wide bleed or a machine leaves less room.
_SHORTEST_WING, _LOWEST = 50.0, 80.0
_SUMMARY = (88.0, 57.0)
_PORTRAIT = 25.0
_CARD = 0.5  # This is the thickness of card.


def _within(
    setter: Typesetter, height: float, write: Callable[[Typesetter], list[Block]]
) -> Drawing:
    """Stacks the blocks from `write`, in the largest type that fits this height."""
    while (
        text := stack(write(setter), setter.size / 6)
    ).height > height and setter.size > SMALLEST:
        setter = setter.at(size=setter.size - 0.5)
    return text.drawing


def _headline(setter: Typesetter, key: str) -> Block:
    look = {"weight": "display", "size": setter.size + 2, "colour": PALETTE.accent}
    return setter.text(setter.words(key), **look)


def _turn(setter: Typesetter, side: str) -> list[Block]:
    """Returns the summary of one side's turn."""
    lines = (passage(setter.words, f"summary.{side}-{what}") for what in ("move", "strike", "win"))
    return [_headline(setter, f"summary.{side}"), *map(setter.text, lines)]


def _summary(setter: Typesetter, art: str, tint: str, owner: str, side: str) -> Drawing:
    width, height = _SUMMARY
    start, foot = SAFE + _PORTRAIT + 2, height - SAFE - 9
    left = setter.left(SAFE, _PORTRAIT)
    niche = box(left, SAFE, _PORTRAIT, foot - SAFE, 2)
    column = setter.at(width - start - SAFE - 1.5)
    turn = _within(column, foot - SAFE - 2, lambda column: _turn(column, side))
    other = passage(setter.words, f"summary.{side}-beware")
    return Group(
        [
            Shape(box(SAFE, SAFE, width - 2 * SAFE, height - 2 * SAFE, 2), WHITE, INK, 0.3),
            Shape(niche, tint, INK, 0.3),
            Art(art, left + 1, 11, _PORTRAIT - 2, foot - 12.5),
            setter.fit(
                owner, SAFE + 1, 3, _PORTRAIT - 2, 7, weight="display", size=13, align="middle"
            ),
            placed([turn], setter.left(start, column.width), SAFE + 1.2),
            line((SAFE, foot), (width - SAFE, foot), INK, 0.3),
            setter.fit(other, SAFE + 2, foot + 0.5, width - 2 * SAFE - 4, 8, size=7.5),
        ]
    )


def summaries(board: Board, words: Words) -> Batch:
    setter = Typesetter(words, PALETTE, _SUMMARY[0], 9)
    faces = [
        _summary(setter, f"hunter-{n}", tint, hunter_name(words, board, n), "hunter")
        for n, tint in enumerate(HUNTER_TINTS, 1)
    ]
    faces.append(_summary(setter, "vampire", PALETTE.tint, vampire_name(words, board), "vampire"))
    pieces = [Cutout("aid", n, "summary", face, scenes.NIGHT) for n, face in enumerate(faces, 1)]
    return Batch("aids", words("pieces.summaries", n=len(pieces)), *_SUMMARY, pieces)


def _answers(setter: Typesetter, board: Board) -> list[Block]:
    """Returns the figures that show the vampire how to answer a radar and a shot."""
    words, headline = setter.words, _headline(setter, "summary.answers")
    if not board.cells_with("radar"):
        reminder = setter.text(passage(words, "summary.vampire-beware"))
        return [headline, shooting(setter, board, setter.size * 1.6).block(), reminder]
    side = setter.size * 4.9
    rest = setter.at(setter.width - side - 3, setter.size - 3.5)
    how = [rest.text(words("radar.chart")), shooting(rest, board, rest.width / 4).block()]
    chart = distance_chart(setter.at(side), board.grid)
    return [headline, setter.row([(side, chart), (rest.width, stack(how, 2))], 3)]


def _inside(board: Board, words: Words, wing: float, height: float) -> list[Drawing]:
    """Draws the vampire's side of the screen."""
    width, pad = CENTRE + 2 * wing, SAFE + 3
    setter = Typesetter(words, PALETTE, width, 12.5)
    panels: list[tuple[float, float, Callable[[Typesetter], list[Block]]]] = [
        (0, wing, lambda column: _turn(column, "vampire")),
        (wing, CENTRE, lambda column: _answers(column, board)),
        (width - wing, wing, lambda column: _turn(column, "hunter")),
    ]
    items: list[Drawing] = []
    for start, wide, write in panels:
        left = setter.left(start, wide)
        items += [
            Shape(box(left + SAFE, SAFE, wide - 2 * SAFE, height - 2 * SAFE, 2), WHITE, INK, 0.3),
            placed([_within(setter.at(wide - 2 * pad), height - 2 * pad, write)], left + pad, pad),
        ]
    return items


def screen(board: Board, number: int, options: Options, words: Words) -> Batch:
    """Returns the screen, whose outside and inside are joined along its top edge."""
    space = printable_area(options)
    short, long = sorted((space.width, space.height))
    wing = max(_SHORTEST_WING, min(WING, (long - CENTRE) // 2))
    width, height = CENTRE + 2 * wing, max(_LOWEST, min(HEIGHT, short // 2))
    front = scenes.screen_front(words, width, height, wing)
    flat = [
        turned([front], 180, width / 2, height / 2),
        placed(_inside(board, words, wing, height), 0, height),
    ]
    # It lies on its side to fit an upright page.
    face = Group(flat, (0, 1, -1, 0, 2 * height, 0))
    folds = [
        ((height, 0.0), (height, width)),
        *(((0.0, y), (2 * height, y)) for y in (wing, width - wing)),
    ]
    closed = Folded(placed([front], -wing), CENTRE, height, 6 * _CARD)
    piece = Cutout(
        "aid", number, "screen", face, scenes.NIGHT, folds=folds, folded=closed, joints=1
    )
    return Batch(
        "aids", words("pieces.screen"), 2 * height, width, [piece], words("pieces.screen-note")
    )


def standing_screen(words: Words, width: float) -> Block:
    """Draws the screen as the hunters see it, with its wings bent back."""
    height, squeeze, rise = HEIGHT, FORESHORTENED, 0.3
    front = scenes.screen_front(words, CENTRE + 2 * WING, height, WING)
    reach, lift = WING * squeeze, WING * rise
    panels = (
        (0, WING, (squeeze, rise, 0, 1, 0, 0)),
        (WING, CENTRE, (1, 0, 0, 1, reach, lift)),
        (WING + CENTRE, WING, (squeeze, -rise, 0, 1, reach + CENTRE, lift)),
    )
    items: list[Drawing] = []
    for start, wide, matrix in panels:
        outline = box(0, 0, wide, height)
        panel = Group([placed([front], -start)], clip=outline)
        items.append(Group([panel, Shape(outline, None, INK, 1)], matrix))
    scale = width / (CENTRE + 2 * reach)
    return Block((height + lift) * scale, placed(items, scale=scale))
