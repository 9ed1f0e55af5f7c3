"""Fonts, measured text, boxes and marks. Nothing here knows of puzzles."""
