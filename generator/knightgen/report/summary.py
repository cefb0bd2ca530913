"""A check's results for a terminal."""

from collections import Counter

from typer import style

from knightgen.checking.results import Result
from knightgen.referee.game import Transcript
from knightgen.referee.rules import Verdict
from knightgen.report.text import columns, harmless, toolchain_text, wrapped

_MOST_GAMES_LISTED = 12


def summary(results: list[Result]) -> str:
    """A row for each program, the games of a lone one, and why any did not win."""
    lines = _games_table(results[0]) if len(results) == 1 else []
    rows = [("Program", "Verdict", "Won", "Version here", "On the site")]
    rows += [
        (
            result.submission.title,
            result.verdict,
            f"{result.won:,}/{result.played:,}" if result.played else "-",
            toolchain_text(result.build.version, result.build.pinned),
            result.submission.language.manifest.site,
        )
        for result in results
    ]
    lines += _coloured(columns(rows, right_aligned=[2]), [result.verdict for result in results])
    for result in results:
        if result.verdict != "won":
            heading = f"{harmless(result.submission.title)}: {result.verdict}"
            lines += ["", style(heading, bold=True), *wrapped(result.message)]
    if len(results) > 1:
        tally = Counter(result.verdict for result in results)
        lines += ["", ", ".join(f"{number} {verdict}" for verdict, number in tally.most_common())]
    return "\n".join(lines)


def colour_of(verdict: Verdict) -> str:
    return {"won": "green", "skipped": "yellow"}.get(verdict, "red")


def _games_table(result: Result) -> list[str]:
    """The site's own tests, and what else was lost. A short list is given whole."""

    def is_notable(game: Transcript) -> bool:
        return game.verdict != "won" or game.case.name in result.episode.tests

    games = result.games
    if len(games) > _MOST_GAMES_LISTED:
        games = list(filter(is_notable, games))[:_MOST_GAMES_LISTED]
    if not games:
        return []
    rows = [("Game", "Verdict", "Jumps")]
    rows += [(g.case.label, g.verdict, f"{len(g.jumps)}/{g.case.building.jumps}") for g in games]
    lines = _coloured(columns(rows, right_aligned=[2]), [game.verdict for game in games])
    if others := result.played - len(games):
        won = result.won - sum(game.verdict == "won" for game in games)
        lines.append(f"Other games: {won:,} of {others:,} won")
    return [*lines, ""]


def _coloured(table: list[str], verdicts: list[Verdict]) -> list[str]:
    heading, *rows = table
    start = heading.index("Verdict")
    return [
        style(heading, bold=True),
        *(
            row[:start] + style(verdict, fg=colour_of(verdict)) + row[start + len(verdict) :]
            for row, verdict in zip(rows, verdicts, strict=True)
        ),
    ]
