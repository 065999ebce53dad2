"""The castle's printed rules, full and quick, follow the castle that is printed."""

import re
from dataclasses import replace
from random import Random

import pytest

import pnp
from pnp._base.words import Words
from pnp._draw.scene import Group, Text
from pnp._games import GAMES
from pnp._games.vampire_radar.board.handicaps import handicapped, ladder
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print import example, notes, rulebook
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import END, Shoot
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from pnp._jobs import audiences, bundled_layouts, fitting
from pnp._layouts.grid import GAP, Grid
from pnp._press.options import Options
from support import pdf
from support.samples import CASTLE_KIT

GAME = GAMES["vampire-radar"]
# A kit has these words if, and only if, its castle has the thing.
TEACHES = {
    "en": {"radar": "radar", "bat": "heal", "wall": "wall", "gap": "gap"},
    "fa": {"radar": "رادار", "bat": "درمان", "wall": "دیوار", "gap": "جاهای خالی"},
}
NAMES = {"vampire": "Fluff", "hunter-1": "Ann", "hunter-2": "B{o}*", "hunter-3": "سارا"}
L_SHAPE = """
game: vampire-radar
waive: [size, tile-count]
grid: |
  .      bullet  .       ~       ~
  .      radar   .       ~       ~
  bat    .       wall-e  .       .
  .      .       .       bullet  .
  .      .       .       .       .
"""


def written(drawing):
    if isinstance(drawing, Group):
        for item in drawing.items:
            yield from written(item)
    elif isinstance(drawing, Text):
        yield drawing.source


def page_texts(board, **options):
    """Returns each page's words in reading order, which a PDF of Persian does not give back."""
    [file] = fitting.paginated(board, Options(**options)).kit_files
    return [" ".join(written(page.drawing)).replace("\xa0", " ") for page in file.pages]


def random_castle(seed):
    """Returns a castle whose seed's lowest bits say which things it has."""
    rng, things = Random(seed), ("radar", "bat", "wall", "gap")
    has = {thing for bit, thing in enumerate(things) if seed >> bit & 1}
    width, height = rng.randint(5, 7), rng.randint(5, 7)
    grid = Grid(width, height, frozenset({0, 1, width} if "gap" in has else ()))
    tiles = [GAP if square in grid.gaps else "blank" for square in grid.squares]
    laid = ["bullet", *(thing.replace("wall", "wall-e") for thing in sorted(has - {"gap"}))]
    inner = [cell for cell in grid.cells if not grid.on_rim(cell)]
    for tile, cell in zip(laid, rng.sample(inner, len(laid)), strict=True):
        tiles[cell] = tile
    board = Board(grid=grid, tiles=tuple(tiles), names=tuple(NAMES.items()), title="Night Hunt")
    return board.with_rules({"life": rng.randint(1, 6), "bullets": rng.randint(0, 9)}), has


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize(
    "seed", [0, 5, 10, 15, *(pytest.param(n, marks=pytest.mark.slow) for n in range(16, 32))]
)
def test_a_kit_teaches_what_its_castle_has_and_nothing_else(seed, lang):
    (board, has), words = random_castle(seed), Words(lang, GAME.folder)
    for quick in (False, True):
        pages = page_texts(board, lang=lang, quick=quick)
        assert all("Night Hunt" in page for page in pages)
        # The credit names the published game.
        text = " ".join(pages).replace(words("game.title"), "", 1)
        assert {thing for thing, word in TEACHES[lang].items() if word in text.lower()} == has
        assert all(name in text for name in NAMES.values())
        assert words("setup.hunter", n=1) not in text
        assert "\x01" not in text


@pytest.mark.parametrize("seed", range(16))
def test_the_example_is_a_whole_round_and_tells_the_engines_answers(seed):
    board, has = random_castle(seed)
    turns = example.played(board)
    state = turns[0].before.copy()
    for event in (event for turn in turns for event in turn.events):
        assert state.objection(event.action) is None
        state.apply(event.action)
    assert (state.round, state.to_act, state.ending) == (2, 1, "")
    assert set(state.setup.board.counts()) - {"blank", "bullet"} == has - {"gap"}
    [shot] = [event for event in turns[1].events if isinstance(event.action, Shoot)]
    assert shot.hit == (board.life > 1)


@pytest.fixture(scope="module")
def standard():
    return bundled_layouts.load_bundled(CASTLE_KIT)


def test_the_rules_open_with_the_goal_and_end_with_questions(standard):
    first, second, _ = page_texts(standard, only=("rules",))
    for words in ("Age 10 and up", "best with 4", "minutes", "The hunters win", "The second move"):
        assert words in first
    for words in (
        "may not pass bullets",
        "only aloud",
        "a wrong answer?",
        "neither side will act?",
    ):
        assert words in second
    assert 'The vampire says "3"' in second
    assert "*" not in first + second


def test_the_ladder_gives_the_numbers_that_the_engine_starts_from(standard):
    page = page_texts(standard, only=("rules",))[1]
    steps = [*reversed(ladder(standard, "hunters")), {}, *ladder(standard, "vampire")]
    games = [Setup(handicapped(standard, 4, step), 4) for step in steps]
    for label, numbers in {
        "Level": [4, 3, 2, 1, 0, 1, 2, 3, 4],
        "all the hunters together": [sum(game.hands.values()) for game in games],
        "The vampire's bats": [game.life for game in games],
        "may hold (4 players)": [game.max_life for game in games],
    }.items():
        assert " ".join([label, *map(str, numbers)]) in page
    assert page.index("Helps the hunters") < page.index("Helps the vampire")


def test_a_game_in_which_nobody_acts_ends_as_the_rules_say(standard):
    state = State(Setup(standard, 4))
    state.apply(state.legal()[0])
    while state.to_act is not None:
        state.apply(END)
    assert state.winner is None
    assert f"a draw after round {state.round}." in page_texts(standard, only=("rules",))[1]


def test_the_age_and_the_time_agree_with_the_bundled_boards():
    for name in audiences.figures("vampire-radar")["boards"]:
        audience = audiences.audience(bundled_layouts.load_bundled(name))
        assert audience.age == rulebook.AGE
        assert rulebook.MINUTES[0] <= audience.minutes <= rulebook.MINUTES[1]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_kits_keep_to_their_pages_and_the_notes_last(standard, lang, paper):
    pages, words = page_texts(standard, lang=lang, paper=paper), Words(lang, GAME.folder)
    assert len(pages) <= 13
    assert sum(words("deduction.round", n=notes.ROUNDS) in page for page in pages) == 1
    assert sum(words("log.blank")[:12] in page for page in pages) == 1
    for link in (None, "https://example.org/"):
        assert len(page_texts(standard, lang=lang, paper=paper, quick=True, link=link)) == 3


def test_the_quick_kit_has_what_a_game_needs():
    board, rules, log = pdf.texts(pnp.build(CASTLE_KIT, play=False, quick=True).file)
    assert re.match(
        r"Vampire Radar: [\w ]+ Fetch 8 coins.* or 9 for 4 .* two pencils, a rubber", board
    )
    assert board.count("Hunters") == 4
    assert "Set up together" in log
    assert ("Questions" in rules, "Questions" in log) == (True, False)  # The log is hidden.
    assert not re.search("token|screen|summary", rules + log)
    assert "Radar distances" in log
    assert "Even up the next game" in log
    assert re.search(r"Round( \d+){12} 26 ", log)


def test_a_large_castles_quick_board_has_cells_that_take_a_coin(standard):
    board = replace(standard, grid=Grid(12, 12), tiles=("bullet", *["blank"] * 143))
    pages = page_texts(board, quick=True, paper="letter")
    assert ["half" in page for page in pages] == [False, True, True, False, False]


def test_a_shaped_castle_prints_no_gap_and_names_its_corners(save):
    built = pnp.build(save(L_SHAPE), play=False)
    tiles = {piece.id for piece in built.pieces if piece.kind == "tile"}
    assert "tile-0" not in tiles
    assert 21 <= len(tiles) <= 21 + facts.SPARE_BLANKS
    text = " ".join(pdf.texts(built.file))
    assert "The corners are tiles 24, 25, 35 and 39." in text
    assert "at random" not in text


def test_blanks_are_printed_only_on_request_at_the_size_of_the_others():
    whole, blanks = (pnp.build(CASTLE_KIT, play=False, only=only) for only in ([], ["blanks"]))
    assert blanks.pages == 1
    assert not any(piece.kind.startswith("blank-") for piece in whole.pieces)
    for kind in ("tile", "pawn"):
        sizes = [
            {tuple(sorted(piece.box[2:])) for piece in built.pieces if piece.kind == name}
            for built, name in ((whole, kind), (blanks, f"blank-{kind}"))
        ]
        assert sizes[0] == sizes[1]
