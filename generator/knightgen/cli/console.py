"""Results go to stdout; progress and errors to stderr."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from knightgen.progress import Progress, silent
from knightgen.report.text import harmless

_REDRAW_SECONDS = 0.1


def show(text: str) -> None:
    """Print a report, with its colours only on a terminal that wants them."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    typer.echo(text, color=False if plain else None)


def warn(message: str) -> None:
    print(harmless(message), file=sys.stderr)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar that is gone when the work is done, if stderr is a terminal."""
    if not sys.stderr.isatty():
        yield silent
        return
    import rich.console
    import rich.progress

    # With no thread to redraw it, forking workers stays safe.
    with rich.progress.Progress(
        console=rich.console.Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        row = bar.add_task("Starting", total=None)
        drawn, current = 0.0, ""

        def update(task: str, done: float, total: float) -> None:
            nonlocal drawn, current
            if task != current:
                bar.reset(row)
            if task != current or time.monotonic() > drawn + _REDRAW_SECONDS:
                bar.update(row, description=task, completed=done, total=total, refresh=True)
                drawn, current = time.monotonic(), task

        yield update
