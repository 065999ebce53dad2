"""The site in WebKit, the engine of Safari. This is WebKit on Linux, not an iPhone."""

import io
from base64 import b64decode
from pathlib import Path

import pytest
from PIL import Image

import pnp
from pnp._jobs.links import link
from support import pdf
from support.playing import DUEL
from support.samples import CASTLE_KIT
from support.site import SITE, StaticHost
from support.webdriver import Tab
from support.webkit import webkit

pytestmark = [pytest.mark.site, pytest.mark.skipif(not SITE, reason="PNP_SITE names no site")]

# This browser asks where to save a download, in a window that no driver reaches.
CATCH_DOWNLOADS = """
    const blobs = new Map(), create = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
        const address = create(blob);
        blobs.set(address, blob);
        return address;
    };
    HTMLAnchorElement.prototype.click = function () {
        const reader = new FileReader();
        reader.onload = () => (window.downloaded = reader.result.split(",")[1]);
        reader.readAsDataURL(blobs.get(this.href));
    };
"""


@pytest.fixture
def host():
    yield (host := StaticHost())
    host.stop()


def test_it_plays_edits_and_prints(host):
    with webkit() as driver:
        tab = Tab(driver)
        driver.get(link(host.address, DUEL, "play"))
        tab.click(".tick")
        tab.click(".new-game .primary")
        tab.follow_hints_to_the_end()

        driver.get(f"{host.address}#/design/b:{CASTLE_KIT}")
        tab.find(".design input").send_keys(" Two")
        tab.until(lambda: "Two" in tab.find("h1").text)
        tab.click(".toolbar .primary")
        tab.find(".news")
        tab.reload()
        tab.until(lambda: "Two" in tab.find("h1").text)
        board = Image.open(io.BytesIO(tab.find(".surface canvas").screenshot_as_png))
        assert len(board.getcolors(1 << 24)) > 1000

        driver.get(f"{host.address}#/print/b:{CASTLE_KIT}")
        driver.execute_script(CATCH_DOWNLOADS)
        tab.click(".options option[value=a4]")
        tab.click(".action .primary")
        kit = Path("kit.pdf")
        kit.write_bytes(
            b64decode(tab.until(lambda: driver.execute_script("return self.downloaded")))
        )
        assert pdf.pictures(kit) == pdf.pictures(pnp.build(CASTLE_KIT, play=False).file)
