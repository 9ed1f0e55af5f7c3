"""Marks to PDF: the only room that draws with ReportLab."""

from bookmaker.export.pdf.document import render

__all__ = ["render"]
