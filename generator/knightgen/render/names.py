"""Spell a description's names as a language would, with no two alike and none reserved."""

import re

from knightgen.render.syntax import Syntax

_WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+")
_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_PLACEHOLDER_OR_ESCAPE = re.compile(r"\{[\w:]+\}|[\\%]\w")
_IDENTIFIER = re.compile(r"[A-Za-z][\w-]*|(?<=-)\w+")
_STRING = re.compile(r""" "[^"]*" | '[^']*' """, re.VERBOSE)


def _strings_in(tag: re.Match[str]) -> str:
    return f" {' '.join(_STRING.findall(tag[0]))} "


class Namer:
    """Hands out identifiers."""

    def __init__(self, syntax: Syntax, template: str) -> None:
        self._syntax = syntax
        # Whatever the template itself writes, such as a helper's name, is reserved too.
        forms = (*syntax.operators.values(), *syntax.statements.values(), *syntax.types.values())
        written = _PLACEHOLDER_OR_ESCAPE.sub(
            " ", " ".join((_JINJA.sub(_strings_in, template), *forms))
        )
        self._reserved = {
            self._folded(part)
            for word in (*syntax.reserved.split(), *_IDENTIFIER.findall(written))
            for part in (word, *word.split("-"))
        }
        self._taken: set[str] = set()
        self._last_number: dict[str, int] = {}

    def new(self, name: str, form: str = "{0}") -> str:
        """An identifier that is not in use, as near to `name` as the language allows."""
        words = [word.lower() for word in _WORD.findall(name)]
        if self._folded(form.format(self._cased(words))) in self._reserved:
            words.append("value")
        spelling = plain = form.format(self._cased(words))
        while (folded := self._folded(spelling)) in self._taken or folded in self._reserved:
            number = self._last_number[plain] = self._last_number.get(plain, 1) + 1
            spelling = form.format(self._cased([*words, str(number)]))
        self._taken.add(folded)
        return self._syntax.sigil + spelling

    def _folded(self, word: str) -> str:
        return word.lower() if self._syntax.ignore_case else word

    def _cased(self, words: list[str]) -> str:
        casing = self._syntax.casing
        if casing in ("snake", "kebab"):
            return ("_" if casing == "snake" else "-").join(words)
        first = words[0] if casing == "camel" else words[0].capitalize()
        return first + "".join(map(str.capitalize, words[1:]))
