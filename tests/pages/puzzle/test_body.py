"""How a page shares its room between the grid, the bank and the small print."""

import re

import pytest
from reader import printed_grid

BARE = "front: []\nanswers: false\n"
FACT = "Swifts can stay in the air for ten months without landing."


def grid_box(built):
    chars = printed_grid(built.page(1), built.grids[0]).values()
    return (
        max(char["x1"] for char in chars),
        min(char["top"] for char in chars),
        max(char["bottom"] for char in chars),
    )


def found(built, text):
    return built.page(1).search(text, regex=False, case=False)[-1]


@pytest.mark.parametrize(("size", "beside"), [("11x8.5", True), ("letter", False)])
def test_the_bank_stands_beside_the_grid_on_a_wide_page(build, size, beside):
    built = build(BARE + f"print: {{size: {size}}}\npuzzles: [trees]")
    right, _, bottom = grid_box(built)
    for word in (found(built, text) for text in built.words[0]):
        assert word["x0"] > right if beside else word["top"] > bottom


def test_a_short_bank_is_set_larger_than_a_long_one(build):
    def size(count):
        built = build(BARE + f"puzzles: [{{list: trees, words_per_puzzle: {count}}}]")
        return found(built, built.words[0][0])["chars"][0]["size"]

    assert size(6) > 1.25 * size(25)


@pytest.mark.parametrize("size", ["5x8", "6x9", "a4", "letter"])
def test_a_childs_page_has_no_empty_half(build, size):
    words = "{words: [cat, dog, hen, pig], grid: 6, picture: none}"
    page = build(BARE + f"theme: kids\nprint: {{size: {size}}}\npuzzles: [{words}]").page(1)
    assert max(curve["bottom"] for curve in page.curves) > 0.75 * page.height


@pytest.mark.parametrize(
    ("words", "listed"),
    [
        ("February, London, USA, cat", ["cat", "February", "London", "USA"]),
        ("CAT, DOG", ["cat", "dog"]),
    ],
)
def test_a_lower_case_bank_keeps_real_capitals_but_does_not_shout(build, words, listed):
    built = build(BARE + f"theme: kids\npuzzles: [{{words: [{words}]}}]")
    assert set(listed) <= set(built.text(1).split())


@pytest.mark.parametrize("position", ["above", "below"])
def test_a_note_goes_where_it_is_asked_to(build, position):
    built = build(BARE + f"puzzles: [{{list: birds, note: {FACT}, note_position: {position}}}]")
    note, bank = found(built, FACT), found(built, built.words[0][0])
    assert note["bottom"] < grid_box(built)[1] if position == "above" else note["top"] > bank["top"]


@pytest.mark.parametrize(
    ("setting", "line"),
    [
        ("kind: angle, difficulty: easy", "Every word turns one square corner."),
        ("kind: snake", "Words wind up, down, left and right, and no two share a letter."),
        ("kind: snake, instruction: Follow each trail.", "Follow each trail."),
        ("kind: snake, instruction: none", ""),
        ("kind: straight", ""),
    ],
)
def test_a_puzzle_says_its_rule_unless_told_otherwise(build, setting, line):
    built = build(BARE + f"puzzles: [{{title: Pets, words: [rabbit, gerbil], {setting}}}]")
    first_row = " ".join(built.grids[0][0])
    assert built.text(1).partition("Pets")[2].partition(first_row)[0].strip() == line


@pytest.mark.parametrize("key", ["note", "instruction"])
def test_a_long_text_is_blamed_and_told_a_length_that_fits(build, refusal, key):
    book, text = BARE + "theme: large-print\npuzzles: [{list: birds, grid: 15, %s: %s}]", FACT * 30
    said = refusal(book % (key, text.replace(".", ". ")))
    assert f"the {key} of" in said
    most = int(re.search(r"about (\d+)", said)[1])
    assert most > 100 and build(book % (key, text.replace(".", ". ")[:most]))


def test_a_short_note_is_not_blamed_for_a_crowded_page(refusal):
    entry = "{list: birds, grid: 22, words_per_puzzle: 30, note: A short note.}"
    assert "does not fit the page" in refusal(f"theme: large-print\npuzzles: [{entry}]")


def test_words_grow_into_the_height_that_a_picture_beside_them_makes(build):
    entry = "{words: [heron, otter, newt], grid: 5, message: pond dipper}"
    built = build(BARE + f"theme: kids\npuzzles: [{entry}]")
    assert found(built, "otter")["chars"][0]["size"] > 20
