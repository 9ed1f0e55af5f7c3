from dataclasses import replace

import pikepdf
import pytest
from pikepdf import Dictionary, Name
from sample_pdfs import SQUARE, summary, text

from bookmaker.config.printers import PageLimit, load_printer
from bookmaker.prepress.preflight import preflight
from bookmaker.prepress.preflight.findings import page_ranges
from bookmaker.problems import InputError

KDP = load_printer("kdp")
SMALL = (288, 432)


@pytest.mark.parametrize(
    ("pages", "verdict"),
    [
        (22, "whole file: 22 pages; KDP needs at least 24. Add 2 pages."),
        (24, "24 pages of 4x6: no faults for KDP."),
        (25, "whole file: 25 pages; KDP needs a multiple of 2. Add 1 blank page at the end."),
    ],
)
def test_the_page_count_must_suit_the_binding(sample, pages, verdict):
    assert preflight(sample.page(SQUARE, SMALL, times=pages).save(), KDP).lines()[0] == verdict


def test_the_most_pages_depend_on_the_paper(sample):
    rules = replace(KDP, min_pages=2, limits=(PageLimit(max_pages={"white": 4, "cream": 2}),))
    path = sample.page(times=4).save()
    assert summary(preflight(path, rules)) == []
    assert summary(preflight(path, rules, paper="cream")) == [("page-count",)]
    with pytest.raises(InputError, match='Did you mean "cream"'):
        preflight(path, rules, paper="creme")


@pytest.mark.parametrize(
    ("inside", "at_end", "first_of_run"), [(4, 10, []), (5, 10, [2]), (4, 11, [7])]
)
def test_kdp_limits_blank_pages_in_a_row(sample, inside, at_end, first_of_run):
    sample.page(SQUARE, SMALL).page("", SMALL, times=inside)
    sample.page(SQUARE, SMALL).page("", SMALL, times=at_end)
    assert [fault[:2] for fault in sample.faults()] == [("blank-pages", n) for n in first_of_run]


@pytest.mark.parametrize(
    ("blanks", "faults"), [(0, [("last-page", 20)]), (2, []), (3, [("blank-pages", 18, 19, 20)])]
)
def test_ingramspark_wants_the_last_page_blank_but_few_others(sample, blanks, faults):
    path = sample.page(SQUARE, SMALL, times=20 - blanks).page("", SMALL, times=blanks).save()
    assert summary(preflight(path, load_printer("ingramspark"))) == faults


def test_only_home_takes_links_and_bookmarks_and_none_takes_comments(sample):
    for kind in (Name.Link, Name.Text):
        sample.page(Annots=[Dictionary(Subtype=kind, Rect=[0, 0, 30, 30])])
    sample.page(Annots=[])
    with sample.pdf.open_outline() as outline:
        outline.root.append(pikepdf.OutlineItem("Start", 0))
    assert sample.faults() == [("bookmarks",), ("annotations", 1), ("annotations", 2)]
    assert sample.faults("home") == [("annotations", 2)]


def test_an_empty_outline_is_no_bookmark(sample):
    sample.pdf.Root.Outlines = Dictionary(Count=0)
    assert sample.page().faults() == []


@pytest.mark.parametrize(
    ("password", "faults"), [("", [("encryption",), ("font", 1)]), ("secret", [("encryption",)])]
)
def test_encryption_is_a_fault_with_or_without_a_password(sample, password, faults):
    lock = pikepdf.Encryption(owner="owner", user=password)
    path = sample.page(text(font="Bare")).save(encryption=lock)
    assert summary(preflight(path, load_printer("home"))) == faults


def test_one_fault_on_many_pages_is_one_line_with_the_worst_figure(sample):
    sample.page().page(text(size=6), times=3).page("99 9 9 9 re f").page(text(size=5.5))
    assert sample.findings().lines() == [
        "pages 2-4, 6: type as small as 5.5 pt; KDP needs 7 pt. Enlarge it.",
        "page 5: ink as near as 0.12 in to the edge; KDP needs a margin of 0.25 in."
        " Move it inwards, or run art off the page into 0.125 in of bleed.",
        "6 pages of 6x9: 2 faults for KDP.",
    ]


@pytest.mark.parametrize(
    ("pages", "words"),
    [
        ([3], "page 3"),
        ([1, 3, 4, 5, 9], "pages 1, 3-5, 9"),
        ([3, 5, 7, 9], "odd pages 3-9"),
        ([2, 4, 6, 8], "even pages 2-8"),
        ([2, 4, 6, 8, 9], "pages 2, 4, 6, 8-9"),
    ],
)
def test_pages_are_given_as_ranges(pages, words):
    assert page_ranges(pages) == words


def test_progress_is_told_after_each_page(sample):
    told = []
    preflight(sample.page(times=3).save(), KDP, progress=lambda *count: told.append(count))
    assert told == [(1, 3), (2, 3), (3, 3)]
