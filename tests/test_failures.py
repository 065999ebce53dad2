"""Real processes in real trouble: a clear message, and no half-written file."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from support.samples import CASTLE, CASTLE_KIT

PNP = [sys.executable, "-m", "pnp"]
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and devices")


def finished(process):
    _, errors = process.communicate(timeout=60)
    assert "Traceback" not in errors
    assert "Exception" not in errors
    return process.returncode, errors


def start(*args, program=PNP, **options):
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True, **options}
    return subprocess.Popen([*program, *map(str, args)], **options)


def is_playing(pid):
    return any(file.stat().st_size for file in Path().iterdir())


def has_a_worker(pid):
    """With spawn, the first child is multiprocessing's own resource tracker."""
    return len(Path(f"/proc/{pid}/task/{pid}/children").read_text().split()) > 1


def long_run(method="fork", ready=is_playing):
    def heed_signals():  # which a test run in the background would hand down ignored
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    script = f"import multiprocessing as m, pnp._hosts.cli as c; m.set_start_method({method!r})"
    process = start(
        *("simulate", CASTLE_KIT, "--games", 10**7, "--jobs", 2, "--record", "games.jsonl"),
        *("--level", "beginner"),
        program=[sys.executable, "-c", f"{script}; c.main()"],
        start_new_session=True,
        preexec_fn=heed_signals,
    )
    while process.poll() is None and not ready(process.pid):
        time.sleep(0.01)
    return process


@linux
@pytest.mark.parametrize(
    ("stop", "method", "ready"),
    [
        ("SIGINT", "fork", is_playing),
        ("SIGINT", "spawn", has_a_worker),
        ("SIGTERM", "fork", is_playing),
        ("SIGHUP", "fork", has_a_worker),
        ("SIGHUP", "spawn", is_playing),
    ],
)
def test_interrupt(stop, method, ready):
    process = long_run(method, ready)
    time.sleep(0.1)  # into the worker's imports
    (os.kill if stop == "SIGTERM" else os.killpg)(process.pid, signal.Signals[stop])
    assert finished(process) == (130, "Stopped. No file is left half-written.\n")
    assert list(Path().iterdir()) == []


ENDLESS_BOT = """
import multiprocessing, pathlib, time, pnp

class Slow:
    def __init__(self, seed):
        pass

    def choose(self, view):
        pathlib.Path("playing").write_text("now")
        time.sleep(0.5)
        return view.legal[0]

multiprocessing.set_start_method("fork")
try:
    pnp.simulate("moonlit-crypt", jobs=2, bots={"hunters": Slow, "vampire": Slow})
except KeyboardInterrupt:
    exit(130)
"""


@linux
def test_an_interrupt_does_not_wait_for_the_games_under_way():
    process = start(
        program=[sys.executable, "-c", ENDLESS_BOT],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while process.poll() is None and not is_playing(process.pid):
        time.sleep(0.01)
    process.send_signal(signal.SIGINT)
    assert finished(process) == (130, "")  # one of these games takes two minutes


@linux
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_end_with_a_killed_parent(method):
    process = long_run(method)
    process.kill()
    # The workers share the pipe for errors, so it closes only when the last one has ended.
    assert finished(process)[0] == -signal.SIGKILL


@linux
def test_a_dead_worker():
    process = long_run()

    def leaves(pid):
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return [leaf for child in children for leaf in leaves(child)] or [int(pid)]

    os.kill(leaves(process.pid)[-1], signal.SIGKILL)
    status, errors = finished(process)
    assert (status, list(Path().iterdir())) == (2, [])
    assert "worker process died" in errors


@linux
def test_a_write_that_runs_out_of_room_keeps_the_earlier_file(save):
    import resource

    earlier = save("earlier", f"output/{CASTLE_KIT}.pdf")
    process = start(
        "build",
        CASTLE_KIT,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (60_000, 60_000)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    status, errors = finished(process)
    assert (status, earlier.read_text(), list(earlier.parent.iterdir())) == (
        2,
        "earlier",
        [earlier],
    )
    assert "cannot write it" in errors


@linux
def test_output_to_a_full_disk():
    with Path("/dev/full").open("w") as full:
        status, errors = finished(start("schema", stdout=full))
    assert status == 2
    assert "no space left" in errors


@linux
def test_a_closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    status, errors = finished(start("schema", stdout=writing))
    os.close(writing)
    assert status == 141
    assert "pipe" in errors


@pytest.mark.parametrize(
    "args", ["build -o x", "new zombie-house x/a.yaml", "generate vampire-radar -o x", "art x"]
)
def test_a_folder_that_cannot_be_written(run, save, args):
    save("a file, where a folder should be", "x")
    assert "x is a file, not a folder" in run(*args.split(), status=2).output


def test_a_read_only_folder(run, monkeypatch):
    def refuse(path, mode="r", *args, opening=Path.open, **options):
        if "x" in mode:  # permissions do not bind root, who runs CI
            raise PermissionError(13, "Permission denied")
        return opening(path, mode, *args, **options)

    monkeypatch.setattr(Path, "open", refuse)
    assert "permission denied" in run("calibrate", "-o", "x.pdf", status=2).output
    assert list(Path().iterdir()) == []


def test_a_terminal_that_is_not_utf8(save):
    path = save(CASTLE.replace("Test Castle", "قلعه"))
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(
        [*PNP, "simulate", path, "--games", "1"], capture_output=True, env=environment
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(b"\\u0642")


@linux
def test_progress_shows_only_on_a_terminal():
    master, terminal = os.openpty()
    start("simulate", CASTLE_KIT, "--games", 20, stderr=terminal).wait()
    assert b"100%" in os.read(master, 10_000)
    os.close(master)
    os.close(terminal)
    assert finished(start("simulate", CASTLE_KIT, "--games", 20)) == (0, "")
