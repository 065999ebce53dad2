"""The taps that choose each action."""

from collections import Counter

from pnp._base.words import Words
from pnp._games.showing import Face, Lesson, Mark, Question, Tap, Tone, Voice, Way, lesson
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import (
    Action,
    Break,
    Drive,
    Fight,
    Give,
    Move,
    Spin,
    Use,
)
from pnp._games.zombie_house.rules.position import Phase, Position
from pnp._games.zombie_house.rules.view import View
from pnp._games.zombie_house.screen import cast

_ORDER = (Drive, Spin, Fight, Use, Break, Give)  # of the buttons; ending the turn comes last


def question(view: View, voice: Voice) -> Question:
    table, words, legal = view.table, voice.words, view.legal
    others = [action for action in legal if not isinstance(action, Move)]
    others.sort(key=lambda action: (*_ORDER, type(action)).index(type(action)))
    ways = _moves(table, [action for action in legal if isinstance(action, Move)], words)
    ways += [Way(action, _buttons(table, action, words)) for action in others]
    legend, foe = [], ""
    if table.phase is Phase.FIGHT:
        legend = _legend(table, words)
        foe = words(f"cards.{table.monsters[table.acting.cell]}")
    text = words(f"asks.{table.phase.value}", n=table.steps, foe=foe)
    return Question(text, ways, legend, _lessons(table, legal, words))


def _moves(table: Position, moves: list[Move], words: Words) -> list[Way]:
    """Paths to one cell differ only in the planks that they can lay, so only that is asked."""
    name, prowling = table.setup.grid.name, table.phase is Phase.PROWL
    kinds = {(move.path[0], move.path[-1], move.planks, move.victim) for move in moves}
    choices = Counter(kind[:2] for kind in kinds)
    colour, ways = cast.player(table, table.actor, words).colour, []
    for move in sorted(moves, key=lambda move: (len(move.planks), len(move.path))):
        origin, end = move.path[0], move.path[-1]
        marks = [Mark("path", move.path, colour), *(Mark("bar", pair) for pair in move.planks)]
        fights = move.victim or (end in table.monsters and not prowling)
        label = words("taps.move", place=name(end))
        taps = [Tap(label, end, tone="bad" if fights else "", marks=marks[:1])]
        if choices[origin, end] > 1:
            taps[0] = taps[0]._replace(asks=words("asks.victim" if prowling else "asks.planks"))
            taps.append(_detail(table, move, words)._replace(marks=marks))
        if prowling:
            label = words("taps.monster", foe=_foe(table, origin, words), place=name(origin))
            taps.insert(0, Tap(label, origin, asks=words("asks.monster")))
        ways.append(Way(move, taps))
    return ways


def _foe(table: Position, cell: int, words: Words) -> str:
    return words(f"cards.{table.monsters[cell]}")


def _detail(table: Position, move: Move, words: Words) -> Tap:
    if move.victim:
        victim = cast.player(table, move.victim, words)
        return Tap(victim.name, art=victim.art, tone="bad")
    if not move.planks:
        return Tap(words("taps.no-planks"), tone="main")
    places = words.series([table.setup.grid.edge_name(pair) for pair in sorted(move.planks)])
    return Tap(words("taps.planks", places=places), art="planks")


def _buttons(table: Position, action: Action, words: Words) -> list[Tap]:
    if isinstance(action, Spin | Fight):
        return [Tap(words("taps.spin"), tone="main")]
    if isinstance(action, Drive):
        return [Tap(words("taps.drive"), art="truck", tone="good")]
    if isinstance(action, Use):
        return [Tap(words(f"cards.{action.card}"), art=action.card)]
    if isinstance(action, Give):
        giver, taker = (cast.player(table, seat, words) for seat in (action.giver, action.taker))
        mine = action.giver == table.actor
        label = words(
            "taps.give" if mine else "taps.take",
            card=words(f"cards.{action.card}"),
            who=(taker if mine else giver).name,
        )
        return [Tap(words("taps.share"), asks=words("asks.share")), Tap(label, art=action.card)]
    if isinstance(action, Break):
        first = Tap(words("taps.break"), art="planks", asks=words("asks.break"))
        return [first, _means(table, action, words)]
    ends = {Phase.START: "wait", Phase.LAST_BITE: "give-up"}.get(table.phase, "end")
    tone: Tone = "main" if table.phase is Phase.AFTER else ""
    return [Tap(words(f"taps.{ends}"), tone=tone, ends_turn=True)]


def _means(table: Position, attempt: Break, words: Words) -> Tap:
    grid, means = table.setup.grid, words("taps.spin")
    if attempt.monster is not None:
        foe = _foe(table, attempt.monster, words)
        means = words("taps.monster", foe=foe, place=grid.name(attempt.monster))
    elif attempt.card:
        means = words(f"cards.{attempt.card}")
    label = words("taps.break-with", place=grid.edge_name(attempt.planks), means=means)
    return Tap(label, art=attempt.card or "planks", marks=[Mark("glow", attempt.planks)])


def _legend(table: Position, words: Words) -> list[Face]:
    mortal = table.monsters[table.acting.cell] != facts.BOSS
    legend = []
    for name in facts.SECTORS:
        blow = "kill" if mortal and table.acting.strikes(name) else "again"
        outcome = words(f"legend.{blow if name in facts.WEAPONS_FOR else name}")
        legend.append(cast.sector(name, words)._replace(name=outcome))
    return legend


def _lessons(table: Position, legal: list[Action], words: Words) -> list[Lesson]:
    house, phase, kinds = table.setup.house, table.phase, set(map(type, legal))
    foe = table.monsters.get(table.acting.cell) if phase is Phase.FIGHT else None
    due = [
        ("goal", "truck", phase is Phase.START),
        (house.moves, "runner", phase is Phase.MOVE),
        ("fight", "swords", foe),
        ("used-up", "axe", foe and house.weapons == "used-up"),
        ("boss", facts.BOSS, foe == facts.BOSS),
        ("flee", "runner", phase is Phase.FLEE),
        ("last-bite", "first-aid", phase is Phase.LAST_BITE),
        ("monsters", "zombie", table.actor in table.eaten),
        ("share", "key", Give in kinds),
        ("break", "planks", Break in kinds),
        ("drive", "truck", Drive in kinds),
    ]
    speeds = {monster: abs(steps) for monster, steps in facts.SPEED.items()}
    return [lesson(words, name, art, n=table.steps, **speeds) for name, art, now in due if now]
