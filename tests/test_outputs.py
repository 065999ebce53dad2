"""No command loses a user's file."""

import os
import shutil
from pathlib import Path

import pytest

import pnp
from pnp._hosts import files
from pnp._hosts.reading import encoded, read_text
from support.samples import CASTLE


def build(only, **options):
    return pnp.build("c.yaml", "o", play=False, only=only, **options)


@pytest.mark.parametrize("format", ["png", "svg"])
def test_only_what_a_build_wrote_is_removed(save, format):
    save(CASTLE, "c.yaml")
    first, *_, stale, changed = map(Path, build("tiles,cover", format=format, dpi=36).files)
    copy = Path(shutil.copy(first, first.with_stem("17")))
    changed.write_bytes(changed.read_bytes() + b"\n")
    mine = save("mine", f"o/c/18.{format}")
    fresh = set(map(Path, build("cover", format=format, dpi=36).files))
    assert stale not in fresh
    assert set(Path("o/c").iterdir()) == fresh | {copy, changed, mine}


def test_cut_files_go_when_the_next_build_has_none(save):
    save(CASTLE, "c.yaml")
    mine = save("mine", "o/c/cut-09.svg")
    assert len(build("tiles", cutter="silhouette").files) > 2
    build("cover")
    assert list(Path("o/c").iterdir()) == [mine]


@pytest.mark.parametrize(
    ("layout", "args"),
    [
        ("board.txt", "simulate board.txt --record board.txt"),
        ("board.txt", "simulate board.txt --record soft"),
        ("board.txt", "simulate board.txt --record hard"),
        ("board.txt", "simulate soft --record ./o/../board.txt"),
        ("board.txt", "simulate board.txt --record x.pdf --report x.pdf"),
        ("board.pdf", "simulate board.pdf --report board.pdf"),
        ("board.pdf", "book board.pdf -o board.pdf"),
        ("board.pdf", "build board.pdf --no-play --only cover -o ."),
        ("board.svg", "preview board.svg -o board.svg"),
    ],
)
def test_no_output_lands_on_an_input_or_another_output(run, save, layout, args):
    path = save(CASTLE, layout)
    Path("soft").symlink_to(path)
    Path("hard").hardlink_to(path)
    assert "would replace" in run(*args.split(), status=2).output
    assert path.read_text() == CASTLE
    assert {file.name for file in Path().iterdir()} == {layout, "soft", "hard"}


@pytest.mark.parametrize("name", ["notes.docx", "notes", "notes.json", "notes.txt"])
def test_a_record_replaces_only_a_record(run, save, name):
    simulate = ("simulate", save(CASTLE), "--games", 1, "--json", "--record", name)
    notes = save('{"to buy": ["garlic"]}\n', name)
    with pytest.raises(pnp.PnpError, match="holds no games"):
        pnp.simulate("board.yaml", games=1, record=name)
    assert "garlic" in notes.read_text()
    notes.unlink()
    run(*simulate)
    run(*simulate)
    assert "turns" in notes.read_text()


@pytest.mark.parametrize("exists", [True, False])
@pytest.mark.parametrize(
    ("link", "args"),
    [
        ("x.jsonl", "simulate board.yaml --games 1 --record x.jsonl"),
        ("x.pdf", "simulate board.yaml --games 1 --report x.pdf"),
        ("x.pdf", "book board.yaml --games 1 -o x.pdf"),
        ("x.pdf", "calibrate -o x.pdf"),
        ("x.svg", "preview board.yaml -o x.svg"),
        ("board.pdf", "build board.yaml --no-play --only bat -o ."),
    ],
)
def test_nothing_is_written_through_a_link_to_another_kind(run, save, link, args, exists):
    save(CASTLE)
    notes = save("mine", "notes.docx") if exists else Path("notes.docx")
    Path(link).symlink_to(notes)
    assert "would replace" in run(*args.split(), status=2).output
    assert notes.read_text() == "mine" if exists else not notes.exists()


def test_a_link_to_the_same_kind_is_followed(run, save):
    Path("x.pdf").symlink_to(sheet := save("earlier", "sheets/old.PDF"))
    run("calibrate", "-o", "x.pdf")
    assert sheet.read_bytes().startswith(b"%PDF")


def test_a_read_only_file_is_not_replaced(run, save):
    (path := save("mine", "x.pdf")).chmod(0o444)
    assert "read-only" in run("calibrate", "-o", path, status=2).output
    assert path.read_text() == "mine"


def test_a_file_is_on_the_disk_before_it_takes_the_name(monkeypatch):
    seen = []
    monkeypatch.setattr(
        os, "fsync", lambda fd: seen.append((os.fstat(fd).st_size, Path("a").exists()))
    )
    files.write_all([(Path("a"), b"one"), (Path("b"), b"three")])
    assert seen == [(3, False), (5, False)]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_layout_is_saved_in_its_own_encoding(save, codec, mark):
    path = save(f"{mark}{CASTLE}# خانه".encode(codec))
    assert encoded(read_text(path), path) == path.read_bytes()


def test_a_layout_that_could_not_be_read_again_is_not_saved(save):
    with pytest.raises(pnp.LayoutError, match="limit"):
        encoded(f"{CASTLE}# {'خ' * 140_000}", save(CASTLE))
