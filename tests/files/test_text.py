import os
import unicodedata

import pytest

from bookmaker import limits
from bookmaker.files.text import decode, read_bytes, read_text
from bookmaker.problems import InputError, Report, Where

HERE = Where("list.txt")


@pytest.mark.parametrize("text", ["café\nłódź\n", "чай\nїжак\n", "σκύλος\nγάτα", "cat\ndog"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode_is_read_without_a_note(text, encoding):
    report = Report()
    assert decode(text.encode(encoding), HERE, report) == text
    assert not report.warnings


@pytest.mark.parametrize(
    ("text", "code_page"),
    [
        ("café", "cp1252"),
        ("été\nà\nçà", "cp1252"),
        ("crêpe\nforêt", "cp1252"),
        ("ñandú\ncigüeña", "cp1252"),
        ("Größe\nBär", "cp1252"),
        ("sød\nblåbær\nø", "cp1252"),
        ("cœur\nl’été", "cp1252"),
        ("Pallas’s cat", "cp1252"),
        ("łódź\ngęś\nżaba", "cp1250"),
        ("żółć", "cp1250"),
        ("galonową\nkot\n", "cp1250"),
        ("żonach\nkot\n", "cp1250"),
        ("¿qué?\n¿dónde está?\n", "cp1252"),
        ("KÓŁKO\nŻABA", "cp1250"),
        ("ılık\nkuş\ndağ", "cp1254"),
        ("İSTİRİDYE", "cp1254"),
        ("кошка\nсобака\nчай", "cp1251"),
        ("їжак\nкіт\nведмідь", "cp1251"),
        ("кошка,cat\nсобака,a dog that barks", "cp1251"),
        ("σκύλος\nγάτα\nάλογο", "cp1253"),
        ("ΣΚΥΛΟΣ\nΘΑΛΑΣΣΑ\nΝΕΡΟ", "cp1253"),
    ],
)
def test_a_windows_code_page_is_guessed_and_named(text, code_page):
    report = Report()
    assert decode(text.encode(code_page), HERE, report) == text
    (note,) = report.warnings
    assert code_page in note.what


def test_the_hint_settles_a_tie_but_not_a_clear_case():
    assert decode("gęś".encode("cp1250"), HERE, Report(), "cp1250") == "gęś"
    assert decode("fête".encode("cp1252"), HERE, Report(), "cp1252") == "fête"
    assert decode("rêka\nryba\n".encode("cp1252"), HERE, Report(), "cp1252") == "rêka\nryba\n"
    assert decode("кошка".encode("cp1251"), HERE, Report(), "cp1252") == "кошка"
    assert decode("żółw\nłoś".encode("cp1250"), HERE, Report(), "cp1252") == "żółw\nłoś"


def test_one_old_line_does_not_garble_the_utf8_ones():
    data = "café\nnaïve\n".encode() + "crème\n".encode("cp1252")
    assert decode(data, HERE, Report()) == "café\nnaïve\ncrème\n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"])
def test_every_line_end_makes_one_line(end):
    assert decode(f"a{end}{end}b".encode(), HERE, Report()) == "a\n\nb"


def test_accents_are_composed_and_invisible_characters_mended(tmp_path):
    path = tmp_path / "list.txt"
    typed = unicodedata.normalize("NFD", "café\xa0noir\ufeff\nro\u200bb\xadin’s")
    path.write_text(typed, encoding="utf-8")
    assert read_text(path, Report()) == "café noir\nrobin’s"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\x7fELF\2\1\1\0\0\0\0\0\0\0", "binary"),
        (b"\xff\xd8\xff\xe1\0\x10Exif\0\0", "a picture"),
        (b"%PDF-1.7\n", "a PDF"),
        (b"{\\rtf1 robin}", "rich text"),
        (b"\xff\xfea\0b", "damaged"),
        (b"robin\nwr\x1b[0men", "list.txt:2: .* U\\+001B"),
        (("a\ne" + "\u0301\u0323" * 200).encode(), "list.txt:2: .*accents"),
    ],
    ids=range(7),
)
def test_what_is_not_text_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        decode(data, HERE, Report())


@pytest.mark.parametrize("name", ["absent.txt", "absent/list.txt", "nul\0.txt"])
def test_a_missing_file_is_an_error(tmp_path, name):
    with pytest.raises(InputError, match="no such file"):
        read_bytes(tmp_path / name)


def test_a_folder_is_not_a_file(tmp_path):
    with pytest.raises(InputError, match="folder, not a file"):
        read_bytes(tmp_path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting_for_it(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(InputError, match="pipe"):
        read_bytes(tmp_path / "pipe")


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(InputError, match="larger than 50 MB"):
        read_bytes(tmp_path / "big")
