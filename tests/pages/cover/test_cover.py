import io
from pathlib import Path

import pikepdf
import pytest
from PIL import Image
from reader import Built, picture, readings

from bookmaker.config.spec import SpecSource
from bookmaker.jobs.books import draft_book
from bookmaker.pages.cover.card import best_piece

LONG = "The Very Big Book of Relaxing Word Search Puzzles for Long Winter Evenings at Home"


@pytest.fixture
def cover(run, spec):
    def cover(keys, *flags, printer="kdp", pages=100, status=0):
        path = spec(
            f"{keys}\nfront: []\nanswers: false\n"
            f"print: {{size: 6x9, printer: {printer}}}\n"
            f"puzzles: [{{words: [cat, dog, hen, owl], grid: 6, count: {pages}}}]"
        )
        result = run("cover", path, "-o", "cover.pdf", *flags)
        assert result.exit_code == status, result.stderr
        return Built(
            {}, b"" if status else Path("cover.pdf").read_bytes(), result.stdout, result.stderr
        )

    return cover


@pytest.mark.parametrize(
    ("printer", "keys", "spine"),
    [
        ("kdp", "", 0.2252),
        ("kdp, paper: cream", "", 0.25),
        ("lulu", "", 100 / 444 + 0.06),
        ("ingramspark", "cover: {spine: 0.42in}", 0.42),
    ],
)
def test_the_cover_is_two_trims_a_spine_and_bleed(cover, printer, keys, spine):
    (page,) = cover(keys, printer=printer).pages
    assert (page.width, page.height) == pytest.approx(((12.25 + spine) * 72, 9.25 * 72), abs=0.02)


def test_ingramspark_asks_for_the_spine(cover):
    said = cover("", printer="ingramspark", status=1).stderr
    assert "cover.spine" in said and "102 pages" in said


@pytest.mark.parametrize(("pages", "lettered"), [(78, False), (200, True)])
def test_spine_text_comes_only_where_allowed_and_keeps_clear_of_the_folds(cover, pages, lettered):
    built = cover("title: Jumping Ålg\nauthor: Meadow Press", pages=pages)
    spine = pages * 0.002252 * 72
    image = picture(built.pdf, scale=4)

    def plain(left, right):
        return len(image.crop((4 * left, 0, 4 * right, image.height)).getcolors(1 << 24)) == 1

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
    front = page.crop((page.width / 2 + 20, 0, page.width, 260))
    assert title in " ".join(front.extract_text().split())
    zone = (9 + 432 - 18 - 144, 9 + 648 - 18 - 86, 9 + 432 - 18, 9 + 648 - 18)
    assert len(picture(built.pdf).crop(zone).getcolors(1 << 24)) == 1


def test_the_front_shows_a_real_grid_with_rings(cover, build):
    page = cover("", pages=24).page(1)
    front = "".join(char["text"] for char in page.chars if char["x0"] > page.width / 2)
    grids = build(Path("book.yaml").read_text()).grids
    assert any("".join(map("".join, grid)) in front for grid in grids)
    assert sum(curve["stroke"] and curve["x0"] > page.width / 2 for curve in page.curves) == 4


def test_the_covers_piece_never_crops_a_word_into_a_rude_one(spec):
    words = "classroom, grassland, passenger, embassy, cat, dog, hen, owl, bee, elk"
    for seed in range(12):
        path = spec(f"puzzles: [{{grid: 11, words: [{words}]}}]")
        piece = best_piece(draft_book(SpecSource(Path(path)), seed=seed).book.puzzles)
        ringed = [set(placed.cells) for placed in piece.ringed]
        if len(piece.grid) < 11:
            assert all(any(run <= own for own in ringed) for run in readings(piece.grid, "ASS"))


@pytest.mark.parametrize(("printer", "operator"), [("ingramspark", "k"), ("lulu", "rg")])
def test_colour_is_in_the_printers_inks(cover, printer, operator):
    built = cover("cover: {spine: 0.3in, background: '#1a0005'}", printer=printer)
    steps = pikepdf.parse_content_stream(built.objects.pages[0], "g rg k")
    assert {str(step.operator) for step in steps} == {operator}
    assert max(sum(step.operands) for step in steps) <= (2.401 if operator == "k" else 3)


@pytest.mark.parametrize(("pixels", "soft"), [(600, True), (2300, False)])
def test_a_picture_is_separated_and_a_coarse_one_warned_of(cover, pixels, soft):
    Image.new("RGB", (pixels, pixels), (20, 0, 0)).save("art.png")
    built = cover("cover: {image: art.png, spine: 0.3in}", printer="ingramspark")
    drawn = built.objects.pages[0].Resources.XObject.as_dict().values()
    (stream,) = (each for each in drawn if each.Subtype == "/Image")
    assert stream.ColorSpace == "/DeviceCMYK"
    assert 200 < sum(stream.read_bytes()[:4]) <= 2.41 * 255
    assert ("dpi" in built.stderr) == soft


def test_a_picture_that_is_not_one_is_an_error(cover):
    whole = io.BytesIO()
    Image.effect_noise((300, 300), 50).save(whole, "PNG")
    Path("art.png").write_bytes(whole.getvalue()[:2000])
    assert "art.png: this is not a picture" in cover("cover: {image: art.png}", status=1).stderr


def test_guides_mark_the_folds(cover):
    assert not cover("").page(1).lines
    folds = [line["x0"] for line in cover("", "--guides").page(1).lines]
    assert folds == pytest.approx([441, 441 + 0.2252 * 72], abs=0.02)
