"""Compiles ahead what a phone would compile at every start. Pyodide runs this during the build.

It imports all that our code ever imports, so the build fails if the site lacks something.
"""

import ast
import py_compile
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

LIBRARY, PACKAGES, APP = (Path("/build", name) for name in ("library", "packages", "app"))
FOR_TYPE_CHECKERS = ("typing_extensions",)  # These are never imported at run time.


def imports(source: Path) -> Iterator[ast.Import | ast.ImportFrom]:
    """Yields every import statement of a file, including those inside functions."""
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield node


def import_everything() -> None:
    absent = (*import_module("pnp_worker").ABSENT, *FOR_TYPE_CHECKERS)
    for source in sorted(APP.glob("pnp/_*/**/*.py")):
        for node in imports(source):
            try:
                exec(ast.unparse(node), {})
            except ModuleNotFoundError as error:
                if error.name not in absent:
                    raise


def compile_ahead(source: Path) -> None:
    mode, shown = py_compile.PycInvalidationMode.UNCHECKED_HASH, "/".join(source.parts[3:])
    py_compile.compile(str(source), f"{source}c", shown, True, 2, mode)
    source.unlink()


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path += [str(PACKAGES), str(APP)]
    import_everything()
    import_module("tarfile")  # The worker needs it to unpack the app.
    library = next(path for path in sys.path if path.endswith(".zip"))
    files = (str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
    used = {Path(file.replace(library, str(LIBRARY))) for file in files}
    for source in [*LIBRARY.rglob("*.py"), *PACKAGES.rglob("*.py"), *APP.rglob("*.py")]:
        if source in used or source.is_relative_to(APP):
            compile_ahead(source)
        elif source.is_relative_to(PACKAGES / "reportlab"):
            source.unlink()


main()
