"""The taps that choose each action."""

from collections import Counter

from pnp._games.showing import Mark, Question, Tap, Voice, Way, lesson
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import (
    END,
    Attack,
    Glide,
    Heal,
    Hunter,
    Move,
    Shoot,
)
from pnp._games.vampire_radar.rules.view import View
from pnp._games.vampire_radar.screen.cast import line_of_fire, place, player


def question(view: View, voice: Voice) -> Question:
    if isinstance(view.seat, int):
        return _to_hunter(view, view.seat, voice)
    if view.secret:
        return _to_vampire(view, view.secret.moves_left, voice)
    words, setup = voice.words, view.setup
    ways = [
        Way(start, [Tap(words("taps.start", place=place(setup, cell, voice)), cell)])
        for start, cell in zip(setup.starts, setup.lairs, strict=True)
    ]
    return Question(words("asks.start"), ways, lessons=[lesson(words, "hide", "vampire")])


def _to_hunter(view: View, hunter: Hunter, voice: Voice) -> Question:
    words, setup, face = voice.words, view.setup, player(hunter, voice.words)
    asks = words("asks.move-or-shoot" if view.hands[hunter] else "asks.move")
    ways = []
    for action in view.legal:
        if isinstance(action, Move):
            label = words("taps.move", place=place(setup, action.to, voice))
            marks = [Mark("path", (action.origin, action.to), face.colour)]
            then = Tap(label, action.to, marks=marks)
        elif isinstance(action, Shoot):
            label = words("taps.shoot", side=words(f"toward.{action.side}"))
            marks = [Mark("glow", line_of_fire(setup, action.origin, action.side))]
            then = Tap(label, art="bullet", toward=action.side, marks=marks)
        else:
            continue
        label = words("taps.pawn", place=place(setup, action.origin, voice))
        ways.append(Way(action, [Tap(label, action.origin, asks=asks), then]))
    ways.append(Way(END, [Tap(words("taps.end"), ends_turn=True)]))
    lessons = [
        lesson(words, "printed" if voice.printed else "hunt", "vampire", n=view.life),
        lesson(words, "turn", face.art, n=facts.ACTIVATIONS),
    ]
    if view.hands[hunter] and view.activations < facts.ACTIVATIONS:
        lessons.append(lesson(words, "shoot", "bullet"))
    if view.round > 1:
        lessons.append(lesson(words, "map", "radar"))
    text = words("asks.pawn", n=view.activations)
    return Question(text, ways, lessons=lessons)


def _to_vampire(view: View, moves_left: int, voice: Voice) -> Question:
    """A cell where it can do several things asks which."""
    words, ways = voice.words, []
    steps = [action for action in view.legal if isinstance(action, Glide | Attack | Heal)]
    choices = Counter(step.to for step in steps)
    for step in reversed(steps):
        where = place(view.setup, step.to, voice)
        if isinstance(step, Attack):
            prey = player(step.hunter, words)
            tap = Tap(words("taps.attack", who=prey.name, place=where), art=prey.art, tone="bad")
        elif isinstance(step, Heal):
            tap = Tap(words("taps.heal", place=where), art="bat", tone="good")
        else:
            tap = Tap(words("taps.move", place=where))
        if choices[step.to] > 1:
            ways.append(
                Way(step, [Tap(where, step.to, tone=tap.tone, asks=words("asks.which")), tap])
            )
        else:
            ways.append(Way(step, [tap._replace(cell=step.to)]))
    ways.append(Way(END, [Tap(words("taps.stay"), ends_turn=True)]))
    lessons = [lesson(words, "glide", "vampire", n=facts.VAMPIRE_MOVES)]
    if not all(isinstance(step, Glide) for step in steps):
        lessons.append(lesson(words, "pounce", "bat"))
    text = words("asks.glide" if moves_left > 1 else "asks.last-glide", n=moves_left)
    return Question(text, ways, lessons=lessons)
