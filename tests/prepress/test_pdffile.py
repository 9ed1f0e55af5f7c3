import re

import pytest
from pikepdf import Name
from sample_pdfs import Sample

from bookmaker.config.printers import load_printer
from bookmaker.prepress.impose import booklet
from bookmaker.prepress.preflight import preflight
from bookmaker.problems import InputError

pytestmark = pytest.mark.parametrize(
    "read",
    [lambda path: preflight(path, load_printer("kdp")), lambda path: booklet(path, None)],
    ids=["preflight", "booklet"],
)


def refusal(read, path):
    with pytest.raises(InputError) as caught:
        read(path)
    (problem,) = caught.value.problems
    assert problem.where.file == str(path) and problem.advice
    return problem.what


def test_a_missing_file_or_a_folder_is_refused(read, tmp_path):
    assert "no such file" in refusal(read, tmp_path / "gone.pdf")
    assert "not a file" in refusal(read, tmp_path)


@pytest.mark.parametrize(
    ("data", "words"), [(b"", "empty"), (b"title: A", "not a PDF"), (b"%PDF-1.4\nno", "damaged")]
)
def test_what_is_not_a_pdf_is_refused(read, tmp_path, data, words):
    (tmp_path / "a.pdf").write_bytes(data)
    assert words in refusal(read, tmp_path / "a.pdf")


def test_a_pdf_with_no_pages_is_refused(read, tmp_path):
    assert "no pages" in refusal(read, Sample(tmp_path).save())


def test_a_download_that_broke_off_is_refused(read, tmp_path):
    path = Sample(tmp_path).page(times=3).save()
    path.write_bytes(path.read_bytes()[:-200])
    assert "damaged" in refusal(read, path)


def test_a_page_that_cannot_be_unpacked_is_refused(read, tmp_path):
    sample = Sample(tmp_path).page()
    sample.pdf.pages[0].Contents = sample.stream(b"not deflated", Filter=Name.FlateDecode)
    assert "damaged" in refusal(read, sample.save())


@pytest.mark.parametrize("box", [[0, 0, 0, 0], [0, 0, 10**9, 9], [0, 0, 0.01, 0.01]])
def test_a_page_of_an_impossible_size_is_refused(read, tmp_path, box):
    assert "damaged" in refusal(read, Sample(tmp_path).page(MediaBox=box).save())


def test_a_lost_page_is_not_passed_over(read, tmp_path):
    path = Sample(tmp_path).page(times=3).save()
    path.write_bytes(re.sub(rb"/Kids \[ \d", b"/Kids [ 0", path.read_bytes()))
    assert "damaged" in refusal(read, path)
