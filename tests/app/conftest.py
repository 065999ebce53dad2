"""`app` runs a test on every host, `local` on the one with a server, `site` on the static one."""

import pytest

from pnp._draw.scene import Group, Page
from support.app import App, LocalHost
from support.browser import chromium
from support.site import SITE, StaticHost

HOSTS = [
    pytest.param(LocalHost, id="local"),
    *([pytest.param(StaticHost, id="site", marks=pytest.mark.site)] if SITE else []),
]


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


def _app(browser, host):
    app = App(browser, host)
    yield app
    app.close()
    assert app.troubles == []


@pytest.fixture(params=HOSTS)
def app(browser, request):
    yield from _app(browser, request.param())


@pytest.fixture
def local(browser):
    yield from _app(browser, LocalHost())


@pytest.fixture
def site(browser):
    yield from _app(browser, StaticHost())


@pytest.fixture(autouse=True)
def short_meter(monkeypatch):
    monkeypatch.setattr("pnp._app.meter.GAMES_A_LEVEL", 2)
    monkeypatch.setattr("pnp._app.meter._ROUND", 2)


@pytest.fixture
def no_pictures(monkeypatch):
    """Spares a test of many edits the drawing of the board after each."""
    monkeypatch.setattr("pnp._app.pictures.board", lambda *_: Page(1, 1, Group([])))
