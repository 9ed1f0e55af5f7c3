import datetime

import pytest

from bookmaker.config.values import DATE, NUMBERS
from bookmaker.files.fields import read_flag
from bookmaker.problems import InputError


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-21",
        "2027/3/21",
        "21.03.2027",
        "21/3/2027",
        "03/21/2027",
        "21st March 2027",
        "Mar 21, 2027",
    ],
)
def test_a_date_is_read_however_it_is_spelled(text):
    assert read_flag(DATE, "date", text) == datetime.date(2027, 3, 21)


def test_a_date_with_two_readings_is_not_guessed():
    with pytest.raises(InputError, match="its day or its month first"):
        read_flag(DATE, "date", "01/03/2027")


@pytest.mark.parametrize("text", ["1-3,7", "7, 1 - 3", "1 2 3 7 2", "1–3, 7,"])
def test_puzzle_numbers_are_read_as_people_type_them(text):
    assert read_flag(NUMBERS, "--pick", text) == (1, 2, 3, 7)
