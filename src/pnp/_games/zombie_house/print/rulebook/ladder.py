"""Sets the handicap ladder, which is the one that the app follows."""

from itertools import zip_longest

from pnp._draw.text import Block
from pnp._games.handicaps import RUN
from pnp._games.zombie_house.board import handicaps
from pnp._games.zombie_house.print.rulebook.wording import RulesText, passage
from pnp._games.zombie_house.rules import facts
from pnp._press.flow import GUTTER, TableCell, Typesetter, stack


def in_brief(setter: Typesetter, say: RulesText) -> list[Block]:
    """Sets a team's ladder in a sentence or two, without a step that it does not have."""
    sides = [side for side in facts.TEAMS if say.monsters and handicaps.ladder(say.house, side)]
    steps = [say(f"ladder.lanterns.{side}", n=RUN) for side in sides]
    return [setter.text(passage(say("ladder.lanterns.title"), *steps))] * bool(steps)


def section(setter: Typesetter, say: RulesText) -> list[Block]:
    """Returns nothing for a house without monsters, which cannot be lost."""
    house, words = say.house, say.words
    if not say.monsters:
        return []
    sides = [
        [handicaps.in_words(house, step, words) for step in handicaps.ladder(house, side)]
        for side in facts.TEAMS
    ]
    way = "together" if house.has_lanterns else "apart"
    rows: list[list[TableCell]] = [[*say.lines(f"ladder.{way}-columns")]]
    rows += [[words.number(n), *row] for n, row in enumerate(zip_longest(*sides, fillvalue="–"), 1)]
    fewer_cards = say("ladder.fewer-cards") * (not house.has_lanterns)
    rule = passage(say(f"ladder.{way}", n=RUN), say("ladder.whole"), fewer_cards)
    text, table = setter.at(setter.width * 0.3), setter.at(setter.width * 0.7 - GUTTER)
    both = [(text.width, text.text(rule)), (table.width, table.table(rows, (1, 5, 5), 0.4))]
    return [stack([setter.heading(say("ladder.title")), setter.row(both)], 2)]
