"""How many real SVG files print as rsvg-convert draws them.

Usage: python benchmarks/svg_art.py FOLDER... (see docs/performance.md for the sets)
"""

import io
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops

from measure import Targets
from pnp._base.errors import PnpError
from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._draw.scene import Art, Group, Page, Shape
from pnp._draw.shapes import box

EACH = 100  # files from a folder
SEED = 2
PIXELS = 320
SIDE = PIXELS / 300 * 25.4  # mm
GROUND = "#b0c4d0"  # on which both black and white show
COARSER = 4  # so that the smoothing of edges does not count
UNLIKE = 40  # of 255, in any channel
MOST_UNLIKE = 0.005  # of the pixels


def ours(file: Path) -> tuple[Image.Image, Gallery]:
    gallery = Gallery({"bat.svg": file.read_bytes})
    drawing = Group([Shape(box(-1, -1, 99, 99), GROUND), Art("bat", 0, 0, SIDE, SIDE)])
    [page] = pypdfium2.PdfDocument(render_pdf([Page(SIDE, SIDE, drawing)], gallery))
    return page.render(scale=2 * PIXELS / page.get_width() - 1e-4).to_pil().convert("RGB"), gallery


def theirs(file: Path) -> Image.Image | None:
    side = 2 * PIXELS
    command = ["rsvg-convert", "--keep-aspect-ratio", f"--width={side}", f"--height={side}", file]
    drawn = subprocess.run(command, capture_output=True)
    if drawn.returncode:
        return None
    picture = Image.open(io.BytesIO(drawn.stdout)).convert("RGBA")
    page = Image.new("RGB", (side, side), GROUND)
    page.paste(picture, ((side - picture.width) // 2, (side - picture.height) // 2), picture)
    return page


def alike(a: Image.Image, b: Image.Image) -> bool:
    size = (PIXELS // COARSER,) * 2
    red, green, blue = ImageChops.difference(a.resize(size), b.resize(size)).split()
    counts = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()
    return sum(counts[UNLIKE:]) <= MOST_UNLIKE * sum(counts)


def verdict(file: Path) -> str:
    if not (expected := theirs(file)):
        return "not drawn by rsvg-convert"
    try:
        picture, gallery = ours(file)
    except PnpError:
        return "refused"
    outcome = "alike" if alike(picture, expected) else "unlike"
    kind = "by resvg" if gallery.has_rasters else "plain"
    return f"{outcome}, {kind}" + ", with a warning" * bool(gallery.warnings)


if __name__ == "__main__":
    verdicts = Counter[str]()
    for folder in sys.argv[1:]:
        files = sorted(Path(folder).rglob("*.svg"))
        for file in random.Random(SEED).sample(files, min(EACH, len(files))):
            verdicts[found := verdict(file)] += 1
            if found not in ("alike, plain", "alike, by resvg"):
                print(f"{file}: {found}")
    print(*(f"{count:5} {found}" for found, count in verdicts.most_common()), sep="\n")
    del verdicts["not drawn by rsvg-convert"]
    right = sum(count for found, count in verdicts.items() if found.startswith("alike"))
    targets = Targets()
    targets.at_least(f"alike, of {verdicts.total()} files", 100 * right / verdicts.total(), 98, "%")
    sys.exit(targets.missed)
