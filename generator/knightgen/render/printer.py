"""Print an expression with a language's operators and no needless brackets."""

import re
from collections.abc import Mapping
from functools import cache
from string import Formatter
from typing import Literal, NamedTuple, cast

from knightgen.model.description import Expression
from knightgen.render.syntax import Operator, Syntax

_ATOM = -1
_ARITHMETIC = frozenset({"add", "sub", "mul", "div", "mod"})
_ONE = Expression("int", text="1")


class _Slot(NamedTuple):
    """Part of a form: text, then a field. What is around the field decides what may fill it."""

    before: str
    field: str | None
    takes: Literal["anything", "tighter", "atom"]


@cache
def _slots(form: str) -> list[_Slot]:
    parts = list(Formatter().parse(form))
    slots = []
    for (before, field, spec, _), after in zip(
        parts, [*(p[0] for p in parts[1:]), ""], strict=True
    ):
        enclosed = before.endswith(("(", "[", ", ")) and after.startswith((")", "]", ","))
        slots.append(
            _Slot(before, field, "atom" if spec else "anything" if enclosed else "tighter")
        )
    return slots


class Printer:
    """Prints for one language. `names` is read at each call, so it may be rebound."""

    def __init__(self, syntax: Syntax, names: Mapping[str, str], hint: str) -> None:
        self._syntax = syntax
        self._forms = cast(dict[str, str], syntax.operators)
        self._names = names
        self._hint = hint
        self._rows: dict[str, int] = {
            operator: row
            for row, operators in enumerate(syntax.precedence)
            for operator in operators
        }
        # A form such as `floor({0} / {1})` has a row for its operands, and is itself an atom.
        self._levels = {
            operator: row
            for operator, row in self._rows.items()
            if not re.fullmatch(r"[\w.]*\([^()]*\)", self._forms[operator])
        }
        self._literal_constants: set[str] = set()
        self._narrowed: set[str] = set()

    def start_step(self) -> None:
        self._narrowed.clear()

    def note_constant(self, name: str, value: Expression) -> None:
        if self._has_literal_type(value):
            self._literal_constants.add(name)

    def test(self, hint_tests: tuple[Expression, ...], when: Expression | None) -> str:
        """The condition of a case."""
        tests = list(hint_tests)
        if when and self._forms["when"]:
            tests.append(Expression("when", (when,)))
        elif when:
            tests += _chain(when) if when.operator == "and" else [when]
        joined = tests[0]
        for test in tests[1:]:
            joined = Expression("and", (joined, test))
        return self.text(joined)

    def text(self, expression: Expression, depth: int = 1) -> str:
        """`depth` counts the operations around this one, for `tight_nesting`."""
        operator, operands, text = expression = self._idiomatic(expression)
        if operator == "name":
            return self._names[text]
        if operator == "int":
            return text
        if operator == "bool":
            return self._forms[text]
        if operator == "neg" and operands[0].operator == "int":
            return f"-{operands[0].text}"

        form = self._forms[operator]
        if cast(Operator, operator) in self._syntax.variadic:
            operands = tuple(_chain(expression))
            gap = form[form.index("{0}") + 3 : form.index("{1}")]
            form = form.replace("{1}", gap.join(f"{{{n}}}" for n in range(1, len(operands))))
        fields = {"hint": self._hint, "text": text, None: ""}
        printed = ""
        for before, field, takes in _slots(form):
            if field in fields:
                printed += before + fields[field]
                continue
            index = int(field or 0)
            operand = self._operand(operator, operands, index, takes, depth)
            tight = self._syntax.tight_nesting and depth > 1 and operator in _ARITHMETIC
            printed += (before.strip() if tight and operand[0] != "-" else before) + operand
        return printed

    def _operand(
        self, parent: str, operands: tuple[Expression, ...], index: int, takes: str, depth: int
    ) -> str:
        operand = operands[index]
        if takes == "anything" or self._forms[parent].startswith("("):
            return self.text(operand, depth + (len(operands) > 1))
        child = operand.operator
        level = self._levels.get(child, _ATOM)
        row = _ATOM if takes == "atom" else self._rows.get(parent, _ATOM)
        # Equals group to the left, but `and` within `or` is clearer with its brackets.
        groups = parent in _ARITHMETIC or (parent == child and parent in ("and", "or"))
        if level == row and index == 0 and groups:
            return self.text(operand, depth)
        if level != _ATOM and level >= row:
            return f"({self.text(operand, depth)})"
        text = self.text(operand, depth + 1)
        # In `-5.abs`, the sign may be read as part of the number.
        return f"({text})" if parent == "neg" and text[0].isdigit() else text

    def _idiomatic(self, expression: Expression) -> Expression:
        operator, operands, _ = expression
        by_one = {"add": "increment", "sub": "decrement"}.get(operator)
        if by_one and self._forms[by_one] and operands[1] == _ONE:
            return Expression(by_one, operands[:1])
        if not self._forms["widen"]:
            return expression
        if operator == "neg" and operands[0].operands and not expression.names():
            return Expression(operator, (Expression("widen", operands),))
        if operator in ("eq", "ne"):
            literal = [self._has_literal_type(operand) for operand in operands]
            if all(literal):
                return Expression(operator, (Expression("widen", operands[:1]), operands[1]))
            if any(literal):
                self._narrowed.update(each.text for each in operands if each.operator == "name")
        return expression

    def _has_literal_type(self, expression: Expression) -> bool:
        """Whether a compiler with literal types may know this value, and refuse to compare it."""
        operator, operands, text = expression
        if operator == "name":
            return text in self._literal_constants or text in self._narrowed
        return operator == "int" or (operator == "neg" and operands[0].operator == "int")


def _chain(expression: Expression) -> list[Expression]:
    """The operands of `a + b + c`, which is parsed as pairs."""
    left, right = expression.operands
    return [*(_chain(left) if left.operator == expression.operator else [left]), right]
