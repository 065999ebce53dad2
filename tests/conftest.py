import json
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from pnp._hosts.cli import main


def pytest_addoption(parser):
    parser.addoption("--seed", type=int, default=1, help="deals the games of every test")


@pytest.fixture(autouse=True)
def seeded(request, monkeypatch):
    monkeypatch.setattr("pnp._base.chance._source", Random(request.config.getoption("seed")))


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PNP_DEBUG", "1")  # an internal error fails the test
    config = tmp_path.with_name(f"config-{tmp_path.name}")  # where the app keeps games
    monkeypatch.setenv("XDG_CONFIG_HOME", str(config))
    monkeypatch.setattr("click.get_app_dir", lambda name: str(config / name))


@pytest.fixture
def run():
    """Runs `pnp` and checks its status. With --json, it returns the value."""

    def invoke(*args, status=0):
        result = CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)
        assert status is None or result.exit_code == status, result.output
        return json.loads(result.stdout) if "--json" in args else result

    return invoke


@pytest.fixture
def save():
    def write(content, name="board.yaml"):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
