"""Answer keys, read back from the PDF."""

import re

import pytest
from reader import centre, encloses, place, printed_grid, rings

BIRDS = "front: []\npuzzles: [{list: birds, difficulty: hard}]\n"


def ink(mark):
    colour = mark["non_stroking_color"]
    return round(1 - (colour[0] if isinstance(colour, tuple) else colour), 3)


def washes(page):
    return [curve for curve in page.curves if curve["fill"] and not curve["stroke"]]


def answers_and_filler(built, page):
    chars = printed_grid(page, built.grids[0])
    used = {cell for word in built.puzzles[0]["words"] for cell in place(word)}
    return [chars[cell] for cell in used], [chars[cell] for cell in chars.keys() - used]


def test_answers_are_bold_and_black_on_a_tint_and_the_filler_is_lighter(build):
    built = build(BIRDS)
    answers, filler = answers_and_filler(built, built.page(2))
    assert all("Bold" in char["fontname"] and ink(char) == 1 for char in answers)
    assert all("Bold" not in char["fontname"] and ink(char) < 0.6 for char in filler)
    assert len(washes(built.page(2))) == 20


def test_large_print_keys_have_no_grey(build):
    built = build(BIRDS + "theme: large-print")
    answers, filler = answers_and_filler(built, built.page(2))
    assert {ink(char) for char in answers + filler} == {1} and not washes(built.page(2))
    assert {"Bold" in char["fontname"] for char in answers} == {True}


@pytest.mark.parametrize("theme", ["modern", "kids"])
def test_no_tint_is_lighter_than_the_printer_holds(build, theme):
    built = build(f"theme: {theme}\nprint: {{printer: lulu}}\npuzzles: [{{list: farm, count: 30}}]")
    first = built.puzzles[0]
    pages = built.page(first["page"]), built.page(first["answer_page"])
    assert min(ink(wash) for page in pages for wash in washes(page) if ink(wash)) == 0.2


@pytest.mark.parametrize(("kind", "level"), [("angle", "hard"), ("snake", "medium")])
def test_one_outline_holds_each_bent_word_and_only_snakes_mark_their_start(build, kind, level):
    built = build(f"front: []\npuzzles: [{{list: birds, kind: {kind}, difficulty: {level}}}]")
    chars, words = printed_grid(built.page(2), built.grids[0]), built.puzzles[0]["words"]
    held = [
        sorted(cell for cell, char in chars.items() if encloses(ring, *centre(char)))
        for ring in rings(built.page(2))
    ]
    starts = [place(word)[:1] for word in words if kind == "snake"]
    assert sorted(held) == sorted([sorted(place(word)) for word in words] + starts)


def test_large_print_keys_go_four_to_a_page_when_asked(build):
    built = build(
        "front: []\ntheme: large-print\nanswers: {per_page: 4}\npuzzles: [{list: birds, count: 4}]"
    )
    assert {puzzle["answer_page"] for puzzle in built.puzzles} == {5}
    labels = built.page(5).search(r"page \d|\d\. Birds")
    (_, first_end), (second_start, _) = ((each["x0"], each["x1"]) for each in labels[1:3])
    assert second_start - first_end > 16


def test_too_many_keys_to_a_page_are_told_a_number_that_works(build, refusal):
    book = "theme: large-print\nanswers: {per_page: %s}\npuzzles: [{list: birds, count: 9}]"
    advised = re.search(r"answers.per_page: (\d)", refusal(book % 9))[1]
    assert advised in "46" and build(book % advised)


@pytest.mark.parametrize(("size", "count"), [("6x9", 2), ("letter", 1)])
def test_keys_fill_their_spare_room_with_their_words(build, size, count):
    per_page = f"answers: {{per_page: {count}}}"
    built = build(
        f"print: {{size: {size}}}\n{per_page}\npuzzles: [{{list: trees, count: {count}}}]"
    )
    listed = built.text(built.puzzles[0]["answer_page"])
    assert all(word.upper() in listed for words in built.words for word in words)
