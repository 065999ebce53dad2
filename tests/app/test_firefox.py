"""The site in Firefox, through Selenium: Playwright drives only a Firefox of its own."""

import io
import shutil
from pathlib import Path

import pytest
from PIL import Image
from selenium import webdriver

import pnp
from pnp._jobs.links import link
from support import pdf
from support.playing import DUEL
from support.samples import CASTLE_KIT
from support.site import SITE, StaticHost
from support.webdriver import Tab

FIREFOX, DRIVER = (
    shutil.which("firefox-esr") or shutil.which("firefox"),
    shutil.which("geckodriver"),
)
pytestmark = [
    pytest.mark.site,
    pytest.mark.skipif(not (SITE and FIREFOX and DRIVER), reason="needs PNP_SITE and geckodriver"),
]
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
    <path d="M0 0h9v9H0" fill="#0ff"/></svg>"""


class Firefox(Tab):
    def __init__(self, **preferences):
        options = webdriver.FirefoxOptions()
        options.binary_location = FIREFOX
        options.add_argument("--headless")
        options.preferences.update(
            {
                "network.dns.disabled": True,  # so it can reach only loopback
                "browser.cache.disk.enable": False,
                "browser.download.folderList": 2,
                "browser.download.dir": str(Path.cwd()),
                "pdfjs.disabled": True,
                "ui.prefersReducedMotion": 1,
            }
            | preferences
        )
        super().__init__(webdriver.Firefox(options, webdriver.FirefoxService(DRIVER)))

    def download(self, selector, name):
        self.click(selector)
        path = Path(name)
        self.until(lambda: path.exists() and path.stat().st_size)
        return path


@pytest.fixture
def host():
    yield (host := StaticHost())
    host.stop()


def test_offline_it_opens_a_link_plays_saves_and_prints(host, save):
    firefox = Firefox()
    with firefox.driver as driver:
        driver.get(host.address)
        firefox.find(".about-site .icon-check")
        host.stop()
        driver.get("about:blank")

        driver.get(link(host.address, DUEL, "play"))
        firefox.click(".tick")
        firefox.click(".new-game .primary")
        firefox.find(".game[aria-busy=false]")
        firefox.reload()
        firefox.follow_hints_to_the_end()

        driver.get(f"{host.address}#/print/b:{CASTLE_KIT}")
        firefox.click(".options option[value=a4]")
        kit = firefox.download(".action .primary", f"{CASTLE_KIT}.pdf")
        assert pdf.pictures(kit) == pdf.pictures(pnp.build(CASTLE_KIT, play=False).file)

        firefox.click(".places a[href*=design]")
        board = Image.open(io.BytesIO(firefox.find(".surface canvas").screenshot_as_png))
        assert len(board.getcolors(1 << 24)) > 1000
        firefox.click(".to-family")
        firefox.find(".portrait input").send_keys(str(save(SVG, "me.svg").absolute()))
        firefox.click("dialog .primary")
        firefox.click(".toolbar .primary")
        firefox.find(".news")
        firefox.reload()
        firefox.click(".to-family")
        photo = Image.open(io.BytesIO(firefox.find("img.photo").screenshot_as_png))
        red, green, *_ = photo.getpixel((photo.width // 2, photo.height // 2))
        assert red < 10 < 245 < green


def test_with_all_storage_refused_it_says_so_and_save_downloads(host):
    firefox = Firefox(**{"network.cookie.cookieBehavior": 2})
    with firefox.driver as driver:
        driver.get(f"{host.address}#/design/b:{CASTLE_KIT}")
        assert "does not let the app keep" in firefox.find("[role=alert]").text
        board = firefox.download(".toolbar .primary", f"{CASTLE_KIT}.yaml")
        assert "Moonlit Crypt" in board.read_text("utf-8")
