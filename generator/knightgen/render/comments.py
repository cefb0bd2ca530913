"""Turn a note into a comment that can never become code."""

import re
import textwrap
import unicodedata

from knightgen.render.syntax import Syntax

WIDTH = 72


def comment(note: str, syntax: Syntax) -> str:
    """Wrap a note's paragraphs into comment lines."""
    if not note.strip():
        return ""
    lines: list[str] = []
    for paragraph in re.split(r"\n\s*\n", unicodedata.normalize("NFC", note).strip()):
        # Compilers end a line at more characters than LF, and refuse those that reorder text.
        printable = "".join(char if char.isprintable() else " " for char in paragraph)
        words = " ".join(printable.split())
        lines += ["", *([words] if len(words) <= WIDTH else textwrap.wrap(words, WIDTH))]
    return "\n".join(syntax.comment.format(_defused(line, syntax)) for line in lines[1:])


def _defused(line: str, syntax: Syntax) -> str:
    for pattern, replacement in syntax.defuse.items():
        line = re.sub(pattern, replacement, line)
    return line
