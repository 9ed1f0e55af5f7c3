import pytest

from bookmaker.problems import InputError
from bookmaker.typeset.fonts import bundled_font

SANS = bundled_font("noto-sans")


def test_ink_is_measured_in_ems():
    assert SANS.height_of("H") == pytest.approx(SANS.embeddable.face.capHeight / 1000)
    assert SANS.extent("Å")[3] > SANS.extent("A")[3] and SANS.extent("g")[1] < 0


def test_measuring_leaves_the_read_position_that_another_threads_embedding_relies_on():
    face = SANS.embeddable.face
    face.seek(123)
    SANS.extent("W")
    assert face._pos == 123


def test_a_missing_glyph_is_named():
    with pytest.raises(InputError, match=r"U\+2603 SNOWMAN.*Noto Sans"):
        SANS.width("Let it ☃")
