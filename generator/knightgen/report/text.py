"""Plain text for a terminal."""

import re
import textwrap
from collections.abc import Sequence

WIDTH = 80
# Controls, and the characters that reorder text or that no encoding can write.
_UNSAFE = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def harmless(text: str) -> str:
    """Spell out the characters that a terminal or an XML parser would act on."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def columns(rows: Sequence[Sequence[str]], right_aligned: Sequence[int] = ()) -> list[str]:
    """Line up a table's cells."""
    cells = [[harmless(cell).replace("\n", "\\n") for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join(
            cell.rjust(width) if number in right_aligned else cell.ljust(width)
            for number, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in cells
    ]


def wrapped(text: str, indent: str = "  ") -> list[str]:
    """Indent a message and fold its long lines, but never a command that is to be pasted."""
    lines = []
    for line in harmless(text).split("\n"):
        if line.startswith("$ ") or len(indent + line) <= WIDTH:
            lines.append(f"{indent}{line}".rstrip())
        else:
            lines += textwrap.wrap(
                line, WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
            )
    return lines


def toolchain_text(version: str | None, pinned: bool) -> str:
    """Which toolchain was used, as every report puts it."""
    return f"{version} {'pinned' if pinned else 'on PATH'}" if version else "none"
