"""Small PDFs, written operator by operator, for testing what reads finished PDFs."""

from dataclasses import replace

import pikepdf
from pikepdf import Array, Dictionary, Name

from bookmaker.config.printers import load_printer
from bookmaker.prepress.preflight import preflight
from bookmaker.resources import data_folder

SIX_BY_NINE = (432, 648)
SQUARE = "200 300 30 30 re f"


def text(words="Hello", size=12, x=100, y=300, font="Sans"):
    return f"BT /{font} {size} Tf {x} {y} Td ({words}) Tj ET"


class Sample:
    """A PDF whose pages and forms share one set of resources. /Sans is embedded; /Bare is not."""

    def __init__(self, folder):
        self.path = folder / "sample.pdf"
        self.pdf = pikepdf.new()
        self.resources = self.pdf.make_indirect(Dictionary())
        face = (data_folder("fonts") / "NotoSans-Regular.ttf").read_bytes()
        descriptor = Dictionary(FontName=Name.NotoSans, Flags=32, FontFile2=self.stream(face))
        font = {"Type": Name.Font, "Encoding": Name.WinAnsiEncoding}
        embedded = {"BaseFont": Name.NotoSans, "FontDescriptor": descriptor}
        self.add("Font", "Sans", Dictionary(Subtype=Name.TrueType, **embedded, **font))
        self.add("Font", "Bare", Dictionary(Subtype=Name.Type1, BaseFont=Name.Helvetica, **font))

    def stream(self, data, **entries):
        return self.pdf.make_stream(data.encode() if isinstance(data, str) else data, **entries)

    def add(self, kind, name, value):
        if f"/{kind}" not in self.resources:
            self.resources[f"/{kind}"] = Dictionary()
        self.resources[f"/{kind}"][f"/{name}"] = value
        return self

    def form(self, name, drawing, **entries):
        entries = {"BBox": Array([-999, -999, 999, 999]), "Resources": self.resources} | entries
        return self.add("XObject", name, self.stream(drawing, Subtype=Name.Form, **entries))

    def image(self, name, space, pixels, width=2, square=False, **entries):
        image = self.stream(
            bytes(pixels),
            Subtype=Name.Image,
            ColorSpace=space,
            Width=width,
            Height=len(pixels) // width if square else 1,
            BitsPerComponent=8,
            **entries,
        )
        return self.add("XObject", name, image)

    def page(self, drawing=SQUARE, size=SIX_BY_NINE, *, times=1, **entries):
        for _ in range(times):
            page = self.pdf.add_blank_page(page_size=size)
            page.Contents, page.Resources = self.stream(drawing), self.resources
            for name, value in entries.items():
                page[f"/{name}"] = value
        return self

    def save(self, **options):
        self.pdf.save(self.path, compress_streams=False, **options)
        return self.path

    def findings(self, printer="kdp"):
        """Preflight under a printer's rules, less those that a page or two cannot meet."""
        rules = replace(load_printer(printer), min_pages=1, page_multiple=1, last_page_blank=False)
        return preflight(self.save(), rules)

    def faults(self, printer="kdp"):
        return summary(self.findings(printer))


def summary(findings):
    return [(fault.check, *fault.pages) for fault in findings.faults]
