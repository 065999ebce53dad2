"""Each event, as it is seen to happen."""

from pnp._base.words import Words
from pnp._games import showing
from pnp._games.showing import EventView, Face, Mark, Tone, Voice, lesson
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import (
    Break,
    End,
    Event,
    Fight,
    Give,
    Move,
    Result,
    Spin,
    Use,
)
from pnp._games.zombie_house.rules.position import Phase, Position
from pnp._games.zombie_house.rules.view import View
from pnp._games.zombie_house.screen import cast

# The results that are cried out, the weightiest first. Without a drawing, it is that of the card.
_CRIES: dict[str, tuple[str, Tone]] = {
    "drove-off": ("truck", "good"),
    "eaten": ("teeth", "bad"),
    "killed": ("", "good"),
    "began-fight": ("", "bad"),
    "bitten": ("teeth", "bad"),
    "took-weapon": ("", "good"),
    "took-item": ("", "good"),
    "broke-planks": ("planks", ""),
    "monster-broke-planks": ("planks", "bad"),
    "used-first-aid": ("heart", "good"),
}
_TOLD = {*_CRIES, "hemmed-in", "fetched-dropped", "worn-out"}
_WORN_OUT = {f"used-{card}" for card in facts.MELEE | facts.FIREARMS}
_LESSONS = (
    dict.fromkeys(facts.MELEE, "melee")
    | dict.fromkeys(facts.FIREARMS, "firearm")
    | dict.fromkeys(facts.ESCAPE_ITEMS, "escape")
)


def event_view(before: View, after: View, voice: Voice) -> EventView:
    table, event, words = before.table, after.events[-1], voice.words
    by, action = cast.player(table, event.by, words), event.action
    results = [_result(table, result, words) for result in event.results]
    done = EventView(by, " ".join(filter(None, [_action(table, event, words), *results])))
    if event.sector:
        between: list[Face] = []
        if isinstance(action, Fight):
            between = [by, cast.card(table.monsters[table.acting.cell], words)]
        done = done._replace(spin=showing.SpinView(facts.SECTORS.index(event.sector), between))
    if isinstance(action, Move):
        done = done._replace(walk=action.path, marks=[Mark("path", action.path, by.colour)])
    found = {result.what: result for result in event.results}
    if what := next(filter(found.__contains__, _CRIES), None):
        (art, tone), card = _CRIES[what], found[what].card
        cry = words(f"cries.{what}", card=card and words(f"cards.{card}"))
        done = done._replace(cry=Face(cry, art or card), tone=tone)
    taken = [result.card for result in event.results if result.what.startswith("took-")]
    lessons = [lesson(words, _LESSONS.get(card, card), card) for card in taken]
    if "eaten" in found:
        lessons.append(lesson(words, "eaten", "teeth"))
    return done._replace(lessons=lessons)


def _action(table: Position, event: Event, words: Words) -> str:
    action, grid = event.action, table.setup.grid
    who = cast.player(table, event.by, words).name
    if isinstance(action, Spin):
        return words(f"deeds.spin-{table.phase.value}", who=who, n=facts.STEPS[event.sector])
    if isinstance(action, Fight):
        outcome = "fight" if event.results else "runner" if event.sector == "runner" else "no-blow"
        return words(f"deeds.{outcome}", who=who, sector=words(f"sectors.{event.sector}"))
    if isinstance(action, Move):
        origin, end = grid.names((action.path[0], action.path[-1]))
        if table.phase is Phase.PROWL:
            foe = words(f"cards.{table.monsters[action.path[0]]}")
            return words("deeds.prowl", who=who, foe=foe, origin=origin, place=end)
        planks = words.series([grid.edge_name(pair) for pair in action.planks])
        return words("deeds.planks" if planks else "deeds.move", who=who, place=end, places=planks)
    if isinstance(action, Break):
        held = not any(result.what.endswith("broke-planks") for result in event.results)
        place = grid.edge_name(action.planks)
        return words("deeds.planks-hold" if held else "deeds.break", who=who, place=place)
    if isinstance(action, Give):
        giver, taker = (cast.player(table, s, words).name for s in (action.giver, action.taker))
        return words("deeds.give", giver=giver, taker=taker, card=words(f"cards.{action.card}"))
    if isinstance(action, Use):
        return words("deeds.use", who=who, card=words(f"cards.{action.card}"))
    if isinstance(action, End) and table.phase is Phase.START:
        return words("deeds.wait", who=who)
    had_choice = event.by in table.eaten and table.idle_monsters()
    return words("deeds.leave", who=who) if had_choice else ""


def _result(table: Position, result: Result, words: Words) -> str:
    what = "worn-out" if result.what in _WORN_OUT else result.what
    if what not in _TOLD:
        return ""
    who = cast.player(table, result.seat, words).name
    return words(f"results.{what}", who=who, card=result.card and words(f"cards.{result.card}"))
