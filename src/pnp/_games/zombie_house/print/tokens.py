"""Makes the hearts, the lanterns and the plank markers."""

from pnp._base.words import Words
from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, decoration
from pnp._draw.shapes import box, disc, line, polygon
from pnp._games.zombie_house.board.handicaps import ladder
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.lanterns import lantern_face
from pnp._games.zombie_house.print.style import CARD, TOKEN
from pnp._games.zombie_house.print.variants import lantern_counts, variants
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.content import Kind
from pnp._press.kit import SAFE, Batch, Cutout


def _most_help(house: House, what: str) -> int:
    """Returns the most hearts or lanterns that the handicap ladder adds."""
    return max((step.get(what, 0) for step in ladder(house, "survivors")), default=0)


def _hearts_in_play(house: House) -> int:
    """Returns the hearts that the cast starts with, and those that healing can add.

    The second number is capped, as nobody keeps all that a deck full of healing gives.
    """
    healing = sum(house.deck[card.id] * card.heals for card in house.in_deck(Kind.HEALING))
    healed = healing * max(who.heals for who in house.in_cast())
    return sum(map(house.hearts_of, house.cast)) + min(healed, facts.HEART_TOKENS)


def _first_marker(house: House, squares: Batch) -> int:
    """Returns the first plank marker's number, which does not depend on the ladder's length.

    Exported files are named after it. Any further hearts are numbered after the markers.
    """
    if house.has_lanterns:
        return len(squares.pieces) + 1
    usual = max(facts.HEART_TOKENS, max(variants(house, _hearts_in_play)) + len(house.cast))
    return min(usual, len(squares.pieces)) + 1


def _squares(house: House, words: Words) -> Batch:
    """Returns the hearts and any lanterns, which are cut from one grid."""
    hearts = max(variants(house, _hearts_in_play)) + len(house.cast) * _most_help(house, "hearts")
    lanterns = 0
    if house.has_lanterns:
        lanterns = max(lantern_counts(house)) + _most_help(house, "lanterns")
        title = words("pieces.hearts-and-lanterns", hearts=hearts, lanterns=lanterns)
    else:
        hearts = max(hearts, facts.HEART_TOKENS)
        title = words("pieces.hearts", n=hearts)
    side = TOKEN - 2 * SAFE
    faces: list[tuple[str, Drawing]] = [("heart", Art("heart", SAFE, SAFE, side, side))] * hearts
    faces += [("lantern", lantern_face())] * lanterns
    pieces = [Cutout("token", n, name, face, WHITE) for n, (name, face) in enumerate(faces, 1)]
    return Batch("tokens", title, TOKEN, TOKEN, pieces)


def plank_face(width: float, height: float) -> Drawing:
    """Draws two planks nailed across each other, so that they cannot be taken for a door."""
    items: list[Drawing] = []
    rim, thick = height / 9, height * 0.42
    high, low = rim, height - rim - thick
    for left, right, colour in ((high, low, "#b98a5c"), (low, high, "#dcb484")):
        ends = [
            (rim, left),
            (width - rim, right),
            (width - rim, right + thick),
            (rim, left + thick),
        ]
        a, b = (thick, left + thick * 0.52), (width - thick, right + thick * 0.48)
        items += [
            Shape(polygon(ends), colour, INK, 0.3),
            decoration([line(a, b, "#8a6240", 0.2, (width / 5, width / 9))]),
            *(Shape(disc(*nail, height / 16), INK) for nail in (a, b)),
        ]
    return Group(items)


def laid_plank(width: float, height: float) -> Drawing:
    """Draws a plank marker as it looks when it is cut out, for figures."""
    return Group([Shape(box(0, 0, width, height), WHITE, INK, 0.2), plank_face(width, height)])


def batches(house: House, cell: float, words: Words) -> list[Batch]:
    squares, copies = _squares(house, words), house.most_copies()
    count = sum(copies[card.id] for card in house.in_deck(Kind.BARRICADE))
    size, first = (CARD * cell, max(6, cell * 0.26)), _first_marker(house, squares)
    face = plank_face(*size)
    markers = [Cutout("token", first + n, "planks", face, WHITE) for n in range(count)]
    further = [each._replace(number=each.number + count) for each in squares.pieces[first - 1 :]]
    squares = squares._replace(pieces=[*squares.pieces[: first - 1], *further])
    return [Batch("tokens", words("pieces.planks", n=count), *size, markers), squares]
