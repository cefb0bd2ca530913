"""`knightgen replay`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from knightgen.cli import options
from knightgen.cli.console import progress_bar, show


def replay(
    file: Annotated[Path | None, Argument(metavar="FILE", help="Your own solution.")] = None,
    lang: options.OneLanguage = None,
    episode: options.EpisodeNumber = None,
    spec: options.Spec = None,
    case: Annotated[
        list[str] | None,
        Option(
            metavar="CASE",
            help="A test's name or 'W H N X0 Y0 BX BY'. Repeats. "
            "By default, the first game that is lost, or else the first test.",
        ),
    ] = None,
) -> None:
    """Show a game turn by turn."""
    options.require_posix("replay")
    from knightgen.checking.check import Plan, check
    from knightgen.checking.results import exit_status
    from knightgen.cli.entrants import one_entrant
    from knightgen.referee.suites import chosen_case
    from knightgen.report.replay import replay
    from knightgen.report.summary import summary

    submission, puzzle = one_entrant(file, lang, episode, spec)
    cases = tuple(chosen_case(text, puzzle) for text in case or [])
    with progress_bar() as progress:
        (result,) = check([submission], Plan(puzzle, cases, jobs=1 if cases else None), progress)
    games = result.games if cases else (result.losses or result.games)[:1]
    show("\n\n".join(replay(result, game) for game in games) or summary([result]))
    raise Exit(exit_status([result]))
