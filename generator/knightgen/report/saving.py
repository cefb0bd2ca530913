"""Write reports to files."""

from pathlib import Path

from knightgen.checking.results import Result
from knightgen.errors import KnightgenError
from knightgen.files import write_atomically


def check_destination(path: Path) -> None:
    """Refuse to replace what is not markup: `--html solution.py` is one forgotten word away."""
    if path.is_dir():
        raise KnightgenError(f"{path}: this is a folder; name a file for the report")
    if path.is_file():
        with path.open("rb") as file:
            start = file.read(16).lower()
        if start and not start.startswith((b"<!doctype html", b"<?xml")):
            raise KnightgenError(f"{path}: this file is not a report, so it is kept; name another")


def save_junit(results: list[Result], path: Path) -> None:
    from knightgen.report.junit import as_junit

    write_atomically(path, as_junit(results))


def save_html(results: list[Result], path: Path) -> None:
    from knightgen.report.html import as_html

    write_atomically(path, as_html(results).encode())
