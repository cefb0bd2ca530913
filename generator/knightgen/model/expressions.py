"""Parse an expression: a whitelist of Python's syntax, type-checked and never executed."""

import ast
import keyword
import operator
import re
from collections.abc import Callable, Mapping

from knightgen.errors import KnightgenError, quoted, suggestion
from knightgen.model.description import LARGEST, Expression, Type

MAX_LENGTH = 1000
MAX_DEPTH = 40
# A language with no min, max or abs repeats their operands, so its text grows exponentially.
MAX_CALL_DEPTH = 5

FUNCTIONS = ("min", "max", "abs")
SYNTAX_WORDS = frozenset({"and", "or", "not", "True", "False"})
_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.FloorDiv: "div",
    ast.Mod: "mod",
    ast.USub: "neg",
    ast.Eq: "eq",
    ast.NotEq: "ne",
    ast.Lt: "lt",
    ast.LtE: "le",
    ast.Gt: "gt",
    ast.GtE: "ge",
    ast.And: "and",
    ast.Or: "or",
    ast.Not: "not",
}
_LOGICAL = frozenset({"and", "or", "not"})
_ARITHMETIC: dict[str, Callable[..., int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": operator.floordiv,
    "mod": operator.mod,
    "neg": operator.neg,
    "min": min,
    "max": max,
    "abs": abs,
}
_ALLOWED = "use + - * // %, min, max, abs, comparisons, and, or, not"
_WORD = re.compile(r"\b[A-Za-z_]\w*")
_TYPE_NAMES = {"int": "a number", "bool": "a condition"}


def parse(text: str, types: Mapping[str, Type], expected: Type | None = None) -> Expression:
    """Parse `text`, which may read the names in `types`."""
    if len(text) > MAX_LENGTH:
        raise KnightgenError(f"an expression has at most {MAX_LENGTH} characters; split it")
    source = " ".join(text.split())
    if stray := re.search(r"[^ -~]|[#\\'\"]|\b\d+[A-Za-z_]\w*", source):
        raise KnightgenError(f"{quoted(stray[0])} is not allowed; {_ALLOWED}")

    def mask(word: re.Match[str]) -> str:
        # No name starts with an underscore, so one lets `class` or `in` pass as a name.
        masked = word[0].startswith("_") or (word[0] in types and keyword.iskeyword(word[0]))
        return f"_{word[0]}" if masked else word[0]

    try:
        tree = ast.parse(_WORD.sub(mask, source), mode="eval")
    except (SyntaxError, RecursionError, MemoryError) as error:
        if isinstance(error, SyntaxError) and "nested" not in error.msg:
            raise KnightgenError(f"{quoted(text)} is not an expression: {error.msg}") from None
        raise _too_deep() from None
    expression = _convert(tree.body, types, depth=0)
    if _call_depth(expression) > MAX_CALL_DEPTH:
        raise KnightgenError(f"min, max and abs nest at most {MAX_CALL_DEPTH} deep; name a part")
    _constant(expression)
    if expected:
        _expect(expected, expression, types)
    return expression


def type_of(expression: Expression, types: Mapping[str, Type]) -> Type:
    """Whether an expression is a number or a condition."""
    if expression.operator == "name":
        return types[expression.text]
    return "int" if expression.operator in (*_ARITHMETIC, "int") else "bool"


def _too_deep() -> KnightgenError:
    return KnightgenError(f"an expression nests at most {MAX_DEPTH} deep; name a part")


def _expect(expected: Type, expression: Expression, types: Mapping[str, Type]) -> None:
    found = type_of(expression, types)
    if found != expected:
        culprit = f" ({expression.text})" if expression.text else ""
        raise KnightgenError(
            f"expected {_TYPE_NAMES[expected]}, found {_TYPE_NAMES[found]}{culprit}"
        )


def _convert(node: ast.expr, types: Mapping[str, Type], depth: int) -> Expression:
    if depth > MAX_DEPTH:
        raise _too_deep()
    if isinstance(node, ast.Constant):
        return _literal(node.value)
    if isinstance(node, ast.Name):
        name = node.id.removeprefix("_")
        if name not in types:
            known = [*types, "True", "False"]
            raise KnightgenError(f"{quoted(name)} has no value here{suggestion(name, known)}")
        return Expression("name", text=name)

    name, children = _operation(node)
    # `a and b and c` is as deep as the chain of pairs that it becomes.
    below = depth + max(1, len(children) - 1)
    operands = [_convert(child, types, below) for child in children]
    for operand in operands:
        _expect("bool" if name in _LOGICAL else "int", operand, types)
    if name in ("div", "mod") and (operands[1].operator != "int" or operands[1].text == "0"):
        raise KnightgenError("a divisor must be a positive whole number, written out")
    result = Expression(name, tuple(operands[:2]))
    for operand in operands[2:]:
        result = Expression(name, (result, operand))
    return result


def _literal(value: object) -> Expression:
    if isinstance(value, bool):
        return Expression("bool", text=str(value).lower())
    if not isinstance(value, int):
        raise KnightgenError(f"{value!r} is not a whole number; there are no floats")
    if value > LARGEST:
        raise KnightgenError(f"a number is at most {LARGEST}, to fit in 32 bits")
    return Expression("int", text=str(value))


def _operation(node: ast.expr) -> tuple[str, list[ast.expr]]:
    symbol: ast.AST
    match node:
        case ast.BinOp(op=ast.Div()):
            raise KnightgenError("'/' gives a fraction; use '//'")
        case ast.IfExp():
            raise KnightgenError("there is no conditional expression; use a step with cases")
        case ast.Compare(ops=[_, _, *_]):
            raise KnightgenError("comparisons do not chain; write 'a < b and b < c'")
        case ast.Call():
            return _function(node), node.args
        case ast.BinOp(left, symbol, right) | ast.Compare(left, [symbol], [right]):
            children = [left, right]
        case ast.UnaryOp(symbol, operand):
            children = [operand]
        case ast.BoolOp(symbol, children):
            pass
        case _:
            symbol, children = node, []
    if type(symbol) not in _OPERATORS:
        raise KnightgenError(f"{type(symbol).__name__} is not allowed; {_ALLOWED}")
    return _OPERATORS[type(symbol)], children


def _function(call: ast.Call) -> str:
    name = call.func.id.removeprefix("_") if isinstance(call.func, ast.Name) else ""
    if name not in FUNCTIONS:
        raise KnightgenError(f"only min, max and abs can be called{name and f', not {name}'}")
    if call.keywords or not (len(call.args) == 1 if name == "abs" else len(call.args) >= 2):
        count = "one number" if name == "abs" else "two or more numbers"
        raise KnightgenError(f"{name} takes {count}")
    return name


def _call_depth(expression: Expression) -> int:
    below = max(map(_call_depth, expression.operands), default=0)
    return below + (expression.operator in FUNCTIONS)


def _constant(expression: Expression) -> int | None:
    """Fold constants as compilers do, which refuse a fault even in a case that never runs."""
    if expression.operator == "int":
        return int(expression.text)
    values = [_constant(operand) for operand in expression.operands]
    if expression.operator not in _ARITHMETIC or None in values:
        return None
    if expression.operator in ("div", "mod") and (values[0] or 0) < 0:
        raise KnightgenError(f"the dividend {values[0]} is negative")
    value = _ARITHMETIC[expression.operator](*values)
    if abs(value) > LARGEST:
        raise KnightgenError(f"the value {value} does not fit in 32 bits")
    return value
