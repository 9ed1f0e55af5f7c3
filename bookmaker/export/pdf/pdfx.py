"""Labels a finished PDF as PDF/X-1a:2001, which ReportLab has no public way to do."""

import io

import pikepdf


def as_pdfx(data: bytes) -> bytes:
    """The marks already keep the standard's rules: grey or CMYK ink, no transparency, no links."""
    out = io.BytesIO()
    with pikepdf.open(io.BytesIO(data)) as pdf:
        # A registered printing condition needs no ICC profile.
        intent = pikepdf.Dictionary(
            Type=pikepdf.Name.OutputIntent,
            S=pikepdf.Name.GTS_PDFX,
            OutputConditionIdentifier="CGATS TR 001",
            RegistryName="http://www.color.org",
            Info="U.S. Web Coated (SWOP)",
        )
        pdf.Root.OutputIntents = pikepdf.Array([intent])
        pdf.docinfo["/GTS_PDFXVersion"] = "PDF/X-1:2001"
        pdf.docinfo["/GTS_PDFXConformance"] = "PDF/X-1a:2001"
        pdf.docinfo["/Trapped"] = pikepdf.Name("/False")
        if "/Outlines" in pdf.Root:
            del pdf.Root["/Outlines"]
        del pdf.trailer["/ID"]  # ReportLab's is the same for every book of one title
        pdf.save(out, force_version="1.3", deterministic_id=True)
    return out.getvalue()
