"""Reads a user's text file, however it was saved."""

from __future__ import annotations

import codecs
import re
import stat
import unicodedata
from collections import Counter
from itertools import islice
from pathlib import Path

from bookmaker import limits
from bookmaker.problems import InputError, Report, Where, quoted

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text (RTF) document",
    b"PK\x03\x04": "a zip file or an office document",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff\xe0": "a picture",
}
_CONTROLS = "".join(map(chr, [*range(0x09), *range(0x0E, 0x20), 0x7F]))
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")  # from a JSON escape or a garbled argument
_SAVE_AS_TEXT = "Save it again as plain text, in UTF-8."

_MENDS = {
    **dict.fromkeys(["\r\r\n", "\r\n", *"\r\x0b\x85\u2028\u2029"], "\n"),
    **dict.fromkeys([*"\x0c\xa0\u202f\u205f\u3000", *map(chr, range(0x2000, 0x200B))], " "),
    **dict.fromkeys("\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufeff", ""),
}
# Python's NFC takes time that grows with the square of a run of accents.
_PILE_OF_ACCENTS = re.compile(r"[^\x00-\u02ff\w](?<![^\x00-\u02ff\w].)[^\x00-\u02ff\w]{300}")

# The letters beyond ASCII that each code page is used for. The first wins a tie.
_POLISH = ("cp1250", "ąćęłńóśźż")
_LATIN = (
    ("cp1252", "àáâãäåæçèéêëìíîïñòóôõöøùúûüÿœß"),
    _POLISH,
    ("cp1254", "âçğıîöşûüİ"),
    ("cp1250", "áäčďéěíĺľňóôŕřšťúůýž"),
    ("cp1250", "áéíóöőúüű"),
    ("cp1250", "ăâîşţ"),
    ("cp1250", "čćđšž"),
)
# Nearly any byte is a letter in both of these, so only the commonest letters tell them apart.
_OTHER_SCRIPTS = (("cp1251", "оаеинтсрлкві"), ("cp1253", "αοιετρνςκλάίό"))
_UNLIKELY = re.compile("[^\x00-\u017f\u0300-\u0328\u0386-\u045f\u0490\u0491\u2000-\u2122]")
_PUNCTUATION = "‘’“”„«»–—…•·€°©®™\xa0"


def read_text(path: Path, report: Report) -> str:
    return decode(read_bytes(path), Where(str(path)), report)


def read_bytes(path: Path) -> bytes:
    where = Where(str(path))
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise InputError("this is a folder, not a file.", "Name a file in it.", where)
        if not stat.S_ISREG(mode):  # even opening a pipe can wait for ever
            raise InputError(
                "this is a device or a pipe, not a file.", "Save its text in a file.", where
            )
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise InputError("there is no such file.", "Check its name and folder.", where) from None
    except OSError as error:
        raise InputError(
            f"this file cannot be read: {error.strerror}.",
            "Check its name and permissions, and close any program that has it open.",
            where,
        ) from None
    check_size(len(data), where)
    return data


def check_size(size: int, where: Where) -> None:
    if size > limits.FILE_BYTES:
        raise InputError(
            f"this is larger than {limits.FILE_BYTES // 2**20} MB, the most that can be read.",
            "Split it into smaller files.",
            where,
        )


def decode(data: bytes, where: Where, report: Report, code_page: str | None = None) -> str:
    """Return mended text. `code_page` is the likeliest encoding if it is not Unicode."""
    check_size(len(data), where)
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise InputError(f"this is {kind}, not plain text.", _SAVE_AS_TEXT, where)
    if encoding := _wide_encoding(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            raise InputError("this is not text, or it is damaged.", _SAVE_AS_TEXT, where) from None
    elif b"\0" in data:
        raise InputError("this is a binary file, not text.", _SAVE_AS_TEXT, where)
    else:
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = _from_code_page(data.removeprefix(codecs.BOM_UTF8), where, report, code_page)
    return mend(text.removesuffix("\x1a"), where)  # DOS ended its files with Ctrl-Z


def mend(text: str, where: Where) -> str:
    """Return text in NFC, with plain line ends and spaces, and nothing invisible."""
    for odd, plain in _MENDS.items():
        if odd[0] in text:
            text = text.replace(odd, plain)
    if found := [text.index(control) for control in _CONTROLS if control in text]:
        raise InputError(
            f"this holds the control character U+{ord(text[min(found)]):04X}, which is not text.",
            "Delete it, or save the file again as plain text.",
            _place(text, min(found), where),
        )
    if text.isascii():
        return text
    if half := _HALF_A_CHARACTER.search(text):
        raise InputError(
            f"this holds U+{ord(half[0]):04X}, which is not a character.",
            "Type the text again, or put it in a file.",
            _place(text, half.start(), where),
        )
    if pile := _PILE_OF_ACCENTS.search(text):
        raise InputError(
            "this holds hundreds of accents or symbols in a row.",
            "Delete them.",
            _place(text, pile.start(), where),
        )
    return unicodedata.normalize("NFC", text)


def _place(text: str, index: int, where: Where) -> Where:
    return where if where.line else Where(where.file, text.count("\n", 0, index) + 1)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 still shows: in Latin, Greek and Cyrillic every other byte is tiny.
    even, odd = data[0:2000:2], data[1:2000:2]
    for encoding, low, high in (("utf-16-le", even, odd), ("utf-16-be", odd, even)):
        if 0 not in low and sum(byte <= 4 for byte in high) > 0.7 * len(low):
            return encoding
    return None


def _from_code_page(data: bytes, where: Where, report: Report, hint: str | None) -> str:
    # Lines pasted in from a UTF-8 file stay UTF-8.
    few = data.count(b"\n") + data.count(b"\r") < limits.WORDS_IN_LIST
    lines = data.splitlines(keepends=True) if few else [data]
    old = {index: line for index, line in enumerate(lines) if not _is_utf8(line)}
    sample = b"".join(islice(old.values(), 2000))[:100_000]
    words = [word for word in re.findall(rb"[A-Za-z\x80-\xff]+", sample) if not word.isascii()]
    code_page = _guess_code_page(words, hint) if words else hint or "cp1252"
    example = next(iter(words), b"").decode(code_page, "replace")
    report.warn(
        f"this is not Unicode, so it was read as Windows-{code_page.removeprefix('cp')} "
        f"({code_page}), which gives {quoted(example)}.",
        "If that is wrong, save it as UTF-8 or set the language.",
        where,
    )
    return "".join(
        line.decode(code_page if index in old else "utf-8", "replace")
        for index, line in enumerate(lines)
    )


def _is_utf8(line: bytes) -> bool:
    """Whether the line is UTF-8, and not by chance as the ÓŁ of a Polish code page is."""
    return line.isascii() or not _UNLIKELY.search(line.decode("utf-8", "replace"))


def _guess_code_page(words: list[bytes], hint: str | None) -> str:
    high = Counter(byte for word in words for byte in word if byte >= 0x80)

    def fit(candidate: tuple[str, str]) -> float:
        code_page, letters = candidate
        usual = (letters + letters.upper() + _PUNCTUATION).encode(code_page, "ignore")
        share = sum(count for byte, count in high.items() if byte in usual) / high.total()
        return share + (0.15 if code_page == hint else 0)

    # Greek and Cyrillic words have no ASCII letters. Few Latin ones are so, but żółć is.
    unmixed = sum(len(word) for word in words if len(word) > 2 and min(word) >= 0x80)
    if 2 * unmixed > high.total() and fit(_POLISH) < 1:
        return max(_OTHER_SCRIPTS, key=fit)[0]
    return max(_LATIN, key=fit)[0]
