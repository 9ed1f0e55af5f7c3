import pytest

from bookmaker.problems import InputError, Report, Where
from bookmaker.words.sources import read_typed


def read(text):
    """Return the lists as {name: [word or (word, clue)]}, and the notes."""
    report = Report()
    lists = read_typed(text, Where("typed"), report)
    found = {one.name: [(t.text, t.clue) if t.clue else t.text for t in one.terms] for one in lists}
    return found, " ".join(note.what for note in report.warnings)


@pytest.mark.parametrize(
    "text",
    [
        "robin\nblue tit\nwren",
        "\n  robin \n\n\nblue   tit\n wren\t\n",
        "robin, blue tit,wren,",
        "robin; blue tit; wren",
        "robin\tblue tit\twren",
        "robin, blue tit,\nwren",
        "robin, blue tit, and wren",
        "- robin\n* blue tit\n• wren",
        "-robin\n-blue tit\n-wren",
        "(1) robin\n(2) blue tit\n(3) wren",
        "i. robin\nii. blue tit\niii. wren",
        "o\trobin\no\tblue tit\no\twren",
        "1. robin 2. blue tit 3. wren",
        "1. robin ______\n2. blue tit ______\n3. wren ______",
        "1.robin\n2.blue tit\n3.wren",
        "1\trobin\n2\tblue tit\n3\twren",
        "1 - robin\n2 - blue tit\n3 - wren",
        "1. robin, 2. blue tit, 3. wren",
        "a) robin\nb) blue tit\nc) wren",
        "- [ ] robin\n- [x] blue tit\n☐ wren",
        "•\trobin\n•\tblue tit\n•\twren",
        "\"robin\", “blue tit”, 'wren'",
        '["robin", "blue tit", "wren"]',
        "['robin', 'blue tit', 'wren']",
        "ro\u200bbin\rblue\xa0tit\r\nwren",
        "robin # check this\n// later\nblue tit\n---\nwren\n# the end",
        "Words:\nrobin\nblue tit\nwren",
    ],
)
def test_ways_of_typing_a_list_give_the_same_words_and_no_note(text):
    assert read(text) == ({"": ["robin", "blue tit", "wren"]}, "")


@pytest.mark.parametrize(
    "words",
    [
        ["007", "12", "3.14", "12:30", "-5", "1,000", "1984"],
        ["101 Dalmatians", "7 Up", "3 Musketeers"],
        ["T. rex", "St. Ives", "C#", "dik-dik", "o’clock", "'tis", "rock 'n' roll"],
        ["fox (red, grey)", "NO", "null", "fish and chips"],
        ["cat", "Cat", "cat"],
        ["name", "address", "word", "clue"],
        ["secret word", "letter", "page"],
    ],
)
def test_words_that_look_like_markup_stay_as_typed(words):
    assert read("\n".join(words)) == ({"": words}, "")


def test_numbers_between_commas_are_separate_words():
    assert read("1,100,20,300")[0] == {"": ["1", "100", "20", "300"]}


@pytest.mark.parametrize(
    "text",
    [
        "# Birds\nrobin\nwren\n\n# Fish\ncod\neel",
        "# My lists\n\n## Birds ##\nrobin, wren\n## Empty\n## Fish\ncod, eel\n# more to come",
        "Birds:\n- robin\n- wren\nFish:\n- cod\n- eel",
        "**Birds**\nrobin\nwren\n**Fish:**\ncod\neel",
        "[Birds]\nrobin\nwren\n[Fish]\ncod\neel",
        "Birds\n=====\nrobin\nwren\n\nFish\n----\ncod\neel",
        "Birds\n- robin\n- wren\nFish\n- cod\n- eel",
        "- Birds\n  - robin\n  - wren\n- Fish\n  - cod\n  - eel",
        "1. Birds\n\trobin\n\twren\n2. Fish\n\tcod\n\teel",
        "Birds\nrobin\nwren\n\nFish\ncod\neel",
        "Birds\nrobin, wren\n\nFish\ncod, eel",
        "Birds: robin, wren\nFish: cod, eel",
        "Birds - robin; wren\nFish - cod; eel",
        "My lists\n\nBirds:\nrobin\nwren\nFish:\ncod\neel",
        "# Birds\nrobin\n# Fish\ncod\neel\n# birds\nwren",
        "category,word\nBirds,robin\nBirds,wren\nFish,cod\nFish,eel",
        "robin\tBirds\nwren\tBirds\ncod\tFish\neel\tFish",
        "Birds\tFish\nrobin\tcod\nwren\teel",
        "| Birds | Fish |\n|---|---|\n| robin | cod |\n| wren | eel |",
    ],
)
def test_ways_of_heading_a_category(text):
    assert read(text)[0] == {"Birds": ["robin", "wren"], "Fish": ["cod", "eel"]}


@pytest.mark.parametrize(
    "text",
    [
        "robin = Small, red bird\nwren = Tiny singer",
        "robin: Small, red bird\nwren: Tiny singer",
        "1. robin - Small, red bird\n2. wren – Tiny singer",
        "- **robin**: Small, red bird\n- **wren:** Tiny singer",
        "robin\tSmall, red bird\nwren\tTiny singer",
        "robin;Small, red bird\nwren;Tiny singer",
        "robin | Small, red bird\nwren | Tiny singer",
        'Word,Clue\nrobin,"Small, red bird"\nwren,Tiny singer',
        "robin = Small, red bird; wren = Tiny singer",
        "robin: Small, red bird, wren: Tiny singer",
    ],
)
def test_ways_of_giving_a_clue(text):
    assert read(text)[0] == {"": [("robin", "Small, red bird"), ("wren", "Tiny singer")]}


def test_the_reading_of_a_colon_is_said_and_an_equals_sign_needs_no_saying():
    assert '"Birds" was read as a category' in read("Birds: robin, wren, crow")[1]
    assert '"robin" was read as a word' in read("robin: Red-breasted bird")[1]
    assert read("robin = red, small, bold") == ({"": [("robin", "red, small, bold")]}, "")


def test_one_clue_that_looks_like_a_list_follows_the_other_clues():
    found, _ = read("robin: Red-breasted bird\nwren: small, brown, loud\ncrow: All black")
    assert found[""][1] == ("wren", "small, brown, loud")


def test_one_short_category_follows_the_other_categories():
    found, _ = read("Birds: robin, wren,\n  crow\nFish: cod, eel, ray\nFrogs: toad")
    assert found == {
        "Birds": ["robin", "wren", "crow"],
        "Fish": ["cod", "eel", "ray"],
        "Frogs": ["toad"],
    }


def test_categories_can_share_a_line():
    assert read("Birds: robin, wren; Fish: cod, eel")[0] == {
        "Birds": ["robin", "wren"],
        "Fish": ["cod", "eel"],
    }


def test_rows_of_words_are_not_taken_for_a_table():
    assert read("cat, polar bear, cow\npig, hen, great white shark") == (
        {"": ["cat", "polar bear", "cow", "pig", "hen", "great white shark"]},
        "",
    )
    found, notes = read("cat\tdog\npig\then")
    assert found == {"": ["cat", "dog", "pig", "hen"]}
    assert "could be a table" in notes


def test_a_title_and_a_header_are_not_words_and_the_note_says_so():
    found, notes = read("Garden Birds\n\nrobin\nwren\ncrow")
    assert found == {"Garden Birds": ["robin", "wren", "crow"]}
    assert "title" in notes
    found, notes = read("Word\nrobin\nwren")
    assert found == {"": ["robin", "wren"]}
    assert "header" in notes


def test_words_with_only_spaces_between_them_get_a_note():
    found, notes = read("cat dog cow pig")
    assert found == {"": ["cat dog cow pig"]}
    assert "one phrase" in notes


def test_a_heading_in_lower_case_is_capitalised_for_its_title():
    lists = read_typed("# birds of prey\nowl\n# iPod era\nsong", Where("typed"), Report())
    assert [(one.name, one.title) for one in lists] == [
        ("birds of prey", "Birds of Prey"),
        ("iPod era", "iPod era"),
    ]


def test_terms_know_their_line_unless_they_came_from_a_flag():
    (birds,) = read_typed("# Birds\r\n\r\nrobin, wren\r\ncrow", Where("stdin"), Report())
    assert [str(term.where) for term in birds.terms] == ["stdin:3", "stdin:3", "stdin:4"]
    (flag,) = read_typed("robin, wren", Where("--words"), Report())
    assert {term.where for term in flag.terms} == {Where("--words")}


@pytest.mark.parametrize("text", ["", " \n\t", ", ,", "# only a heading", "Birds:\n\nFish:"])
def test_text_with_no_words_is_an_error(text):
    with pytest.raises(InputError, match="no words"):
        read(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Birds: Robin, wren, crow.", {"Birds": ["Robin", "wren", "crow"]}),
        ("robin: small, brown bird", {"": [("robin", "small, brown bird")]}),
        ("Theme: Birds\nowl\njay\nTheme: Fish\ncod", {"Birds": ["owl", "jay"], "Fish": ["cod"]}),
        ("Name: _____\n1. owl\n2. jay", {"": ["owl", "jay"]}),
        ("Spelling - Week 3\n\nowl\njay", {"Spelling – Week 3": ["owl", "jay"]}),
        ("1. owl    2. jay    3. blue tit", {"": ["owl", "jay", "blue tit"]}),
        ("owl | jay", {"": ["owl", "jay"]}),
        ("Cat\ndog\ncow", {"": ["Cat", "dog", "cow"]}),
        ("figs, pears\ncat, dog\nred, tan", {"": ["figs", "pears", "cat", "dog", "red", "tan"]}),
    ],
)
def test_lines_that_could_be_read_two_ways(text, expected):
    assert read(text)[0] == expected


def test_clues_in_brackets_stay_as_typed_with_a_note():
    found, notes = read("robin (red)\nwren (tiny)")
    assert found == {"": ["robin (red)", "wren (tiny)"]}
    assert "brackets" in notes


def test_a_lone_comma_in_a_list_of_lines_gets_a_note():
    found, notes = read("Oslo\nRome\nLima\nBern\nRiga\nWashington, DC")
    assert found[""][-2:] == ["Washington", "DC"]
    assert "split at its comma" in notes


def test_text_from_one_line_of_a_spec_stays_on_that_line():
    (found,) = read_typed("owl\njay", Where("book.yaml", 9), Report())
    assert {term.where.line for term in found.terms} == {9}
