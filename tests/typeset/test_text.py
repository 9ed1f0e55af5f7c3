import pytest

from bookmaker.problems import InputError
from bookmaker.typeset.fonts import bundled_font
from bookmaker.typeset.text import Type, fit, fit_title, wrap

TYPE = Type(bundled_font("noto-sans"), 20, 10)


@pytest.mark.parametrize(
    ("text", "widest", "lines"),
    [
        ("one two three", "one two", ["one two", "three"]),
        ("merry-go-round", "merry-go-", ["merry-go-", "round"]),
        ("Bon appétit !", "Bon appétit", ["Bon", "appétit !"]),
        ("Buy stamps (4, 6)", "Buy stamps (4,", ["Buy", "stamps (4, 6)"]),
        ("unbreakable", "unbreak", None),
    ],
)
def test_lines_break_where_a_typesetter_would(text, widest, lines):
    assert wrap(text, TYPE, TYPE.width(widest) + 1) == lines


def test_display_lines_are_evened_out():
    lines = fit("aa aa aa aa aa aa", TYPE, TYPE.width("aa aa aa aa aa"), 2).lines
    assert lines == ["aa aa aa", "aa aa aa"]


def test_a_title_shrinks_a_little_before_it_takes_two_lines():
    title = "A Walk in the Woods"
    assert len(fit_title(title, TYPE, 0.8 * TYPE.width(title)).lines) == 1
    assert len(fit_title(title, TYPE, 0.6 * TYPE.width(title)).lines) == 2


def test_text_never_shrinks_below_its_minimum():
    assert fit("Title", TYPE, 0.501 * TYPE.width("Title"), 1).type.size == 10
    with pytest.raises(InputError, match="below 10 pt"):
        fit("Title", TYPE, 0.49 * TYPE.width("Title"), 1)
