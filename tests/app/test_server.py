"""The local host: who may talk to it, and which files it touches."""

import errno
import json
import threading
from base64 import b64encode
from http.client import HTTPConnection
from pathlib import Path

import pytest

from pnp._base import limits
from pnp._base.words import Words
from pnp._hosts.server.disk import Disk
from pnp._hosts.server.listening import create_app, listen
from support.samples import CASTLE, castle

OURS = "http://127.0.0.1:5000"


def connect(file=None):
    client = create_app(Disk(file and Path(file), Path.cwd()), 5000).test_client()

    def post(route, base_url=OURS, headers=None, **body):
        return client.post(f"/_private/{route}", json=body, base_url=base_url, headers=headers)

    return post


def test_it_listens_on_loopback_only(run):
    with listen(None, Path.cwd(), 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"
        for command in ("edit", "play"):
            assert "--port" in run(command, "--no-browser", "--port", server.port, status=2).output


def test_play_says_what_is_wrong_with_a_layout_before_it_listens(run):
    assert "nowhere.yaml" in run("play", "nowhere.yaml", "--no-browser", status=2).output


@pytest.mark.parametrize(
    "stranger",
    [
        {"base_url": "http://other.test:5000"},
        {"base_url": "http://127.0.0.1:5001"},
        {"headers": {"Origin": "http://other.test"}},
        {"headers": {"Origin": "http://127.0.0.1:5001"}},
        {"headers": {"Origin": "null"}},
    ],
)
def test_strangers_are_refused(stranger):
    post = connect()
    assert post("storage/save", id="", version="", text=CASTLE, **stranger).status_code == 403
    assert post("core/view", text=CASTLE, **stranger).status_code == 403
    assert list(Path().iterdir()) == []
    assert post("core/view", text=CASTLE, headers={"Origin": OURS}).json["legal"]


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("over", "status"), [(0, 200), (1, 413), (50_000, 413)])
def test_requests_have_a_limit(chunked, over, status):
    """The body is good JSON wherever it is cut off, so a silent cut would pass for a request."""
    body = json.dumps({"text": CASTLE}).ljust(limits.REQUEST_BYTES + over).encode()
    with listen(None, Path.cwd(), 0) as server:
        answering = threading.Thread(target=server.handle_request)
        answering.start()
        connection = HTTPConnection("127.0.0.1", server.port)
        connection.request("POST", "/_private/core/view", iter([body]) if chunked else body)
        with connection.getresponse() as response:
            assert response.status == status
        connection.close()
        answering.join()


def test_it_touches_no_file_but_layouts_in_its_folder(save, tmp_path):
    other, outside = save("mine: 1", "here/other.yaml"), save(CASTLE, "outside.yaml")
    disk = Disk(None, tmp_path / "here")
    assert disk.boards() == []
    for name in ("other.yaml", "../outside.yaml", str(outside.absolute())):
        assert disk.look(name).text is None
        saved = disk.save(name, "", CASTLE.replace("Test Castle", "../../Up"), {})
        assert (tmp_path / "here" / saved.name).exists()
    assert (other.read_text(), outside.read_text()) == ("mine: 1", CASTLE)
    assert connect()("storage/save", id="", version="", text="not a layout").status_code == 422


def test_the_first_new_board_takes_the_name_that_was_given():
    post = connect("deep/given.yaml")
    names = [post("storage/save", id="", version="", text=CASTLE).json["name"] for _ in range(2)]
    assert names == ["given.yaml", "test-castle.yaml"]
    assert Path("deep/given.yaml").read_text() == CASTLE


def test_a_file_that_changed_is_not_overwritten(save):
    post = connect(save(CASTLE))
    seen = post("storage/look", id="board.yaml").json["version"]
    path = save(castle("# theirs"))
    assert post("storage/save", id="board.yaml", version=seen, text=CASTLE).status_code == 409
    assert "# theirs" in path.read_text()


def test_photos_are_kept_where_build_finds_them():
    post, photo = connect(), "data:image/jpeg;base64," + b64encode(b"jpeg").decode()
    photos = {"vampire": photo, "../escape": photo}
    saved = post("storage/save", id="", version="", text=CASTLE, photos=photos).json
    assert list(Path().rglob("*.jpg")) == [Path("test-castle-art/vampire.jpg")]
    assert post("storage/photos", id=saved["id"]).json == {"vampire": photo}
    post("storage/save", **saved, photos={"vampire": ""})
    assert post("storage/photos", id=saved["id"]).json == {}


def test_a_page_from_another_folder_cannot_save_here():
    answer = connect()("storage/save", identity="elsewhere", id="", version="", text=CASTLE)
    assert (answer.status_code, list(Path().iterdir())) == (421, [])


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("storage/save", {"id": "", "version": "", "text": CASTLE}),
        ("storage/save-game", {"key": "a", "game": {"time": 1}}),
    ],
)
def test_a_full_disk_is_reported_in_the_users_language(monkeypatch, route, body):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    error = connect()(route, headers={"Accept-Language": "fa"}, lang="fa", **body).json["error"]
    assert Words("fa")("system.disk-full") in error
    assert "space" not in error
