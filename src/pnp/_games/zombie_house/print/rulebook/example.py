"""Sets the example round. Its pictures and captions tell what the engine did."""

from collections.abc import Iterator

from pnp._draw.scene import Drawing, Group
from pnp._draw.text import Block
from pnp._games.zombie_house.print.icons import sector_icon
from pnp._games.zombie_house.print.rulebook import example_round
from pnp._games.zombie_house.print.rulebook.diagram import Diagram
from pnp._games.zombie_house.print.rulebook.example_round import PlayedAction, Round, Turn
from pnp._games.zombie_house.print.rulebook.wording import RulesText, passage
from pnp._games.zombie_house.print.variants import name_before_number, name_of
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Fight, Move
from pnp._games.zombie_house.rules.content import Kind
from pnp._games.zombie_house.rules.position import Phase
from pnp._press.flow import Typesetter, stack


def _moved(
    say: RulesText, example: Round, step: PlayedAction, move: Move, spun: str
) -> Iterator[str]:
    before, types, end = step.before, example.plan.card_types, move.path[-1]
    who = name_before_number(example.plan, step.after.acting.name, say.words)
    steps, went = facts.STEPS[spun], len(move.path) - 1
    yield say("example.steps", sector=say.words(f"sectors.{spun}"), n=steps)
    if move.victim:
        monster = types[step.after.monsters[end]]
        yield say("example.attack", card=say.name(monster), n=steps + monster.steps, who=who)
        return
    if went != steps:
        added = say("example.adds", who=who, n=went - steps)
        yield added if went > steps else say("example.stops", n=went)
    if move.planks:
        yield say("example.bars", who=who, card=say.name(types[before.acting.hand[0]]))
    if end in before.face_down or end in before.monsters:
        card = types[example.deal.cards[end]]
        found = "meets" if card.kind is Kind.MONSTER else "takes"
        yield say(f"example.{found}", who=who, card=say.name(card))


def _fought(say: RulesText, example: Round, step: PlayedAction) -> Iterator[str]:
    before, after, plan = step.before.acting, step.after.living[step.before.actor], example.plan
    names = {
        "sector": say.words(f"sectors.{step.sector}"),
        "who": name_before_number(plan, before.name, say.words),
    }
    if step.after.phase is Phase.FLEE:
        yield say("example.run", **names)
    elif before.cell not in step.after.monsters:
        held = filter(None, (plan.character_types[before.name].has, *before.hand))
        weapon = next(c for c in map(plan.card_types.__getitem__, held) if c.sector == step.sector)
        yield say("example.hit", card=say.name(weapon), **names)
        yield say("example.spent") * (after.hand != before.hand)
    elif after.cell != before.cell:
        yield say("example.hurt", n=before.hearts, **names)
        yield say("example.lantern", **names)
    elif lost := before.hearts - after.hearts:
        yield say("example.hurt", n=lost, **names)
    else:
        yield say("example.miss", **names)


def caption(say: RulesText, example: Round, turn: Turn) -> str:
    told = [say(f"example.{turn.topic}", who=name_of(example.plan, turn.character, say.words))]
    for index, step in enumerate(turn.played):
        if isinstance(step.action, Move):
            told += _moved(say, example, step, step.action, turn.played[index - 1].sector)
        elif isinstance(step.action, Fight):
            told += _fought(say, example, step)
    return passage(*told)


def _picture(diagram: Diagram, example: Round, turn: Turn) -> Drawing:
    """Draws where a turn began, the cards that it turned over, and its moves."""
    before, after = turn.played[0].before, turn.played[-1].after
    shown = {at: "" if at in after.face_down else example.deal.cards[at] for at in before.face_down}
    moves = (step.action for step in turn.played if isinstance(step.action, Move))
    return diagram.showing(
        [
            *(diagram.card(*card) for card in sorted({**shown, **before.monsters}.items())),
            *map(diagram.planks, after.planks),
            *(diagram.pawn(who.cell, who.name) for who in before.living.values()),
            *(step for move in moves for step in diagram.steps(move.path)),
        ]
    )


def _panel(setter: Typesetter, say: RulesText, example: Round, turn: Turn) -> Block:
    diagram = Diagram(example.plan, setter.words, setter.size * 1.12)
    side = diagram.height / 4
    spins = (step.sector for step in turn.played if step.sector)
    icons = Group([sector_icon(s, 0, n * side, side * 0.92) for n, s in enumerate(spins)])
    picture = Block(diagram.height, _picture(diagram, example, turn))
    top = setter.row([(diagram.width, picture), (side, Block(diagram.height, icons))], 1.5)
    return stack([top, setter.text(caption(say, example, turn))], 1.2)


def section(setter: Typesetter, say: RulesText, example: Round) -> list[Block]:
    half, before = setter.share(2), say("example.before")
    if say.house.by_players:
        players = example_round.players_in(say.house)
        before = say.words("words.variant", players=players, text=before)
    rows = setter.rows([_panel(half, say, example, turn) for turn in example.turns], 2)
    return [setter.heading(say("example.title")), stack([setter.text(before), *rows], 2)]
