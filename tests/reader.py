"""Reads what the command wrote, sharing no code with it."""

import io
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product

import pdfplumber
import pikepdf
import pypdfium2

STEPS = {
    "right": (0, 1),
    "left": (0, -1),
    "down": (1, 0),
    "up": (-1, 0),
    "down-right": (1, 1),
    "down-left": (1, -1),
    "up-right": (-1, 1),
    "up-left": (-1, -1),
}


@dataclass
class Built:
    json: dict
    pdf: bytes
    stdout: str = ""
    stderr: str = ""

    @property
    def puzzles(self):
        return self.json["puzzles"]

    @property
    def grids(self):
        return [puzzle["grid"] for puzzle in self.puzzles]

    @property
    def words(self):
        return [[word["text"] for word in puzzle["words"]] for puzzle in self.puzzles]

    @cached_property
    def pages(self):
        return pdfplumber.open(io.BytesIO(self.pdf)).pages

    @cached_property
    def objects(self):
        return pikepdf.open(io.BytesIO(self.pdf))

    def page(self, number):
        return self.pages[number - 1]

    def text(self, number):
        return " ".join(self.page(number).extract_text().split())


def picture(pdf, page=1, scale=1):
    document = pypdfium2.PdfDocument(pdf)
    try:
        return document[page - 1].render(scale=scale).to_pil().convert("RGB")
    finally:
        document.close()


def place(word):
    if "cells" in word:
        return [(row, col) for row, col in word["cells"]]
    down, across = STEPS[word["direction"]]
    return [(word["row"] + i * down, word["col"] + i * across) for i in range(len(word["letters"]))]


def readings(grid, letters):
    """Return every set of cells that spells `letters`, in any direction."""
    cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
    starts = [start for start, cell in cells.items() if cell == letters[0]]
    runs = (
        [(r + i * down, c + i * across) for i in range(len(letters))]
        for (r, c), (down, across) in product(starts, STEPS.values())
    )
    return {frozenset(run) for run in runs if [cells.get(cell) for cell in run] == list(letters)}


def stray_readings(puzzle, letters):
    places = [set(place(word)) for word in puzzle["words"]]
    return [run for run in readings(puzzle["grid"], letters) if not any(run <= p for p in places)]


def leftovers(puzzle):
    used = {cell for word in puzzle["words"] for cell in place(word)}
    rows = enumerate(puzzle["grid"])
    return "".join(x for r, row in rows for c, x in enumerate(row) if x and (r, c) not in used)


def printed_grid(page, grid):
    """Return each cell's character on the page: rows of one type size, from the top down."""
    by_place = sorted(page.chars, key=lambda char: (-round(char["matrix"][5], 1), char["x0"]))
    for size in sorted({round(char["size"], 2) for char in by_place}, reverse=True):
        chars = [char for char in by_place if round(char["size"], 2) == size]
        text, found, start = "".join(char["text"][0] for char in chars), {}, 0
        for r, row in enumerate(grid):
            cols = [c for c, cell in enumerate(row) if cell]
            if (start := text.find("".join(row[c] for c in cols), start)) < 0:
                break
            found |= {(r, c): char for c, char in zip(cols, chars[start:], strict=False)}
            start += len(cols)
        else:
            return found
    raise AssertionError("the grid is not on this page")


def centre(char):
    return (char["x0"] + char["x1"]) / 2, char["matrix"][5] + 0.357 * char["size"]


def rings(page):
    """Return the outlines on a page with one key, without its frame."""
    return [curve for curve in page.curves if curve["stroke"]][1:]


def encloses(curve, x, y):
    """Say whether a point in the PDF's own space is inside a closed curve's corners."""
    points = [(px, curve["y0"] + curve["bottom"] - top) for px, top in curve["pts"]]
    crossings = (
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in pairwise(points + points[:1])
    )
    return sum(crossings) % 2 == 1
