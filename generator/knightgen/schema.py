"""TOML files checked against a schema, with errors that name the key."""

import tomllib
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from knightgen.errors import KnightgenError, quoted, suggestion

MAX_DOTS_IN_A_LINE = 200
_EXPECTED = {
    "string_type": "text in quotes",
    "int_type": "a whole number",
    "list_type": "a list",
    "dict_type": "a table",
    "model_type": "a table",
}


class Table(BaseModel):
    """A TOML table that refuses unknown keys and wrong types."""

    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)


Schema = TypeVar("Schema", bound=Table)


def parse_toml(text: str) -> dict[str, Any]:
    """Parse TOML, refusing nesting that would exhaust the parser."""
    # tomllib's time and memory are quadratic in the parts of a dotted key.
    for number, line in enumerate(text.split("\n"), start=1):
        if line.count(".") > MAX_DOTS_IN_A_LINE:
            raise KnightgenError(f"line {number}: more than {MAX_DOTS_IN_A_LINE} dots in one line")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise KnightgenError("lists or tables are nested too deeply") from None
    except tomllib.TOMLDecodeError as error:
        raise KnightgenError(f"not valid TOML: {error}") from None
    except ValueError:
        raise KnightgenError("not valid TOML: a number has too many digits") from None


def validate(schema: type[Schema], data: dict[str, Any]) -> Schema:
    """Check parsed TOML against a schema, reporting the most telling fault."""
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        # A misspelt key also shows up as a missing one, which says less.
        fault = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        raise KnightgenError(f"{key_path(*fault['loc'])}: {_cause(schema, fault)}") from None


def key_path(*parts: str | int) -> str:
    """Spell a place in a file as `step[2].set.x`, counting from 1."""
    spelt = (f"[{part + 1}]" if isinstance(part, int) else f".{part[:60]}" for part in parts)
    return "".join(spelt).removeprefix(".")


def _cause(schema: type[Table], fault: ErrorDetails) -> str:
    kind = fault["type"]
    if kind == "extra_forbidden":
        return "unknown key" + suggestion(str(fault["loc"][-1]), _keys(schema))
    if kind == "missing":
        return "this key is missing"
    if kind in _EXPECTED:
        value = fault["input"]
        found = {dict: "a table", list: "a list", int: "a number"}.get(type(value))
        return f"expected {_EXPECTED[kind]}, found {found or quoted(str(value))}"
    return fault["msg"].removeprefix("Value error, ")


def _keys(annotation: Any) -> set[str]:
    if isinstance(annotation, type) and issubclass(annotation, Table):
        return {
            key
            for name, field in annotation.model_fields.items()
            for key in (field.alias or name, *_keys(field.annotation))
        }
    return {key for argument in get_args(annotation) for key in _keys(argument)}
