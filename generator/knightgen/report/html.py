"""A check's results as one self-contained page. The page sets all of this data as text."""

import json
from importlib.resources import files
from string import Template
from typing import Any

from knightgen.checking.results import Result
from knightgen.referee.game import Transcript, knowledge
from knightgen.report.data import game_data, result_data
from knightgen.report.text import harmless, toolchain_text

MOST_WINS, MOST_LOSSES = 60, 100
_SCRIPTS = ("elements.js", "geometry.js", "scene.js", "camera.js", "replay.js", "matrix.js")


def as_html(results: list[Result]) -> str:
    page = files("knightgen.report") / "page"
    # With no `<` in it, nothing in the data can close its script element.
    data = json.dumps(_page_data(results), separators=(",", ":")).replace("<", r"\u003c")
    return Template((page / "index.html").read_text("utf-8")).substitute(
        style=(page / "style.css").read_text("utf-8"),
        script="\n".join((page / name).read_text("utf-8") for name in _SCRIPTS),
        data=data,
    )


def _page_data(results: list[Result]) -> dict[str, Any]:
    # Programs that play alike share one replay, which keeps 27 languages small.
    numbers: dict[str, int] = {}
    replays: list[dict[str, Any]] = []

    def cell(result: Result, game: Transcript) -> dict[str, Any]:
        number = numbers.setdefault(repr(game._replace(seconds=[], stderr={})), len(numbers))
        if number == len(replays):
            replays.append(_replay_data(result, game))
        return {
            "replay": number,
            "ms": [round(1000 * seconds, 1) for seconds in game.seconds],
            "stderr": {turn: harmless(text) for turn, text in game.stderr.items()},
        }

    programs = [
        result_data(result)
        | {
            "title": harmless(result.submission.title),
            "message": harmless(result.message),
            "toolchain": toolchain_text(result.build.version, result.build.pinned),
            "source": result.submission.source,
            "games": [cell(result, game) for game in _sample(result)],
        }
        for result in results
    ]
    return {"episode": results[0].episode.number, "programs": programs, "replays": replays}


def _sample(result: Result) -> list[Transcript]:
    wins = [game for game in result.games if game.verdict == "won"]
    losses = result.losses
    kept = {id(game) for game in (*wins[:MOST_WINS], *losses[: MOST_LOSSES - 1], *losses[-1:])}
    return [game for game in result.games if id(game) in kept]


def _replay_data(result: Result, game: Transcript) -> dict[str, Any]:
    turns = [
        {"planes": known.planes, "size": known.region.size, "bounds": known.region.bounds}
        for known in knowledge(result.episode, game)
    ]
    return game_data(result, game) | {
        "label": game.case.label,
        "message": harmless(game.message),
        "building": game.case.building._asdict(),
        "turns": turns,
    }
