"""The parts of the site's builder that need neither Node nor a registry."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

import pytest

from pnp import PnpError
from static_site import building, fetching, writing
from support.samples import CASTLE_KIT, HOUSE_KIT

WORKER = {"service-worker.js": (fetching.HERE / "page/service-worker.js").read_bytes()}


def test_a_build_replaces_an_earlier_one_and_nothing_else(save):
    folder, first = Path("site"), building.listed(WORKER | {"a.js": b"1", "old/b.js": b"2"})
    save("mine", "site/CNAME")
    writing.write(first, folder)
    second = building.listed(WORKER | {"a.js": b"3"})
    writing.write(second, folder)
    assert fetching.read_folder(folder) == second | {"CNAME": b"mine"}
    assert first["service-worker.js"] != second["service-worker.js"]

    with pytest.raises(PnpError, match="CNAME is not from an earlier build"):
        writing.write(building.listed(WORKER | {"a.js": b"4", "CNAME": b""}), folder)
    assert fetching.read_folder(folder) == second | {"CNAME": b"mine"}


@pytest.mark.parametrize("failure", [OSError("No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("step", ["write_bytes", "replace"])
def test_a_build_that_fails_at_any_step_leaves_the_old_site_whole(monkeypatch, step, failure):
    folder = Path("site")
    old = building.listed(WORKER | {"a.js": b"1", "old/b.js": b"2"})
    new = building.listed(WORKER | {"a.js": b"3", "new/deep/c.js": b"4"})
    writing.write(old, folder)
    entries, real = sorted(folder.rglob("*")), getattr(Path, step)
    for allowed in count():
        calls = count()

        def failing(*arguments, calls=calls, allowed=allowed):
            if next(calls) == allowed:
                raise failure
            return real(*arguments)

        monkeypatch.setattr(Path, step, failing)
        with suppress(type(failure)):
            writing.write(new, folder)
            break
        assert (fetching.read_folder(folder), sorted(folder.rglob("*"))) == (old, entries)
    assert allowed >= len(new)
    assert fetching.read_folder(folder) == new


def test_only_the_featured_boards_quick_kits_count_towards_a_first_visit():
    megabyte = Random(1).randbytes(1_000_000)
    names = (CASTLE_KIT, HOUSE_KIT, "fox-end")
    files = {f"kits/en/a4/{name}{kind}.pdf": megabyte for name in names for kind in ("", "-quick")}
    assert building.first_visit_megabytes(files) == pytest.approx(2, abs=0.01)


def test_a_package_that_is_not_the_pinned_one_is_refused(monkeypatch):
    def pack(program, command, package, *_):
        Path(f"{package.replace('@', '-')}.tgz").write_bytes(b"something else")

    monkeypatch.setattr(fetching, "run", pack)
    with pytest.raises(PnpError, match="not the pinned package"):
        fetching.from_npm("pyodide", Path())


def test_without_node_the_builder_says_what_to_install(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(PnpError, match="Install Node"):
        building.site()
