import subprocess
import sys

import pytest

from bookmaker.config.printers import BINDINGS, load_printer, printer_names
from bookmaker.problems import InputError
from bookmaker.units import PaperSize, parse_paper_size


def test_each_profile_loads_under_its_own_name():
    assert printer_names() == ("home", "ingramspark", "kdp", "lulu", "shop")
    assert tuple(load_printer(name).name for name in printer_names()) == printer_names()


@pytest.mark.parametrize("name", printer_names())
@pytest.mark.parametrize("paper", ["white", "cream"])
def test_each_profile_has_figures_for_each_paper(name, paper):
    printer = load_printer(name)
    fewest, most = printer.page_limits(parse_paper_size("6x9"), paper)
    assert 0 < fewest < most
    assert (printer.cover.spine(100, paper) is None) == (name in ("ingramspark", "shop"))


def test_a_misspelt_printer_gets_a_suggestion():
    with pytest.raises(InputError, match='Did you mean "ingramspark"'):
        load_printer("ingram spark")


@pytest.mark.parametrize(
    ("name", "pages", "inches"),
    [
        ("kdp", 150, 0.375),
        ("kdp", 151, 0.5),
        ("kdp", 301, 0.625),
        ("kdp", 700, 0.75),
        ("kdp", 5000, 0.875),
        ("lulu", 60, 0.5),
        ("lulu", 61, 0.625),
        ("lulu", 151, 1),
        ("ingramspark", 900, 0.5),
    ],
)
def test_the_gutter_widens_with_the_page_count(name, pages, inches):
    assert load_printer(name).gutter(pages) == inches * 72


@pytest.mark.parametrize(("name", "plain", "bled"), [("kdp", 18, 27), ("lulu", 36, 36)])
def test_only_some_margins_widen_with_bleed(name, plain, bled):
    printer = load_printer(name)
    assert (printer.margin(False), printer.margin(True)) == (plain, bled)


@pytest.mark.parametrize(
    ("size", "paper", "most"),
    [
        ("6x9", "white", 828),
        ("8x10", "cream", 776),
        ("8.25x6", "white", 800),
        ("a4", "white", 780),
        ("8.27x11.69", "cream", 730),
        ("letter", "white", 590),
        ("6x9", "groundwood", 812),
        ("letter", "groundwood", 578),
        ("12x12", "cream", 550),
    ],
)
def test_kdp_binds_fewer_wide_pages(size, paper, most):
    assert load_printer("kdp").page_limits(parse_paper_size(size), paper) == (24, most)


@pytest.mark.parametrize(
    ("name", "size", "taken"),
    [
        ("lulu", "8.27x11.69", True),
        ("lulu", "8.25x11.69", False),
        ("kdp", "a5", True),
        ("kdp", "8.5in x 297mm", True),
        ("kdp", "3.9x6", False),
        ("kdp", "11x8.5", False),
        ("ingramspark", "6x9.1", False),
        ("ingramspark", "11x8.5", True),
        ("lulu", "9x7", True),
        ("lulu", "11.69x8.27", True),
        ("shop", "a3", True),
    ],
)
def test_a_size_is_taken_when_listed_or_in_the_custom_range(name, size, taken):
    if taken:
        assert load_printer(name).check_size(parse_paper_size(size)) is None
    else:
        with pytest.raises(InputError, match="does not print"):
            load_printer(name).check_size(parse_paper_size(size))


def test_a_refused_size_names_the_nearest():
    with pytest.raises(InputError, match=r"nearest sizes that it takes are 6x9, 6\.14x9\.21 and"):
        load_printer("lulu").check_size(parse_paper_size("6x8.9"))


@pytest.mark.parametrize(
    ("name", "pages", "paper", "inches"),
    [("kdp", 200, "white", 0.4504), ("kdp", 200, "cream", 0.5), ("lulu", 444, "white", 1.06)],
)
def test_the_spine_follows_the_vendors_formula(name, pages, paper, inches):
    assert load_printer(name).cover.spine(pages, paper) == pytest.approx(inches * 72, abs=0.001)


def test_ingramspark_lets_text_nearer_the_edge_of_a_thin_spine():
    cover = load_printer("ingramspark").cover
    assert (cover.spine_clearance(0.34 * 72), cover.spine_clearance(0.35 * 72)) == (2.25, 4.5)
    assert cover.barcode == PaperSize(126, 72)


@pytest.mark.parametrize(
    ("name", "binding", "limits", "multiple"),
    [
        ("kdp", "hardcover", (75, 550), 2),
        ("lulu", "hardcover", (24, 800), 2),
        ("lulu", "saddle", (4, 48), 4),
        ("lulu", "coil", (2, 470), 2),
    ],
)
def test_each_binding_has_its_own_page_limits(name, binding, limits, multiple):
    printer = load_printer(name, binding)
    assert printer.page_limits(parse_paper_size("6x9"), "white") == limits
    assert printer.page_multiple == multiple


def test_a_kdp_hardcover_has_its_own_trims_and_no_custom_ones():
    hardcover = load_printer("kdp", "hardcover")
    hardcover.check_size(parse_paper_size("8.25x11"))
    with pytest.raises(InputError, match=r"8\.5x11 in a hardcover\.\n.* are 8\.25x11, "):
        hardcover.check_size(parse_paper_size("letter"))


@pytest.mark.parametrize(
    ("name", "offered"),
    [
        ("home", "paperback saddle coil"),
        ("ingramspark", "paperback hardcover"),
        ("kdp", "paperback hardcover"),
        ("lulu", "paperback hardcover saddle coil"),
        ("shop", "paperback saddle coil"),
    ],
)
@pytest.mark.parametrize("binding", BINDINGS)
def test_a_binding_is_loaded_or_refused_by_name(name, offered, binding):
    if binding in offered:
        assert load_printer(name, binding).binding == binding
    else:
        with pytest.raises(InputError, match=f"does not offer {binding} binding"):
            load_printer(name, binding)


def test_loading_a_profile_imports_no_pdf_library():
    script = (
        "import sys; from bookmaker.config.printers import load_printer; load_printer('kdp');"
        "print([name for name in ('pikepdf', 'pypdfium2', 'reportlab') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
