"""`app` runs a test on every host, and `local` on the one that has files and a server."""

import pytest

from support.app import App, LocalHost
from support.browser import chromium

HOSTS = {"local": lambda request: LocalHost()}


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
    yield from _app(browser, HOSTS[request.param](request))


@pytest.fixture
def local(browser):
    yield from _app(browser, LocalHost())


@pytest.fixture(autouse=True)
def short_meter(monkeypatch):
    monkeypatch.setattr("pnp._app.meter.GAMES_A_LEVEL", 2)
    monkeypatch.setattr("pnp._app.meter._ROUND", 2)
