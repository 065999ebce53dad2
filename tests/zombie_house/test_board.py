"""The board's picture: its scenery, storeys, signs and labels, and how it prints."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from PIL import ImageStat

import pnp
from pnp._draw.gallery import Gallery, bundled_names
from pnp._draw.pdf import render_pdf
from pnp._draw.scene import Art, Group, Page, Text
from pnp._games.wording import words_for
from pnp._games.zombie_house.board import generate
from pnp._games.zombie_house.print import board_parts, floors, picture, routes, walls
from pnp._games.zombie_house.print.picture import CardMarks
from pnp._games.zombie_house.print.scenery import scenery
from pnp._games.zombie_house.print.storeys import garden_cells, storey_names, storeys
from pnp._games.zombie_house.print.style import CARD, CELL
from pnp._games.zombie_house.rules import facts
from pnp._press.maps import RIM
from pnp._press.panels import panel_of
from support import pdf
from support.samples import ROOT, house, read

SMALL = "game: zombie-house\nwaive: [size, cars-apart, deck-count]\n"
TWO_STOREYS = (
    SMALL
    + """\
grid: ["......~BBW", ".KKHH.~BBW", ".KKHH.~UU.", "......~~~~"]
rooms: {K: {kind: kitchen, label: "*Mum's* <{n}>"}, H: hall, B: bedroom, W: bathroom, U: hall}
doors: [D3-D4, C2-D2, H2-H3, I2-J2, I3-J3]
stairs: [E2-H3]
start: [A4, B4]
exit: [F1]
"""
)
COTTAGE = (
    SMALL
    + """\
grid: [......, .BBWW., .BBWW., .KKLL., .KKLL., .KKLL., ......, ......]
doors: [C3-C4, D3-D4, C5-D5, D6-D7]
start: [A8, B8]
exit: [E1, F1]
"""
)
BUNDLED = {
    file.stem: read(text)
    for file in sorted((ROOT / "layouts").glob("*.yaml"))
    if "game: zombie-house" in (text := file.read_text("utf-8"))
}
HOUSES = BUNDLED | {f"seed-{seed}": generate.draw(Random(seed)) for seed in range(10)}
DEFAULT = BUNDLED["hollow-oak-farm"]
every_house = pytest.mark.parametrize("plan", HOUSES.values(), ids=HOUSES)


def found(item, kind):
    if isinstance(item, kind):
        yield item
    if isinstance(item, Group):
        for child in item.items:
            yield from found(child, kind)


def texts(drawing):
    return [text.source for text in found(drawing, Text)]


def rendered(plan, dpi, low_ink=False, marks=CardMarks.QUIET):
    drawing = picture.trimmed(plan, CELL, words_for(plan), marks)
    page = Page(plan.grid.width * CELL, plan.grid.height * CELL, drawing)
    return pdf.pictures(render_pdf([page], Gallery(low_ink=low_ink)), dpi)[0]


def patch(image, plan, cell, dpi, box=(4, 4, CELL - 8, CELL - 8)):
    x, y = plan.grid.xy(cell)
    return pdf.crop(image, (x * CELL + box[0], y * CELL + box[1], *box[2:]), dpi)


@every_house
def test_each_card_has_a_hiding_place_and_a_mark_and_no_other_cell_has(plan):
    cards = set(plan.cards or ())
    marks = [art for art in found(picture.board(plan), Art) if art.name == "hiding-mark"]
    assert len(marks) == len(cards)
    if cards:
        taken = {*plan.exit, *(cell for pair in plan.stairs for cell in pair)}
        assert sorted(prop.cell for prop in scenery(plan).hiding_places) == sorted(cards - taken)
        assert cards.isdisjoint(prop.cell for prop in scenery(plan).ornaments)
    assert {art.name for art in found(picture.board(plan), Art)} <= set(bundled_names())


@every_house
def test_each_room_has_the_furniture_that_it_is_known_by(plan):
    hidden, ornaments, _ = scenery(plan)
    for mark, kind in floors.room_kinds(plan).items():
        inside = {prop.art for prop in hidden + ornaments if plan.marks[prop.cell] == mark}
        assert floors.floor_of(kind).hiding_places.split()[0] in inside


@every_house
def test_a_path_leads_from_a_door_to_each_car_over_the_lawn(plan):
    ways = routes.paths(plan)
    for car in (plan.start, plan.exit):
        assert any(way[-1] in car for way in ways)
    for way in ways:
        assert tuple(sorted(way[:2])) in plan.doors
        assert set(way[1:]) <= garden_cells(plan)
        assert all(plan.grid.distance(*step) == 1 for step in pairwise(way))


def test_the_default_board_has_cards_in_the_bed_the_bath_the_bins_and_the_wardrobes():
    hidden, ornaments, _ = scenery(DEFAULT)
    wanted = {"bed", "bath", "wardrobe", "bin"}
    assert wanted <= {prop.art for prop in hidden if prop.cell in DEFAULT.cards}
    assert wanted.isdisjoint(prop.art for prop in ornaments)


def test_every_kind_of_room_has_a_floor_of_its_own_and_drawings_that_exist():
    assert set(floors.FLOORS) == set(facts.ROOM_KINDS)
    assert len({floor.colour for floor in floors.FLOORS.values()}) == len(floors.FLOORS)
    for floor in (*floors.FLOORS.values(), floors.floor_of("observatory")):
        assert {*floor.hiding_places.split(), *floor.ornaments.split()} <= set(bundled_names())


def test_a_card_covers_its_mark_and_none_of_a_door_or_window():
    gap = CELL * (1 - CARD)
    for mark in (a for a in found(picture.board(DEFAULT), Art) if a.name == "hiding-mark"):
        assert gap / 2 <= min(mark.x, mark.y) < max(mark.x, mark.y) + mark.width <= CELL - gap / 2
    for opening in (walls.DOOR, walls.WINDOW):
        shapes = [item for item in opening.items[-1].items if hasattr(item, "outline")]
        reach = max(abs(y) for s in shapes for _, points in s.outline for y in points[1::2])
        assert gap * 0.8 < 2 * reach <= gap


@pytest.mark.parametrize("name", ["hollow-oak-farm", "seed-1"])
def test_walls_openings_and_cell_lines_show_in_grey(name):
    plan, dpi = HOUSES[name], 100
    image, grid = rendered(plan, dpi), plan.grid

    def darkness(pair, half, off=0):
        """Measures a strip along an edge, or along a line that is `off` mm beside it."""
        across = (CELL - half + off, 7, 2 * half, CELL - 14)
        box = across if pair[1] - pair[0] == 1 else (across[1], across[0], across[3], across[2])
        return pdf.darkness(patch(image, plan, pair[0], dpi, box))

    assert min(darkness(pair, 2) for pair in plan.walls()) > 160
    assert max(darkness(pair, 2) for pair in plan.openings()) < 120
    cars = {*plan.start, *plan.exit}
    for pair in grid.edges():
        if not plan.divides(pair) and cars.isdisjoint(pair):
            assert darkness(pair, 0.25) > min(darkness(pair, 0.25, off) for off in (-1, 1)) + 20


def test_low_ink_is_black_and_tells_the_yard_from_the_rooms():
    dpi = 150
    low, full = rendered(DEFAULT, dpi, low_ink=True), rendered(DEFAULT, 20)
    assert pdf.darkness(low) < 0.3 * pdf.darkness(full)
    assert low.split()[0] == low.split()[2]
    wall = patch(low, DEFAULT, DEFAULT.grid.find("C3"), dpi, (8, -0.4, 20, 0.8))
    assert pdf.darkness(wall) == 255
    for cell in DEFAULT.cards:
        assert pdf.darkness(patch(low, DEFAULT, cell, dpi, (25, 5.7, 6.6, 7))) > 55  # Its mark.
    hidden, ornaments, _ = scenery(DEFAULT)
    used = {*DEFAULT.start, *DEFAULT.exit, *(prop.cell for prop in hidden + ornaments)}
    for cell in set(DEFAULT.grid.cells) - used:
        has_grass = pdf.darkness(patch(low, DEFAULT, cell, dpi)) > 1
        assert has_grass == (cell in garden_cells(DEFAULT))


@pytest.mark.parametrize("ink", ["full", "low"])
def test_each_storey_prints_as_a_named_board_with_signs(save, ink):
    built = pnp.build(save(TWO_STOREYS), play=False, only=["board"], ink=ink)
    down, up = sorted(built.pieces, key=lambda piece: piece.name)
    assert sorted(down.box[2:]) == pytest.approx([4 * CELL, 6 * CELL])
    assert sorted(up.box[2:]) == pytest.approx([3 * CELL, 3 * CELL])
    pages = list(pdf.letters(built.file))
    assert min(size for page in pages for _, size, _ in page) >= 6.99

    def written_on(piece):
        x, y, width, height = piece.box
        letters = pages[piece.page - 1]
        return "".join(
            c for c, _, at in letters if 0 < at[0] - x < width and 0 < at[1] - y < height
        )

    for words in ("Start", "Exit", "Downstairs", "Upstairs", "*Mum's*", "<{n}>"):
        assert words in written_on(down)
    assert {word for word in ("Start", "Downstairs", "Upstairs") if word in written_on(up)} == {
        "Downstairs",
        "Upstairs",
    }


def test_the_gap_is_blank_and_upstairs_has_no_garden():
    plan = read(TWO_STOREYS)
    image = rendered(plan, 30)
    assert all(pdf.darkness(patch(image, plan, gap, 30)) == 0 for gap in plan.grid.gaps)

    def is_green(name):
        red, green, blue = ImageStat.Stat(patch(image, plan, plan.grid.find(name), 30)).median
        return green > max(red + 20, blue)

    assert is_green("A2")
    assert not is_green("J3")


@pytest.mark.parametrize(
    ("stairs", "rooms", "levels", "names"),
    [
        ("[E1-C1, C1-A1]", "{}", [2, 1, 0], ["Upstairs 2", "Upstairs 1", "Downstairs"]),
        ("[E1-C1, E1-A1]", "{A: cellar}", [-1, 1, 0], ["Cellar", "Upstairs", "Downstairs"]),
        ("[E1-C1, E1-A1]", "{A: Basement}", [-1, 1, 0], ["Cellar", "Upstairs", "Downstairs"]),
        ("[]", "{}", [1, 1, 0], ["Upstairs 1", "Upstairs 2", "Downstairs"]),
    ],
)
def test_storeys_are_counted_from_the_cars(stairs, rooms, levels, names):
    grid = 'grid: ["A~B~C.", "A~B~C.", "A~B~..", "A~B~.."]\nstart: F4\nexit: F1\n'
    plan = read(f"{SMALL}{grid}stairs: {stairs}\nrooms: {rooms}\n")
    assert [storey.level for storey in storeys(plan)] == levels
    assert storey_names(plan, words_for(plan)) == names


def test_both_ends_of_a_flight_have_its_number_and_name_the_other_end():
    plan = read(TWO_STOREYS.replace("[E2-H3]", "[E2-H3, B2-F4]"))
    written = texts(picture.sized(plan, CELL, words_for(plan)))
    assert [written.count(text) for text in ("1", "2", "B2", "F4")] == [2, 2, 1, 1]


def test_a_label_is_readable_or_left_out_with_a_warning():
    label = "Great-Grandmother Wilhelmina's Big Room"
    plan = replace(read(TWO_STOREYS), labels=(("W", label), ("K", "Den")))
    seen = set()
    for cell in (5, 8, 12, 16, 24, CELL, 50):
        drawing = picture.sized(plan, cell, words_for(plan))
        written = " ".join(texts(drawing))
        warned = " ".join(map(str, board_parts.warnings(plan, cell)))
        for text in (label, "Den"):
            assert (text in written) != (text in warned)
        seen.add(label in written)
        matrices = (group.matrix for group in found(drawing, Group) if texts(group))
        assert all(abs(matrix[0]) == abs(matrix[3]) for matrix in matrices)  # None is squeezed.
        assert all(text.size >= 6.99 * 25.4 / 72 for text in found(drawing, Text))
    assert seen == {True, False}


@pytest.mark.parametrize(("only", "cell"), [("setup", None), ("board", 16)])
def test_a_build_warns_of_a_label_that_it_leaves_out(save, only, cell):
    label = "W" * 40
    file = save(house(rooms={"K": {"kind": "kitchen", "label": label}}))
    built = pnp.build(file, play=False, only=[only], cell=cell)
    assert sum(label in warning for warning in built.warnings) == 1
    assert "WW" not in "".join(pdf.texts(built.file))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_cottage_fits_one_sheet_with_cells_of_30_mm(save, paper):
    [panel] = pnp.build(save(COTTAGE), play=False, only=["board"], paper=paper).pieces
    assert min(panel.box[2:]) / 6 >= 30
    assert picture.cell_size(DEFAULT) == 37.5


def test_the_halves_of_a_board_name_their_cells_and_leave_room_to_write():
    grid, words = DEFAULT.grid, words_for(DEFAULT)
    left, right = (
        panel_of(grid, [cell for cell in grid.cells if grid.xy(cell)[0] // 6 == half])
        for half in (0, 1)
    )
    assert sorted([*left.cells, *right.cells]) == list(grid.cells)
    drawing = board_parts.map_of(DEFAULT, 21, words, CardMarks.PENCIL, right, right=True)
    assert texts(drawing)[-18:] == [*"GHIJKL", *map(str, range(1, 13))]
    page = Page(RIM + 6 * 21, RIM + 12 * 21, drawing)
    [image] = pdf.pictures(render_pdf([page], Gallery()), 100)
    for cell in set(DEFAULT.cards).intersection(right.cells):
        x, y = grid.xy(cell)
        assert pdf.darkness(pdf.crop(image, ((x - 6) * 21 + 4, RIM + y * 21 + 10, 13, 7), 100)) == 0


@pytest.mark.parametrize("seed", range(25))
def test_any_half_finished_plan_can_be_drawn(seed):
    """Design draws a plan after every edit, however illegal it is."""
    rng = Random(seed)
    width, height = rng.randint(4, 8), rng.randint(4, 8)
    rows = ["".join(rng.choices("..AB~", k=width)) for _ in range(height)]
    plan = read(f"{SMALL}grid: {['..' + row for row in rows]}\nstart: A1\nexit: B1\n")

    def some(most):
        return tuple(rng.sample(list(plan.grid.cells), rng.randint(0, most)))

    edges = list(plan.grid.edges())
    plan = replace(
        plan,
        start=some(4),
        exit=some(4),
        cards=some(8) or None,
        doors=tuple(rng.sample(edges, 5)),
        stairs=tuple(tuple(sorted(pair)) for pair in pairwise(some(4))),
        labels=(("A", "Den"), ("B", "اتاق بچه‌ها")),
    )
    drawing = picture.trimmed(plan, CELL, words_for(plan, "fa"), rng.choice(list(CardMarks)))
    stairs = [art for art in found(drawing, Art) if art.name == "stairs"]
    assert len(stairs) == len({cell for pair in plan.stairs for cell in pair})
