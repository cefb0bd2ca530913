"""What a template is given: finished strings and facts, so that Jinja does layout only."""

from collections.abc import Callable
from typing import NamedTuple


class InputView(NamedTuple):
    """A number of the setup. `declare(text)` is the statement that gives it that value."""

    name: str
    used: bool
    declare: Callable[[str], str]


class LineView(NamedTuple):
    """A line of the setup. `pattern` is `names` with the `unused` and `mutable` forms applied."""

    inputs: list[InputView]
    names: list[str]
    pattern: list[str]
    used: bool
    mutable: bool


class CaseView(NamedTuple):
    """A branch of an `if` chain: the line that opens it, and its comment and statements."""

    opening: str
    body: str


class RowView(NamedTuple):
    """A branch of a conditional expression. Only the last row has no test."""

    comment: str
    test: str
    value: str


class StepView(NamedTuple):
    """A step with no branch has only `statements`.

    A table comes in two shapes. As an `if` chain it is `statements` that declare, `cases` and
    `closing`. As an expression it is `rows`, whose values are bound to `pattern`.
    """

    comment: str
    statements: list[str]
    cases: list[CaseView]
    closing: str
    indent: str
    rows: list[RowView]
    pattern: str
    targets: int
    all_new: bool
    mutable: bool


class CarriedView(NamedTuple):
    """State for a loop without assignment: its name before the first turn, in one, and after."""

    first: str
    current: str
    next: str
    type: str


class View(NamedTuple):
    """The variables of a main template."""

    header: str
    setup: list[LineView]
    inputs: list[InputView]
    once: list[StepView]
    hint: str
    hint_used: bool
    hint_size: int
    turn: list[StepView]
    answer: list[str]
    carried: list[CarriedView]
    variables: dict[str, list[str]]
    uses: set[str]
