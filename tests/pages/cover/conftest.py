from pathlib import Path

import pytest
from reader import Built


@pytest.fixture
def cover(run, spec):
    """Make the cover of a 6x9 book that has nothing but `pages` small puzzles."""

    def cover(keys, *flags, printer="kdp", pages=32, status=0, words="cat, dog, hen, owl"):
        path = spec(
            f"{keys}\nfront: []\nanswers: false\n"
            f"print: {{size: 6x9, printer: {printer}}}\n"
            f"puzzles: [{{words: [{words}], grid: 7, count: {pages}}}]"
        )
        result = run("cover", path, "-o", "cover.pdf", *flags)
        assert result.exit_code == status, result.stderr
        pdf = b"" if status else Path("cover.pdf").read_bytes()
        return Built({}, pdf, result.stdout, result.stderr)

    return cover
