"""Makes the deck."""

from itertools import cycle, islice

from pnp._base.text import fold
from pnp._base.words import Words, themed
from pnp._draw.scene import Art, Drawing, Group, Shape, decoration
from pnp._draw.shapes import box
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.artwork import card_arts
from pnp._games.zombie_house.print.card_faces import card_face, card_panel
from pnp._games.zombie_house.print.style import CARD, CARD_BACK, CARD_EDGE, PALETTE
from pnp._games.zombie_house.rules import content
from pnp._press.kit import Batch, Cutout


def card_back(side: float) -> Drawing:
    """Draws a muted back, so that face-up cards stand out. A user's picture covers all of it."""
    panel, whole = card_panel(side), Shape(box(0, 0, side, side))
    art = Art("card-back", side * 0.1, side * 0.1, side * 0.8, side * 0.8, whole, backdrop=True)
    items: list[Drawing] = [decoration([Shape(panel, CARD_BACK, PALETTE.dark, side / 85)]), art]
    return Group(items, key=f"card-back-{side * 100:.0f}")


def _alias(house: House, card: str) -> str:
    """Returns what the theme calls a standard card in English, if it has a word of its own."""
    usual = content.CARDS[card].called if card in content.CARDS else ""
    name = themed(usual, house.theme)
    return "" if name == usual else fold(name)


def deck(house: House, cell: float, words: Words) -> Batch:
    side, pieces = CARD * cell, list[Cutout]()
    back = card_back(side)
    for card, copies in house.most_copies().items():
        alias, arts = _alias(house, card), card_arts(house.card_types[card])[:copies]
        faces = [
            Group([card_face(house, card, side, words, art)], key=f"face-{card}_{n}")
            for n, art in enumerate(arts)
        ]
        for face in islice(cycle(faces), copies):
            pieces.append(Cutout("card", len(pieces) + 1, card, face, CARD_EDGE, back, alias=alias))
    return Batch("cards", words("pieces.cards", n=len(pieces)), side, side, pieces)
