import pytest
from pikepdf import Array, Dictionary, Name
from sample_pdfs import SQUARE, text

from bookmaker.problems import InputError

ACROSS = "100 300 m 200 300 l S"
TURN = "0.7071 0.7071 -0.7071 0.7071 200 100 cm"


@pytest.mark.parametrize(
    ("drawing", "thin"),
    [
        (f"0.75 w {ACROSS}", False),
        (f"0.74 w {ACROSS}", True),
        (f"0 w {ACROSS}", True),
        (f"0.1 w {SQUARE}", False),
        (f"0.1 w 0 0 400 600 re W n {SQUARE}", False),
        (f"q 0.1 w Q {ACROSS}", False),
        (f"/Hair gs {ACROSS}", True),
        (f"0.5 0 0 0.5 0 0 cm 1.5 w {ACROSS}", False),
        (f"0.5 0 0 0.5 0 0 cm 1.4 w {ACROSS}", True),
        (f"{TURN} 0.75 w 0 0 m 9 9 20 9 30 0 c S", False),
        (f"0.5 0 0 1 0 0 cm {ACROSS}", False),
        (f"1 0 0 0.5 0 0 cm {ACROSS}", True),
        ("0.5 0 0 1 0 0 cm 100 300 50 50 re S", True),
        ("0.5 0 0 1 0 0 cm 100 300 m 150 350 200 350 250 300 c S", True),
        ("100 300 200 0.48 re f", True),
        ("100 300 200 0.75 re f", False),
        (f"1 g 100 300 200 0.48 re f 0 g {SQUARE}", False),
    ],
)
def test_a_line_is_measured_as_it_prints(sample, drawing, thin):
    sample.add("ExtGState", "Hair", Dictionary(LW=0.2))
    assert sample.page(drawing).faults() == [("line", 1)] * thin


@pytest.mark.parametrize(
    ("drawing", "small"),
    [
        (text(size=7), False),
        (text(size=6.9), True),
        ("BT /Sans 1 Tf 7 0 0 7 100 300 Tm [(A) -200 (B)] TJ ET", False),
        ("BT /Sans 1 Tf 6 0 0 6 100 300 Tm [(A) -200 (B)] TJ ET", True),
        ("BT /Sans 1 Tf 6 0 4 6 100 300 Tm (slanted) Tj ET", True),
        ("BT /Sans 1 Tf 5 0 0 8 100 300 Tm (narrow) Tj ET", False),
        (f"BT 0.1 0 0 0.1 0 0 Tm ET {text()}", False),
        (f"{TURN} {text(size=7, x=0, y=0)}", False),
        (f"{text(' ', size=1)} {text()}", False),
        (f"{text()} 3 Tr {text(size=1)}", False),
    ],
)
def test_type_is_measured_as_it_prints(sample, drawing, small):
    assert sample.page(drawing).faults() == [("type", 1)] * small


@pytest.mark.parametrize(("scale", "faults"), [(0.5, []), (0.49, [("line", 1), ("type", 1)])])
def test_scales_multiply_through_nested_forms(sample, scale, faults):
    sample.form("Inner", f"{ACROSS} {text(size=28)}", Matrix=Array([0.5, 0, 0, 0.5, 0, 0]))
    sample.form("Outer", "3 w /Inner Do")
    assert sample.page(f"{scale} 0 0 {scale} 100 100 cm /Outer Do").faults() == faults


def test_a_shared_form_is_judged_at_each_use(sample):
    sample.form("Ring", ACROSS).page("/Ring Do").page("0.2 w /Ring Do").page("/Ring Do")
    assert sample.faults() == [("line", 2)]


def test_home_has_no_least_line_type_or_tint(sample):
    assert sample.page(f"0 w {ACROSS} {text(size=3)} 0.97 g {SQUARE}").faults("home") == []


def test_a_font_must_be_embedded_where_it_is_used(sample):
    sample.form("Note", text(font="Bare"))
    sample.page(text()).page(text(font="Bare")).page("/Note Do").page(f"/Bare 9 Tf {SQUARE}")
    assert sample.faults() == [("font", 2, 3)]
    assert "Helvetica" in sample.findings().lines()[0]


@pytest.mark.parametrize("embedded", [True, False])
def test_a_composite_font_is_embedded_if_its_descendant_is(sample, embedded):
    face = Dictionary(Subtype=Name.CIDFontType2, BaseFont=Name.NotoSans)
    if embedded:
        face.FontDescriptor = sample.resources.Font.Sans.FontDescriptor
    font = Dictionary(Subtype=Name.Type0, Encoding=Name("/Identity-H"), DescendantFonts=[face])
    sample.add("Font", "Wide", font).page("BT /Wide 12 Tf 99 99 Td <0024> Tj ET")
    assert sample.faults() == ([] if embedded else [("font", 1)])


@pytest.mark.parametrize(
    ("paint", "light"),
    [
        ("0.9 g", False),
        ("0.902 g", False),
        ("0.91 g", True),
        ("0 0 0 0.05 k", True),
        ("1 g", False),
    ],
)
def test_a_tint_must_be_dark_enough_to_print(sample, paint, light):
    assert sample.page(f"{text()} {paint} {SQUARE}").faults() == [("tint", 1)] * light


@pytest.mark.parametrize(
    ("settings", "transparent"),
    [
        ({"ca": 0.5}, True),
        ({"CA": 0.5}, False),
        ({"BM": Name.Multiply}, True),
        ({"ca": 1, "BM": Name.Normal, "SMask": Name("/None")}, False),
    ],
)
def test_transparency_counts_when_something_is_drawn_with_it(sample, settings, transparent):
    sample.add("ExtGState", "G", Dictionary(**settings)).form("Box", SQUARE).page("/G gs /Box Do")
    assert sample.faults() == [("transparency", 1)] * transparent
    assert sample.faults("home") == []


def test_soft_masks_are_transparency(sample):
    sample.image("Mask", Name.DeviceGray, [0, 255]).form("Shape", SQUARE)
    things = sample.resources.XObject
    sample.image("Cutout", Name.DeviceGray, [0, 0], SMask=things.Mask)
    sample.add("ExtGState", "G", Dictionary(SMask=Dictionary(S=Name.Alpha, G=things.Shape)))
    sample.page("50 0 0 50 99 99 cm /Cutout Do").page(f"/G gs {SQUARE}")
    assert sample.faults() == [("transparency", 1, 2)]


def test_a_form_that_calls_itself_is_damage(sample):
    with pytest.raises(InputError, match="damaged"):
        sample.form("Loop", "/Loop Do").page("/Loop Do").faults()


def test_forms_that_multiply_are_refused_before_they_are_rendered(sample, monkeypatch):
    monkeypatch.setattr("bookmaker.prepress.preflight.content._MOST_FORMS_ON_A_PAGE", 500)
    sample.form("F0", SQUARE)
    for level in range(1, 30):
        sample.form(f"F{level}", f"/F{level - 1} Do " * 9)
    with pytest.raises(InputError, match="damaged"):
        sample.page("/F29 Do").faults()


@pytest.mark.parametrize(
    ("placing", "trade", "home"),
    [
        ("144 0 0 144 99 99 cm", True, True),
        ("12 0 0 12 99 99 cm", True, False),
        ("9.6 0 0 9.6 99 99 cm", False, False),
        ("4 0 0 144 99 99 cm", True, True),
        ("0 4 -4 0 99 99 cm", False, False),
    ],
)
def test_a_picture_must_be_sharp_at_its_printed_size(sample, placing, trade, home):
    sample.image("Picture", Name.DeviceGray, [0, 99] * 200, width=20, square=True)
    sample.page(f"{placing} /Picture Do")
    coarse = [("resolution", 1)]
    assert (sample.faults(), sample.faults("home")) == (coarse * trade, coarse * home)


@pytest.mark.parametrize(
    ("settings", "drawing", "vanishes"),
    [
        ({"op": True}, f"0 0 0 0 k {text()}", True),
        ({"OP": True}, f"1 g {SQUARE}", True),
        ({"OP": True, "op": False}, f"1 g {SQUARE}", False),
        ({"OP": True, "op": False}, f"1 G {ACROSS}", True),
        ({"OP": True}, f"0 0 0 1 k {text()}", False),
        ({"OP": False}, f"1 g {text()}", False),
    ],
)
def test_white_must_not_overprint(sample, settings, drawing, vanishes):
    sample.add("ExtGState", "G", Dictionary(**settings)).page(f"{SQUARE} /G gs {drawing}")
    assert sample.faults("shop") == [("overprint", 1)] * vanishes


@pytest.mark.parametrize(
    ("outside", "inside", "faults"),
    [
        ("0.1 w 0 36 m 27 36 l 477 684 m 504 684 l S", "0.1 w 0 99 m 99 99 l S", {"line"}),
        (text("book.indd 1", 4, 40, 9, "Bare"), text(size=4, font="Bare"), {"type", "font"}),
        (
            "BT /Sans 4 Tf 0 1 -1 0 9 99 Tm (slug) Tj ET",
            "BT /Sans 4 Tf 0 1 -1 0 99 99 Tm (a) Tj ET",
            {"type"},
        ),
        (
            "BT /Sans 4 Tf 99 TL 99 99 Td (slug) ' ET",
            "BT /Sans 4 Tf 99 TL 99 700 Td (a) ' ET",
            {"type"},
        ),
        ("1 0 0 0 k 99 700 9 9 re f", f"1 0 0 0 k {SQUARE}", {"colour"}),
        ("1 0 0 1 99 9 cm /Target Do", "1 0 0 1 99 99 cm /Target Do", {"line"}),
    ],
)
def test_marks_and_slug_text_are_judged_only_on_the_page(sample, outside, inside, faults):
    roomy = {"size": (504, 720), "TrimBox": [36, 36, 468, 684], "BleedBox": [27, 27, 477, 693]}
    sample.form("Target", "0.1 w 1 1 7 7 re S", BBox=[0, 0, 9, 9]).page(
        f"{SQUARE} {outside}", **roomy
    )
    assert sample.faults("shop") == []
    assert faults <= {fault[0] for fault in sample.page(inside, **roomy).faults("shop")}
