from pathlib import Path

import pytest

from pnp._games.vampire_radar.playtest import Rules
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
        assert "--port" in run("edit", "--no-browser", "--port", server.port, status=2).output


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
    assert post("save", file="", version="", text=CASTLE, **stranger).status_code == 403
    assert list(Path().iterdir()) == []
    assert post("view", text=CASTLE, headers={"Origin": OURS}).status_code == 200


def test_requests_have_a_limit():
    assert connect()("view", text="#" * 2_000_000).status_code == 413


@pytest.mark.parametrize(
    "edit",
    [
        {},
        {"tool": "bat", "cells": [99]},
        {"tool": "x", "cells": [0]},
        {"tool": "bat", "cells": []},
        {"field": "width", "value": ""},
        {"field": "life", "value": "-1"},
        {"field": "max-life", "value": "1"},
        {"name": "x" * 99},
        {"waive": []},
    ],
)
def test_a_senseless_edit_is_explained(edit):
    answer = connect()("edit", text=CASTLE, edit=edit)
    assert answer.status_code == 422
    assert answer.json["error"].endswith(".")


def test_it_writes_only_the_file_that_it_was_given(save):
    other = save("mine", "other.yaml")
    post = connect("given.yaml")
    assert post("save", file="other.yaml", version="", text=CASTLE).json["name"] == "given.yaml"
    assert post("file", file="other.yaml").json["text"] is None
    assert (other.read_text(), Path("given.yaml").read_text()) == ("mine", CASTLE)


def test_without_a_file_it_writes_only_new_layouts_in_its_folder(save):
    other, post = save("mine", "up.yaml"), connect()
    text = CASTLE.replace("Test Castle", "../../Up")
    assert post("save", file="up.yaml", version="", text=text).json["name"] == "up-2.yaml"
    assert post("save", file="", version="", text="not a layout").status_code == 422
    assert (other.read_text(), len(list(Path().iterdir()))) == ("mine", 2)


def test_a_file_that_changed_is_not_overwritten(save):
    post = connect(save(CASTLE))
    seen = post("file", file="board.yaml").json["version"]
    path = save(castle("# theirs"))
    assert post("save", file="board.yaml", version=seen, text=CASTLE).status_code == 409
    assert "# theirs" in path.read_text()


def test_another_board_keeps_the_files_comments_and_author():
    text = connect()("board", name="zombie-house", text=f"# mine\nauthor: Me\n{CASTLE}").json[
        "text"
    ]
    assert text.startswith("# mine\nauthor: Me\ngame: zombie-house\n")


def test_the_meter_agrees_with_simulate(run, save):
    post = connect()
    post("measure", text=CASTLE, players=3)
    meter = post("measure", text=CASTLE, players=3).json
    played = run("simulate", save(CASTLE), "--players", 3, "--games", meter["games"], "--json")
    assert meter["interval"] == played["intervals"]["hunters"]


def test_an_edit_calls_off_the_playability_check(monkeypatch):
    post, games, play = connect(), [], Rules.play

    def play_during_an_edit(*args):
        games.append(post("view", text=CASTLE))
        return play(*args)

    monkeypatch.setattr(Rules, "play", play_during_an_edit)
    assert (post("measure", text=CASTLE, players=4).json["games"], len(games)) == (0, 1)
    monkeypatch.setattr(Rules, "play", play)
    assert post("measure", text=CASTLE, players=4).json["games"] > 0
