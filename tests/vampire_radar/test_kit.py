"""The castle's pieces and pages, as they are used on the table."""

import re
from collections import Counter

import pytest

import pnp
from pnp._base.words import Words
from pnp._games import GAMES
from pnp._games.vampire_radar.board.handicaps import handicapped, ladder
from pnp._games.vampire_radar.print import aids
from pnp._games.vampire_radar.rules import facts
from pnp._press.options import Options
from support import pdf
from support.samples import CASTLE_KIT, ROOT, castle, read

GAME = GAMES["vampire-radar"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return pnp.build(CASTLE_KIT, tmp_path_factory.mktemp("kit"), play=False)


def names(built):
    return Counter(piece.name if piece.kind != "tile" else "tile" for piece in built.pieces)


def text_of(layout, *parts, **options):
    return " ".join(pdf.texts(pnp.build(layout, play=False, only=parts, **options).file))


def kit_of(layout):
    return GAME.kit.kit(layout, Options(), Words("en", GAME.folder))


def test_the_pieces(built):
    assert Counter((piece.kind, piece.name) for piece in built.pieces) == {
        ("tile", "bat"): 4, ("tile", "radar"): 4, ("tile", "bullet"): 8, ("tile", "wall"): 7,
        ("tile", "blank"): 15, ("token", "bullet"): 14, ("token", "bat"): 8,
        ("token", "spare-bullet"): 3, ("token", "spare-bat"): 2,
        ("pawn", "hunter-1"): 4, ("pawn", "hunter-2"): 4, ("pawn", "hunter-3"): 4,
        ("aid", "summary"): 4, ("aid", "screen"): 1,
    }  # fmt: skip
    sizes = {(p.kind, p.box[2:]) for p in built.pieces if p.kind in ("tile", "token")}
    assert sizes == {("tile", (44, 44)), ("token", (25, 25))}
    ids = {piece.id: piece.name for piece in built.pieces}
    assert (ids["token-14"], ids["token-15"], ids["aid-5"]) == ("bullet", "bat", "screen")


def test_a_tile_has_its_number_on_either_side_of_a_file_of_pawns(built):
    letters = list(pdf.letters(built.file))
    [pawn] = {min(piece.box[2:]) for piece in built.pieces if piece.kind == "pawn"}
    for tile in (piece for piece in built.pieces if piece.kind == "tile"):
        x, y, side, _ = tile.box
        own = [(c, b) for c, _, b in letters[tile.page - 1] if y < b[1] and b[3] < y + side]
        margin = (side - pawn) / 2
        for left in (x, x + side - margin):
            digits = [char for char, box in own if left < box[0] and box[2] < left + margin]
            assert sorted(digits) == sorted(tile.id.removeprefix("tile-"))


def test_tokens_are_bright_sockets_are_not_and_only_a_wall_is_dark(built):
    def part(name, x, y, width, height):
        piece = next(piece for piece in built.pieces if piece.id == name)
        [page] = pdf.pictures(built.file, 60, [piece.page])
        return pdf.crop(page, (piece.box[0] + x, piece.box[1] + y, width, height), 60)

    def saturation(picture):
        return picture.convert("HSV").resize((1, 1)).getpixel((0, 0))[1]

    for socket, token in (("tile-1", "token-15"), ("tile-9", "token-1")):
        assert saturation(part(token, 2, 2, 21, 21)) > 2 * saturation(part(socket, 12, 12, 21, 21))

    def luminance(name):
        return (1 - pdf.darkness(part(name, 1, 1, 30, 9)) / 255) ** 2.2 + 0.05

    # In grey, a wall has at least the contrast with every floor that WCAG asks of graphics.
    assert min(luminance(f"tile-{n}") for n in range(24, 39)) > 3 * luminance("tile-17")


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_places_are_named_by_tile_numbers_alone(lang):
    text = text_of(CASTLE_KIT, "rules", "setup", "radar", "aids", lang=lang)
    assert re.findall(r"\b[A-F][1-6]\b", text) == []
    assert "36" in text


@pytest.mark.parametrize("paper", ["a4", "a3"])
def test_a_log_lies_between_the_wings_of_the_screen(paper):
    built = pnp.build(CASTLE_KIT, play=False, only=["aids"], paper=paper)
    [screen] = [piece for piece in built.pieces if piece.name == "screen"]
    wing = (max(screen.box[2:]) - aids.CENTRE) / 2
    page = next(n for n, text in enumerate(pdf.texts(built.file)) if "I start on" in text)
    starts = sorted(box[1] for char, _, box in list(pdf.letters(built.file))[page] if char == "I")
    pitches = Counter(round(b - a) for a in starts for b in starts if 0 < b - a < 1.5 * wing)
    assert pitches[round(wing)] >= 2


def test_the_kit_follows_its_layout(save):
    file = save(castle("waive: [tile-count]\nhouse-rules: {bullets: 9, life: 7}", B1="bat"))
    built = pnp.build(file, play=False, only=["setup", "tiles", "tokens"])
    assert (names(built)["bullet"], names(built)["bat"]) == (17, 12)
    assert "tile-39" in {piece.id for piece in built.pieces}
    rules = " ".join(pdf.texts(built.file))
    assert re.findall(r"(\d+) bullets", rules)[:5] == ["5", "3", "4", "3", "3"]
    assert "7 bats" in rules


def test_rules_by_players_print_their_table_and_enough_tokens(save):
    file = save(castle("house-rules: {bullets: {2: 4, 3: 10, 4: 7}, life: {2: 6}}"))
    built = pnp.build(file, play=False, only=["setup", "tokens"])
    assert (names(built)["bullet"], names(built)["bat"]) == (18, 10)
    rules = " ".join(pdf.texts(built.file))
    assert "2 players 3 players 4 players" in rules
    assert re.findall(r"(\d+) bullets", rules) == list("2532522")
    assert re.findall(r"(\d) bats \(may hold up to (\d)\)", rules) == [
        ("6", "6"),
        ("4", "4"),
        ("4", "5"),
    ]


def test_the_ladder_stops_before_a_side_has_nothing():
    board = read(castle("house-rules: {bullets: {2: 1}, life: 1}"))
    assert all(step.get("bats", 0) >= 0 for step in ladder(board, "hunters"))
    assert all(step.get("bullets", 0) >= -1 for step in ladder(board, "vampire"))
    stronger = handicapped(read(castle()), 4, {"bullets": -2, "bats": 1})
    assert (stronger.bullets, stronger.life, stronger.max_life(4)) == (4, 5, 6)


@pytest.mark.parametrize("players", facts.PLAYERS)
@pytest.mark.parametrize("layout", [CASTLE_KIT, "little-chapel"])
def test_the_set_up_is_the_table_that_the_engine_starts_from(layout, players):
    board = read((ROOT / f"layouts/{layout}.yaml").read_text("utf-8"))
    kit = kit_of(board)
    pieces = {piece.id: piece for batch in kit.batches for piece in batch.pieces}
    placements, game = kit.set_up(players), board.for_players(players)
    assert len({placement.piece for placement in placements}) == len(placements)
    found = Counter()
    for name, x, y, turn, _ in placements:
        inside = 0 < x < 44 * board.grid.width and 0 < y < 44 * board.grid.height
        cell = int(y // 44 * board.grid.width + x // 44) if inside else None
        if pieces[name].kind == "tile":
            assert board.tiles[cell] in (pieces[name].name, f"wall-{'nesw'[turn // 90]}")
        elif pieces[name].kind != "aid":
            found[pieces[name].name, cell] += 1
    expected = Counter({("bullet", None): game.bullets, ("bat", None): game.life})
    expected.update((kind, cell) for kind in ("bullet", "bat") for cell in board.cells_with(kind))
    for hunter, cells in enumerate(game.starts(facts.HUNTERS[players]), 1):
        expected.update((f"hunter-{hunter}", cell) for cell in cells)
    assert found == expected


def test_the_board_prints_in_one_piece_only_when_asked(built):
    assert "panel" not in {piece.kind for piece in built.pieces}
    [board] = pnp.build(CASTLE_KIT, play=False, only=["board"], paper="a3").pieces
    assert board.box[2:] == (264, 264)
