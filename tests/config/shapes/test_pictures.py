import io
import random

import pytest
from PIL import Image, ImageDraw

from bookmaker.config.shapes import load_shape
from bookmaker.problems import InputError
from bookmaker.puzzles.model import GridSize

SIZE = GridSize(15, 15)
# An L, which shows any turning or mirroring.
CORNERS = [(70, 20), (120, 20), (120, 120), (220, 120), (220, 170), (70, 170)]
CELLS = {(row, col) for row in range(15) for col in range(15) if col < 5 or row >= 10}


def picture(mode="L", paper=255, ink=0, **how):
    image = Image.new(mode, (300, 200), paper)
    ImageDraw.Draw(image).polygon(CORNERS, **(how or {"fill": ink}))
    return image


@pytest.fixture
def load(tmp_path):
    def load(image, name="shape.png", **options):
        if isinstance(image, bytes):
            (tmp_path / name).write_bytes(image)
        else:
            image.save(tmp_path / name, **options)
        return load_shape(name, tmp_path)

    return load


@pytest.mark.parametrize(
    ("image", "name"),
    [
        (picture(), "plain.png"),
        (picture("1", 1), "one-bit.bmp"),
        (picture(paper=0, ink=255), "white-on-black.gif"),
        (picture("RGB", "lightgrey", "red"), "red-on-grey.JPG"),
        (picture("CMYK", (0, 0, 0, 0), (0, 0, 0, 255)), "cmyk.jpg"),
        (picture("RGBA", (0, 0, 0, 0), "black"), "black-on-clear.png"),
        (picture("RGBA", (255, 255, 255, 0), "white"), "white-on-clear.png"),
        (picture("I;16", 60000, 5000), "sixteen-bit.png"),
        (picture(outline=0, width=2), "line-drawing.png"),
        (picture().crop((70, 20, 221, 171)), "no-margin.png"),
        (picture().resize((3000, 2000)), "large.jpg"),
    ],
)
def test_the_shape_is_found_however_the_picture_was_made(load, image, name):
    assert load(image, name).cells(SIZE) == CELLS


def test_a_photograph_is_turned_upright(load):
    exif = Image.Exif()
    exif[0x0112] = 6  # turn it clockwise to view
    assert load(picture().rotate(90, expand=True), "photo.jpg", exif=exif).cells(SIZE) == CELLS


def test_dust_in_the_margin_is_ignored(load):
    image = picture()
    image.putpixel((290, 5), 0)
    assert load(image).cells(SIZE) == CELLS


def test_a_ring_keeps_its_hole_and_is_symmetrical(load):
    image = Image.new("L", (333, 301), 255)
    ImageDraw.Draw(image).ellipse((9, 20, 260, 272), outline=0, width=70)
    cells = load(image).cells(GridSize(16, 16))
    assert (8, 8) not in cells and (8, 1) in cells
    assert {(15 - row, 15 - col) for row, col in cells} == cells


def test_the_fingerprint_follows_the_shape(load):
    assert load(picture()).fingerprint == load(picture(), "same.bmp").fingerprint
    assert load(picture()).fingerprint != load(picture().rotate(180)).fingerprint


def test_a_blank_or_hairline_picture_is_refused(load):
    image = Image.new("L", (200, 200), 255)
    with pytest.raises(InputError, match="no shape stands out"):
        load(image)
    ImageDraw.Draw(image).line((10, 10, 190, 190), fill=0)
    with pytest.raises(InputError, match="too thin"):
        load(image)


@pytest.mark.parametrize("side", [9_000, 60_000])
def test_a_huge_picture_is_refused_before_it_is_decoded(load, side):
    with pytest.raises(InputError, match="million pixels"):
        load(f"P4 {side} {side} ".encode(), "huge.pbm")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP"])
def test_a_damaged_file_is_reported_by_name(load, kind):
    saved = io.BytesIO()
    picture().save(saved, kind)
    for data in (b"", saved.getvalue()[:150], random.Random(1).randbytes(500)):
        with pytest.raises(InputError, match=r"shape\.png: this file is damaged"):
            load(data)
