import re
import subprocess
import sys
from pathlib import Path

from reportlab.pdfbase.pdfdoc import PDFDocument
from reportlab.pdfgen.canvas import Canvas

import bookmaker

GUEST = """
from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
def state():
    settings = {name: repr(value) for name, value in vars(rl_config).items() if name[0] != "_"}
    return settings, pdfmetrics.getRegisteredFontNames()
before = state()
import bookmaker
bookmaker.build("book.yaml")
assert state() == before
"""


def test_a_build_leaves_reportlabs_settings_and_fonts_as_they_were(spec):
    spec("puzzles: [birds]")
    subprocess.run([sys.executable, "-c", GUEST], check=True)


def test_reportlabs_private_attributes_have_not_moved():
    canvas = Canvas(None)
    canvas._make_preamble()
    assert isinstance(canvas._doc, PDFDocument)
    assert "Tf" in canvas._preamble
    canvas.showPage()
    assert "Tf" in canvas._doc.Pages.pages[-1].stream


def test_only_one_file_uses_them():
    private = re.compile(r"(canvas|face|embeddable)\._[a-z]|\._doc\b|\._preamble\b")
    sources = Path(bookmaker.__file__).parent.rglob("*.py")
    users = [path.name for path in sources if private.search(path.read_text("utf-8"))]
    assert users == ["canvas.py"]
