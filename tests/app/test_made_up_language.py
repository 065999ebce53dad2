"""A language that is added by the manual's recipe leaves no English anywhere."""

import io
import json
import lzma
import re
import shutil
import tarfile
from base64 import b64encode
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

import pnp
from pnp._games.zombie_house.rules.facts import SECTORS
from static_site import building, fetching
from support import bad_inputs, made_up_language, pdf
from support.app import App, download, open_file
from support.checkout import ROOT, Checkout
from support.illegal_actions import CRAMPED_HOUSE, refused_actions
from support.made_up_language import CODE, endings_by_count, english_in, translated
from support.playing import DUEL, tap, tool, touch
from support.samples import CASTLE, CASTLE_KIT, HOUSE_KIT, castle
from support.site import SITE, StaticHost
from support.tour import tour

pytestmark = pytest.mark.slow

# This returns all that a user can read or hear on the page.
PAGE_TEXT = """() => {
  const root = document.body.cloneNode(true), said = [document.title];
  root.querySelectorAll("noscript").forEach((each) => each.remove());
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) said.push(texts.currentNode.data);
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"]) {
    for (const each of root.querySelectorAll(`[${name}]`)) said.push(each.getAttribute(name));
  }
  return said.join("\\n");
}"""
# The names of the program, of file formats, of paper sizes and of machines are not translated.
NAMES = {"pnp", "PDF", "SVG", "PNG", "yaml", "Letter", "Legal", "Tabloid", "Cricut", "Silhouette"}
NAMES |= {"English"}  # Each language is offered under its own name.
PLURALS = {1: "α", 2: "β", 5: "γ", 11: "γ", 21: "α", 112: "γ", 1002: "β"}


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    copy = Checkout(tmp_path_factory.mktemp("checkout"))
    made_up_language.add_to(copy)
    return copy


def renamed(text):
    return re.sub("(?m)^name: .*", "name: Наш дом", text)


def test_the_parity_test_covers_it(copy):
    shutil.copy(ROOT / "tests/test_catalogues.py", copy.root)
    said = copy.python("-m", "pytest", "-q", "-k", CODE, copy.root / "test_catalogues.py")
    assert "4 passed" in said


@pytest.mark.parametrize("board", [CASTLE_KIT, HOUSE_KIT])
def test_a_kit_has_no_english(copy, board):
    built = json.loads(copy.pnp("build", board, "--lang", CODE, "--no-play", "--json"))[0]
    text = " ".join(pdf.texts(built["file"]))
    assert len(text) > 3000
    assert english_in(text) == []
    assert built["warnings"] == []


def test_python_uses_all_three_plural_forms(copy):
    script = f"""from pnp._base.words import Words
print([Words("{CODE}")("pieces.pawns", n=n).split() for n in {list(PLURALS)}])"""
    said = copy.python("-c", script).replace("', '", " ")
    assert endings_by_count(said) == PLURALS


def refusals_of_records(copy, board, records):
    files = [record if isinstance(record, bytes) else record.encode() for record in records]
    body = {"text": renamed(board), "lang": CODE, "name": "игры"}
    requests = [("play-open", body | {"content": b64encode(file).decode()}) for file in files]
    return [answer["error"] for answer in copy.ask(requests) if "error" in answer]


def records_with(match, action):
    """Returns the match so far with one more action, both in its last turn and in a new one."""
    record, entry = match.record(), action | {"hit": False, "spin": SECTORS[0]}
    record.pop("layout", None)
    turns = record["turns"]
    endings = [[*turns, {"by": match.to_act, "actions": [entry]}]]
    endings += [[*turns[:-1], last | {"actions": [*last["actions"], entry]}] for last in turns[-1:]]
    return [json.dumps(record | {"turns": each}) for each in endings]


@pytest.mark.parametrize(
    ("board", "games"), [(CASTLE, 3), (CRAMPED_HOUSE, 6)], ids=["castle", "house"]
)
def test_a_record_with_an_illegal_action_is_refused_without_english(copy, save, board, games):
    refused = refused_actions(pnp.load(save(board)), games)
    records = [each for match, action, _ in refused for each in records_with(match, action)]
    said = refusals_of_records(copy, board, records)
    assert len({re.sub(r"[A-Z\d]", "", each) for each in said}) >= 12
    assert [each for each in said if english_in(unquoted(each))] == []


def unquoted(text):
    """Leaves out what a message quotes from a file, and the keywords that it offers to write."""
    offers = f"({translated('use one of:')}|{translated('did you mean')}) [a-z, -]+"
    return re.sub(rf"""'[^']*'|"[^"]*"(: (true|false))?|(?i:{offers})""", "", text)


def test_a_malformed_record_is_refused_without_english(copy):
    said = refusals_of_records(copy, CASTLE, bad_inputs.RECORDS.values())
    assert len(said) == len(bad_inputs.RECORDS)
    assert [each for each in said if english_in(unquoted(each))] == []


def test_what_is_wrong_with_a_layout_is_said_without_english(copy):
    texts = [text for text in bad_inputs.LAYOUTS.values() if isinstance(text, str)]
    answers = copy.ask([("view", {"text": text, "lang": CODE}) for text in texts])
    english = []
    for text, answer in zip(texts, answers, strict=True):
        said = [problem[part] for problem in answer["problems"] for part in ("message", "hint")]
        own = english_in(text.lower())
        english += [each for each in said if english_in(unquoted(each).lower(), own)]
    assert sum(len(answer["problems"]) for answer in answers) > 100
    assert sorted(set(english)) == []


@contextmanager
def opened(browser, host):
    app = App(browser, host)
    try:
        yield app, app.open(phone=True, lang=CODE)
    finally:
        app.close()
    assert app.troubles == []


def play(app, page):
    """Shows the Play screens of both games in turn."""
    open_file(page, "дуэль.yaml", renamed(DUEL).encode())
    page.locator(".places a[href^='#/play/']").click()
    expect(page.locator(".lobby")).to_be_visible()
    yield "lobby"
    tap(page, ".big")
    yield "tip"
    tap(page, ".tip .plain")
    tap(page, tool("more"))
    yield "menu"
    page.keyboard.press("Escape")
    tap(page, tool("hint"))
    tap(page, ".hinted")
    yield "castle"
    page.goto(f"{app.host.address}#/play/b:{HOUSE_KIT}")
    touch(page, ".tick")
    tap(page, ".big")
    tap(page, tool("hint"))
    tap(page, ".hinted")
    yield "house"


def open_bad_files(page):
    open_file(page, "замок.yaml", renamed(castle(A1="bat")).encode())
    expect(page.locator(".problem").first).to_be_attached()
    yield "a board that breaks rules"
    open_file(page, "ошибки.yaml", renamed(castle(A2="", A3="bat bat")).encode())
    expect(page.get_by_role("alert")).to_be_visible()
    yield "a file that cannot be read"


def all_screens(app, page):
    yield "first visit"
    yield from tour(app, page)
    yield from play(app, page)
    yield from open_bad_files(page)


def english_on(page, screens):
    found = {screen: english_in(page.evaluate(PAGE_TEXT), NAMES) for screen in screens}
    return {screen: words for screen, words in found.items() if words}


def plurals_on(page):
    script = """async (counts) => {
        const { t } = await import("./shell/words.js");
        return counts.map((n) => t("print.pages", { n })).join(" ");
    }"""
    return endings_by_count(page.evaluate(script, list(PLURALS)))


def test_the_app_has_no_english_and_uses_all_three_plural_forms(copy, browser):
    with opened(browser, copy.start()) as (app, page):
        assert plurals_on(page) == PLURALS
        assert english_on(page, all_screens(app, page)) == {}


def site_with_the_language(folder):
    """Builds the page's files from a copy, and adds the new catalogues to the built site's Python.

    Compiling that Python again would take minutes, and would change nothing else in it.
    """
    copy = Checkout(folder / "checkout")
    made_up_language.add_to(copy)
    for board in (copy.root / "layouts").glob("*.yaml"):
        if board.stem not in (CASTLE_KIT, HOUSE_KIT):
            board.unlink()  # Each board costs a ready-made kit in every language.
    script = """import sys, pathlib
sys.path.insert(0, sys.argv[1])
from static_site import fetching, pages
fetching.write_folder(pages.page_files(), pathlib.Path(sys.argv[2]))"""
    copy.python("-c", script, copy.root / "tools", folder / "page")
    files = fetching.read_folder(SITE) | fetching.read_folder(folder / "page")
    archive = io.BytesIO(lzma.decompress(files["python/app.xz"]))
    with tarfile.open(fileobj=archive, mode="a") as app:
        for file in copy.package.rglob(f"{CODE}.yaml"):
            app.add(file, file.relative_to(copy.package.parent).as_posix())
    files["python/app.xz"] = lzma.compress(archive.getvalue(), preset=0)
    fetching.write_folder(building.listed(files), folder / "site")
    return folder / "site"


@pytest.mark.site
@pytest.mark.skipif(not SITE, reason="PNP_SITE names no built site")
def test_the_site_has_no_english(browser, tmp_path):
    site, host = site_with_the_language(tmp_path), StaticHost()
    kits = sorted(site.glob(f"kits/{CODE}/*/*.pdf"))
    # Two boards have a quick kit and a full kit each, on two sizes of paper.
    assert [english_in(" ".join(pdf.texts(kit)), NAMES) for kit in kits] == [[]] * 8
    manifest = json.loads((site / f"manifest-{CODE}.json").read_bytes())
    assert english_in(manifest["name"] + manifest["description"]) == []
    host.start(site)
    with opened(browser, host) as (app, page):
        offered = download(page, page.locator(".offer .kit.quick"))
        assert offered.read_bytes() in [kit.read_bytes() for kit in kits]
        assert plurals_on(page) == PLURALS
        assert english_on(page, all_screens(app, page)) == {}
