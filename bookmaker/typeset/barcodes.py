"""The bars of a book's barcode."""


def ean_bars(digits: str) -> list[tuple[int, int]]:
    """Return the start and width, in modules, of each bar of an EAN-13 or a five-digit add-on."""
    from reportlab.graphics.barcode.eanbc import Ean5BarcodeWidget, Ean13BarcodeWidget

    widget = Ean5BarcodeWidget if len(digits) == 5 else Ean13BarcodeWidget
    _paper, *bars = widget(digits[:12], barWidth=1, humanReadable=False).draw().contents
    return [(round(bar.x - bars[0].x), round(bar.width)) for bar in bars]
