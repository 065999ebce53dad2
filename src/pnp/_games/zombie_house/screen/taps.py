"""Works out what to ask the seat to act, and which taps choose each legal action."""

from collections import Counter

from pnp._base.words import Words
from pnp._games.display import Appearance, Mark, Question, Tap, TapSequence, Tip, Tone, Wording, tip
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
from pnp._games.zombie_house.screen import appearances

_BUTTON_ORDER = (Drive, Spin, Fight, Use, Break, Give)  # Ending the turn comes last.


def question(view: View, wording: Wording) -> Question:
    position, words, legal = view.position, wording.words, view.legal
    others = [action for action in legal if not isinstance(action, Move)]
    others.sort(key=lambda action: (*_BUTTON_ORDER, type(action)).index(type(action)))
    sequences = _moves(position, [action for action in legal if isinstance(action, Move)], words)
    sequences += [TapSequence(action, _buttons(position, action, words)) for action in others]
    legend, foe = [], ""
    if position.phase is Phase.FIGHT:
        legend = _legend(position, words)
        foe = words(f"cards.{position.monsters[position.acting.cell]}")
    text = words(f"prompts.{position.phase.value}", n=position.steps, foe=foe)
    return Question(text, sequences, legend, _tips(position, legal, words))


def _moves(position: Position, moves: list[Move], words: Words) -> list[TapSequence]:
    """Returns the taps for each move.

    Paths to one cell differ only in the planks that they can lay or in whom they attack, so the
    player is asked only that.
    """
    name, prowling = position.setup.grid.name, position.phase is Phase.PROWL
    kinds = {(move.path[0], move.path[-1], move.planks, move.victim) for move in moves}
    choices = Counter(kind[:2] for kind in kinds)
    colour, sequences = appearances.player(position, position.actor, words).colour, []
    for move in sorted(moves, key=lambda move: (len(move.planks), len(move.path))):
        origin, end = move.path[0], move.path[-1]
        marks = [Mark("path", move.path, colour), *(Mark("bar", pair) for pair in move.planks)]
        fights = move.victim or (end in position.monsters and not prowling)
        label = words("taps.move", place=name(end))
        taps = [Tap(label, end, tone="bad" if fights else "", marks=marks[:1])]
        if choices[origin, end] > 1:
            taps[0] = taps[0]._replace(
                prompt=words("prompts.victim" if prowling else "prompts.planks")
            )
            taps.append(_move_button(position, move, words)._replace(marks=marks))
        if prowling:
            label = words("taps.monster", foe=_foe(position, origin, words), place=name(origin))
            taps.insert(0, Tap(label, origin, prompt=words("prompts.monster")))
        sequences.append(TapSequence(move, taps))
    return sequences


def _foe(position: Position, cell: int, words: Words) -> str:
    return words(f"cards.{position.monsters[cell]}")


def _move_button(position: Position, move: Move, words: Words) -> Tap:
    """Returns the button that tells a move from the other moves to the same cell."""
    if move.victim:
        victim = appearances.player(position, move.victim, words)
        return Tap(victim.name, art=victim.art, tone="bad")
    if not move.planks:
        return Tap(words("taps.no-planks"), tone="main")
    places = words.series([position.setup.grid.edge_name(pair) for pair in sorted(move.planks)])
    return Tap(words("taps.planks", places=places), art="planks")


def _buttons(position: Position, action: Action, words: Words) -> list[Tap]:
    """Returns the buttons that choose an action other than a move."""
    if isinstance(action, Spin | Fight):
        return [Tap(words("taps.spin"), tone="main")]
    if isinstance(action, Drive):
        return [Tap(words("taps.drive"), art="truck", tone="good")]
    if isinstance(action, Use):
        return [Tap(words(f"cards.{action.card}"), art=action.card)]
    if isinstance(action, Give):
        giver, taker = (
            appearances.player(position, seat, words) for seat in (action.giver, action.taker)
        )
        mine = action.giver == position.actor
        label = words(
            "taps.give" if mine else "taps.take",
            card=words(f"cards.{action.card}"),
            who=(taker if mine else giver).name,
        )
        return [
            Tap(words("taps.share"), prompt=words("prompts.share")),
            Tap(label, art=action.card),
        ]
    if isinstance(action, Break):
        first = Tap(words("taps.break"), art="planks", prompt=words("prompts.break"))
        return [first, _break_button(position, action, words)]
    ends = {Phase.START: "wait", Phase.LAST_BITE: "give-up"}.get(position.phase, "end")
    tone: Tone = "main" if position.phase is Phase.AFTER else ""
    return [Tap(words(f"taps.{ends}"), tone=tone, ends_turn=True)]


def _break_button(position: Position, attempt: Break, words: Words) -> Tap:
    """Returns the button that says which planks to break, and with what."""
    grid, means = position.setup.grid, words("taps.spin")
    if attempt.monster is not None:
        foe = _foe(position, attempt.monster, words)
        means = words("taps.monster", foe=foe, place=grid.name(attempt.monster))
    elif attempt.card:
        means = words(f"cards.{attempt.card}")
    label = words("taps.break-with", place=grid.edge_name(attempt.planks), means=means)
    return Tap(label, art=attempt.card or "planks", marks=[Mark("glow", attempt.planks)])


def _legend(position: Position, words: Words) -> list[Appearance]:
    """Returns what each sector of the spinner would do in the current fight."""
    legend = []
    for name in facts.SECTORS:
        blow = "kill" if position.killing_weapons(name) else "again"
        outcome = words(f"legend.{blow if name in facts.WEAPONS_FOR else name}")
        legend.append(appearances.sector(name, words)._replace(name=outcome))
    return legend


def _tips(position: Position, legal: list[Action], words: Words) -> list[Tip]:
    """Returns the tips that explain the current choice."""
    house, phase, kinds = position.setup.house, position.phase, set(map(type, legal))
    foe = position.monsters.get(position.acting.cell) if phase is Phase.FIGHT else None
    due = [
        ("goal", "truck", phase is Phase.START),
        (house.moves, "runner", phase is Phase.MOVE),
        ("fight", "swords", foe),
        ("used-up", "axe", foe and house.weapons == "used-up"),
        ("boss", facts.BOSS, foe == facts.BOSS),
        ("flee", "runner", phase is Phase.FLEE),
        ("last-bite", "first-aid", phase is Phase.LAST_BITE),
        ("monsters", "zombie", position.actor in position.eaten),
        ("share", "key", Give in kinds),
        ("break", "planks", Break in kinds),
        ("drive", "truck", Drive in kinds),
    ]
    speeds = {monster: abs(steps) for monster, steps in facts.SPEED.items()}
    return [tip(words, name, art, n=position.steps, **speeds) for name, art, now in due if now]
