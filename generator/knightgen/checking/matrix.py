"""Play games, and hold generated programs to their reference player."""

from knightgen.checking.results import Result
from knightgen.progress import Progress, silent
from knightgen.referee.cases import Case
from knightgen.referee.game import Transcript
from knightgen.runner.arena import Arena, Fixture


def play_all(
    arena: Arena, pairings: list[tuple[Result, list[Case]]], progress: Progress = silent
) -> list[list[Transcript]]:
    """Each result's program against its cases. Only results that have a program may be given."""
    fixtures = [Fixture(r.build.program, cases) for r, cases in pairings if r.build.program]
    played = arena.play(pairings[0][0].episode, fixtures, progress) if pairings else []
    return [
        [_compared(game, result) for game in games]
        for (result, _), games in zip(pairings, played, strict=True)
    ]


def _compared(game: Transcript, result: Result) -> Transcript:
    reference = result.submission.reference
    if reference is None:
        return game
    expected = reference.answers(game.case, game.hints)
    # It is asked about an unfinished turn too, since a fault in the description comes first.
    for turn, (wanted, jump) in enumerate(zip(expected, game.jumps, strict=False), start=1):
        if jump != wanted:
            message = (
                f"on turn {turn}, jumped to '{jump[0]} {jump[1]}', "
                f"where the reference player jumps to '{wanted[0]} {wanted[1]}'"
            )
            return game._replace(verdict="mismatch", message=message)
    return game
