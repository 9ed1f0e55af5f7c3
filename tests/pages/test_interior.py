import re
from pathlib import Path

import pytest

from bookmaker.config.printers import load_printer
from bookmaker.prepress.preflight import preflight

SMALL = "{words: [cat, dog], grid: 5, count: %d}"


def test_every_pointer_leads_to_the_right_page(build):
    built = build("puzzles: [{list: birds, count: 3}, trees, fruit]")
    assert built.json["pages"] == len(built.pages)
    for each in built.puzzles:
        number, title, page, key = (each[k] for k in ("number", "title", "page", "answer_page"))
        assert built.text(page).startswith(f"PUZZLE {number} {title}")
        assert f"Answer on page {key}" in built.text(page)
        assert f"{number}. {title} page {page}" in built.text(key)
        assert re.search(rf"{number} {title}[ .]+{page}\b", built.text(3))
    assert f"The answers start on page {built.puzzles[0]['answer_page']}." in built.text(2)


def test_page_numbers_stand_on_the_outer_edge(build):
    built = build(f"puzzles: [{SMALL % 2}]")
    for number in (4, 5):
        feet = [word for word in built.page(number).extract_words() if word["top"] > 740]
        assert sorted(feet, key=lambda word: word["x0"])[-(number % 2)]["text"] == str(number)


def test_sections_open_on_the_right_and_blank_pages_are_blank(build):
    built = build(f"""
        front: [title]
        sections:
          - {{title: Spring, puzzles: [{SMALL % 2}]}}
          - {{title: Summer, puzzles: [{SMALL % 1}]}}
    """)
    assert [built.text(n) for n in (2, 3, 6, 7)] == ["", "Spring 1 – 2", "", "Summer 3"]


def test_blank_backs_put_every_puzzle_on_a_right_hand_page(build):
    built = build(f"print: {{blank_backs: true}}\npuzzles: [{SMALL % 3}]")
    pages = [puzzle["page"] for puzzle in built.puzzles]
    assert pages == [5, 7, 9]
    assert not any(built.page(page + 1).chars for page in pages)


@pytest.mark.parametrize(
    ("keys", "page"),
    [
        ("author: Meadow Press", "Test © Meadow Press All rights reserved."),
        (
            "copyright: {year: 2027, holder: M, isbn: 978-0-306-40615-7}",
            "Test © 2027 M All rights reserved. ISBN 978-0-306-40615-7",
        ),
        (
            "copyright: {isbn: 0-8044-2957-X, text: Copy freely.}",
            "Test Copy freely. ISBN 0-8044-2957-X",
        ),
    ],
)
def test_the_copyright_page_invents_nothing(build, keys, page):
    assert build(f"{keys}\npuzzles: [{SMALL % 1}]").text(2) == page


def test_own_pages_flow_over_and_lose_no_word(build):
    text = " ".join(f"word{n}" for n in range(900))
    built = build(f"""
        front: [{{text: For <i>you</i> & me}}, contents]
        back: [{{title: Also, text: {text}}}]
        puzzles: [{SMALL % 1}]
    """)
    assert built.text(1) == "For <i>you</i> & me"
    assert "Also 5" in built.text(2)
    printed = " ".join(built.text(n) for n in range(5, len(built.pages) + 1))
    assert len(built.pages) > 5 and re.findall(r"word\d+", printed) == text.split()


def test_a_copyright_page_left_out_does_not_lose_the_contents_their_back_pages(build):
    built = build(f"back: [copyright, {{title: Also, text: More}}]\npuzzles: [{SMALL % 1}]")
    assert "Also 6" in built.text(3) and built.text(6).startswith("Also More")


def test_instructions_name_only_the_directions_in_use(build):
    said = build(f"defaults: {{difficulty: easy}}\npuzzles: [{SMALL % 1}]").text(2)
    assert "left to right and down." in said and "diagonal" not in said


def test_levels_are_named_only_in_a_book_that_mixes_them(build):
    assert "HARD" not in build("puzzles: [birds, trees]").text(4)
    built = build(
        "puzzles: [birds, {list: trees, difficulty: easy}, {words: [cat], directions: [up]}]"
    )
    assert "HARD" in built.text(4) and "EASY" in built.text(5)
    assert "Words run up." in built.text(6) and "HARD" not in built.text(6)


@pytest.mark.parametrize(
    ("keys", "sharing"),
    [
        ("", [4, 4, 1]),
        ("print: {size: 6x9}", [2, 2, 2, 2, 1]),
        ("answers: {per_page: 6}", [6, 3]),
        ("answers: {per_page: 9}", [9]),
    ],
)
def test_keys_share_pages(build, keys, sharing):
    built = build(f"{keys}\npuzzles: [{{words: [cat, dog], count: 9}}]")
    pages = [puzzle["answer_page"] for puzzle in built.puzzles]
    assert [pages.count(page) for page in sorted(set(pages))] == sharing


def test_one_large_grid_does_not_cost_the_other_keys_their_shared_page(build):
    built = build(f"front: []\npuzzles: [{{words: [cat], grid: 30}}, {SMALL % 4}]")
    assert [puzzle["answer_page"] for puzzle in built.puzzles] == [6, 7, 7, 7, 7]


def test_no_answers_means_no_pointers(build):
    built = build(f"answers: false\npuzzles: [{SMALL % 1}]")
    assert built.puzzles[0]["answer_page"] is None
    assert not any("answer" in built.text(n).lower() for n in range(1, 5))


def test_the_fixes_offered_for_a_short_book_work(build, refusal):
    book = "print: {printer: kdp}\npuzzles: [%s]\n"
    said = refusal(book % (SMALL % 14))
    assert "22 pages; KDP needs 24: add 1 puzzle or set answers.per_page to 2." in said
    assert build(book % (SMALL % 15)).json["pages"] == 24
    assert build(book % (SMALL % 14) + "answers: {per_page: 2}").json["pages"] == 26


def test_the_cut_offered_for_a_long_book_works(run, spec, refusal):
    book = "front: []\nprint: {printer: kdp}\npuzzles: [%s]"
    assert "at most 590 at this size on white paper: remove 8 puzzles" in refusal(
        book % (SMALL % 480)
    )
    assert "590 pages" in run("check", spec(book % (SMALL % 472))).stdout


@pytest.mark.parametrize(("puzzles", "inches"), [(120, 0.375), (121, 0.5)])
def test_the_gutter_is_mirrored_and_follows_the_final_page_count(build, puzzles, inches):
    built = build(f"""
        front: []
        theme: {{margins: {{inner: 0, outer: 0}}}}
        print: {{printer: kdp, size: 6x9}}
        puzzles: [{SMALL % puzzles}]
    """)
    assert built.json["pages"] == (150 if puzzles == 120 else 152)
    insides = built.page(1).curves[0]["x0"], 432 - built.page(2).curves[0]["x1"]
    assert all(inches * 72 <= inside <= inches * 72 + 5 for inside in insides)


def test_ingramspark_refuses_a_book_of_blank_backs(refusal):
    said = refusal(f"print: {{printer: ingramspark, blank_backs: true}}\npuzzles: [{SMALL % 20}]")
    assert "allows 10%" in said and "Remove blank_backs" in said


@pytest.mark.parametrize(
    ("printer", "theme", "extra"),
    [
        ("home", "kids", "size: a5"),
        ("kdp", "modern", "size: 6x9, bleed: true"),
        ("ingramspark", "classic", "size: 5.5x8.5"),
        ("lulu", "large-print", "size: letter, bleed: true"),
        ("shop", "classic", "size: 170x240mm, bleed: true, crop_marks: true"),
    ],
)
def test_each_printers_book_passes_its_preflight(build, printer, theme, extra):
    build(f"""
        author: Jay
        theme: {theme}
        print: {{printer: {printer}, {extra}}}
        defaults: {{grid: 10, words_per_puzzle: 6, tick_boxes: true}}
        puzzles:
          - {{title: Jazz, list: animals, count: 24}}
          - {{list: birds, bank: clues, shape: circle, message: hello, message_fit: loose}}
    """)
    findings = preflight(Path("out.pdf"), load_printer(printer))
    assert not findings.faults, findings.lines()


@pytest.mark.parametrize(
    ("printer", "binding", "inches", "multiple"),
    [("lulu", "coil", 0.5, 2), ("lulu", "saddle", 0.5, 4), ("kdp", "hardcover", 0.375, 2)],
)
def test_each_binding_has_its_own_gutter_and_length(build, printer, binding, inches, multiple):
    built = build(f"""
        print: {{printer: {printer}, binding: {binding}, size: 6x9}}
        theme: {{margins: {{inner: 1mm, outer: 1mm}}}}
        puzzles: [{SMALL % (58 if binding == "hardcover" else 2)}]
    """)
    assert len(built.pages) % multiple == 0
    assert inches * 72 <= min(char["x0"] for char in built.page(5).chars) < inches * 72 + 5
    assert not preflight(Path("out.pdf"), load_printer(printer, binding)).faults


def test_a_book_too_short_or_long_for_its_binding_is_told_of_one_that_suits(refusal):
    short = refusal(f"print: {{printer: lulu}}\npuzzles: [{SMALL % 2}]")
    assert "needs 32" in short and "print.binding: saddle" in short
    long = refusal(f"print: {{printer: lulu, binding: saddle}}\npuzzles: [{SMALL % 50}]")
    assert "at most 48" in long and "print.binding: paperback" in long


@pytest.mark.parametrize("bleed", [True, False])
def test_build_says_when_lulu_will_add_the_bleed(build, bleed):
    built = build(
        f"print: {{printer: lulu, binding: coil, bleed: {bleed}}}\npuzzles: [{SMALL % 1}]"
    )
    assert ("Lulu will add it" in built.stderr) != bleed


def test_a_shops_bleed_and_output_condition_reach_the_pdf(build):
    built = build(f"print: {{printer: shop, bleed: 3mm, intent: fogra39}}\npuzzles: [{SMALL % 1}]")
    assert float(built.page(1).width) == pytest.approx(612 + 6 / 25.4 * 72, abs=0.01)
    assert built.objects.Root.OutputIntents[0].OutputConditionIdentifier == "FOGRA39"


@pytest.mark.parametrize(("printer", "bookmarks"), [("home", True), ("shop", True), ("kdp", False)])
def test_the_pdf_has_its_language_page_labels_and_any_bookmarks_allowed(build, printer, bookmarks):
    built = build(f"language: fr\nprint: {{printer: {printer}}}\npuzzles: [{SMALL % 18}]")
    assert built.objects.Root.Lang == "fr" and built.objects.pages[4].label == "5"
    assert "/PageLabels" in built.objects.Root
    with built.objects.open_outline() as outline:
        assert any(item.title.startswith("18. ") for item in outline.root) == bookmarks
