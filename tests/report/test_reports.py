import re
from xml.etree import ElementTree

from support import knightgen, write
from support.players import TEXTBOOK, python_player

HOSTILE = r'"\x1b[2J\x1b]0;title\x07 [bold]<b>&]]> \x00 \u202e"'


def test_a_replay_shows_each_turn_and_marks_the_jump_that_lost():
    talkative = python_player(
        'print("at", x, y, "z" * 200, file=sys.stderr); print(x, y)', TEXTBOOK
    )
    done = knightgen("replay", write("p.py", talkative), "--case", "14 14 3 7 7 7 0")
    _, *turns, ending = done.stdout.split("\n\n")
    expected = [
        ("U at 7 7", "7 in x 7, y 0..6", "6 3"),
        ("UR at 6 3", "3 in x 7, y 0..2", "10 1"),
        ("UL at 10 1", "1 in x 7, y 0", "8 0"),
    ]
    for turn, (hint, possible, jump) in zip(turns, expected, strict=True):
        assert re.search(f"(?s) ms\n.*Hint +{hint}\n.*Possible +{possible}\n.*Jump +{jump}\n", turn)
        assert f"stderr    at {jump}" in turn
    assert [line[2:7] for line in turns[1].splitlines()[:4]] == [".*...", ".#..X", ".#...", "@...."]
    assert ["this jump lost the game" in turn for turn in turns] == [False, False, True]
    assert (done.returncode, ending.split()[0]) == (1, "out-of-jumps")
    assert max(map(len, done.stdout.splitlines())) <= 80


def test_the_largest_replays_fit_80_columns_and_are_plain_when_piped():
    for episode, case in ((1, "Not there?"), (2, "10000 10000 27 0 0 9999 9999")):
        done = knightgen("replay", "--lang", "python", "--episode", episode, "--case", case)
        assert done.returncode == 0
        assert all(len(line) <= 80 and line.isprintable() for line in done.stdout.splitlines())


def test_a_replay_with_no_case_shows_the_first_loss():
    done = knightgen("replay", write("p.py", python_player("print(x, y + (w == 50) * 99)")))
    assert done.stdout.startswith("p.py plays 'Correct cutting'")


def test_escape_codes_and_markup_stay_text():
    for answer in (f"print({HOSTILE})", f"sys.exit({HOSTILE})"):
        player = write("\x1b[31m<p>.py", python_player(answer))
        for command in (["check", "--junit", "report.xml"], ["replay"]):
            shown = knightgen(*command, player, "--case", "Tower").stdout
            assert shown.replace("\n", "").isprintable()
            assert r"\x1b[2J" in shown
            assert "[bold]<b>" in shown
        assert "[bold]<b>&]]>" in ElementTree.parse("report.xml").find(".//failure").text


def test_junit_has_a_suite_for_each_program_and_a_test_for_each_game():
    files = [
        write("good.py", python_player()),
        write("bad.py", python_player(search=TEXTBOOK)),
        write("unjudged.py", "import sys; sys.path[:] = []; import numpy"),
    ]
    knightgen("check", *files, "--case", "Tower", "--case", "14 14 3 7 7 7 0", "--junit", "a/b.xml")
    suites = ElementTree.parse("a/b.xml").getroot()
    assert [
        [suite.get(key) for key in ("name", "tests", "failures", "skipped")] for suite in suites
    ] == [
        ["good.py", "3", "0", "0"],
        ["bad.py", "3", "1", "0"],
        ["unjudged.py", "3", "0", "2"],
    ]
    assert "gave up a sure win" in suites.find(".//*[@name='14 14 3 7 7 7 0']/failure").text


def test_the_table_gives_the_version_used_beside_the_sites():
    table = knightgen("check", "--lang", "python").stdout
    assert re.search(
        r"\npython +won +33/33 +3\.\d+\.\d+ (pinned|on PATH) +Python 3\.11\.5\n", table
    )
    assert re.search(r"\nTower +won +6/6\n", table)


def test_an_episode_2_replay_claims_only_what_it_can_show():
    for answer, remark in (("x, y", "told nothing"), ("x + turn, y", "cut off little")):
        player = write("p.py", python_player(f"print({answer})", search=""))
        shown = knightgen("replay", player, "--episode", 2, "--case", "50 50 4 0 0 49 49").stdout
        assert re.findall("<- (.*)", shown) == [f"this jump {remark}"]
