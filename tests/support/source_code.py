"""The program's source as syntax trees, and which of its functions the app can reach."""

import ast
from collections import defaultdict
from functools import cache

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def read_modules(package):
    """Returns the syntax tree of each module in a package's folder, by the module's name."""
    modules = {}
    for file in sorted(package.rglob("*.py")):
        name = ".".join(file.relative_to(package.parent).with_suffix("").parts)
        modules[name.removesuffix(".__init__")] = ast.parse(file.read_bytes())
    return modules


@cache
def walk(tree):
    """Returns every node of a tree. The tests go over each tree many times."""
    return list(ast.walk(tree))


def last_name(node):
    """Returns `c` for the expressions `c` and `a.b.c`, and nothing for any other."""
    return getattr(node, "id", None) or getattr(node, "attr", "")


def _imports(tree):
    """Returns the full dotted name of everything that a module imports from another."""
    return {
        alias.asname or alias.name: f"{node.module}.{alias.name}"
        for node in walk(tree)
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }


def definitions(modules):
    """Yields each function, method, class and constant: its dotted name, module and statements.

    A class stands for all of its body but its ordinary methods.
    """
    for module, tree in modules.items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef):
                methods = [m for m in node.body if isinstance(m, FUNCTIONS) and m.name[:2] != "__"]
                rest = [*node.bases, *(each for each in node.body if each not in methods)]
                yield f"{module}.{node.name}", module, rest
                yield from ((f"{module}.{node.name}.{m.name}", module, [m]) for m in methods)
            elif isinstance(node, FUNCTIONS):
                yield f"{module}.{node.name}", module, [node]
            elif isinstance(node, ast.Assign | ast.AnnAssign):
                for target in getattr(node, "targets", None) or [node.target]:
                    for name in filter(None, map(last_name, walk(target))):
                        yield f"{module}.{name}", module, [node]


def reachable(modules, is_root):
    """Returns the definitions that the root modules can come to run, each with one that uses it.

    This is rapid type analysis, which errs on the side of too many. A definition is reached if
    reached code names it. A method is reached if its class is, and reached code uses an attribute
    of that name on any object. A module that is passed around as a value is reached whole.
    """
    imports = {module: _imports(tree) for module, tree in modules.items()}
    code, members = {}, defaultdict(list)
    for name, module, statements in definitions(modules):
        code[name] = module, statements
        members[name.rpartition(".")[0]].append(name)

    def origin(name):
        module, _, last = name.rpartition(".")
        source = imports.get(module, {}).get(last, name)
        return name if source == name else origin(source)

    def resolve(node, module):
        if isinstance(node, ast.Attribute):
            return origin(f"{resolve(node.value, module)}.{node.attr}")
        return origin(f"{module}.{node.id}") if isinstance(node, ast.Name) else ""

    reached, attributes = {}, set()
    waiting = [(name, "") for name, (module, _) in code.items() if is_root(module)]
    while waiting:
        for name, user in waiting[:]:
            if name in code and name not in reached:
                reached[name] = user
                module, statements = code[name]
                nodes = [node for statement in statements for node in walk(statement)]
                owners = {node.value for node in nodes if isinstance(node, ast.Attribute)}
                attributes |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
                for node in nodes:
                    if (used := resolve(node, module)) in code:
                        waiting.append((used, name))
                    elif used in modules and node not in owners:
                        waiting += [(each, name) for each in members[used]]
        waiting += [
            (method, owner)
            for owner in reached
            for method in members[owner]
            if method.rpartition(".")[2] in attributes
        ]
        waiting = [(name, user) for name, user in waiting if name in code and name not in reached]
    return reached
