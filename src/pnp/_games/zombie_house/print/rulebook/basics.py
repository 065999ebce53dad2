"""Sets what is enough to start playing: the goal, getting ready, and a turn in pictures."""

from collections.abc import Callable
from functools import partial

from pnp._draw.scene import Art, Drawing, Group, placed
from pnp._draw.shapes import arrow
from pnp._draw.text import Block
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.artwork import character_art
from pnp._games.zombie_house.print.icons import card_icon, character_icon
from pnp._games.zombie_house.print.rulebook.chart import die_face
from pnp._games.zombie_house.print.rulebook.diagram import Diagram, cells, corner, whole_card
from pnp._games.zombie_house.print.rulebook.wording import RulesText, passage
from pnp._games.zombie_house.print.spinner import wheel
from pnp._games.zombie_house.print.style import PALETTE
from pnp._games.zombie_house.print.variants import describe_amount, name_of, spinners, variants
from pnp._games.zombie_house.rules.content import Kind
from pnp._press.explaining import TurnStep, framed, steps_in_pictures
from pnp._press.flow import Typesetter, icon, stack

_MOST_SHOWN = 3  # The goal shows no more escape items than this.


def _outcome(say: RulesText, game: House) -> str:
    return say(f"goal.{'safe' if not say.monsters else 'together' if game.lanterns else 'apart'}")


def goal(setter: Typesetter, say: RulesText) -> Block:
    things, side = say.of_kind(Kind.ESCAPE), setter.size * 1.25
    story = say("goal.story", things=say.names(things))
    text = passage(story, say.for_each_game(partial(_outcome, say)))
    icons = [
        Block(side, card_icon(say.house, card.id, 0, 0, side, say.words))
        for card in things[:_MOST_SHOWN]
    ]
    truck = Block(side, Art("truck-side", 0, 0, side * 1.8, side))

    def inside(room: Typesetter) -> Block:
        pictures = [*((side, each) for each in icons), (side * 1.8, truck)]
        rest = room.at(room.width - sum(width + 2 for width, _ in pictures), room.size + 0.5)
        return room.row([(rest.width, rest.text(text)), *pictures], 2, True)

    return framed(setter, inside)


def lanterns(say: RulesText) -> str:
    """Returns how many lanterns the team has, as a phrase."""
    return describe_amount(
        say.house, say.words, lambda game: say("ready.lantern-count", n=game.lanterns)
    )


def _choosing_characters(say: RulesText) -> str:
    house = say.house
    tools = {card.id for card in say.weapons if card.sector}
    armed = [name_of(house, who.id, say.words) for who in house.in_cast() if who.has in tools]
    offers_choice = say.house.has_lanterns and 0 < len(armed) < len(house.cast)
    hearts = variants(house, lambda game: tuple(map(game.hearts_of, game.cast)))
    return passage(
        say("ready.characters"),
        say("ready.hearts-vary") * (len(hearts) > 1 and not say.pencil),
        say("ready.small-child", who=armed) * offers_choice,
    )


def ready(setter: Typesetter, say: RulesText, first_step: str = "") -> list[Block]:
    house, words = say.house, say.words
    deck = describe_amount(house, words, lambda g: words("pieces.cards", n=sum(g.deck.values())))
    if len(variants(house, lambda game: tuple(game.deck.values()))) > 1:
        deck = say("ready.by-players", cards=deck)
    where = say("ready.marked-cells" if house.cards else "ready.any-cells")
    steps = [
        *filter(None, [first_step]),
        _choosing_characters(say),
        say("ready.cards", deck=deck, where=where),
        *[say("ready.lanterns", lanterns=lanterns(say))] * say.house.has_lanterns,
        say("ready.start"),
    ]
    return [setter.heading(say("ready.title")), stack(setter.steps(steps), 0.8)]


def _spinning(say: RulesText, width: float, height: float) -> Drawing:
    if say.pencil:
        return placed([die_face(5, height * 0.7)], width / 2 - height * 0.35, height * 0.15)
    game, _ = spinners(say.house, say.words)[0]
    x, y = width / 2, height / 2
    pointer = arrow((x - y * 0.3, y + y * 0.2), (x + y * 0.45, y - y * 0.3), PALETTE.accent, y / 10)
    return Group([placed([wheel(game, say.words, height)], x - y), pointer])


def _moving(say: RulesText, width: float, height: float) -> Drawing:
    """Draws a move through a door. It has a turn in it, if that is always allowed."""
    plan = corner(say.house, ("..KK", "..KK"), "B2 C2", "B1 C1")
    diagram = Diagram(plan, say.words, min(width / 4, height / 2))
    may_turn = list(variants(say.house, lambda game: game.moves)) == ["turning"]
    walk = cells(plan.grid, "A1 A2 B2 C2" if may_turn else "A2 B2 C2 D2")
    drawn = diagram.showing([diagram.pawn(walk[0], plan.cast[0]), *diagram.steps(walk)])
    return placed([drawn], (width - diagram.width) / 2, (height - diagram.height) / 2)


def _pair(
    say: RulesText, first: Callable[[float], Drawing], card: str, width: float, height: float
) -> Drawing:
    """Draws a square picture, an arrow and a card, in the reading direction."""
    side, middle = min(height, (width - 8) / 2), height / 2
    row = Typesetter(say.words, PALETTE, width)
    start, end = ((row.left(width / 2 + dx, 0), middle) for dx in (-2.8, 2.8))
    second = whole_card(say.house, card, side, say.words)
    return Group(
        [
            placed([first(side)], row.left(width / 2 - 4 - side, side), middle - side / 2),
            arrow(start, end, PALETTE.accent, 0.8),
            placed([second], row.left(width / 2 + 4, side), middle - side / 2),
        ]
    )


def turn(setter: Typesetter, say: RulesText) -> list[Block]:
    house = say.house

    def hidden(side: float) -> Drawing:
        if say.pencil:
            return Art("hiding-mark", 0, 0, side, side)
        return whole_card(house, "", side, say.words)

    pictures = {"spin": partial(_spinning, say), "move": partial(_moving, say)}
    for thing in say.of_kind(Kind.ESCAPE)[:1]:
        pictures["look"] = partial(_pair, say, hidden, thing.id)
    for monster in say.monsters[:1]:
        hero = partial(character_icon, house, house.cast[0], 0, 0)
        pictures["fight"] = partial(_pair, say, hero, monster.id)
    texts = {name: say(f"turn.{name}") for name in pictures}
    if say.pencil:
        texts["spin"] = say.for_each_game(lambda g: say(f"turn.spin{'' if g.die() else '-twice'}"))
    steps = [TurnStep(say(f"turn.{n}-title"), texts[n], draw) for n, draw in pictures.items()]
    return [setter.heading(say("turn.title")), steps_in_pictures(setter, steps, setter.size * 2.05)]


def topic(setter: Typesetter, title: str, art: str, *texts: str) -> Block:
    """Sets a short rule under its title, beside a small picture."""
    side = setter.size * 1.05
    rest = setter.at(setter.width - side - 2.5)
    name = rest.text(title, size=setter.size * 1.15, weight="display", colour=setter.palette.dark)
    body = stack([name, *map(rest.text, filter(None, texts))], 0.4)
    return setter.row([(side, icon(art, side)), (rest.width, body)], 2.5)


def _finding_the_way(setter: Typesetter, say: RulesText) -> Block:
    def way(game: House) -> str:
        return say(f"moving.{game.moves}")

    def on_stairs(game: House) -> str:
        return say("moving.straight-stairs") * (game.moves == "straight")

    blocked = say("moving.monsters" if say.monsters else "moving.no-monsters")
    stairs = passage(say("moving.stairs"), say.for_each_game(on_stairs)) * bool(say.house.stairs)
    steps = say("moving.all-steps-dropped" if say.plays_monsters else "moving.all-steps")
    # A short game has no page of questions to say this.
    rare = say("moving.short-way") * say.is_short
    first = passage(steps, rare, say.for_each_game(way))
    last = passage(say("moving.friends"), stairs)
    return topic(setter, say("moving.title"), "step", first, blocked, last)


def _beating(setter: Typesetter, say: RulesText) -> Block:
    if not say.weapons:
        return topic(setter, say("fighting.title"), "runner", say("fighting.unarmed"))
    wear = say.for_each_game(lambda game: say(f"fighting.{game.weapons}"))
    wear = passage(say("fighting.gone"), wear * any(card.sector for card in say.weapons))
    thrown = [card for card in say.weapons if card.kind is Kind.EXPLOSIVE]
    tough = [
        say("fighting.only", card=say.name(card), monster=say.name(monster))
        if (card := say.beater_of(monster))
        else say("fighting.never", monster=say.name(monster))
        for monster in say.monsters
        if monster.beaten_by
    ]
    instead = say("fighting.instead", cards=say.names(thrown)) * bool(thrown)
    special = passage(instead, *(tough if len(tough) <= 2 else [say("fighting.some")]))
    return topic(setter, say("fighting.title"), "swords", wear, special)


def topics(setter: Typesetter, say: RulesText) -> list[Block]:
    """Sets the short rules that follow the turn in pictures."""
    things = say.names(say.of_kind(Kind.ESCAPE))

    def last_heart(game: House) -> str:
        return say("last-heart.lantern" if game.lanterns else "last-heart.eaten")

    def leaving(game: House) -> str:
        return say("leaving.together" if game.lanterns else "leaving.apart", things=things)

    blocks = [_finding_the_way(setter, say)]
    if say.monsters:
        art, text = "lantern" if say.house.has_lanterns else "heart", say.for_each_game(last_heart)
        blocks += [_beating(setter, say), topic(setter, say("last-heart.title"), art, text)]
    may_hide_there = not set(say.house.exit).isdisjoint(say.house.cards or say.house.exit)
    may_be_guarded = say.plays_monsters or (bool(say.monsters) and may_hide_there)
    drive = passage(say.for_each_game(leaving), say("leaving.clear") * may_be_guarded)
    together = say("leaving.alone") * say.house.has_lanterns
    share = passage(say("sharing.text"), say("sharing.in-fight") * bool(say.monsters))
    return [
        *blocks,
        topic(setter, say("sharing.title"), character_art(say.house, say.house.cast[-1]), share),
        topic(setter, say("leaving.title"), "truck-side", drive, together),
    ]
