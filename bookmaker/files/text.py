"""Reads a user's text file, however it was saved."""

from __future__ import annotations

import re
import stat
import unicodedata
from dataclasses import replace
from pathlib import Path

from bookmaker import limits
from bookmaker.problems import InputError, Report, Setting, Where, quoted

_UNICODE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = ("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "mac-roman")
_NOT_TEXT = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text (RTF) document",
    b"PK\x03\x04": "a zip file or an office document",
    b"\x89PNG": "a picture",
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

# What a wrong encoding makes of words: a symbol, a capital or another script among their letters.
_GARBLED = re.compile(
    r"[^\W\d][^\x00-\x7f\w’‘´–—…\xa0\xad·][^\W\d]|[£¥³¹¼¾ªº¯][^\W\d]|[a-z][À-Þ]"
    r"|[A-Za-z][\u0370-\u04ff]|[\u0370-\u04ff][A-Za-z]"
    r"|[ðþÐÞ]|[ýÝ]\w{0,9}[ýÝ]"
)


def read_text(path: Path, report: Report) -> str:
    return decode(read_bytes(path), Where(str(path)), report)


def read_bytes(path: Path) -> bytes:
    where = Where(str(path))
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise InputError(
                "this is a folder, not a file.", "Name a file in it.", where, "not-a-file"
            )
        if not stat.S_ISREG(mode):  # even opening a pipe can wait for ever
            raise InputError(
                "this is a device or a pipe, not a file.",
                "Save its text in a file.",
                where,
                "not-a-file",
            )
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise InputError(
            "there is no such file.", "Check its name and folder.", where, "no-file"
        ) from None
    except OSError as error:
        raise InputError(
            f"this file cannot be read: {error.strerror}.",
            "Check its name and permissions, and close any program that has it open.",
            where,
            "unreadable",
        ) from None
    check_size(len(data), where)
    return data


def check_size(size: int, where: Where) -> None:
    if size > limits.FILE_BYTES:
        raise InputError(
            f"this is larger than {limits.FILE_BYTES // 2**20} MB, the most that can be read.",
            "Split it into smaller files.",
            where,
            "too-large",
        )


def decode(data: bytes, where: Where, report: Report, code_page: str | None = None) -> str:
    """Return mended text. `code_page` is the likeliest encoding if it is not Unicode."""
    check_size(len(data), where)
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise _not_text(kind, where)
    text = data.decode("utf-8", "replace")
    if "\0" in text or text.encode() != data:
        text = _detected(data, where, report, code_page)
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
            "not-text",
        )
    if text.isascii():
        return text
    if half := _HALF_A_CHARACTER.search(text):
        raise InputError(
            f"this holds U+{ord(half[0]):04X}, which is not a character.",
            "Type the text again, or put it in a file.",
            _place(text, half.start(), where),
            "not-text",
        )
    if pile := _PILE_OF_ACCENTS.search(text):
        raise InputError(
            "this holds hundreds of accents or symbols in a row.",
            "Delete them.",
            _place(text, pile.start(), where),
            "not-text",
        )
    return unicodedata.normalize("NFC", text)


def _place(text: str, index: int, where: Where) -> Where:
    return where if where.line else replace(where, line=text.count("\n", 0, index) + 1)


def _not_text(kind: str, where: Where) -> InputError:
    advice = "Type its words into a text file." if kind == "a picture" else _SAVE_AS_TEXT
    return InputError(f"this is {kind}, not plain text.", advice, where, "not-text")


def _detected(data: bytes, where: Where, report: Report, code_page: str | None) -> str:
    import chardet

    # A few words fit several encodings almost equally, so the expected one counts double.
    expected = code_page or "cp1252"
    if expected == "cp1252" and b"\r" in data and b"\n" not in data:
        expected = "mac-roman"
    # Lines pasted in from a UTF-8 file stay UTF-8, and say nothing of the others.
    sample = data[:100_000]
    if b"\0" not in sample:
        lines = sample.splitlines(keepends=True)
        sample = b"".join(line for line in lines if line.isascii() or _is_old(line)) or sample
    guesses = chardet.detect_all(
        sample,
        ignore_threshold=True,
        compat_names=False,
        include_encodings={*_UNICODE, *_CODE_PAGES, expected},
    )
    scores = {guess["encoding"] or "": guess["confidence"] for guess in guesses}
    if "" in scores:
        is_picture = str(guesses[0]["mime_type"]).startswith("image/")
        raise _not_text("a picture" if is_picture else "a binary file", where)

    def fit(name: str) -> tuple[bool, float]:
        garbled = _GARBLED.search(sample.decode(name, "ignore"))
        return not garbled, scores[name] * (2 if name == expected else 1)

    if (encoding := max(scores, key=fit)) not in _UNICODE:
        return _from_code_page(data.removeprefix(b"\xef\xbb\xbf"), encoding, where, report)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        raise _not_text("a damaged file", where) from None


def _is_old(line: bytes) -> bool:
    """Whether the line is not UTF-8, or only by chance, as the ÓŁ of a Polish code page is."""
    return bool(re.search("[\u0460-\u048f\u0492-\u04ff\ufffd]", line.decode("utf-8", "replace")))


def _from_code_page(data: bytes, code_page: str, where: Where, report: Report) -> str:
    def read(run: re.Match[bytes]) -> bytes:
        return run[0].decode(code_page, "replace").encode() if _is_old(run[0]) else run[0]

    text = re.sub(rb"[\x80-\xff][^\r\n]*", read, data).decode()
    example = re.search(r"\w{0,30}[^\x00-\x7f]\w{0,30}", text[:100_000])
    report.warn(
        f"this is not Unicode, so it was read as {code_page}"
        + (f", which gives {quoted(example[0])}." if example else "."),
        ("If that is wrong, save it as UTF-8 or set ", Setting("language"), "."),
        where,
        "encoding-guessed",
    )
    return text
