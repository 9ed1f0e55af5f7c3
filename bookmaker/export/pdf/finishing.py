"""What ReportLab has no public way to do: place pages of other PDFs, and label a file PDF/X."""

import io
from collections.abc import Mapping
from contextlib import ExitStack

import pikepdf

from bookmaker.typeset.marks import Document, PdfPage


def finished(data: bytes, document: Document, placed: Mapping[PdfPage, str]) -> bytes:
    """`placed` names the empty form that stands in for each page of another PDF."""
    out = io.BytesIO()
    with ExitStack() as closing:
        pdf = closing.enter_context(pikepdf.open(io.BytesIO(data)))
        sources = {
            each: closing.enter_context(pikepdf.open(io.BytesIO(each)))
            for each in {mark.data for mark in placed}
        }
        marks = {f"/FormXob.{name}": mark for mark, name in placed.items()}
        for page in pdf.pages:
            forms = page.obj.Resources.get("/XObject", pikepdf.Dictionary())
            for name in (name for name in marks if name in forms):
                forms[name] = _form(marks[name], sources[marks[name].data], pdf)
        if document.pdfx:
            _label(pdf, *document.intent)
        del pdf.trailer["/ID"]  # ReportLab's is the same for every book of one title
        newest = max((each.pdf_version for each in sources.values()), default="")
        version = "1.3" if document.pdfx else ""
        pdf.save(out, force_version=version, min_version=newest, deterministic_id=True)
    return out.getvalue()


def _form(mark: PdfPage, source: pikepdf.Pdf, pdf: pikepdf.Pdf) -> pikepdf.Object:
    """Return the page as a form that fills the mark's rectangle."""
    page = source.pages[mark.index]
    form = pdf.copy_foreign(page.as_form_xobject())  # whose matrix turns the page upright
    form.BBox = pikepdf.Array(map(float, page.trimbox if mark.trimmed else page.cropbox))
    upright = pikepdf.Matrix(form.Matrix) if "/Matrix" in form else pikepdf.Matrix()
    box = upright.transform(pikepdf.Rectangle(form.BBox))
    scale = pikepdf.Matrix(mark.width / box.width, 0, 0, mark.height / box.height, 0, 0)
    form.Matrix = (upright @ pikepdf.Matrix(1, 0, 0, 1, -box.llx, -box.lly) @ scale).as_array()
    return form


def _label(pdf: pikepdf.Pdf, identifier: str, condition: str) -> None:
    """Our marks keep PDF/X-1a's rules already: grey or CMYK ink, no transparency, no links."""
    # A registered printing condition needs no ICC profile.
    intent = pikepdf.Dictionary(
        Type=pikepdf.Name.OutputIntent,
        S=pikepdf.Name.GTS_PDFX,
        OutputConditionIdentifier=identifier,
        RegistryName="http://www.color.org",
        Info=condition,
    )
    pdf.Root.OutputIntents = pikepdf.Array([intent])
    pdf.docinfo["/GTS_PDFXVersion"] = "PDF/X-1:2001"
    pdf.docinfo["/GTS_PDFXConformance"] = "PDF/X-1a:2001"
    pdf.docinfo["/Trapped"] = pikepdf.Name("/False")
    if "/Outlines" in pdf.Root and "/First" not in pdf.Root.Outlines:
        del pdf.Root["/Outlines"]
