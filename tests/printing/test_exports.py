"""`pnp export`: its files are opened, and a save's table is read back from its own numbers."""

import json
import math
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
from lupa.lua52 import LuaRuntime
from PIL import Image, ImageChops, ImageColor
from pypdf import PdfReader

import pnp
from pnp._draw import png
from pnp._games.zombie_house.print.style import SECTOR_COLOURS
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.content import DECK
from pnp._jobs.exporting import Exporter, ExportOptions
from pnp._jobs.exporting import addresses as places
from support.samples import CASTLE, castle, house, read

SAVE = "tabletop-simulator"


@pytest.fixture
def export(run, save):
    def exporting(text, to, *more, status=0, name="board.yaml"):
        flags = ("--to", to, "-o", "out", "--dpi", 36, "--no-play", *more)
        result = run("export", save(text, name), *flags, *["--json"] * (not status), status=status)
        return result.output if status else json.loads(Path(result["file"]).read_bytes())

    return exporting


@pytest.fixture
def no_rules(monkeypatch):
    """They take half of an export's time."""
    monkeypatch.setattr("pnp._jobs.exporting.tabletop._rules", lambda *_: b"%PDF")


def folder():
    return {path.name: path.read_bytes() for path in Path("out").iterdir()}


def local(address):
    assert address.startswith("file:///")
    return Path("/", address.removeprefix("file:///"))


def pixel(path, across, down):
    with Image.open(path) as image:
        return image.getpixel((int(image.width * across), int(image.height * down)))


def things(table, name):
    return [thing for thing in table["ObjectStates"] if thing["Name"] == name]


def addresses(value):
    if isinstance(value, dict):
        yield from (url for key, url in value.items() if key.upper().endswith("URL") and url)
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from addresses(each)


def cell_finder(first, side):
    """`first` is the tile whose top left corner is A1's, and `side` the cells across it."""
    at = first["Transform"]
    cell, left, top = 2 * at["scaleX"] / side, at["posX"] - at["scaleX"], at["posZ"] + at["scaleZ"]

    def cell_of(thing):
        x, z = thing["Transform"]["posX"], thing["Transform"]["posZ"]
        return f"{chr(65 + math.floor((x - left) / cell))}{math.floor((top - z) / cell) + 1}"

    return cell_of


@pytest.mark.parametrize("text", [CASTLE, house()], ids=["castle", "house"])
def test_images_are_the_printed_pieces_each_once(export, text):
    manifest = export(text, "images", "--bleed", 3, "--dpi", 50)
    built = pnp.build("board.yaml", play=False, paper="a1", backs="duplex").pieces
    fronts = {p.id: sorted(p.box[2:]) for p in built if p.side == "front"}
    entries, files = manifest["pieces"], folder()
    assert sum(entry["count"] for entry in entries) == len(fronts)
    for entry in entries:
        size = [entry["width"], entry["height"]]
        assert entry["count"] == len(entry["ids"])
        assert all(fronts[id_] == pytest.approx(sorted(size), abs=0.01) for id_ in entry["ids"])
        with Image.open(Path("out", entry["front"])) as image:
            assert image.size == pytest.approx([(mm + 6) / 25.4 * 50 for mm in size], abs=1)
            assert (image.mode, list(image.size)) == ("RGB", manifest["pixels"][entry["front"]])
    backed = {id_ for entry in entries if entry["back"] for id_ in entry["ids"]}
    assert backed == {piece.id for piece in built if piece.side == "back"}
    named = {entry[side] for entry in entries for side in ("front", "back", "folded")} - {None}
    assert named == set(files) - {"manifest.json"}
    assert len({content.partition(b"IDAT")[2] for content in files.values()}) == len(files)


def test_a_round_token_is_cut_out_and_users_art_is_used(export):
    Path("art").mkdir()
    Image.new("RGB", (300, 300), "#00ff00").save("art/hunter-1.png")
    entries = {e["name"]: e for e in export(CASTLE, "images", "--art", "art")["pieces"]}
    token = Path("out", entries["bullet"]["front"])
    assert (pixel(token, 0, 0)[3], pixel(token, 0.5, 0.5)[3]) == (0, 255)
    colour = pixel(Path("out", entries["hunter-1"]["folded"]), 0.5, 0.5)
    assert colour == pytest.approx((0, 255, 0), abs=3)


def test_pictures_that_are_drawn_in_bands_show_no_seams(monkeypatch):
    def board():
        files = Exporter(read(house()), ExportOptions(dpi=36)).images("board")
        Path("board.png").write_bytes(next(files)[1])
        with Image.open("board.png") as image:
            return image.copy()

    whole = board()
    monkeypatch.setattr(png, "_BAND", 100_000)
    assert max(high for _, high in ImageChops.difference(whole, board()).getextrema()) < 32


def test_a_castle_is_set_up_and_only_the_vampire_sees_its_pawn(export):
    table = export(castle("house-rules: {life: 20}\n"), SAVE, "--players", 3)
    tiles = [t for t in table["ObjectStates"] if t.get("GMNotes", "").startswith("tile")]
    cell_of = cell_finder(tiles[0], 1)
    grid = {
        f"{column}{row}": tile
        for row, line in enumerate(CASTLE.partition("|\n")[2].splitlines(), 1)
        for column, tile in zip("ABCDEF", line.split(), strict=True)
    }
    assert [cell_of(tile) for tile in tiles if tile["Locked"]] == list(grid)
    for tile in tiles:
        kind, _, side = grid[cell_of(tile)].replace(".", "blank").partition("-")
        assert f"-{kind}-" in tile["CustomImage"]["ImageURL"]
        assert tile["Transform"]["rotY"] == (180 + 90 * "nesw".index(side)) % 360

    def cells(name):
        return [cell_of(t) for t in table["ObjectStates"] if t.get("Nickname") == name]

    for name, held in (("Bullet", 6), ("Bat", 20)):
        lying = [cell for cell, tile in grid.items() if tile == name.lower()]
        assert [cell for cell in cells(name) if cell in grid] == lying
        assert len(cells(name)) == len(lying) + held
    assert sorted(cells("Hunter 1")) == sorted(cells("Hunter 2")) == ["A1", "A6", "F1", "F6"]
    assert cells("Hunter 3") == []

    [zone] = things(table, "FogOfWarTrigger")
    seats, box = [hand["FogColor"] for hand in things(table, "HandTrigger")], zone["Transform"]
    hidden = [
        thing["GMNotes"]
        for thing in table["ObjectStates"]
        if thing is not zone
        and all(
            abs(thing["Transform"][f"pos{axis}"] - box[f"pos{axis}"]) < box[f"scale{axis}"] / 2
            for axis in "XYZ"
        )
    ]
    assert hidden == ["map-1", "pawn-0"]
    assert (len(set(seats)), zone["FogColor"], zone["FogHidePointers"]) == (3, seats[0], True)

    assert {local(url) for url in addresses(table)} == set(Path("out").resolve().glob("*-*.*"))
    [book] = things(table, "Custom_PDF")
    pages = PdfReader(local(book["CustomPDF"]["PDFUrl"])).pages
    assert len(pages) > 2 and "bullet" in pages[0].extract_text()


def load(table, state, time):
    """Runs the save's script. Returns the cards that it moved, and the state that it would save."""
    lua, moved = LuaRuntime(), []

    def card(guid):
        def put(at):
            moved.append({"GUID": guid, "Transform": {"posX": at[1], "posZ": at[3]}})

        return lua.table(setPosition=put, getPosition=lambda: lua.table(y=1))

    program = lua.globals()
    program.JSON = lua.table(decode=lambda text: lua.table_from(json.loads(text), recursive=True))
    program.getObjectFromGUID, program.os = card, lua.table(time=lambda: time)
    lua.execute(table["LuaScript"])
    program.onLoad(state)
    return moved, program.onSave()


@pytest.mark.usefixtures("no_rules")
def test_a_house_is_dealt_face_down_and_afresh_at_each_load(export):
    table = export(house(house_rules="{hearts: {2: 5}}"), SAVE, "--players", 2)
    cell_of = cell_finder(things(table, "Custom_Tile")[0], 12)
    cards = [card for card in things(table, "CardCustom") if card["Transform"]["rotZ"] == 180]
    sheets = [card["CustomDeck"][str(card["CardID"] // 100)] for card in cards]
    assert Counter(local(s["FaceURL"]).stem[:-9].split("-", 2)[2] for s in sheets) == DECK
    assert len({sheet["BackURL"] for sheet in sheets}) == 1
    assert all(card["HideWhenFaceDown"] for card in cards)
    assert list(map(cell_of, things(table, "Figurine_Custom"))) == ["A12", "B12"]
    hearts = [t for t in table["ObjectStates"] if t.get("Nickname") == "Heart"]
    assert sum(heart["Transform"]["posX"] > 0 for heart in hearts) == 10

    free = {f"{column}{row}" for column in "ABCDEFGHIJKL" for row in range(1, 13)} - {"A12", "B12"}
    loads = [load(table, table["LuaScriptState"], time) for time in range(1, 31)]
    deals = [{cell_of(c): c["GUID"] for c in deal} for deal in (cards, *(m for m, _ in loads))]
    assert all(sorted(deal.values()) == [card["GUID"] for card in cards] for deal in deals)
    assert set().union(*deals) == free
    assert len({tuple(deal) for deal in deals}) == len(deals)
    assert load(table, loads[0][1], 99)[0] == []


def cube_faces(die):
    """Reads the colour on top for each rotation, from Tabletop Simulator's cube template."""
    squares = {(-90, 0): (0, 2), (0, 0): (0, 1), (0, -90): (1, 2)}
    squares |= {(0, 90): (1, 1), (0, -180): (2, 1), (90, 0): (2, 2)}
    for value in die["RotationValues"]:
        column, row = squares.pop((value["Rotation"]["x"], value["Rotation"]["z"]))
        picture = local(die["CustomImage"]["ImageURL"])
        yield value["Value"], pixel(picture, (column + 0.08) / 3, (row + 0.5) / 3)


def long_faces(die):
    """Reads the colour on top by turning the mesh, which must then have a level side up."""
    lines = [line.split() for line in local(die["CustomMesh"]["MeshURL"]).read_text().splitlines()]
    points, spots = ([list(map(float, r)) for k, *r in lines if k == key] for key in ("v", "vt"))
    triangles = [[list(map(int, c.split("/"))) for c in rest] for k, *rest in lines if k == "f"]
    assert len(triangles) == 4 * len(die["RotationValues"]) <= 255
    for value in die["RotationValues"]:
        cos, sin = (f(math.radians(value["Rotation"]["x"])) for f in (math.cos, math.sin))
        turned = [(x, y * cos - z * sin, y * sin + z * cos) for x, y, z in points]
        top = max(y for _, y, _ in turned) - 1e-4
        [one, _] = (t for t in triangles if all(turned[v - 1][1] > top for v, _, _ in t))
        a, b, c = (turned[v - 1] for v, _, _ in one)
        assert (b[2] - a[2]) * (c[0] - a[0]) > (b[0] - a[0]) * (c[2] - a[2])
        ups = [spots[vt - 1][1] for _, vt, _ in one]
        picture = local(die["CustomMesh"]["DiffuseURL"])
        yield value["Value"], pixel(picture, 0.05, 1 - (min(ups) + max(ups)) / 2)


def chips(bag):
    assert bag["Bag"] == {"Order": 2}  # at random
    for chip in bag["ContainedObjects"]:
        yield chip["Nickname"], pixel(local(chip["CustomImage"]["ImageURL"]), 0, 0)


@pytest.mark.parametrize(
    ("weights", "faces"),
    [([6, 2, 2, 2], cube_faces), ([3, 2, 1, 1], long_faces), ([40, 30, 20, 11], chips)],
)
@pytest.mark.usefixtures("no_rules")
def test_the_die_has_the_spinners_odds_and_says_what_it_shows(export, weights, faces):
    table = export(house(house_rules=f"{{spinner: {{4: {weights}}}}}"), SAVE)
    [die] = (t for t in table["ObjectStates"] if t.get("Nickname") in ("Die", "Spinner"))
    found = Counter(faces(die))
    assert {face: Fraction(n, found.total()) for face, n in found.items()} == {
        (f"{name.title()} ({facts.STEPS[name]})", ImageColor.getrgb(colour)): Fraction(
            weight, sum(weights)
        )
        for (name, colour), weight in zip(SECTOR_COLOURS.items(), weights, strict=True)
    }
    assert all(abs(t["Transform"]["posZ"]) < 26 for t in things(table, "Custom_Tile"))


def test_hosted_files_and_users_text_in_persian(export):
    name = '"[b]{en}<i>]] os.exit() ../x.png"'
    text = house(name=name, characters=f"{{sasha: {{name: {name}}}}}")
    table = export(text, SAVE, "--lang", "fa", "--images-at", "https://example.org/my game")
    files = set(folder()) - {"board.json"}
    assert set(addresses(table)) == {f"https://example.org/my%20game/{file}" for file in files}
    assert all(file.replace("-", "").replace(".", "", 1).isalnum() for file in files)
    shown = "(b)(en)(i))) os.exit() ../x.png"
    assert table["SaveName"].endswith(shown)
    assert things(table, "Figurine_Custom")[0]["Nickname"] == shown
    assert "os.exit" not in table["LuaScript"] + table["LuaScriptState"]
    assert "بازیکن" in table["Note"]


@pytest.mark.parametrize("text", [CASTLE, house()], ids=["castle", "house"])
def test_cards_fit_a_shops_template_without_being_stretched(export, text):
    plain = export(text, "images", "--bleed", 3.175)["pieces"]
    manifest = export(text, "images", "--card-pixels", "۲۷۵×۳۷۵", "--dpi", 100)
    assert (manifest["format"], manifest["bleed"]) == (1, 3.175)
    fitted = set()
    for entry, before in zip(manifest["pieces"], plain, strict=True):
        if (entry["width"], entry["height"]) == (before["width"], before["height"]):
            continue
        fitted.add(entry["kind"])
        assert (entry["width"], entry["height"]) == (63.5, 88.9)
        short, long = sorted((before["width"], before["height"]))
        scale = min(63.5 / short, 88.9 / long) * 100 / 25.4
        for name in filter(None, (entry["front"], entry["back"])):
            with Image.open(Path("out", name)) as image:
                assert list(image.size) == manifest["pixels"][name] == [275, 375]
                edge = Image.new("RGB", image.size, image.getpixel((0, 0)))
                left, top, right, bottom = ImageChops.difference(image, edge).getbbox()
            assert 0.8 * short * scale < right - left <= short * scale + 2
            assert 0.8 * long * scale < bottom - top <= long * scale + 2
    assert fitted == ({"aid"} if text == CASTLE else {"aid", "card", "character"})


@pytest.mark.usefixtures("no_rules")
def test_the_cell_sizes_the_pieces_and_the_deal_stays_on_the_board(export):
    pieces = export(house(), "images", "--cell", 50)["pieces"]
    built = pnp.build("board.yaml", play=False, paper="900x900", cell=50).pieces
    for kind in ("panel", "card"):
        width = next(entry["width"] for entry in pieces if entry["kind"] == kind)
        assert width == next(piece.box[2] for piece in built if piece.kind == kind)
    table = export(house(), SAVE, "--cell", 50)
    deal = json.loads(table["LuaScriptState"])
    laid = [each["Transform"] for each in table["ObjectStates"] if each["GUID"] in deal["cards"]]
    for at in laid:
        assert min(math.dist((at["posX"], at["posZ"]), spot) for spot in deal["spots"]) < 0.01
    assert laid


@pytest.mark.usefixtures("no_rules")
def test_a_save_has_plain_paths_and_numbered_notebook_pages(export):
    table = export(CASTLE, SAVE, "-o", "My Games/دژ")
    assert table["TableURL"].startswith(f"file://{Path.cwd().as_posix()}/My Games/دژ/table-")
    assert {key: page["id"] for key, page in table["TabStates"].items()} == {"0": 0, "1": 1}


@pytest.mark.parametrize(
    ("address", "is_page"),
    [
        ("https://github.com/me/game/tree/main/table", True),
        ("https://www.GitHub.com/me/game/blob/main/table/", True),
        ("https://github.com/me/game", True),
        ("https://drive.google.com/drive/folders/1AbC", True),
        ("https://imgur.com/a/AbC", True),
        ("https://i.imgur.com", True),
        ("https://github.com/me/game/raw/main", False),
        ("https://github.com/me/game/releases/download/v1", False),
        ("https://raw.githubusercontent.com/me/game/main/tree/", False),
        ("https://me.github.io/game/", False),
        ("https://example.org/tree/imgur.com/", False),
        ("https://notimgur.com/", False),
    ],
)
def test_an_address_that_is_a_web_page_is_warned_of(address, is_page):
    assert bool(places.warnings(places.web_folder(address))) == is_page


@pytest.mark.usefixtures("no_rules")
def test_the_warning_about_a_github_page_gives_the_address_to_use(run, save):
    flags = ("--to", SAVE, "--dpi", 36, "--no-play", "--json", "--images-at")
    result = run("export", save(CASTLE), *flags, "https://github.com/me/game/tree/main/table")
    [warning] = result["warnings"]
    assert warning.endswith("Use https://raw.githubusercontent.com/me/game/main/table/")


@pytest.mark.usefixtures("no_rules")
@pytest.mark.parametrize(("to", "stem"), [("images", "caf\udce9"), (SAVE, "x" * 245)])
def test_any_file_name_can_be_exported(run, save, to, stem):
    layout = save(CASTLE, f"{stem}.yaml")
    result = run("export", layout, "--to", to, "--dpi", 36, "--no-play", "--json")
    assert json.loads(Path(result["file"]).read_bytes())


def test_an_export_replaces_only_its_own_files(export):
    export(CASTLE, "images")
    Path("out/mine.png").write_bytes(b"mine")
    first = folder()
    export(castle("house-rules: {bullets: 3}\n"), "images", "--lang", "fa")
    listed = json.loads(folder()["manifest.json"])["pixels"]
    assert set(folder()) == {*listed, "manifest.json", "mine.png"} != set(first)

    second = folder()
    assert "belongs to another export" in export(CASTLE, "images", name="other.yaml", status=2)
    changed = next(iter(listed))
    second[changed] += b"retouched"
    Path("out", changed).write_bytes(second[changed])
    assert f"{changed}: this file is not from an export" in export(CASTLE, "images", status=2)
    assert folder() == second


@pytest.mark.usefixtures("no_rules")
def test_a_save_that_was_played_on_is_kept(export):
    export(CASTLE, SAVE)
    table = export(CASTLE, SAVE, "--players", 2)
    Path("out/board.json").write_text(json.dumps(table | {"Note": "Round 3"}, indent=2))
    before = folder()
    assert "board.json: this file" in export(CASTLE, SAVE, "--lang", "fa", status=2)
    assert folder() == before


def test_a_full_disk_leaves_nothing(export, monkeypatch):
    room = iter(range(5))

    def flush(_):
        if next(room, None) is None:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", flush)
    assert "cannot write it" in export(CASTLE, "images", status=2)
    assert folder() == {}


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ((SAVE, "--images-at", "example.org/x"), "--images-at needs the web address"),
        ((SAVE, "--images-at", "https://example.org/x?dl=1"), "--images-at needs the web address"),
        ((SAVE, "--images-at", "https://drive.google.com/drive/x?usp=sharing"), "is a web page"),
        ((SAVE, "--card-pixels", "825x1125"), "--card-pixels goes with --to images"),
        (("images", "--card-pixels", "poker"), "such as 825x1125"),
        (("images", "--card-pixels", "9000x9000"), "from 200 to 4096"),
        (("images", "--card-pixels", "200x200", "--dpi", 600), "no room for a card"),
        (("images", "--cell", 3), "The smallest is --cell"),
        (("images", "--cell", 1e9), "up to 200"),
        ((SAVE, "--players", 5), "players"),
        ((SAVE, "--bleed", 3), "--bleed goes with --to images"),
        (("images", "--images-at", "https://example.org"), "goes with --to tabletop-simulator"),
        (("images", "--bleed", "nan"), "from 0 to 10"),
        (("images", "--dpi", 601), "from 36 to 600"),
    ],
)
def test_bad_options(export, flags, said):
    assert said in export(CASTLE, *flags, status=2)
    assert not Path("out").exists()


def test_an_illegal_board_is_not_exported(export):
    assert "board.yaml" in export(castle(A1="bat"), "images", status=1)
    assert not Path("out").exists()
