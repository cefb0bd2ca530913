import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knightgen import languages
from knightgen.model.expressions import parse
from knightgen.render.comments import comment
from knightgen.render.names import Namer
from knightgen.render.printer import Printer
from knightgen.render.syntax import syntax_of
from support import LANGUAGES

TYPES = {"a": "int", "b": "int", "c": "int", "p": "bool", "q": "bool"}
NUMBERS = st.recursive(
    st.sampled_from(["a", "b", "c"]),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*"), inner)
        | st.builds("({} {} 2)".format, inner, st.sampled_from(["//", "%"]))
        | st.builds("(-({} + 1))".format, inner)
    ),
    max_leaves=8,
)


def syntax(language):
    return syntax_of(languages.find(language))


def printed(language, text):
    return Printer(syntax(language), {name: name for name in TYPES}, "hint").text(
        parse(text, TYPES)
    )


@given(NUMBERS)
def test_arithmetic_has_exactly_the_brackets_that_python_needs(text):
    assert printed("python", text) == ast.unparse(ast.parse(text))


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("pascal", "a < b and b < 3", "(a < b) and (b < 3)"),
        ("haskell", "3 * -1", "3 * (-1)"),
        ("haskell", "min(a + 1, -b) * 2", "min (a + 1) (-b) * 2"),
        ("cpp", "p and q or not a < b", "(p && q) || !(a < b)"),
        ("cpp", "--a", "-(-a)"),
        ("vbnet", "a // 2 * b", r"(a \ 2) * b"),
        ("javascript", "(a + b) // 2 * c", "Math.floor((a + b) / 2) * c"),
        ("typescript", "1 == 2", "Number(1) === 2"),
        ("ruby", "-abs(5) + abs(a - b)", "-(5.abs) + (a - b).abs"),
        ("groovy", "(a + b) // 2", "(a + b).intdiv(2)"),
        ("clojure", "a + b + c < a - 1", "(< (+ a b c) (dec a))"),
        ("go", "a + b * c > min(a + 1, b)", "a+b*c > min(a+1, b)"),
        ("bash", "abs(a - b) + 1", "(a - b < 0 ? -(a - b) : a - b) + 1"),
    ],
)
def test_each_language_has_its_own_precedence(language, text, expected):
    assert printed(language, text) == expected


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("python", ["min_x", "min_x_2", "class_value", "helper_value"]),
        ("java", ["minX", "minX2", "classValue", "helperValue"]),
        ("pascal", ["MinX", "MinX2", "ClassValue", "HelperValue"]),
        ("perl", ["$min_x", "$min_x_2", "$class_value", "$helper_value"]),
    ],
)
def test_names_are_cased_and_kept_apart(language, expected):
    namer = Namer(syntax(language), template='class helper({{ min_x or "other" }})')
    assert [namer.new(name) for name in ("min_x", "MinX", "class", "helper")] == expected


@given(st.text(st.sampled_from('ab \n\r\\u*()"?>/') | st.characters()), st.sampled_from(LANGUAGES))
def test_every_line_of_a_note_is_a_printable_comment(note, language):
    opening = syntax(language).comment.partition(" ")[0]
    for line in comment(note, syntax(language)).splitlines():
        assert line.startswith(opening)
        assert line.isprintable()


def test_an_accent_is_the_same_however_it_was_saved():
    assert comment("e\u0301tage", syntax("c")) == comment("\u00e9tage", syntax("c")) == "// étage"
