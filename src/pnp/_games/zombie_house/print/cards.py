"""Draws the deck.

Each sort of card has its own shape of frame, so colour is not the only sign.
"""

from pnp._base.words import Words
from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Outline, Shape, decoration
from pnp._draw.shapes import around, box, disc, polygon
from pnp._draw.text import Style, centred, fitted
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.ground import joined
from pnp._games.zombie_house.print.style import CARD, CARD_BACK, CARD_EDGE, THEME, frame
from pnp._games.zombie_house.print.variants import most_copies
from pnp._games.zombie_house.rules import facts
from pnp._press.kit import SAFE, Batch, Cutout

ZOMBIES = ("zombie", "zombie-2", "zombie-3", "zombie-4", "zombie-5")

_NAMED_FROM = 20.0  # A card narrower than this, in mm, has no room for words.
_BLOOD, _GOLD = "#dc2f3f", "#ffc81e"


def speed(monster: str, words: Words) -> str:
    """Returns a monster's change of speed with its sign, such as +1."""
    change = facts.SPEED[monster]
    return ("+" if change > 0 else "−") + words.number(abs(change))


def rays(x: float, y: float, radius: float, count: int) -> Outline:
    step = 360 / count
    return joined(
        polygon([(x, y), around(x, y, radius, n * step), around(x, y, radius, (n + 0.5) * step)])
        for n in range(count)
    )


def _jaws(near: float, far: float, bottom: float) -> Outline:
    """Returns a panel with fangs that reach in from the top and the sides."""
    fang, wide, tall = (far - near) / 13, (far - near) / 10, (bottom - near) / 8
    top = [(near + n * wide, near + fang * (n % 2)) for n in range(11)]
    right = [(far - fang * (n % 2), near + n * tall) for n in range(1, 9)]
    return polygon([*top, *right, *((near + far - x, y) for x, y in reversed(right))])


def _ground(card: str, side: float, rim: float, foot: float) -> list[Drawing]:
    """Draws a card's background and frame. `foot` is the height at which its name begins."""
    inner, line = side - 2 * rim, side / 85
    panel = box(rim, rim, inner, inner, side / 14)
    if card in facts.MONSTERS:
        gums, pit = (INK, "#d8f55a") if card == facts.BOSS else (_BLOOD, "#fff1dc")
        edge = rim + side * (0.05 if card == facts.BOSS else 0.03)
        jaws = _jaws(edge, side - edge, min(foot, side - edge))
        return [Shape(panel, gums), Shape(jaws, pit, gums, line)]
    if card in facts.ESCAPE_ITEMS:
        middle = side / 2, (rim + foot) / 2
        shine = Shape(rays(*middle, side, 12), WHITE, _GOLD, line / 2)
        return [Shape(panel, _GOLD), Group([shine], clip=panel), Shape(panel, None, INK, 3 * line)]
    if card in facts.WEAPONS:
        cut, far = side / 9, side - rim
        top = [(rim, rim + cut), (rim + cut, rim), (far - cut, rim), (far, rim + cut)]
        plate = polygon([*top, (far, far), (rim, far)])
        return [Shape(plate, "#e2effc"), frame(plate, "#2f5f9e", 1.6 * line)]
    plate = box(rim, rim, inner, inner, side / 8)
    return [Shape(plate, "#eefae6"), frame(plate, "#3e8a52", 1.6 * line)]


def _badge(card: str, words: Words, corner: float, side: float) -> list[Drawing]:
    """Draws a slow or fast monster's speed, or the spinner sector with which a weapon kills."""
    radius = max(2.1, side * 0.115)
    middle = corner + radius
    plate = Shape(disc(middle, middle, radius), WHITE, INK, 0.3)
    if facts.SPEED.get(card):
        return [plate, centred(speed(card, words), middle, middle, radius * 2.9)]
    for sector, weapons in facts.WEAPONS_FOR.items():
        if card in weapons:
            near, size = middle - radius * 0.74, radius * 1.48
            return [plate, Art(sector, near, near, size, size, plate)]
    return []


def _name(card: str, words: Words, side: float, rim: float, foot: float) -> list[Drawing]:
    """Draws a card's name. The cards that decide the game have it in gold, on a dark strip."""
    decisive = card in (facts.BOSS, *facts.ESCAPE_ITEMS)
    colour = _GOLD if decisive else WHITE if card in facts.MONSTERS else INK
    width, height = side - 2 * rim, side - rim - foot
    look = Style(side * 0.34, "display", colour, "middle", words.rtl)
    text = fitted(words(f"cards.{card}"), rim + 0.8, foot, width - 1.6, height, look)
    plate = Shape(box(rim, foot, width, height), "#3d3456", INK, 0.2)
    return (
        [Group([plate], clip=box(rim, rim, width, width, side / 14)), text] if decisive else [text]
    )


def card_face(card: str, side: float, words: Words, art: str = "") -> Drawing:
    rim = min(SAFE, side / 14)
    named = side >= _NAMED_FROM
    foot = side - rim - (max(3.6, side * 0.155) if named else 0)
    badge = _badge(card, words, rim - 0.2, side)
    top = rim + side * 0.035
    size = foot - top - side * 0.01 - (0 if named else side * 0.07)
    left = (side - size) / 2 + (side * 0.04 if badge else 0)
    inset = rim + side * 0.05
    window = Shape(box(inset, inset, side - 2 * inset, min(foot, side - inset) - inset, side / 20))
    return Group(
        [
            *_ground(card, side, rim, foot),
            Art(art or card, left, top, size, size, window),
            *badge,
            *(_name(card, words, side, rim, foot) if named else []),
        ]
    )


def card_back(side: float) -> Drawing:
    """Draws a muted back, so that face-up cards stand out. A user's picture covers all of it."""
    rim, whole = min(SAFE, side / 14), Shape(box(0, 0, side, side))
    panel = box(rim, rim, side - 2 * rim, side - 2 * rim, side / 14)
    art = Art("card-back", side * 0.1, side * 0.1, side * 0.8, side * 0.8, whole, backdrop=True)
    items: list[Drawing] = [decoration([Shape(panel, CARD_BACK, THEME.dark, side / 85)]), art]
    return Group(items, key=f"card-back-{side * 100:.0f}")


def deck(house: House, cell: float, words: Words) -> Batch:
    side, pieces = CARD * cell, list[Cutout]()
    back = card_back(side)
    for card, copies in most_copies(house).items():
        arts = ZOMBIES if card == "zombie" else [card]
        faces = [Group([card_face(card, side, words, art)], key=f"card-{art}") for art in arts]
        for copy in range(copies):
            face = faces[copy % len(faces)]
            pieces.append(Cutout("card", len(pieces) + 1, card, face, CARD_EDGE, back))
    return Batch("cards", words("pieces.cards", n=len(pieces)), side, side, pieces)
