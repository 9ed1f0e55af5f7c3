from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bookmaker.puzzles.letters import nested, scramble


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("CAT", "CATFISH", True),
        ("STAR", "RATS", True),
        ("TAR", "CRATE", True),
        ("CAT", "COAT", False),
        ("TT", "CAT", False),
        (("IJ", "S"), ("R", "IJ", "S", "T"), True),
        (("J", "S"), ("R", "IJ", "S", "T"), False),
    ],
)
def test_nested_words_lie_one_inside_the_other(a, b, expected):
    assert nested(tuple(a), tuple(b)) is nested(tuple(b), tuple(a)) is expected


@given(st.text("ABCD", min_size=2, max_size=12), st.integers())
def test_a_scramble_is_the_same_letters_in_a_clean_new_order(word, seed):
    order = scramble(tuple(word), frozenset({tuple("ABC")}), Random(seed))
    if len(set(word)) == 1:
        assert order is None
    else:
        text = "".join(order)
        assert sorted(text) == sorted(word)
        assert text != word
        assert "ABC" not in text
        assert "CBA" not in text


@pytest.mark.parametrize("word", ["CAT", "STAR", "PLANET"])
@pytest.mark.parametrize("seed", range(5))
def test_a_scramble_moves_every_letter_and_is_not_just_backwards(word, seed):
    order = scramble(tuple(word), frozenset(), Random(seed))
    assert all(a != b for a, b in zip(order, word, strict=True))
    assert "".join(order) != word[::-1]


def test_backwards_will_do_when_there_is_nothing_else():
    assert scramble(tuple("OX"), frozenset(), Random(1)) == ("X", "O")


def test_there_is_no_scramble_when_every_other_order_is_forbidden():
    assert scramble(tuple("OX"), frozenset({tuple("XO")}), Random(1)) is None
