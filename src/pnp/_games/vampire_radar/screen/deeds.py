"""Each event, as a seat sees it happen."""

from pnp._games.showing import EventView, Face, Mark, Voice, lesson
from pnp._games.vampire_radar.print.picture import THEME
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import (
    VAMPIRE,
    Attack,
    Glide,
    Heal,
    Move,
    Shoot,
    Start,
)
from pnp._games.vampire_radar.rules.view import View
from pnp._games.vampire_radar.screen.cast import line_of_fire, place, player
from pnp._layouts.grid import Cell


def event_view(before: View, after: View, voice: Voice) -> EventView:
    seat, action, radar, hit = after.events[-1]
    words, by = voice.words, player(seat, voice.words)
    if isinstance(action, Move):
        return _move(before, by, action, radar, voice)
    if isinstance(action, Shoot):
        return _shot(after, by, action, bool(hit), voice)
    if isinstance(action, Start):
        if action.to is None:
            chore, unchore = _setting_up(after, voice), words("chores.clear")
            return EventView(by, words("deeds.hidden"), chore=chore, unchore=unchore)
        return EventView(by, words("deeds.start", place=place(after.setup, action.to, voice)))
    if isinstance(action, Glide):
        text = words("deeds.move", who=by.name, place=place(after.setup, action.to, voice))
        return _flying(before, action.to, EventView(by, text))
    if isinstance(action, Attack):
        return _flying(before, action.to, _attack(before, after, by, action, voice))
    if isinstance(action, Heal):
        return _flying(before, action.to, _heal(before, after, by, action, voice))
    if seat != VAMPIRE or after.secret:
        return EventView(by, words("deeds.end", who=by.name))
    lessons = [lesson(words, "unseen", "vampire", n=facts.VAMPIRE_MOVES)]
    cry = by._replace(name=words("cries.unseen"))
    return EventView(by, words("deeds.unseen"), cry=cry, lessons=lessons)


def _setting_up(view: View, voice: Voice) -> str:
    words, numbers = voice.words, view.setup.board.numbers()
    hunters = [
        words(
            "chores.hunter",
            who=player(hunter, words).name,
            tiles=words.series([str(numbers[cell]) for cell in cells]),
            n=view.hands[hunter],
        )
        for hunter, cells in view.pawns.items()
    ]
    return "\n".join([*hunters, words("chores.tokens", n=view.life)])


def _flying(before: View, to: Cell, done: EventView) -> EventView:
    """With the way that the vampire came, for a seat that saw it."""
    if not before.secret or before.secret.cell == to:
        return done
    walk = before.secret.cell, to
    return done._replace(walk=walk, marks=[*done.marks, Mark("path", walk, done.by.colour)])


def _move(before: View, by: Face, move: Move, radar: int | None, voice: Voice) -> EventView:
    words, setup, walk = voice.words, before.setup, (move.origin, move.to)
    origin, to = (place(setup, cell, voice) for cell in walk)
    done = EventView(
        by,
        words("deeds.move", who=by.name, place=to),
        walk=walk,
        marks=[Mark("path", walk, by.colour)],
        unchore=words("chores.unmove", who=by.name, origin=origin, to=to),
    )
    if move.to in before.bullets:
        return done._replace(
            text=words("deeds.bullet", who=by.name, place=to),
            chore=words("chores.bullet", who=by.name, place=to),
            unchore=f"{done.unchore} {words('chores.unbullet', who=by.name, place=to)}",
            lessons=[lesson(words, "bullet", "bullet")],
        )
    if radar is None:
        return done
    ring = [cell for cell in setup.grid.cells if setup.grid.distance(cell, move.to) == radar]
    return done._replace(
        text=words("deeds.radar", who=by.name, place=to, n=radar),
        marks=[Mark("glow", ring, THEME.accent), *done.marks],
        cry=Face(words("cries.radar", n=radar), "radar"),
        chore=words("chores.radar", place=to, n=radar),
        lessons=[lesson(words, "radar", "radar", n=radar)],
    )


def _shot(after: View, by: Face, shot: Shoot, hit: bool, voice: Voice) -> EventView:
    words, setup, result = voice.words, after.setup, "hit" if hit else "miss"
    where, side = place(setup, shot.origin, voice), words(f"toward.{shot.side}")
    art = "vampire" if hit else "bullet"
    return EventView(
        by,
        words(f"deeds.{result}", who=by.name, place=where, side=side, n=after.life),
        marks=[Mark("beam", line_of_fire(setup, shot.origin, shot.side), by.colour)],
        cry=Face(words(f"cries.{result}"), art),
        tone="good" if hit else "",
        chore=words(f"chores.{result}", who=by.name),
        unchore=words(f"chores.un{result}", who=by.name),
        lessons=[lesson(words, result, art)],
    )


def _attack(before: View, after: View, by: Face, attack: Attack, voice: Voice) -> EventView:
    words, prey = voice.words, player(attack.hunter, voice.words)
    values = {"who": prey.name, "place": place(after.setup, attack.to, voice)}
    last = "" if after.pawns[attack.hunter] else "-last"
    return EventView(
        by,
        words(f"deeds.attack{last}", **values),
        marks=[Mark("glow", [attack.to], THEME.accent)],
        cry=by._replace(name=words("cries.attack", **values)),
        tone="bad",
        chore=words(f"chores.attack{last}", **values),
        unchore=words(f"chores.unattack{last}", n=before.hands[attack.hunter], **values),
        lessons=[] if after.secret else [lesson(words, "attack", "vampire")],
    )


def _heal(before: View, after: View, by: Face, heal: Heal, voice: Voice) -> EventView:
    words, where = voice.words, place(after.setup, heal.to, voice)
    full = "" if after.life > before.life else "-full"
    return EventView(
        by,
        words(f"deeds.heal{full}", place=where, n=after.life),
        marks=[Mark("glow", [heal.to], THEME.dark)],
        cry=Face(words("cries.heal", place=where), "bat"),
        chore=words(f"chores.heal{full}", place=where),
        unchore=words(f"chores.unheal{full}", place=where),
        lessons=[] if after.secret else [lesson(words, "heal", "bat")],
    )
