"""Reading users' files and writing our own."""

import os
import stat
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

from knightgen.errors import KnightgenError


def cache_folder() -> Path:
    """Where results that can be made again are kept."""
    return _chosen_folder("KNIGHTGEN_CACHE") or user_cache_path("knightgen")


def toolchains_folder() -> Path:
    """Where `knightgen install` puts toolchains."""
    return _chosen_folder("KNIGHTGEN_TOOLCHAINS") or user_data_path("knightgen") / "toolchains"


def _chosen_folder(variable: str) -> Path | None:
    chosen = os.environ.get(variable)
    return Path(chosen).absolute() if chosen else None


def read_text(path: Path, limit: int, errors: str = "strict") -> str:
    """Read at most `limit` + 1 characters of UTF-8, dropping a BOM and normalising line ends."""
    not_utf8 = KnightgenError(f"{path}: this is not UTF-8 text; save it as UTF-8")
    try:
        with path.open(encoding="utf-8-sig", errors=errors) as file:
            text = file.read(limit + 1)
    except FileNotFoundError:
        raise KnightgenError(f"{path}: there is no such file") from None
    except IsADirectoryError:
        raise KnightgenError(f"{path}: this is a folder, not a file") from None
    except UnicodeDecodeError:
        raise not_utf8 from None
    if "\0" in text:
        raise not_utf8
    if not text.strip():
        raise KnightgenError(f"{path}: the file is empty")
    return text


def write_atomically(path: Path, content: bytes) -> None:
    """Write a file so that a reader, or a crash, finds the old content or the new."""
    draft = None
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # A device or a pipe must not be replaced.
            return
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".knightgen-{os.urandom(8).hex()}")
        draft.write_bytes(content)
        if target.exists():
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    except OSError as error:
        raise KnightgenError(f"cannot write {path}: {error.strerror}") from None
    finally:
        if draft and draft.exists():
            draft.unlink()
