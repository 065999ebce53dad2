"""The site in Firefox, through Selenium: Playwright drives only a Firefox of its own."""

import io
import shutil
from pathlib import Path

import pytest
from PIL import Image

import pnp
from pnp._jobs.links import link
from support import pdf
from support.playing import DUEL
from support.samples import CASTLE_KIT
from support.site import SITE, StaticHost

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


class Firefox:
    def __init__(self, **preferences):
        webdriver = pytest.importorskip("selenium.webdriver")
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
        self.driver = webdriver.Firefox(options, webdriver.FirefoxService(DRIVER))
        self.driver.implicitly_wait(120)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def has(self, selector):
        return self.driver.execute_script("return !!document.querySelector(arguments[0])", selector)

    def click(self, selector):
        element = self.find(selector)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def reload(self):
        """As a user does: the driver's own refresh goes past the service worker."""
        address = self.driver.current_url
        self.driver.get("about:blank")
        self.driver.get(address)

    def download(self, selector, name):
        from selenium.webdriver.support.wait import WebDriverWait

        self.click(selector)
        path = Path(name)
        WebDriverWait(self.driver, 120).until(lambda _: path.exists() and path.stat().st_size)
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
        while firefox.find(".game[aria-busy=false]") and not firefox.has(".ending"):
            firefox.click(".tools button:has(.icon-hint)")
            firefox.click(".game[aria-busy=false] .hinted")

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
