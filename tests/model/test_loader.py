"""A faulty description gets the file, the key and the cause."""

from pathlib import Path

import pytest

from knightgen.errors import KnightgenError
from support import EPISODE1, edited, refused, strategy, write

MIDDLE = "(min_x + max_x) // 2"

EXPRESSIONS = {
    "min_x + maxx": "'maxx' has no value here; did you mean 'max_x'?",
    "min_x * 0.5": "0.5 is not a whole number",
    "(min_x + max_x) / 2": "'/' gives a fraction; use '//'",
    "round(min_x)": "only min, max and abs can be called, not round",
    "__import__(os)": "only min, max and abs can be called",
    "min_x.real": "Attribute is not allowed",
    "(lambda: 1)()": "only min, max and abs can be called",
    "[n for n in min_x]": "ListComp is not allowed",
    "(min_x := 1)": "NamedExpr is not allowed",
    "9 ** 9 ** 9": "Pow is not allowed",
    "1 << 99": "LShift is not allowed",
    "min(*min_x, 1)": "Starred is not allowed",
    "min(1)": "min takes two or more numbers",
    "1 if min_x > 0 else 2": "there is no conditional expression",
    "True + 1": "expected a number, found a condition",
    "min_x < 3": "expected a number, found a condition",
    "0 < min_x < 3": "comparisons do not chain",
    "0x10": "'0x10' is not allowed",
    "1e3": "'1e3' is not allowed",
    "1_000": "'1_000' is not allowed",
    "ｍin_x": "is not allowed",  # noqa: RUF001
    "1 # note": "'#' is not allowed",
    "None": "None is not a whole number",
    "min_x // max_x": "a divisor must be a positive whole number",
    "min_x % 0": "a divisor must be a positive whole number",
    "(1 - 2) // 2": "the dividend -1 is negative",
    "2147483648": "to fit in 32 bits",
    "65536 * 65536": "does not fit in 32 bits",
    "": "is not an expression",
    "min_x +": "is not an expression",
    "y + 1": "reads 'y', which the same step sets",
    "direction": "'direction' has no value here",
    "(" * 400 + "1" + ")" * 400: "nests at most 40 deep",
    "-" * 900 + "1": "nests at most 40 deep",
    "1" + "+1" * 400: "nests at most 40 deep",
    "1" + "+1" * 600: "at most 1000 characters",
    "abs(" * 6 + "1" + ")" * 6: "nest at most 5 deep",
}

EDITS = [
    ("cases =", "casse =", "step[1].casse: unknown key; did you mean 'cases'?"),
    ('has = "L"', 'hsa = "L"', "step[1].cases[1].hsa: unknown key; did you mean 'has'?"),
    ('answer = ["x", "y"]', "", "answer: this key is missing"),
    ('answer = ["x", "y"]', 'answer = ["x"]', "answer: the puzzle takes two names"),
    ('answer = ["x", "y"]', 'answer = ["x", "z"]', "answer[2]: 'z' has no value here"),
    ("episode = 1", "episode = 3", "episode: there is no such episode"),
    ("episode = 1", 'episode = "1"', "episode: expected a whole number"),
    ("episode = 1", "episode = 2", "hint.words: episode 2 has UNKNOWN WARMER SAME COLDER"),
    ("episode = 1", "episode = 1\nformat = 2", "format: Input should be 1"),
    ("episode = 1", "episode = ", "not valid TOML"),
    ("episode = 1", "episode = " + "9" * 5000, "too many digits"),
    ("episode = 1", "a = " + "[" * 5000, "nested too deeply"),
    ("episode = 1", "a" + ".a" * 5000 + " = 1", "more than 200 dots"),
    ("episode = 1", "#" * 200_001, "at most 200,000 characters"),
    ('"jumps", ', "", "setup: the puzzle sends three lines"),
    ('"jumps"', '"width"', "setup[2]: 'width' is already set by setup"),
    ('"jumps"', '"café"', "setup[2]: 'café' is not a name"),
    ('"jumps"', '"not"', "'not' is part of the expression syntax"),
    ('"jumps"', '"direction"', "'direction' is already the hint's name"),
    ('min_y = "0"', "min_y = 0", "state.min_y.start: expected text in quotes, found a number"),
    ('min_y = "0"', 'min_y = "max_y"', "state.min_y: 'max_y' has no value here"),
    ('has = "L"', 'has = "Q"', "step[1].cases[1].has: 'Q' is not a letter of the hint's words"),
    ('has = "L"', 'is = "LU"', "step[1].cases[1].is: 'LU' is not one of the hint's words"),
    ('has = "L"', 'when = "x"', "step[1].cases[1].when: expected a condition, found a number"),
    ('has = "L", ', "", "step[1].cases[1]: a case with no test must come last"),
    ('{ max_x = "x - 1" }', '{ maxx = "x - 1" }', "step[1]: 'maxx' has no earlier value to keep"),
    ('{ max_y = "y - 1" }', '{ max_x = "y - 1" }', "step[2]: 'max_x' is already set by step[1]"),
    ("set = { x = ", "cases = []\nset = { x = ", "step[3]: a step needs either 'set' or 'cases'"),
    (
        "[state]",
        '[[once]]\ncases = [{ has = "U", set = { a = "1" } }]\n[state]',
        "once[1].cases[1].has: there is no hint before the first turn",
    ),
]


def error_for(text):
    with pytest.raises(KnightgenError) as caught:
        strategy(text)
    assert str(caught.value).startswith("strategy.toml: ")
    assert len(str(caught.value)) < 300
    return str(caught.value)


@pytest.mark.parametrize(("expression", "cause"), EXPRESSIONS.items(), ids=lambda text: text[:20])
def test_a_faulty_expression(expression, cause):
    message = error_for(edited(MIDDLE, expression))
    assert "step[3].set.x: " in message
    assert cause in message


@pytest.mark.parametrize(("old", "new", "cause"), EDITS, ids=[edit[2][:40] for edit in EDITS])
def test_a_faulty_document(old, new, cause):
    assert cause in error_for(edited(old, new))


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("open('ran', 'w')", "is not allowed"),
        ("(min_x - max_x) // 2", "the dividend -2 is negative, in the game 'A lot of jumps'"),
        ("min_x + 0 * (width * width * width * width * 999999999)", "does not fit in 32 bits"),
    ],
)
def test_render_exits_with_2_and_writes_nothing(expression, cause):
    spec = write("mine.toml", edited(MIDDLE, expression))
    message = refused("render", "--lang", "all", "--spec", spec)
    assert "mine.toml: step[3].set.x: " in message
    assert cause in message
    assert list(Path().iterdir()) == [spec]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + EPISODE1,
        EPISODE1.replace("\n", "\r\n"),
        EPISODE1.replace('has = "L"', 'has = "l"'),
    ],
    ids=["BOM", "CRLF", "lower case"],
)
def test_a_description_as_people_save_it(saved):
    assert strategy(saved).description == strategy(EPISODE1).description


def test_other_encodings_are_refused_by_name():
    for encoding in ("utf-16", "latin-1"):
        assert "save it as UTF-8" in error_for(edited("bisect", "découpe").encode(encoding))
