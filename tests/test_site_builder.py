"""The parts of the site's builder that need neither Node nor a registry."""

import json
import re
from pathlib import Path

import pytest

from pnp import PnpError
from pnp._press.options import CHOICES
from pnp._press.words import phrases
from static_site import building, fetching

KEEPER = {"service-worker.js": (fetching.HERE / "page/service-worker.js").read_bytes()}


def test_a_build_replaces_an_earlier_one_and_nothing_else(save):
    folder, first = Path("site"), building.listed(KEEPER | {"a.js": b"1", "old/b.js": b"2"})
    save("mine", "site/CNAME")
    building.write(first, folder)
    second = building.listed(KEEPER | {"a.js": b"3"})
    building.write(second, folder)
    assert fetching.read_folder(folder) == second | {"CNAME": b"mine"}
    assert first["service-worker.js"] != second["service-worker.js"]

    with pytest.raises(PnpError, match="CNAME is not from an earlier build"):
        building.write(building.listed(KEEPER | {"a.js": b"4", "CNAME": b""}), folder)
    assert fetching.read_folder(folder) == second | {"CNAME": b"mine"}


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


def test_the_sites_words_are_in_every_language():
    def values(lang):
        texts = phrases(fetching.HERE / "text" / f"{lang}.yaml")
        return json.dumps({key: re.findall(r"{\w+}", text) for key, text in texts.items()})

    assert len(set(map(values, CHOICES["lang"]))) == 1
