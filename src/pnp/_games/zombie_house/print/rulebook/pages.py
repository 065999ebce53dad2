"""Puts the parts of the rules on titled pages."""

from functools import partial

from pnp._base.words import Words
from pnp._draw.text import SMALLEST, Block
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import setup_page
from pnp._games.zombie_house.print.rulebook import (
    basics,
    example,
    example_round,
    ladder,
    questions,
    reference,
)
from pnp._games.zombie_house.print.rulebook.chart import chart
from pnp._games.zombie_house.print.rulebook.wording import RulesText
from pnp._games.zombie_house.rules.content import Kind
from pnp._press.chapters import Columns, Content, TitledPage, chapter, flowed
from pnp._press.flow import Typesetter, stack
from pnp._press.kit import Document
from pnp._press.options import Options


def _rest_of_a_short_game(setter: Typesetter, say: RulesText) -> list[Block]:
    """Sets the cards that the goal and the chart leave out, the cast, and how to even the odds."""
    explained = [*say.of_kind(Kind.ESCAPE), *(card for card in say.weapons if card.sector)]
    others = [card for card in say.deck if card not in explained]
    evening = ladder.in_brief(setter, say)
    side = setter.size * 1.1
    # The quick kit has the abilities in the characters' own boxes.
    cast = [] if say.pencil else [reference.characters_in_brief(setter, say, side)]
    return [*reference.entries(setter, say, others, side), *cast, *evening]


def how_to_play(setter: Typesetter, say: RulesText, first_step: str = "") -> Content:
    """Returns the first page, which for a short game is all the rules."""
    half = setter.share(2)
    rest = _rest_of_a_short_game(half, say) if say.is_short else []
    ours = [half.text(say("leaving.ours"), size=SMALLEST)] * say.house.has_lanterns
    return [
        basics.goal(setter, say),
        *basics.ready(setter, say, first_step),
        *basics.turn(setter, say),
        chart(setter, say),
        Columns([*basics.topics(half, say), *rest, *ours]),
    ]


def _cards_and_characters(setter: Typesetter, say: RulesText) -> Content:
    side = setter.size * 1.5
    return [
        *reference.cards(setter, say, side),
        *reference.characters(setter, say, side),
        *(reference.eaten(setter, say) if say.plays_monsters else []),
    ]


def _rules(say: RulesText, setter: Typesetter, height: float) -> list[TitledPage]:
    first = chapter(setter, height, say("pages.basics"), partial(how_to_play, say=say))
    if say.is_short:
        return first
    played = example_round.play(say.house)

    def last(sized: Typesetter) -> Content:
        return [*example.section(sized, say, played), *questions.section(sized, say)]

    return [
        *first,
        *chapter(setter, height, say("pages.cards"), partial(_cards_and_characters, say=say)),
        *chapter(setter, height, say("pages.questions"), last),
    ]


def _set_up(say: RulesText, setter: Typesetter, height: float) -> list[TitledPage]:
    """Returns the set-up page, with the ladder. A short game has its questions there too.

    These get a page of their own if they would leave too little room for the map.
    """
    house, small, title = say.house, setter.at(size=8.5), say.words("page.setup")
    notes = setter.designer_notes(house)
    more = [*ladder.section(small, say), *(questions.section(small, say) if say.is_short else [])]
    below = stack(flowed(small, [*notes, *more], height))
    if below.height <= setup_page.room_for_notes(setter, height, house):
        title = say("pages.setup-questions") if say.is_short else title
        notes, more = [below], []
    first, *rest = setup_page.parts(setter, height, house, notes)
    pages = [TitledPage(title, first.drawing)]
    if rest or more:
        title = say("pages.setup-more" if rest else "pages.more")
        pages += chapter(setter, height, title, lambda _: [*rest, *more], [small.size])
    return pages


def documents(house: House, options: Options, words: Words) -> list[Document]:
    """Returns the rules and the set-up page. A short game has that page only if it is asked for."""
    say = RulesText(house, words)
    rules = Document("rules", words("page.rules"), partial(_rules, say))
    if say.is_short and not ("setup" in options.only or options.link or house.by_players):
        return [rules]
    return [rules, Document("setup", words("page.setup"), partial(_set_up, say))]
