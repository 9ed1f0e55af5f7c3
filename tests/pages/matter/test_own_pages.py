import re
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from reader import picture

ONE = "puzzles: [{words: [cat, dog], grid: 5}]"


def test_markdown_is_set_and_its_markup_is_not_printed(build):
    Path("hello.md").write_bytes(
        "\ufeff# Hello\r\n\r\nFind **every** <b>word</b> [here](https://example.org).\r\n\r\n"
        "3. tea\r\n4. café\r\n".encode()
    )
    built = build(f"front: [{{markdown: hello.md}}]\n{ONE}")
    assert (
        built.text(1) == "Hello Find every <b>word</b> here (https://example.org). 3. tea 4. café 1"
    )
    bold = "".join(char["text"] for char in built.page(1).chars if "Bold" in char["fontname"])
    assert bold.endswith("every")


def test_long_markdown_flows_over_and_loses_no_word(build):
    words = [f"word{n}" for n in range(1500)]
    marks = ("", "- ", "> ", "## ", "1. ")
    lines = (marks[n % 5] + " ".join(words[n * 12 : n * 12 + 12]) for n in range(125))
    Path("long.md").write_text("\n\n".join(lines))
    built = build(f"print: {{size: 5x8}}\nback: [{{title: More, markdown: long.md}}]\n{ONE}")
    printed = " ".join(built.text(n) for n in range(1, len(built.pages) + 1))
    assert re.findall(r"word\d+", printed) == words


@pytest.mark.parametrize(
    ("page", "said"),
    [
        ("{markdown: '![](https://example.org/a.png)'}", "nothing is fetched"),
        ("{markdown: gone.md}", "book.yaml:1: gone.md: there is no such file."),
        ("{markdown: table.md}", "table.md:3: a table cannot be set."),
        ("{image: gone.png}", "book.yaml:1: the picture gone.png: there is no such file."),
        ("{pdf: table.md}", "book.yaml:1: table.md: this is not a PDF."),
        ("{title: Bare}", "this page has nothing on it."),
        ("{text: a, markdown: b}", "cannot share a page"),
        (f"{{qr: {'x' * 501}}}", "too fine to scan"),
    ],
)
def test_a_page_that_cannot_be_made_is_refused_with_its_place(refusal, page, said):
    Path("table.md").write_text("Prices\n\n| a | b |\n|---|---|\n| 1 | 2 |\n")
    assert said in refusal(f"back: [{page}]\n{ONE}")


@pytest.mark.parametrize(
    "address", ["https://example.org/review", "https://example.org/é?" + "a" * 300]
)
def test_a_qr_code_reads_back(build, address):
    built = build(f"print: {{size: 5x8}}\nfront: [{{title: Tell us, qr: '{address}'}}]\n{ONE}")
    [code] = zxingcpp.read_barcodes(picture(built.pdf, 1, 4))
    assert code.text == address


def test_a_picture_page_is_grey_and_a_soft_one_is_warned_of(build):
    Image.new("RGB", (300, 200), "red").save("map.png")
    built = build(f"front: [{{image: map.png}}]\n{ONE}")
    [image] = built.page(1).images
    assert "DeviceGray" in str(image["colorspace"])
    assert image["width"] / image["height"] == pytest.approx(1.5)
    assert "under 300 dpi" in built.stderr


def test_a_file_that_a_page_is_made_from_is_never_overwritten(run, spec):
    Path("hello.md").write_text("Hello")
    result = run("build", spec(f"front: [{{markdown: hello.md}}]\n{ONE}"), "--json", "hello.md")
    assert result.exit_code == 1 and Path("hello.md").read_text() == "Hello"
