"""Puzzle and answer pages, read back from the PDF."""

from collections import Counter
from itertools import combinations, pairwise

import pytest
from reader import centre, encloses, place, printed_grid, rings

AWKWARD = """
    title: Q&A <b>
    theme: %s
    print: {size: %s}
    puzzles:
      - {title: Q&A <b>, words: [cat, dog, hen, cow, pig], grid: 6}
      - {title: A Very Long Title That Goes On and On for Sixty Characters!!, list: animals,
         words_per_puzzle: 40, grid: 19, note: And a note under it., tick_boxes: true}
      - {words: [antidisestablishmentarian, owl], message: hello there, message_fit: loose}
      - {list: birds, grid: 13x18, bank: clues, words_per_puzzle: 12, bonus: 1, difficulty: easy}
"""


def overlap(one, other):
    across = min(one["x1"], other["x1"]) - max(one["x0"], other["x0"])
    return (
        across > 0.2 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 0.2
    )


@pytest.mark.parametrize(
    ("theme", "size"), [("classic", "letter"), ("classic", "a5"), ("modern", "6x9"), ("kids", "a4")]
)
def test_awkward_pages_keep_inside_the_margins_and_nothing_overlaps(build, theme, size):
    built = build(AWKWARD % (theme, size))
    assert "Q&A <b>" in built.text(1) and "Q&A <b>" in built.text(built.puzzles[0]["page"])
    for page in built.pages:
        for mark in [*page.chars, *page.curves, *page.lines, *page.rects]:
            assert mark["x0"] >= 18 and mark["x1"] <= page.width - 18
            assert mark["top"] >= 18 and mark["bottom"] <= page.height - 18
        for one, following in pairwise(page.chars):  # kerning tucks a letter under its neighbour
            if one["top"] == following["top"] and 0 < one["x1"] - following["x0"] < one["size"] / 5:
                one["x1"] = following["x0"]
        chars = sorted((c for c in page.chars if c["text"].strip()), key=lambda c: c["top"])
        for index, one in enumerate(chars):
            near = (c for c in chars[index + 1 : index + 120] if c["top"] < one["bottom"])
            assert not any(overlap(one, other) for other in near), (page, one["text"])


def test_the_grid_fills_the_width_in_square_cells(build):
    built = build("front: []\npuzzles: [birds]")
    at = {cell: centre(char) for cell, char in printed_grid(built.page(1), built.grids[0]).items()}
    pitch = (at[0, 14][0] - at[0, 0][0]) / 14
    for (row, col), (x, y) in at.items():
        assert (x, y) == pytest.approx(
            (at[0, 0][0] + col * pitch, at[0, 0][1] - row * pitch), abs=0.05
        )
    frame = built.page(1).curves[0]
    assert frame["width"] == pytest.approx(612 - 2 * 0.8 * 72, abs=1.5)
    assert at[7, 7] == pytest.approx(
        ((frame["x0"] + frame["x1"]) / 2, (frame["y0"] + frame["y1"]) / 2), abs=0.1
    )


@pytest.mark.parametrize("count", [5, 10, 18, 25])
def test_the_bank_reads_down_balanced_columns_in_alphabetical_order(build, count):
    built = build(
        f"front: []\nanswers: false\npuzzles: [{{list: kindergarten, words_per_puzzle: {count}}}]"
    )
    page = built.page(1)
    items = page.crop((0, page.curves[0]["bottom"], 612, 740)).extract_words(keep_blank_chars=True)
    items.sort(key=lambda item: (round(item["x0"]), item["top"]))
    assert [item["text"] for item in items] == sorted(word.upper() for word in built.words[0])
    lengths = list(Counter(round(item["x0"]) for item in items).values())
    assert len(lengths) > 1 and all(0 <= a - b <= 1 for a, b in combinations(lengths, 2))


def test_tick_boxes_stand_one_to_a_word(build):
    page = build("front: []\npuzzles: [{words: [cat, dog, hen], tick_boxes: true}]").page(1)
    assert sum(curve["width"] < 15 for curve in page.curves) == 3


@pytest.mark.parametrize("style", ["ellipse", "capsule"])
def test_each_ring_holds_exactly_one_word(build, style):
    built = build(f"front: []\nanswers: {{style: {style}}}\npuzzles: [birds]")
    chars = printed_grid(built.page(2), built.grids[0])
    held = [
        {cell for cell, char in chars.items() if encloses(ring, *centre(char))}
        for ring in rings(built.page(2))
    ]
    assert sorted(map(sorted, held)) == sorted(
        sorted(place(word)) for word in built.puzzles[0]["words"]
    )
    assert len(built.page(1).curves) == 1


def test_bold_answers_are_black_and_unringed(build):
    built = build("front: []\nanswers: {style: bold}\npuzzles: [{words: [zzyzx], grid: 6}]")
    bold = [char for char in built.page(2).chars if "NotoSans-Bold" in char["fontname"]]
    assert sorted(char["text"] for char in bold) == list("XYZZZ")
    assert {tuple(char["non_stroking_color"]) for char in bold} == {(0,)}
    assert len(built.page(2).curves) == 1


def test_a_key_without_filler_shows_only_the_words(build):
    page = build("front: []\nanswers: {filler: false}\npuzzles: [{words: [zzyzx]}]").page(2)
    frame = page.curves[0]
    inside = page.within_bbox((frame["x0"], frame["top"], frame["x1"], frame["bottom"]))
    assert sorted(char["text"] for char in inside.chars) == list("XYZZZ")


def test_a_shape_is_outlined_and_not_framed(build):
    built = build("front: []\npuzzles: [{words: [rose, love], shape: heart}]")
    (outline,) = built.page(1).curves
    assert len(outline["pts"]) > 30
    assert built.grids[0][-1][0] is None


def test_a_title_too_long_for_any_size_is_an_error(refusal):
    said = refusal(f"puzzles:\n  - birds\n  - {{list: trees, title: {'long ' * 80}}}")
    assert "book.yaml:3" in said and "Shorten it" in said


def test_the_largest_documented_grid_fits_a_letter_page(build):
    assert len(build("puzzles: [{list: animals, grid: 60, words_per_puzzle: 60}]").grids[0]) == 60
