import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knightgen.referee.cases import parse_case
from knightgen.referee.episodes import EPISODES
from knightgen.referee.game import Game
from knightgen.referee.rules import Loss, parse_answer

LINES = st.binary(max_size=20) | st.text("0123456789 +-.,e\t_٣²x", max_size=8).map(str.encode)


@pytest.mark.parametrize(
    ("episode", "turns"),
    [
        (1, [("UR", (5, 4)), ("R", (7, 4))]),
        (2, [("UNKNOWN", (7, 2)), ("WARMER", (7, 6)), ("SAME", (7, 4))]),
    ],
)
def test_the_statements_examples(episode, turns):
    game = Game(EPISODES[episode], parse_case("10 10 6 2 5 7 4", EPISODES[episode]))
    assert game.setup() == "10 10\n6\n2 5\n"
    played = [(game.hint(), game.jump(jump)) for _, jump in turns]
    assert played == [(hint, jump == (7, 4)) for hint, jump in turns]


def test_a_jump_in_place_costs_one_and_a_hit_on_the_last_jump_wins():
    def game_after_a_jump_in_place():
        game = Game(EPISODES[1], parse_case("3 1 2 0 0 2 0", EPISODES[1]))
        assert not game.jump((0, 0))
        return game

    assert game_after_a_jump_in_place().jump((2, 0))
    with pytest.raises(Loss) as loss:
        game_after_a_jump_in_place().jump((1, 0))
    assert loss.value.verdict == "out-of-jumps"


@given(LINES)
def test_any_line_is_an_answer_or_a_short_printable_complaint(line):
    if re.fullmatch(rb"[-+]?[0-9]+ [-+]?[0-9]+ *", line):
        assert parse_answer(line) == tuple(map(int, line.split()))
        return
    with pytest.raises(Loss) as loss:
        parse_answer(line)
    assert loss.value.verdict == "bad-output"
    assert loss.value.message.isprintable()
    assert len(loss.value.message) < 300


def test_leading_zeros_do_not_make_a_number_long():
    assert parse_answer(b"0" * 6000 + b"7 -0") == (7, 0)
