"""Redraws gallery.md and its pictures by running the commands that it shows: `make docs`."""

import shlex
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

from bookmaker.config.shapes import shape_names

DOCS = Path(__file__).parent
GAP, EDGE, DESK = 14, 1, "#e9e7e2"


@dataclass(frozen=True)
class Exhibit:
    name: str
    title: str
    about: str
    commands: tuple[str, ...]
    pages: tuple[int, ...] = (1, 2)  # of each command's PDF
    columns: int = 2
    height: int = 760


def sheets(*options: str) -> tuple[str, ...]:
    return tuple(f"sheet {each} --seed 1" for each in options)


EXHIBITS = [
    Exhibit(
        "book",
        "A book",
        "A puzzle page and an answer page.",
        ("build examples/book.yaml",),
        (4, 36),
        height=1000,
    ),
    Exhibit(
        "parts",
        "A book's parts",
        "Title page, instructions, contents, a section opener, and puzzles that name their level.",
        ("build examples/kdp-book.yaml",),
        (1, 4, 5, 7, 8, 108),
        3,
        560,
    ),
    Exhibit("cover", "Cover", "Back, spine and front.", ("cover examples/kdp-book.yaml",), (1,)),
    Exhibit(
        "themes",
        "Themes",
        "`classic`, `modern`, `kids` and `large-print`.",
        sheets(
            *(
                f"pets --grid 12 --words-per-puzzle 12 --theme {name}"
                for name in ("classic", "modern", "kids", "large-print")
            )
        ),
        (1,),
    ),
    Exhibit(
        "message",
        "Hidden message",
        "The leftover letters spell it exactly.",
        sheets('garden --message "Stop and smell the roses"'),
    ),
    Exhibit(
        "loose-message",
        "Loose message",
        "The message takes the first leftover cells, and filler the rest.",
        sheets('birthday --message "Many happy returns" --message-fit loose'),
    ),
    Exhibit(
        "shape",
        "Shape",
        "Outlined on the page and in the key.",
        sheets("valentines-day --shape heart --grid 17"),
    ),
    Exhibit(
        "clues",
        "Clues",
        "Numbered, with letter counts. The key gives the answers.",
        sheets("space --bank clues --words-per-puzzle 14"),
    ),
    Exhibit(
        "banks",
        "Other word banks",
        "`scrambled` with tick boxes, `no-vowels` and `hidden`.",
        sheets(
            "fruit --bank scrambled --tick-boxes", "music --bank no-vowels", "trees --bank hidden"
        ),
        (1,),
        3,
        620,
    ),
    Exhibit("bonus", "Bonus words", "Only the key lists them.", sheets("baking --bonus 3")),
    Exhibit(
        "expert",
        "Expert",
        "Mostly backwards and diagonal, with near misses in the filler.",
        sheets("dinosaurs --difficulty expert"),
    ),
    Exhibit(
        "max",
        "A full grid",
        "Words are drawn until no room is left.",
        sheets("animals --words-per-puzzle max"),
    ),
    Exhibit(
        "lower-case",
        "Lower case",
        "In any theme and language.",
        sheets("tiere --case lower --grid 12 --words-per-puzzle 12"),
    ),
    Exhibit(
        "answer-styles",
        "Answer styles",
        "`capsule`, `bold`, and `ellipse` without filler.",
        sheets(
            "birds --answer-style capsule", "birds --answer-style bold", "birds --no-answer-filler"
        ),
        (2,),
        3,
        620,
    ),
    Exhibit(
        "class-set",
        "Class set",
        "Thirty grids of the same words, two to a page, and the first page of their keys.",
        sheets(
            "second-grade --theme kids --grid 11 --words-per-puzzle 12 --copies 30 --per-page 2"
        ),
        (1, 16),
        height=560,
    ),
]


def photograph(
    command: str, pages: tuple[int, ...], height: int, folder: Path
) -> list[Image.Image]:
    arguments = [sys.executable, "-m", "bookmaker", *shlex.split(command), "-o", "out.pdf"]
    subprocess.run(arguments, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    with closing(pypdfium2.PdfDocument(folder / "out.pdf")) as pdf:
        scale = height / pdf[0].get_height()
        return [pdf[page - 1].render(scale=scale).to_pil().convert("RGB") for page in pages]


def save(name: str, pictures: list[Image.Image], columns: int) -> None:
    framed = [ImageOps.expand(picture, EDGE, "#b5b2aa") for picture in pictures]
    across, down = framed[0].width + GAP, framed[0].height + GAP
    columns = min(columns, len(framed))
    desk = Image.new("RGB", (columns * across + GAP, -(-len(framed) // columns) * down + GAP), DESK)
    for index, picture in enumerate(framed):
        desk.paste(picture, (GAP + index % columns * across, GAP + index // columns * down))
    desk.quantize(64 if name == "cover" else 16).save(
        DOCS / "images" / f"{name}.png", optimize=True
    )


def main() -> None:
    (DOCS / "images").mkdir(exist_ok=True)
    lines = [
        "# Gallery",
        "",
        "Each picture is made by the commands above it. `make docs` redraws this page.",
    ]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(DOCS.parent / "examples", folder / "examples")
        for each in EXHIBITS:
            pictures = [
                p
                for command in each.commands
                for p in photograph(command, each.pages, each.height, folder)
            ]
            save(each.name, pictures, each.columns)
            commands = [f"bookmaker {command}" for command in each.commands]
            lines += ["", f"## {each.title}", "", each.about, "", "```sh", *commands, "```"]
            lines += ["", f"![{each.title}](images/{each.name}.png)"]
        shapes = sheets(
            *(f"animals --shape {shape} --title {shape} --grid 19" for shape in shape_names())
        )
        save("shapes", [p for command in shapes for p in photograph(command, (1,), 380, folder)], 6)
        lines += ["", "## Every shape", "", f"At 19 cells: {', '.join(shape_names())}."]
        lines += ["", "![Every built-in shape](images/shapes.png)"]
    (DOCS / "gallery.md").write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
