"""Every error, warning and hint in the source has an id, and the catalogues can say it."""

import ast
import re
from string import Formatter

import pytest

from pnp._base import catalogues
from pnp._base.catalogues import ENGLISH, SHARED
from pnp._base.words import COMMAND_SECTION
from pnp._games import GAMES
from support.source_code import FUNCTIONS, definitions, last_name, reachable, read_modules, walk

FOLDERS = {
    "Message": None,
    "CastleMessage": GAMES["vampire-radar"].folder,
    "HouseMessage": GAMES["zombie-house"].folder,
}
# A parameter with one of these names takes a message, and so does one whose type is Message.
MESSAGE_PARAMETERS = {"message", "hint", "cure", "warning"}
RETURNS_MESSAGES = re.compile(r"objection|warnings?$")
LISTS_OF_MESSAGES = re.compile(r"(warnings|notices)$")
PHRASE = re.compile("[a-z]{2} [a-z]{2}")

# The app calls the code that makes these messages, but never in a way that leads to them.
NEVER_IN_THE_APP = {
    "It is an argument that only the commands' wording of another message uses.": [
        "picture.list-the-names",
        "picture.rename",
        "selection.contents",
        "selection.nearest",
    ],
    "The app's form refuses the number first, in its own words.": [
        "export.bad-bleed",
        "export.bad-cell",
        "option.paper-out-of-range",
        "option.bad-back-offset",
        "option.bad-bleed",
        "option.bad-cell",
        "option.bad-dpi",
    ],
    "The app's form offers a list to choose from.": [
        "option.paper-choices",
        "option.unknown-paper",
        "option.unknown-choice",
    ],
    "The app catches it, and raises its own.": ["export.page-as-place", "export.no-room-for-card"],
    "The server protects no input files.": ["disk.replaces-input"],
    "The app plays only the bundled bots.": ["match.not-a-bot"],
}


@pytest.fixture(scope="module")
def modules():
    return read_modules(SHARED.parent)


def calls(*trees):
    return (node for tree in trees for node in walk(tree) if isinstance(node, ast.Call))


def error_classes(modules):
    classes = [n for tree in modules.values() for n in tree.body if isinstance(n, ast.ClassDef)]
    names = {"PnpError"}
    while more := {c.name for c in classes if names & set(map(last_name, c.bases))} - names:
        names |= more
    return names


def is_typed_as_message(annotation):
    return bool(annotation) and "Message" in map(last_name, walk(annotation))


def message_parameters(modules):
    """Returns the positions and names at which each function or class takes a message."""
    found = {name: {0} for name in error_classes(modules)}
    for node in (node for tree in modules.values() for node in walk(tree)):
        if isinstance(node, ast.ClassDef):
            fields = [each for each in node.body if isinstance(each, ast.AnnAssign)]
            parameters = [(last_name(each.target), each.annotation) for each in fields]
            for method in node.body:
                if isinstance(method, FUNCTIONS) and method.name == "__init__":
                    parameters = parameters_of(method)
                    found.pop(node.name, None)
        elif isinstance(node, FUNCTIONS):
            parameters = parameters_of(node)
        else:
            continue
        for position, (name, annotation) in enumerate(parameters):
            if name in MESSAGE_PARAMETERS or is_typed_as_message(annotation):
                found.setdefault(node.name, set()).update([position, name])
    found.pop("say", None)  # It takes any text, and so does the commands' function of that name.
    return found


def parameters_of(function):
    every = [*function.args.posonlyargs, *function.args.args, *function.args.kwonlyargs]
    return [(each.arg, each.annotation) for each in every if each.arg not in ("self", "cls")]


def used_as_messages(statement, parameters):
    """Yields each expression whose value is shown as an error, a warning or a hint."""
    for call in calls(statement):
        name = last_name(call.func)
        wanted = parameters.get(name, ())
        if name in ("append", "add") and LISTS_OF_MESSAGES.search(last_name(call.func.value)):
            wanted = {0}
        yield from (value for position, value in enumerate(call.args) if position in wanted)
        yield from (keyword.value for keyword in call.keywords if keyword.arg in wanted)
    for function in (node for node in walk(statement) if isinstance(node, FUNCTIONS)):
        if RETURNS_MESSAGES.search(function.name) or is_typed_as_message(function.returns):
            results = (n for n in walk(function) if isinstance(n, ast.Return | ast.Yield))
            yield from (result.value for result in results if result.value)


def assignments(*statements):
    """Returns the expressions that are assigned to each variable."""
    values = {}
    for node in (node for statement in statements for node in walk(statement)):
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign | ast.NamedExpr):
            target = getattr(node, "targets", None) or [node.target]
            pairs = [(target[0], node.value)]
            if isinstance(target[0], ast.Tuple) and isinstance(node.value, ast.Tuple):
                pairs = zip(target[0].elts, node.value.elts, strict=False)
            for variable, value in pairs:
                values.setdefault(getattr(variable, "id", ""), []).append(value)
    return values


def written_texts(node, variables):
    """Yields the texts in the source from which this expression can be made."""
    match node:
        case ast.Constant(str(text)) if text:
            yield text
        case ast.JoinedStr(parts):
            yield "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)
        case ast.Name(name):
            others = {key: values for key, values in variables.items() if key != name}
            for value in variables.get(name, ()):
                yield from written_texts(value, others)
        case ast.Call(ast.Attribute(text, "join" | "format")):
            yield from written_texts(text, variables)
        case ast.IfExp(_, a, b) | ast.BinOp(a, _, b):
            yield from written_texts(ast.List([a, b]), variables)
        case ast.BoolOp(_, values) | ast.List(values):
            for value in values:
                yield from written_texts(value, variables)


def each_definition(modules):
    """Yields the name of each definition, its statements, and the variables that they can see."""
    constants = {
        module: assignments(*(n for n in tree.body if isinstance(n, ast.Assign | ast.AnnAssign)))
        for module, tree in modules.items()
    }
    for name, module, statements in definitions(modules):
        yield name, statements, constants[module] | assignments(*statements)


def texts_without_ids(modules):
    parameters = message_parameters(modules)
    for name, statements, variables in each_definition(modules):
        for node in (n for each in statements for n in used_as_messages(each, parameters)):
            yield from (f"{name}: {text!r} has no id" for text in written_texts(node, variables))


def each_message(modules):
    """Yields where each message is made, its id, its catalogue, its call and the variables.

    Where a part of the id is computed, `{}` stands for that part.
    """
    for name, statements, variables in each_definition(modules):
        for call in (call for call in calls(*statements) if last_name(call.func) in FOLDERS):
            catalogue = catalogues.combined(ENGLISH, FOLDERS[last_name(call.func)])
            for id in written_texts(call.args[0], variables):
                yield name, id, catalogue, call, variables


def messages_that_cannot_be_said(modules):
    for name, id, catalogue, call, variables in each_message(modules):
        ids = [each for each in (id, COMMAND_SECTION + id) if each in catalogue]
        if "{}" in id:
            pattern = re.escape(id).replace(r"\{\}", ".+")
            ids = list(filter(re.compile(f"({COMMAND_SECTION})?{pattern}").fullmatch, catalogue))
        if not ids:
            yield f"{name}: {id} is not in the catalogue"
        given = {keyword.arg for keyword in call.keywords}
        if ids and "{}" not in id and None not in given:  # None stands for `**arguments`.
            used = {field for each in ids for _, field, _, _ in Formatter().parse(catalogue[each])}
            yield from (f"{name}: {id} needs {each}" for each in sorted(used - given - {None}))
        if id in catalogue:
            texts = (text for k in call.keywords for text in written_texts(k.value, variables))
            yield from (f"{name}: {id} is given {t!r}" for t in texts if PHRASE.search(t))


def is_part_of_the_app(module):
    """The app finds each game's `parts` by its file's name, and no code names it."""
    return module.startswith(("pnp._app", "pnp._hosts.server.routes")) or module.endswith(".parts")


def english_only_in_the_app(modules):
    """Returns each id that only the commands have words for, if the app can reach its function.

    The search finds too many functions rather than too few, so NEVER_IN_THE_APP excuses the rest.
    """
    reached = reachable(modules, is_part_of_the_app)
    return {
        id: f"{name}, which {reached[name]} uses"
        for name, id, catalogue, *_ in each_message(modules)
        if name in reached and id not in catalogue and COMMAND_SECTION + id in catalogue
    }


def test_no_message_is_written_in_the_source(modules):
    # This error's text is its problems, one to a line. The app says each of them on its own.
    joined = "pnp._layouts.problems.LayoutError: '\\n' has no id"
    assert list(texts_without_ids(modules)) == [joined]


def test_every_id_has_an_entry_and_the_arguments_that_it_uses(modules):
    assert len(list(each_message(modules))) > 300
    assert list(messages_that_cannot_be_said(modules)) == []


def test_the_app_has_words_for_every_message_that_it_can_reach(modules):
    found = english_only_in_the_app(modules)
    excused = {id for ids in NEVER_IN_THE_APP.values() for id in ids}
    assert {id: found[id] for id in found.keys() - excused} == {}
    assert excused - found.keys() == set(), "these need no excuse any more"


def parsed(**sources):
    return {f"pnp._{name}": ast.parse(source) for name, source in sources.items()}


CARRIERS = """
class Refused(PnpError): ...
class Fault(NamedTuple):
    rule: str
    message: Message
def notice(place, hint): ...
CURE = "try again"
"""


@pytest.mark.parametrize(
    "code",
    [
        "def f(): raise PnpError('no')",
        "def f(): raise errors.Refused(f'{name}: {error}')",
        "def f(): raise Refused(Message('a') + ' again')",
        "def f(): raise Refused(', '.join(problems))",
        "def f(): text = 'no' if a else b; raise Refused(text)",
        "def f(): yield Fault('size', 'too large')",
        "def f(): reader.notice(place, hint=CURE)",
        "def f(): self.warnings.append('unused')",
        "def objection(): return wall and 'a wall is in the way'",
        "def why() -> Message | None: return 'no'",
    ],
)
def test_a_text_without_an_id_is_found(code):
    assert len(list(texts_without_ids(parsed(jobs=CARRIERS + code)))) == 1


@pytest.mark.parametrize(
    ("call", "finding"),
    [
        ("Message('pieces.prawns', n=1)", "is not in the catalogue"),
        ("Message('pieces.pawns' if a else 'pieces.prawns', n=1)", "is not in the catalogue"),
        ("Message(f'prawns.{kind}')", "is not in the catalogue"),
        ("Message('game.title')", "is not in the catalogue"),
        ("CastleMessage('pieces.pawns', count=1)", "needs n"),
        ("Message('pieces.pawns', n=f'more than {n}')", "is given 'more than {}'"),
    ],
)
def test_a_wrong_id_or_argument_is_found(call, finding):
    [found] = messages_that_cannot_be_said(parsed(jobs=f"def f(): return {call}"))
    assert found.endswith(finding)


@pytest.mark.parametrize(
    ("app", "is_found"),
    [
        ("from pnp._jobs import Job\ndef handle(): Job().run()", True),
        ("from pnp import _jobs\nHANDLERS = [_jobs.fail]", True),
        ("from pnp._jobs import Job\ndef handle(): Job().stop()", False),
    ],
)
def test_a_message_of_the_commands_is_found_in_the_app(app, is_found):
    english = catalogues.read(SHARED, ENGLISH)
    id = min({each.removeprefix(COMMAND_SECTION) for each in english} - english.keys())
    jobs = f"def fail(): raise PnpError(Message('{id}'))\nclass Job:\n  def run(self): fail()"
    assert (id in english_only_in_the_app(parsed(app=app, jobs=jobs))) == is_found
