"""The list of commands, and how errors end one."""

import io
import sys
from importlib import import_module
from typing import Annotated

import typer

from knightgen import __version__
from knightgen.cli.console import warn
from knightgen.errors import KnightgenError

# Each is a function in the module of the same name.
COMMANDS = ("render", "check", "replay", "run", "prove", "languages", "install")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"knightgen {__version__}")
        raise typer.Exit


def _top(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version)
    ] = False,
) -> None:
    """Write and referee solutions to CodinGame's Shadows of the Knight.

    Exit status: 0 all passed; 1 a program failed; 2 bad input; 3 a toolchain was missing.
    """


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    app = typer.Typer(
        callback=_top,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    # Typer takes a millisecond for each option, so only the command that was named is set up.
    for name in [name for name in COMMANDS if name in sys.argv[1:2]] or COMMANDS:
        app.command(name)(getattr(import_module(f"knightgen.cli.{name}"), name))
    try:
        app(prog_name="knightgen")
    except KnightgenError as error:
        warn(f"error: {error}")
        sys.exit(2)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        warn(f"error: {place}{error.strerror or error}")
        sys.exit(2)
