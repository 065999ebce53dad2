"""Headless Chromium, which may reach loopback and nothing else."""

import json
import os
import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = [
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def program(playwright):
    path = next(filter(None, map(shutil.which, _NAMES)), playwright.chromium.executable_path)
    if not Path(path).exists():
        stop = pytest.fail if os.environ.get("PNP_REQUIRE_BROWSER") else pytest.skip
        stop("no Chromium found: install it, or run 'playwright install chromium'")
    return path


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program(playwright), args=OFFLINE)
        yield browser
        browser.close()


class KeptProfile:
    """A browser context that outlives its test, since opening a window costs more than the test.

    Only for a host that gives each test an origin, and so a storage, of its own.
    """

    def __init__(self, context):
        self._context, self._kept_page = context, context.new_page()

    def __getattr__(self, name):
        return getattr(self._context, name)

    def close(self):
        for page in self._context.pages:
            if page != self._kept_page:
                page.close()


@cache
def kept_profile(browser, options):
    return KeptProfile(browser.new_context(**json.loads(options)))
