"""The keys of a description file."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from knightgen.schema import Table

MAX_CASES = 100
# Several languages bind a step's names as a tuple, and the smallest limit on one is 22.
MAX_TARGETS = 20

Note = Annotated[str, Field(max_length=2000)]


class HintTable(Table):
    name: str
    words: list[str]


class CaseTable(Table):
    note: Note = ""
    has: str | None = None
    is_: str | None = Field(default=None, alias="is")
    when: str | None = None
    set: dict[str, str]


class StepTable(Table):
    note: Note = ""
    set: dict[str, str] | None = None
    cases: Annotated[list[CaseTable], Field(max_length=MAX_CASES)] | None = None


class StateTable(Table):
    start: str
    note: Note = ""


def _as_state_table(value: object) -> object:
    return value if isinstance(value, dict) else {"start": value}


class Document(Table):
    format: Literal[1] = 1
    episode: int
    note: Note = ""
    setup: list[str]
    hint: HintTable
    answer: list[str]
    once: list[StepTable] = []  # noqa: RUF012
    state: dict[str, Annotated[StateTable, BeforeValidator(_as_state_table)]] = {}  # noqa: RUF012
    step: list[StepTable]
