"""The meaning of a description: the reference player that generated programs must match.

The model is translated to Python functions over one flat list of integers. That form runs as it
is, and Numba compiles it for `prove`. No text of the user's reaches it: names become indexes.
"""

from collections.abc import Callable, MutableSequence, Sequence
from typing import Any, NamedTuple

from knightgen.errors import KnightgenError
from knightgen.model.description import LARGEST, Description, Expression, Step
from knightgen.model.loader import value_key

Memory = MutableSequence[int]

# A fault is recorded in memory, not raised, so that compiled code can carry on to the next bomb.
FAULT_SITE, FAULT_VALUE, FIRST_VARIABLE = 0, 1, 2

# Compilers take more than twice as long over a function that is twice as long.
_STEPS_A_FUNCTION = 8

_FORMS = {
    "add": "within({0} + {1}, {lowest}, m, {site})",
    "sub": "within({0} - {1}, {lowest}, m, {site})",
    "mul": "within({0} * {1}, {lowest}, m, {site})",
    "div": "(within({0}, 0, m, {site}) // {1})",
    "mod": "(within({0}, 0, m, {site}) % {1})",
    "neg": "(-{0})",
    "min": "min({0}, {1})",
    "max": "max({0}, {1})",
    "abs": "abs({0})",
    "eq": "({0} == {1})",
    "ne": "({0} != {1})",
    "lt": "({0} < {1})",
    "le": "({0} <= {1})",
    "gt": "({0} > {1})",
    "ge": "({0} >= {1})",
    "and": "({0} and {1})",
    "or": "({0} or {1})",
    "not": "(not {0})",
}


class EvaluationError(KnightgenError):
    """The description did arithmetic on which languages disagree."""


def within(value: int, lowest: int, memory: Memory, site: int) -> int:
    """Return the value if every language agrees on it; otherwise record the first fault."""
    if lowest <= value <= LARGEST:
        return value
    if not memory[FAULT_SITE]:
        memory[FAULT_SITE] = site
        memory[FAULT_VALUE] = value
    return 0


class Layout(NamedTuple):
    """Where things are in memory. Only the first `changing` variables differ between turns."""

    size: int
    changing: int
    inputs: tuple[int, ...]
    answer: tuple[int, ...]


class Evaluator:
    """A description made runnable. A hint is given by its index in `words`."""

    def __init__(self, description: Description, words: Sequence[str]) -> None:
        self.words = words
        self._types = description.types
        self._sites = [""]
        kept = {*description.inputs, *(name for s in description.once for name in s.targets)}
        changing = kept.intersection(name for step in description.turn for name in step.targets)
        names = sorted(description.types, key=lambda name: name not in changing)
        self._slots = {name: slot for slot, name in enumerate(names, FIRST_VARIABLE)}
        self.layout = Layout(
            size=FIRST_VARIABLE + len(names),
            changing=len(changing),
            inputs=tuple(self._slots[name] for name in description.inputs),
            answer=tuple(self._slots[name] for name in description.answer),
        )
        self.turn_sources = self._functions("turn", description.turn)
        scope: dict[str, Any] = {"within": within, "Memory": Memory}
        for source in (self._functions("once", description.once) | self.turn_sources).values():
            exec(source, scope)
        self._once: Callable[[Memory, int], None] = scope["once"]
        self.turn: Callable[[Memory, int], None] = scope["turn"]

    def start(self, inputs: Sequence[int]) -> list[int]:
        """The memory of a player that has read its setup. A fault is left in it for `answer`."""
        memory = [0] * self.layout.size
        for slot, value in zip(self.layout.inputs, inputs, strict=True):
            memory[slot] = value
        self._once(memory, 0)
        return memory

    def answer(self, memory: Memory, hint: str) -> tuple[int, ...]:
        """Play one turn."""
        self.turn(memory, self.words.index(hint))
        if memory[FAULT_SITE]:
            raise EvaluationError(self.explain(memory[FAULT_SITE], memory[FAULT_VALUE]))
        return tuple(memory[slot] for slot in self.layout.answer)

    def explain(self, site: int, value: int) -> str:
        """Put a recorded fault into words."""
        if abs(value) > LARGEST:
            return f"{self._sites[site]}: the value {value} does not fit in 32 bits"
        return f"{self._sites[site]}: the dividend {value} is negative"

    def _functions(self, name: str, steps: Sequence[Step]) -> dict[str, str]:
        """The source of a function, after that of the parts which it calls."""
        bodies = {
            f"{name}{first}": self._lines(steps[first : first + _STEPS_A_FUNCTION])
            for first in range(0, len(steps), _STEPS_A_FUNCTION)
        }
        bodies[name] = [f" {part}(m, hint)" for part in bodies]
        return {
            each: "\n".join([f"def {each}(m: Memory, hint: int):", *lines, " return"])
            for each, lines in bodies.items()
        }

    def _lines(self, steps: Sequence[Step]) -> list[str]:
        lines = []
        for step in steps:
            for number, case in enumerate(step.cases):
                tests = [self._code(test, f"{case.key}.when") for test in case.tests]
                lines.append(f" {'elif' if number else 'if'} {' and '.join(tests) or True}:")
                lines += [
                    f"  m[{self._slots[target]}] = {self._code(value, value_key(case.key, target))}"
                    for target, value in case.values.items()
                ] or ["  pass"]
        return lines

    def _code(self, expression: Expression, key: str) -> str:
        operator, operands, text = expression
        if operator in ("int", "bool"):
            return text.capitalize()
        if operator == "name":
            read = f"m[{self._slots[text]}]"
            return read if self._types[text] == "int" else f"({read} != 0)"
        if operator in ("has", "is"):
            matches = (text in word if operator == "has" else text == word for word in self.words)
            return f"({sum(match << n for n, match in enumerate(matches))} >> hint & 1 != 0)"
        codes = [self._code(operand, key) for operand in operands]
        if self._sites[-1] != key:
            self._sites.append(key)
        return _FORMS[operator].format(*codes, lowest=-LARGEST, site=len(self._sites) - 1)
