"""Checking and imposing finished PDFs, ours or not."""
