"""Turn source into a runnable program, through a cache."""

import errno
import marshal
import os
import re
import shutil
import subprocess
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from knightgen import __version__
from knightgen.errors import KnightgenError
from knightgen.files import read_cached, trim_cache, write_cached
from knightgen.languages import find
from knightgen.referee.rules import Loss, Verdict
from knightgen.runner import processes
from knightgen.runner.recipes import Conventions, command, conventions_of
from knightgen.runner.toolchains import Toolchain, find_toolchain, how_to_get

MAX_BUILD_SECONDS = 180
MAX_BUILD_BYTES = 4 * 2**30
MAX_CACHE_BYTES = 500 * 2**20
_MESSAGE_BYTES = 4000
_ROOM_TO_BUILD = 32 * 2**20


class Order(NamedTuple):
    """What to build. `name` is what messages call the file."""

    language_id: str
    source: str
    name: str
    strict: bool = False
    older: bool = False


class Program(NamedTuple):
    """All that it takes to start a built program and to explain its output."""

    command: list[str]
    environment: dict[str, str]
    conventions: Conventions
    name: str

    def at_home_in(self, scratch: Path) -> "Program":
        """The same program, keeping its files in a scratch folder."""
        home = {"HOME": str(scratch), "TMPDIR": str(scratch)}
        return self._replace(environment=self.environment | home)

    def in_users_terms(self, output: str) -> str:
        """Replace the name that the file was built under with the user's own."""
        if self.conventions.file not in output:
            return output
        built_as = rf"(?:\.?/[^\s\"':()]*/|\./)?\b{re.escape(self.conventions.file)}\b"
        return re.sub(built_as, lambda _: self.name, output)

    def blame(self, verdict: Verdict, message: str) -> Loss:
        """A failure, unless its cause is a library that the site has and this machine lacks."""
        pattern = self.conventions.site_libraries
        if pattern and (missing := re.search(pattern, message)):
            library = next(filter(None, missing.groups()), missing[0])
            advice = f"the site offers {library}, which is missing here, so this was not judged"
            return Loss("skipped", f"{advice}: {message}")
        return Loss(verdict, message)


class Build(NamedTuple):
    """A program, or the verdict and message that stand in for it."""

    program: Program | None
    verdict: Verdict = "won"
    message: str = ""
    version: str | None = None
    pinned: bool = False
    seconds: float = 0.0
    compiled: bool = False


def build(order: Order, folder: Path) -> Build:
    """Build in a new folder, which the program needs for as long as it is run."""
    language = find(order.language_id)
    toolchain = find_toolchain(language, order.older)
    if toolchain is None:
        return Build(
            None, "skipped", f"no toolchain was found: {how_to_get(language, order.older)}"
        )
    conventions, recipe = conventions_of(language), toolchain.recipe
    values = {
        **toolchain.values,
        "source": [conventions.file],
        "build": [str(folder)],
        "strict": command(recipe.strict, {}) * order.strict,
    }
    environment = toolchain.environment | (_unbuffered_stdio() if conventions.c_stdio else {})
    program = Program(command(recipe.run, values), environment, conventions, order.name)
    result = Build(program, version=toolchain.version, pinned=toolchain.pinned)

    started = time.monotonic()
    folder.mkdir()
    (folder / conventions.file).write_bytes(order.source.encode(errors="surrogateescape"))
    key = (__version__, order.source, toolchain.identity, *recipe.build, *values["strict"])
    if recipe.build and not _restore(folder, key):
        result = result._replace(compiled=True)
        failure = _compile([command(text, values) for text in recipe.build], folder, toolchain)
        if failure := _with_entry_advice(failure, order.source, folder, conventions):
            loss = program.blame("compile-error", program.in_users_terms(failure))
            result = result._replace(program=None, verdict=loss.verdict, message=loss.message)
        else:
            _store(folder, key)
    return result._replace(seconds=time.monotonic() - started)


@cache
def _unbuffered_stdio() -> dict[str, str]:
    """The variables through which stdbuf works. Setting them saves a process in every game."""
    stdbuf = shutil.which("stdbuf") or shutil.which("gstdbuf")
    if stdbuf is None:
        return {}
    listing = subprocess.run(
        [stdbuf, "-o0", "/usr/bin/env"], env={}, capture_output=True, check=False
    )
    return dict(line.split("=", 1) for line in os.fsdecode(listing.stdout).splitlines())


def _compile(commands: list[list[str]], folder: Path, toolchain: Toolchain) -> str:
    """Run a build's commands. Returns the compiler's words if one fails."""
    scratch = folder.with_name(f"{folder.name}-tmp")
    scratch.mkdir()
    environment = toolchain.compiler_environment | {"TMPDIR": str(scratch)}
    for arguments in commands:
        with TemporaryFile(dir=scratch) as log:
            try:
                compiler = subprocess.Popen(
                    arguments,
                    cwd=folder,
                    env=environment,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )
                failure = _wait_for(compiler)
            finally:
                processes.kill_descendants()
            log.seek(0)
            words = log.read(_MESSAGE_BYTES).decode(errors="replace").strip()
        if failure:
            _refuse_a_full_disk(folder, words)
            return f"the compiler {failure}:\n{words}"
    return ""


def _refuse_a_full_disk(folder: Path, compiler_output: str) -> None:
    """A compiler may not manage to say so, and its failure must not be blamed on the program."""
    says_so = os.strerror(errno.ENOSPC).lower() in compiler_output.lower()
    if says_so or shutil.disk_usage(folder).free < _ROOM_TO_BUILD:
        raise KnightgenError(
            f"the disk is too full to build in {folder.parents[1]}; free some space, or set TMPDIR"
        )


def _wait_for(compiler: subprocess.Popen[bytes]) -> str:
    deadline = time.monotonic() + MAX_BUILD_SECONDS
    while time.monotonic() < deadline:
        with suppress(subprocess.TimeoutExpired):
            code = compiler.wait(0.1)
            return processes.describe_exit(code) if code else ""
        if processes.resident_bytes() > MAX_BUILD_BYTES:
            return f"was stopped on using {MAX_BUILD_BYTES >> 30} GB"
    return f"was stopped after {MAX_BUILD_SECONDS} s"


def _with_entry_advice(failure: str, source: str, folder: Path, conventions: Conventions) -> str:
    entry = folder / conventions.entry_file
    # A failed build leaves no file to go by, but a name that must be written can be looked for.
    lacks_the_name = entry.stem in conventions.entry and entry.stem not in source
    if entry.exists() or (failure and not lacks_the_name):
        return failure
    return f"the site starts a program at {conventions.entry}, and this has none. {failure}".strip()


def _store(folder: Path, key: tuple[str, ...]) -> None:
    files = {
        str(path.relative_to(folder)): (path.stat().st_mode, path.read_bytes())
        for path in folder.rglob("*")
        if path.is_file()
    }
    write_cached(marshal.dumps(files), "builds", *key)
    trim_cache("builds", MAX_CACHE_BYTES)


def _restore(folder: Path, key: tuple[str, ...]) -> bool:
    stored = read_cached("builds", *key)
    if stored is None:
        return False
    for name, (mode, content) in marshal.loads(stored).items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        path.chmod(mode)
    return True
