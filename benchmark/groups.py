"""What is timed, and against what."""

import json
import shutil
import sys
from collections.abc import Iterator

from benchmark import inputs
from benchmark.inputs import EMPTY_APP
from benchmark.timing import Command, Row, compare, knightgen
from knightgen.files import cache_folder
from knightgen.machine import usable_cores
from knightgen.referee.cases import visible_tests
from knightgen.referee.episodes import EPISODES


def _without(kind: str, command: Command) -> Command:
    return command._replace(before=lambda: shutil.rmtree(cache_folder() / kind, ignore_errors=True))


def render() -> Iterator[Row]:
    for episode in EPISODES:
        one = knightgen(f"render --lang cpp --episode {episode}")
        yield compare(one, EMPTY_APP, 21, most=1.25)
        every = knightgen(f"render --lang all --episode {episode}")
        yield compare(every, one._replace(label="one language"), 21, most=2)
    yield compare(knightgen("render --lang cpp --stdout"), EMPTY_APP, 21, most=1.25)
    for lang in ("cpp", "all"):
        cold = _without("templates", knightgen(f"render --lang {lang}", "first run"))
        yield compare(cold, EMPTY_APP, 11)
    # Ten times over, the wordiest languages pass the site's limit of size.
    for lang, copies in (("cpp", 10), ("all", 8)):
        inputs.larger_description(f"x{copies}.toml", copies)
        usual = knightgen(f"render --lang {lang} --episode 2")._replace(label="Episode 2")
        yield compare(knightgen(f"render --lang {lang} --spec x{copies}.toml"), usual, 5, copies)


def commands() -> Iterator[Row]:
    inputs.player_file("python", "mine.py")
    yield compare(knightgen("check mine.py"), EMPTY_APP, 11, most=3)
    for arguments in (
        "check mine.py --json",
        "check mine.py --junit r.xml",
        "check mine.py --html r.html",
        "check --lang python --episode 2 --html r.html",
        "check --lang cpp",
        "replay mine.py --case Tower",
        "replay --lang python --episode 2 --case 'So many windows'",
        "prove --case Tower",
        "languages",
        "install lua",
        "--help",
    ):
        yield compare(knightgen(arguments), EMPTY_APP, 7)
    yield compare(knightgen("run mine.py")._replace(stdin="9 9\n9\n0 0\nR\n"), EMPTY_APP, 7)


def games() -> Iterator[Row]:
    def stress(file: str, count: int, options: str = "") -> Command:
        return knightgen(f"check {file} --stress --games {count}{options}")

    inputs.player_file("c", "mine.c")
    inputs.player_file("python", "mine.py")
    yield compare(stress("mine.c", 10), EMPTY_APP, 7)
    loop = inputs.popen_loop("python", "mine.py", 2000)
    yield compare(stress("mine.py", 2000), loop, 3, most=1 / 1.5)
    usual = compare(stress("mine.c", 10_000), inputs.popen_loop("c", "mine.c", 10_000), 3, most=1)
    yield usual
    reports = stress("mine.c", 10_000, " --json --junit r.xml --html r.html")
    yield Row(reports.label, reports.sample(), "no reports", usual.sample, None)
    long = compare(stress("mine.c", 100_000), inputs.popen_loop("c", "mine.c", 100_000), 1, most=1)
    yield long
    yield Row("the same", long.sample, "10,000 games", usual.sample, None)
    yield Row("the Popen loop", long.baseline, "10,000 games", usual.baseline, None)


def matrix() -> Iterator[Row]:
    knightgen("languages").sample()
    for episode in EPISODES:
        arguments = f"check --lang all --episode {episode} --json"
        cold = _without("builds", knightgen(arguments, "empty cache"))
        serial = _without("builds", knightgen(f"{arguments} --jobs 1"))
        first = compare(cold, serial._replace(label="`--jobs 1`"), 1, most=0.6)
        yield first
        shared = first.baseline.processor_seconds / usable_cores()
        floor = first.baseline._replace(seconds=shared)
        yield first._replace(
            label="Floor: the baseline's processor time, shared evenly", sample=floor, most=None
        )
        second = knightgen(arguments, "again")
        again = second.sample()
        if any(result["compiled"] for result in json.loads(again.output)["results"]):
            sys.exit("a second run compiled something")
        yield Row(second.label, again, "empty cache", first.sample, None)


def prove() -> Iterator[Row]:
    for number, episode in EPISODES.items():
        largest = visible_tests(episode)[-1].building
        whole = knightgen(f"prove --episode {number} --json --case '{largest}'")
        row = compare(whole, inputs.c_loop(number, largest), 3, most=2)
        if inputs.total_jumps(row.sample.output) != int(row.baseline.output):
            sys.exit("prove and the C loop count different jumps")
        yield row
        width, height, jumps, x, y = largest
        tenth = f"{width // 10} {height} {jumps} {x // 10} {y}"
        smaller = knightgen(f"prove --episode {number} --case '{tenth}'").sample()
        yield Row("the same", row.sample, "a tenth of the bombs", smaller, 10)
    inputs.larger_description("x10.toml", copies=10)
    usual = knightgen("prove --episode 2")._replace(label="Episode 2")
    yield compare(knightgen("prove --spec x10.toml"), usual, 1, most=10)


GROUPS = {group.__name__: group for group in (render, commands, games, matrix, prove)}
