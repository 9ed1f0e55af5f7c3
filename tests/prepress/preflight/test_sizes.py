import pytest
from sample_pdfs import SQUARE, text


@pytest.mark.parametrize(
    ("printer", "paper", "trim", "faults"),
    [
        ("kdp", (432, 648), "6x9", []),
        ("kdp", (441, 666), "6x9", []),
        ("kdp", (621, 810), "8.5x11", []),
        ("kdp", (468, 684), "6.5x9.5", []),
        ("kdp", (621, 738), "8.5x10", []),
        ("kdp", (648, 864), "9x12", [("size",)]),
        ("lulu", (450, 666), "6x9", []),
        ("lulu", (441, 666), "6.125x9.25", [("size",)]),
        ("shop", (450, 666), "6x9", []),
        ("home", (450, 666), "6.25x9.25", []),
    ],
)
def test_bleed_is_inferred_from_the_paper(sample, printer, paper, trim, faults):
    sample.page(SQUARE, paper, times=2)
    assert (str(sample.findings(printer).size), sample.faults(printer)) == (trim, faults)


@pytest.mark.parametrize(("paper", "trim"), [((441, 666), "6.125x9.25"), ((621, 810), "8.5x11")])
def test_a_trim_box_as_large_as_the_paper_is_believed_if_it_can_be(sample, paper, trim):
    assert str(sample.page(SQUARE, paper, TrimBox=[0, 0, *paper]).findings().size) == trim


@pytest.mark.parametrize(("left", "faults"), [(9, []), (0, [("bleed", 2)])])
def test_kdps_bleed_must_be_on_the_outer_edge(sample, left, faults):
    sample.page(SQUARE, (441, 666), TrimBox=[0, 9, 432, 657])
    sample.page(SQUARE, (441, 666), TrimBox=[left, 9, left + 432, 657])
    assert sample.faults() == faults


def test_bleed_on_four_sides_suits_lulu_but_not_kdp(sample):
    sample.page(SQUARE, (450, 666), TrimBox=[9, 9, 441, 657])
    assert (sample.faults("lulu"), sample.faults("kdp")) == ([], [("bleed", 1)])
    assert "6.125x9.25" in sample.findings("kdp").lines()[0]


def test_either_every_page_has_bleed_or_none(sample):
    assert sample.page(times=2).page(SQUARE, (441, 666)).faults() == [("bleed", 3)]


def test_pages_that_differ_from_the_rest_are_named(sample):
    sample.page(SQUARE, (612, 792)).page(times=3).page(SQUARE, (432.3, 647.8)).page(Rotate=90)
    assert sample.faults() == [("rotation", 6), ("size", 1)]


def test_the_user_unit_scales_the_page_and_its_type(sample):
    findings = sample.page(text(size=4, x=50, y=99), (216, 324), UserUnit=2).findings()
    assert (str(findings.size), findings.faults) == ("6x9", ())


@pytest.mark.parametrize("printer", ["kdp", "shop", "home"])
def test_a_cover_is_recognised(sample, printer):
    assert sample.page("1 0 0 rg 0 0 999 999 re f", (900, 666)).faults(printer) == [("cover",)]
    assert "cover-of" in sample.findings(printer).lines()[0]


def test_one_landscape_worksheet_is_not_a_cover(sample):
    assert sample.page(SQUARE, (792, 612)).faults("home") == []


@pytest.mark.parametrize(
    ("printer", "paper", "told"),
    [("lulu", (432, 648), True), ("lulu", (450, 666), False), ("kdp", (432, 648), False)],
)
def test_a_bleed_that_lulu_will_add_is_a_note_and_no_fault(sample, printer, paper, told):
    findings = sample.page(SQUARE, paper).findings(printer)
    assert (findings.faults, "Lulu will add it" in findings.lines()[0]) == ((), told)


def test_spreads_are_named_as_such(sample):
    assert "not spreads" in sample.page(SQUARE, (864, 648), times=2).findings().lines()[0]
