"""Reports and the book, in each language and on other paper."""

import re

import pytest
from pypdf import PdfReader

import pnp
from support import pdf
from support.samples import CASTLE_KIT, HOUSE_KIT


def check_persian_letter(file):
    text = " ".join(pdf.texts(file))
    assert not re.search("[a-z]{2}", text)
    assert "تازه" in text  # the level
    for page in PdfReader(file).pages:
        assert [side * pdf.MM for side in page.mediabox[2:]] == pytest.approx(
            (215.9, 279.4), abs=0.01
        )
    for picture in pdf.pictures(file, 50.8):
        assert pdf.unlike(pdf.crop(picture, (0, 264, 215, 1.5), 50.8)) is None  # above the footer


@pytest.mark.parametrize("layout", [CASTLE_KIT, HOUSE_KIT])
def test_a_report_follows_language_and_paper(layout):
    pnp.simulate(layout, games=2, level="beginner", report="r.pdf", lang="fa", paper="letter")
    check_persian_letter("r.pdf")


def test_a_book_follows_language_and_paper(run):
    looks = ("--level", "beginner", "--lang", "fa", "--paper", "letter")
    run("book", CASTLE_KIT, HOUSE_KIT, "--games", 2, "--jobs", 1, *looks, "-o", "b.pdf")
    check_persian_letter("b.pdf")


@pytest.mark.parametrize("bots", [{}, {"vampire": "random"}])
def test_a_report_prints_the_verdict_of_the_command(bots):
    result = pnp.simulate(CASTLE_KIT, games=2, level="beginner", bots=bots, report="r.pdf")
    assert result.verdict in pdf.texts("r.pdf")[0]
