import io

import pytest
from pikepdf import Array, Dictionary, Name
from PIL import Image
from sample_pdfs import SQUARE, text

PICTURE = "50 0 0 50 99 99 cm /Picture Do"


def ramp(start, end):
    return Dictionary(FunctionType=2, Domain=[0, 1], N=1, C0=start, C1=end)


def separation(name, cmyk):
    return Array([Name.Separation, Name(name), Name.DeviceCMYK, ramp([0, 0, 0, 0], cmyk)])


def inks(sample, printer="kdp"):
    faults = sample.findings(printer).faults
    assert {fault.check for fault in faults} <= {"colour"}
    return " ".join(fault.what.split()[0].strip(",.") for fault in faults)


@pytest.mark.parametrize(
    ("drawing", "trade", "home"),
    [
        (f"0 0 0 1 k {SQUARE}", "", ""),
        (f"0 0 0 0.5 k {SQUARE}", "", ""),
        (f"1 0 0 rg 0 g {SQUARE}", "", ""),
        (f"1 0 0 RG {SQUARE}", "", ""),
        (f"{text()} 1 1 1 rg {SQUARE}", "", ""),
        (f"0 0 0 rg {text()}", "RGB", ""),
        (f"1 0 0 rg {text(size=7)}", "RGB", "colour"),
        ("0 0 1 RG 99 99 50 50 re S", "RGB", "colour"),
        (f"/DeviceRGB cs {SQUARE}", "RGB", ""),
        (f"0.5 0 0 0 k {SQUARE}", "cyan", "colour"),
        (f"/Profile cs 0 sc {SQUARE}", "ICC-tagged", ""),
        (f"/Gold cs 1 scn {SQUARE}", "spot", "colour"),
        (f"/Key cs 1 scn {SQUARE}", "", ""),
        (f"/Palette cs 0 sc {SQUARE}", "", ""),
        (f"/Palette cs 1 sc {SQUARE}", "cyan", "colour"),
        ("1 0 0 rg /Box Do", "RGB", "colour"),
        (f"/Pattern cs /Tile scn {SQUARE}", "RGB", "colour"),
        ("50 0 0 50 99 99 cm BI /W 1 /H 1 /BPC 8 /CS /RGB /F /AHx ID FF0000> EI", "RGB", "colour"),
        ("50 0 0 50 99 99 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 40> EI", "", ""),
        (
            f"50 0 0 50 99 99 cm BI /W 3 /H 3 /BPC 8 /CS /CMYK /F /AHx ID {'00000080' * 9}> EI",
            "",
            "",
        ),
        ("1 0 0 rg 50 0 0 50 99 99 cm BI /W 1 /H 1 /IM true /F /AHx ID 00> EI", "RGB", "colour"),
    ],
)
def test_the_trade_wants_black_ink_and_home_only_a_black_look(sample, drawing, trade, home):
    palette = Array([Name.Indexed, Name.DeviceCMYK, 1, bytes([0, 0, 0, 255, 255, 0, 0, 0])])
    tile = {"PatternType": 1, "PaintType": 1, "TilingType": 1, "XStep": 9, "YStep": 9}
    sample.add("ColorSpace", "Profile", Array([Name.ICCBased, sample.stream(b"", N=1)]))
    sample.add("ColorSpace", "Gold", separation("/Gold", [0, 0.2, 1, 0]))
    sample.add("ColorSpace", "Key", separation("/Black", [0, 0, 0, 1]))
    sample.add("ColorSpace", "Palette", palette)
    sample.add("Pattern", "Tile", sample.stream("1 0 0 rg 0 0 5 5 re f", BBox=[0, 0, 9, 9], **tile))
    sample.form("Box", SQUARE).page(drawing)
    assert (inks(sample), inks(sample, "home")) == (trade, home)


@pytest.mark.parametrize(
    ("space", "pixels", "trade", "home"),
    [
        (Name.DeviceGray, [0, 128], "", ""),
        (Name.DeviceRGB, [0, 0, 0, 128, 128, 128], "RGB", ""),
        (Name.DeviceRGB, [0, 0, 0, 200, 90, 90], "RGB", "colour"),
        (Name.DeviceCMYK, [0, 0, 0, 255, 0, 0, 0, 99], "", ""),
        (Name.DeviceCMYK, [0, 0, 0, 255, 0, 99, 0, 0], "cyan", "colour"),
        (Array([Name.Indexed, Name.DeviceRGB, 1, b"\0\0\0\xff\0\0"]), [0, 1], "RGB", "colour"),
    ],
)
def test_a_picture_is_judged_by_its_pixels(sample, space, pixels, trade, home):
    sample.image("Picture", space, pixels).page(PICTURE)
    assert (inks(sample), inks(sample, "home")) == (trade, home)


@pytest.mark.parametrize(("cmyk", "ink"), [((0, 0, 0, 200), ""), ((90, 0, 0, 200), "cyan")])
def test_a_cmyk_jpeg_passes_if_it_holds_only_black(sample, cmyk, ink):
    jpeg = io.BytesIO()
    Image.new("CMYK", (2, 1), cmyk).save(jpeg, "JPEG")
    entries = {"Filter": Name.DCTDecode, "Decode": [1, 0] * 4}
    assert (
        inks(sample.image("Picture", Name.DeviceCMYK, jpeg.getvalue(), **entries).page(PICTURE))
        == ink
    )


@pytest.mark.parametrize("drawing", ["99 99 50 50 re W n /S sh", f"/Pattern cs /P scn {SQUARE}"])
@pytest.mark.parametrize(
    ("space", "start", "end", "ink"),
    [
        (Name.DeviceGray, [0], [0.5], ""),
        (Name.DeviceRGB, [0, 0, 0], [1, 0, 0], "RGB"),
        (Name.DeviceCMYK, [0, 0, 0, 0.5], [0, 0, 0, 1], ""),
        (Name.DeviceCMYK, [0, 0, 0, 0.5], [0, 1, 0, 1], "cyan"),
    ],
)
def test_a_gradient_is_judged_by_its_ends(sample, drawing, space, start, end, ink):
    shading = Dictionary(
        ShadingType=2, ColorSpace=space, Coords=[0, 0, 400, 0], Function=ramp(start, end)
    )
    sample.add("Shading", "S", shading)
    sample.add("Pattern", "P", Dictionary(PatternType=2, Shading=shading))
    assert inks(sample.page(drawing)) == ink


def test_a_page_wide_profile_tags_plain_grey(sample):
    sample.add("ColorSpace", "DefaultGray", Array([Name.ICCBased, sample.stream(b"", N=1)]))
    assert inks(sample.page(f"0 g {SQUARE}")) == "ICC-tagged"


def test_registration_colour_is_allowed_where_crop_marks_are(sample):
    sample.add("ColorSpace", "All", separation("/All", [1, 1, 1, 1])).page(f"/All cs {SQUARE}")
    assert (inks(sample, "shop"), inks(sample, "kdp")) == ("", "registration")
