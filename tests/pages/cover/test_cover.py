import pikepdf
import pytest
from reader import picture

LONG = "The Very Big Book of Relaxing Word Search Puzzles for Long Winter Evenings at Home"


@pytest.mark.parametrize(
    ("printer", "keys", "pages", "width", "height"),
    [
        ("kdp", "", 100, 12.25 + 0.2252, 9.25),
        ("kdp, paper: cream", "", 100, 12.5, 9.25),
        ("kdp, paper: groundwood", "", 100, 12.485, 9.25),
        ("kdp, binding: hardcover", "", 200, 14.214, 10.417),
        ("lulu", "", 100, 12.25 + 100 / 444 + 0.06, 9.25),
        ("lulu, binding: hardcover", "", 24, 12 + 2 * 0.875 + 0.25, 10.75),
        ("lulu, binding: saddle", "", 8, 12.25, 9.25),
        ("lulu, binding: coil", "", 8, 12.25, 9.25),
        ("ingramspark", "cover: {spine: 0.42in}", 24, 12.67, 9.25),
        ("ingramspark, binding: hardcover", "cover: {spine: 0.5in}", 24, 2 * 6.94 + 0.5, 10.5),
        ("shop, bleed: 0.2in", "cover: {spine: 0}", 8, 12.4, 9.4),
    ],
)
def test_the_cover_is_the_size_that_the_printer_gives(cover, printer, keys, pages, width, height):
    (page,) = cover(keys, printer=printer, pages=pages).pages
    assert (page.width, page.height) == pytest.approx((width * 72, height * 72), abs=0.08)


def test_a_shops_cover_has_crop_marks_if_asked(cover):
    built = cover("cover: {spine: 0.2in}", printer="shop, crop_marks: true", pages=8)
    assert len(built.page(1).lines) >= 8 and built.page(1).width > 12.5 * 72


def test_ingramspark_asks_for_the_spine(cover):
    said = cover("", printer="ingramspark", pages=100, status=1).stderr
    assert "cover.spine" in said and "102 pages" in said


@pytest.mark.parametrize(("pages", "lettered"), [(78, False), (92, True), (110, True), (200, True)])
def test_spine_text_comes_only_where_allowed_and_keeps_clear_of_the_folds(cover, pages, lettered):
    title = "Jumping Ålg" if pages == 200 else "Spring Days"
    built = cover(f"title: {title}\nauthor: Meadow Press", pages=pages)
    spine = pages * 0.002252 * 72
    image = picture(built.pdf, scale=8)

    def plain(left, right):
        return len(image.crop((8 * left, 0, 8 * right, image.height)).getcolors(1 << 24)) == 1

    assert plain(441, 441 + 4.5) and plain(441 + spine - 4.5, 441 + spine)
    assert plain(441, 441 + spine) != lettered
    assert ("left plain" in built.stderr) != lettered


@pytest.mark.parametrize("title", ["Three Short Words", LONG])
def test_text_stays_safe_and_the_barcode_zone_clear(cover, title):
    built = cover(
        f"title: {title}\nauthor: M\ncover: {{blurb: {'Plenty to say. ' * 70}}}", printer="lulu"
    )
    (page,) = built.pages
    for char in page.chars:
        assert char["x0"] >= 45 and char["x1"] <= page.width - 45
        assert char["top"] >= 45 and char["bottom"] <= page.height - 45
    front = page.crop((page.width / 2 + 20, 0, page.width, 300))
    assert title in " ".join(front.extract_text().split())
    zone = (9 + 432 - 18 - 144, 9 + 648 - 18 - 86, 9 + 432 - 18, 9 + 648 - 18)
    assert len(picture(built.pdf).crop(zone).getcolors(1 << 24)) == 1


@pytest.mark.parametrize(("printer", "operator"), [("ingramspark", "k"), ("lulu", "rg")])
def test_colour_is_in_the_printers_inks(cover, printer, operator):
    built = cover("cover: {spine: 0.3in, background: '#1a0005'}", printer=printer)
    steps = pikepdf.parse_content_stream(built.objects.pages[0], "g rg k")
    assert {str(step.operator) for step in steps} - {"g"} == {operator}
    assert max(sum(step.operands) for step in steps) <= (2.4001 if operator == "k" else 3)


def test_guides_mark_the_folds(cover):
    assert not cover("").page(1).lines
    folds = [line["x0"] for line in cover("", "--guides", pages=100).page(1).lines]
    assert folds == pytest.approx([441, 441 + 0.2252 * 72], abs=0.02)
