"""Every language has every entry, and entries are filled in by the language's own rules."""

import copy
import pickle
from string import Formatter

import pytest
import yaml

from pnp._base import catalogues
from pnp._base.catalogues import BOLD, ENGLISH, LANGUAGES, SHARED
from pnp._base.words import COMMAND_SECTION, Message, Words
from pnp._draw.fonts import missing_glyphs
from pnp._games import GAMES

THEMES = [theme for game in GAMES.values() for theme in game.themes.values()]
FOLDERS = [SHARED, *(each.folder for each in (*GAMES.values(), *THEMES))]


def fields(text):
    """Returns the name of each argument in a text, with what follows its colon."""
    return [(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None]


def slips_in_text(text, english, plural_forms):
    try:
        found, wanted = fields(text), fields(english)
    except ValueError:
        yield "a brace has no partner; double a brace that is to be printed"
        return
    if text.count(BOLD) % 2:
        yield "a star has no partner; write † for a star that is to be printed"
    if missing := missing_glyphs(text):
        yield f"the font cannot print {''.join(missing)!r}"
    names, wanted_names = ({name for name, _ in each} for each in (found, wanted))
    yield from (f"{{{name}}} is missing" for name in sorted(wanted_names - names))
    yield from (f"{{{name}}} is not in the English" for name in sorted(names - wanted_names))
    for name, spec in found:
        if (name, "and") in wanted or (name, "or") in wanted:
            if spec not in ("", "and", "or"):
                yield f"{{{name}:{spec}}} is a list; leave its 'and' or 'or' in English"
        elif (forms := spec.count("/") + 1) not in (1, plural_forms):
            yield f"{{{name}:{spec}}} has {forms} forms, and language.plural has {plural_forms}"


def slips(catalogue, english, plural_forms):
    """Yields what a translator has to mend, one line for each slip."""
    english = {id: english[id] for id in english if not id.startswith(COMMAND_SECTION)}
    for id in sorted(catalogue.keys() - english.keys()):
        if not id.startswith(COMMAND_SECTION):
            yield f"{id}: English has no such entry; a text that begins with a brace needs quotes"
    for id, original in english.items():
        entry = catalogue.get(id)
        if entry is None:
            yield f"{id}: it is missing"
        elif isinstance(original, str) and isinstance(entry, str):
            yield from (f"{id}: {slip}" for slip in slips_in_text(entry, original, plural_forms))
        elif type(entry) is not type(original) or len(entry) != len(original):
            shape = "one text" if isinstance(original, str) else f"a list of {len(original)} texts"
            yield f"{id}: it must be {shape}"
        else:
            for pair in zip(entry, original, strict=True):
                yield from (f"{id}: {slip}" for slip in slips_in_text(*pair, plural_forms))


def count_plural_forms(language):
    settings = catalogues.read(SHARED, language)
    assert settings["language.direction"] in ("ltr", "rtl"), "language.direction is ltr or rtl"
    assert len(settings["language.digits"]) == 12, "language.digits has 0 to 9, a point and a comma"
    return max(map(Words(language).plural_form, range(200))) + 1


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_language_has_every_entry_with_the_same_arguments(folder, language):
    catalogue, english = (catalogues.read(folder, name) for name in (language, ENGLISH))
    found = list(slips(catalogue, english, count_plural_forms(language)))
    assert not found, "\n".join([f"in {folder / 'languages' / language}.yaml:", *found])


def written(folder, language, text):
    (folder / "languages").mkdir(exist_ok=True)
    (folder / "languages" / f"{language}.yaml").write_text(text, "utf-8")
    return catalogues.read(folder, language)


@pytest.mark.parametrize(
    ("english", "translated", "slip"),
    [
        ("a: x", "", "a: it is missing"),
        ("a: '{n}'", "a: {n}", "a.n: English has no such entry; a text that begins with a brace"),
        ("a: x {n}", "a: y {m}", "a: {n} is missing"),
        ("a: x", "a: y {m}", "a: {m} is not in the English"),
        ("a: x {n}", "a: y {n", "a: a brace has no partner"),
        ("a: *x*", "a: *y", "a: a star has no partner"),
        ("a: x", "a: 城", "a: the font cannot print '城'"),
        ("a: x {n:b/c}", "a: y {n:d/e}", "a: {n:d/e} has 2 forms, and language.plural has 3"),
        ("a: x {cells:and}", "a: y {cells:und}", "a: {cells:und} is a list"),
        ("a: [x, y]", "a: [x]", "a: it must be a list of 2 texts"),
        ("a: x", "a: [x]", "a: it must be one text"),
        ("a: [x]", "a: ['{n}']", "a: {n} is not in the English"),
    ],
)
def test_a_translators_slip_is_named(tmp_path, english, translated, slip):
    found = slips(written(tmp_path, "xx", translated), written(tmp_path, "en", english), 3)
    assert next(found).startswith(slip)


def test_a_catalogue_that_cannot_be_read_says_where(tmp_path):
    with pytest.raises(yaml.YAMLError, match=r'xx\.yaml", line 2'):
        written(tmp_path, "xx", "a: x\nb: {n} mm")
    with pytest.raises(ValueError, match=r"an item of a\.b is not a text"):
        written(tmp_path, "xx", "a:\n  b:\n    - Note: this")


def test_a_message_is_english_text_that_any_language_can_say():
    message = Message("default.illegal", cells=["A1", "B2", "C3"])
    assert message.endswith("are A1, B2 and C3")
    for same in (message, copy.deepcopy(message), pickle.loads(pickle.dumps(message))):
        assert "\u2068A1\u2069، \u2068B2\u2069 و \u2068C3\u2069" in Words("fa").say(same)
    assert Words("fa").say("the user's own words") == "the user's own words"


def test_a_noun_agrees_with_its_number():
    said = [Words(ENGLISH)("pieces.pawns", n=n) for n in (0, 1, 2, 1.5)]
    assert said == ["0\xa0pawns", "1\xa0pawn", "2\xa0pawns", "1.5\xa0pawns"]
    assert Message("pieces.pawns", n=1) == "1 pawn"


def test_a_long_whole_number_keeps_all_its_digits():
    assert Message("pieces.pawns", n=123_456_789_012) == "123456789012 pawns"
