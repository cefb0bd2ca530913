"""Whatever a program does, nothing of it is left."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from support import COMMAND, check, knightgen, write
from support.players import python_player

UNRULY = """
import signal
signal.signal(signal.SIGTERM, signal.SIG_IGN)
signal.signal(signal.SIGINT, signal.SIG_IGN)
assert not os.listdir()
os.makedirs("locked/deep"); open("locked/deep/file", "w").close(); os.chmod("locked", 0)
open(os.path.expanduser("~/in home"), "w").close()
for escapes in (False, sys.platform == "linux"):
    if not os.fork():
        if escapes: os.setsid(); os.fork() and os._exit(0)
        time.sleep(600)
"""


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    """Every program runs from this folder, so its name finds them."""
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


def left_in(folder):
    processes = psutil.process_iter(["cmdline"])
    running = [p for p in processes if str(folder) in " ".join(p.info["cmdline"] or [])]
    return [*running, *folder.iterdir()]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_children_and_files_are_gone_after_a_win(temporary):
    result = check(write("player.py", python_player(before=UNRULY)))
    assert result["verdict"] == "won", result["message"]
    assert left_in(temporary) == []
    assert sorted(path.name for path in Path().iterdir()) == ["player.py", "temporary"]


def test_they_are_gone_after_run_too(temporary):
    player = write("player.py", python_player(before=UNRULY))
    assert knightgen("run", player, input="9 9\n9\n0 0\nR\n").stdout == "4 0\n"
    assert left_in(temporary) == []


@pytest.mark.parametrize(
    ("send", "number"),
    [
        (os.killpg, signal.SIGINT),
        (os.kill, signal.SIGINT),
        (os.kill, signal.SIGTERM),
        (os.killpg, signal.SIGHUP),
        (os.kill, signal.SIGKILL),
    ],
    ids=["Ctrl-C", "SIGINT", "SIGTERM", "closed terminal", "SIGKILL"],
)
def test_they_are_gone_after_an_interruption(temporary, send, number):
    if number == signal.SIGKILL and sys.platform != "linux":
        pytest.skip("only Linux tells a process that its parent has died")
    player = write("player.py", python_player("time.sleep(0.1); print(x, y)", before=UNRULY))
    command = [*COMMAND, "check", player, "--stress", "--seconds", "90"]

    def as_in_a_terminal():
        # The tests may have been started in the background, where these are ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        os.setsid()

    with subprocess.Popen(command, preexec_fn=as_in_a_terminal, stderr=subprocess.PIPE) as referee:
        wait_until(lambda: len(left_in(temporary)) > 4)
        send(referee.pid, number)
        assert referee.communicate(timeout=60)[1] == b""
    if number == signal.SIGKILL:
        wait_until(lambda: not left_in(temporary))
    else:
        assert (referee.returncode, left_in(temporary)) == (130, [])


def test_a_program_that_kills_its_referee_gets_an_error_and_is_stopped(temporary):
    player = write("player.py", python_player(before="os.kill(os.getppid(), 9); time.sleep(600)"))
    done = knightgen("check", player)
    assert (done.returncode, "was killed" in done.stderr) == (2, True)
    assert left_in(temporary) == []


def test_a_program_gets_a_bare_environment():
    player = write("p.py", "import os, json; print(json.dumps(dict(os.environ, cwd=os.getcwd())))")
    seen = json.loads(knightgen("run", player, env={"SECRET": "1", "PYTHONUNBUFFERED": "1"}).stdout)
    assert set(seen) - {"__CF_USER_TEXT_ENCODING"} == {"PATH", "LANG", "HOME", "TMPDIR", "cwd"}
    assert Path(seen["HOME"]).resolve() == Path(seen["cwd"]) != Path.cwd()


@pytest.mark.parametrize("pipe", [1, 2])
def test_a_flood_leaves_the_referees_memory_flat(pipe):
    def peak(answer):
        player = write("player.py", python_player(answer))
        command = [*COMMAND, "check", player, "--case", "Tower"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as referee:
            return os.wait4(referee.pid, 0)[2].ru_maxrss

    assert peak(f'while True: os.write({pipe}, b"7" * 2**16)') < 1.25 * peak("print(x, y)")
