"""Makes the cast's cards and pawns, and the cards that a team with lanterns shares."""

from pnp._base.words import Words
from pnp._draw.scene import WHITE, Drawing
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import turn_card
from pnp._games.zombie_house.print.artwork import character_art, character_colour
from pnp._games.zombie_house.print.character_cards import HEIGHT, WIDTH, character_card
from pnp._games.zombie_house.print.eaten_side import eaten_side
from pnp._games.zombie_house.print.lanterns import lantern_card
from pnp._games.zombie_house.print.style import CARD_EDGE
from pnp._games.zombie_house.print.variants import monsters_move, name_of
from pnp._press.kit import Batch, Cutout
from pnp._press.pawns import pawn, pawn_height


def card_back(house: House, words: Words) -> Drawing | None:
    """Returns the back of a character's card. It has none if nobody ever plays the monsters."""
    return eaten_side(house, words) if monsters_move(house) else None


def cards(house: House, words: Words) -> list[Batch]:
    back = card_back(house, words)
    pieces = [
        Cutout("character", number, who, character_card(house, who, words), CARD_EDGE, back)
        for number, who in enumerate(house.cast, 1)
    ]
    if not house.has_lanterns:
        title = words("pieces.characters", n=len(pieces))
        return [Batch("characters", title, WIDTH, HEIGHT, pieces)]
    title = words("pieces.characters-and-lanterns", n=len(pieces))
    pieces.append(Cutout("team", 1, "lantern-card", lantern_card(house, words), CARD_EDGE))
    turn = Cutout("team", 2, "turn-card", turn_card.turn_card(house, words), CARD_EDGE)
    return [
        Batch("characters", title, WIDTH, HEIGHT, pieces),
        Batch("characters", words("pieces.turn-card"), turn_card.WIDTH, turn_card.HEIGHT, [turn]),
    ]


def pawn_width(cell: float) -> float:
    return max(11, cell * 0.62)


def pawns(house: House, cell: float, words: Words) -> Batch:
    width, pieces = pawn_width(cell), []
    for number, who in enumerate(house.cast, 1):
        art, colour = character_art(house, who), character_colour(house, who)
        made = pawn(number, art, colour, WHITE, width, name=name_of(house, who, words))
        pieces.append(made._replace(name=who))
    title, note = words("pieces.pawns", n=len(pieces)), words("pieces.pawns-note")
    return Batch("pawns", title, width, pawn_height(width), pieces, note)
