"""A check's results as JSON."""

import json
from typing import Any

from knightgen.checking.results import Result
from knightgen.referee.game import Transcript


def as_json(results: list[Result]) -> str:
    entries = [
        result_data(result) | {"games": [game_data(result, game) for game in result.games]}
        for result in results
    ]
    return json.dumps({"episode": results[0].episode.number, "results": entries})


def result_data(result: Result) -> dict[str, Any]:
    """All but the games."""
    submission, build = result.submission, result.build
    return {
        "language": submission.language.id,
        "file": None if submission.reference else submission.name,
        "verdict": result.verdict,
        "message": result.message,
        "counterexample": result.counterexample and str(result.counterexample.case),
        "played": result.played,
        "won": result.won,
        "version": build.version,
        "pinned": build.pinned,
        "site_version": submission.language.manifest.site,
        "compiled": build.compiled,
        "build_seconds": round(build.seconds, 3),
    }


def game_data(result: Result, game: Transcript) -> dict[str, Any]:
    diagnosis = result.diagnosis(game)
    return {
        "case": str(game.case),
        "name": game.case.name or None,
        "verdict": game.verdict,
        "message": game.message,
        "diagnosis": diagnosis.sentences,
        "losing_jump": diagnosis.jump,
        "bomb": game.bomb,
        "hints": game.hints,
        "jumps": game.jumps,
        "seconds": [round(seconds, 4) for seconds in game.seconds],
    }
