import os
import subprocess
import sys
from pathlib import Path

import pytest

from support import ROOT, knightgen, refused, write

TARGET = Path("out/episode1/solution.cpp")
EXPECTED = (ROOT / TARGET).read_text()


@pytest.mark.parametrize("spelling", ["cpp", "C++", "CPP", " c++ "])
def test_writes_the_file_and_prints_its_path(spelling):
    done = knightgen("render", "--lang", spelling, env={"PATH": ""})
    assert (done.returncode, done.stdout, done.stderr) == (0, f"{TARGET}\n", "")
    assert TARGET.read_text() == EXPECTED


def test_the_sites_spellings_and_repeats():
    spellings = ["c#", "Python3", "python 3", "F#", "vb.net", "Objective-C", "JavaScript"]
    done = knightgen("render", "--out", "my dir", *(f"--lang={each}" for each in spellings))
    assert [Path(line).suffix for line in done.stdout.splitlines()] == [
        ".cs",
        ".py",
        ".fs",
        ".vb",
        ".m",
        ".js",
    ]


def test_stdout_writes_no_file():
    assert knightgen("render", "--lang", "cpp", "--stdout").stdout == EXPECTED
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    "work",
    [
        "my own",
        "",
        EXPECTED.replace("x - 1", "x - 2"),
        EXPECTED + "// mine\n",
        EXPECTED[:-1] + " mine\n",
        b"\xff",
    ],
    ids=["own", "empty", "edited", "added to", "added to the last line", "binary"],
)
def test_a_persons_work_is_kept_unless_forced(work):
    before = write(TARGET, work).read_bytes()
    done = knightgen("render", "--lang", "cpp", "--lang", "c")
    assert (done.returncode, done.stdout) == (2, "out/episode1/solution.c\n")
    assert f"kept {TARGET}" in done.stderr
    assert TARGET.read_bytes() == before
    assert knightgen("render", "--lang", "cpp", "--force").returncode == 0
    assert TARGET.read_text() == EXPECTED


def test_untouched_output_is_replaced_whatever_its_line_ends():
    other = knightgen("render", "--lang", "cpp", "--episode", 2, "--stdout").stdout
    write(TARGET, "\ufeff" + other.replace("\n", "\r\n"))
    assert knightgen("render", "--lang", "cpp").returncode == 0
    assert TARGET.read_bytes() == EXPECTED.encode()


def test_every_language_knows_its_own_output():
    assert [knightgen("render", "--lang", "all").returncode for _ in range(2)] == [0, 0]


def test_a_reader_of_the_old_file_never_sees_half_of_the_new():
    with write(TARGET, "old").open() as reader:
        knightgen("render", "--lang", "cpp", "--force")
        assert reader.read() == "old"
    assert list(TARGET.parent.iterdir()) == [TARGET]


def test_an_out_folder_that_cannot_be_made():
    assert "cannot write file/episode1" in refused(
        "render", "--lang", "c", "--out", write("file", "x")
    )


@pytest.mark.skipif(sys.platform != "linux", reason="the clipboard is xclip only on Linux")
def test_copy_goes_to_the_clipboard_or_says_why_not(tmp_path):
    write("bin/xclip", f"#!/bin/sh\ncat > '{tmp_path}/clipboard'\n").chmod(0o755)
    desktop = {"DISPLAY": ":9", "WAYLAND_DISPLAY": "", "PATH": f"{tmp_path}/bin:{os.defpath}"}
    assert knightgen("render", "--lang", "cpp", "--copy", env=desktop).returncode == 0
    assert Path("clipboard").read_text() == EXPECTED
    done = knightgen(
        "render", "--lang", "cpp", "--copy", env={"DISPLAY": "", "WAYLAND_DISPLAY": ""}
    )
    assert (done.returncode, "found no clipboard" in done.stderr) == (2, True)


def test_render_needs_nothing_posix_and_nothing_heavy():
    absent = "fcntl termios resource pwd grp psutil numpy numba rattler multiprocessing"
    script = f"""
import sys
sys.modules.update(dict.fromkeys({absent.split()}))
from knightgen.__main__ import main
main()"""
    subprocess.run([sys.executable, "-c", script, "render", "--lang", "cpp"], check=True)
    assert TARGET.read_text() == EXPECTED
