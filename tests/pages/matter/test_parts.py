import pytest
from PIL import Image
from reader import picture

KINDS = {
    "straight": "Classic",
    "angle": "Angle",
    "snake": "Snake",
    "missing-vowels": "Missing Vowels",
}
SMALL = "{list: fruit, grid: 9, words_per_puzzle: 5, kind: %s}"


@pytest.mark.parametrize("kinds", [["angle", "snake"], ["straight", "missing-vowels"], list(KINDS)])
def test_how_to_play_shows_each_kind_in_the_book_and_no_other(build, kinds):
    built = build(f"front: [instructions]\npuzzles: [{', '.join(SMALL % k for k in kinds)}]")
    said = built.text(1)
    assert [kind for kind, name in KINDS.items() if name in said] == kinds
    assert said.count("·") == 2 * len(kinds)  # three words for each example


def test_the_example_gives_away_no_hidden_word(build):
    built = build("front: [instructions]\npuzzles: [{words: [heron, egret, stork], bank: hidden}]")
    assert "Example" in built.text(1)
    assert not any(word in built.text(1).lower() for word in ("heron", "egret", "stork"))


@pytest.mark.parametrize("theme", ["classic", "modern", "kids", "large-print"])
@pytest.mark.parametrize(("size", "language"), [("5x8", "de"), ("a4", "ru")])
def test_every_built_in_page_stays_on_the_paper(build, theme, size, language):
    built = build(f"""
        title: A Long Title for a Small Page
        author: Jay
        volume: 12
        theme: {theme}
        language: {language}
        print: {{size: {size}}}
        defaults: {{language: en}}
        front: [belongs-to, title, copyright, instructions, contents]
        back: [certificate]
        sections: [{{title: Fruit, puzzles: [{SMALL % "straight"}, {SMALL % "snake"}]}}]
    """)
    for number in range(1, len(built.pages) + 1):
        page = picture(built.pdf, number).convert("L").point(lambda level: 255 * (level < 250))
        left, top, right, bottom = page.getbbox() or (18, 18, 0, 0)
        assert min(left, top, page.width - right, page.height - bottom) >= 18, number


def test_the_keepsakes_say_what_they_are_for(build):
    built = build(f"front: [belongs-to]\nback: [certificate]\npuzzles: [{SMALL % 'straight'}]")
    assert built.text(1) == "This book belongs to"
    assert "has solved every puzzle in Test" in built.text(len(built.pages))


def test_a_bound_books_title_is_on_the_right(build):
    built = build(f"""
        print: {{printer: shop}}
        front: [belongs-to, title]
        puzzles: [{SMALL % "straight"}]
    """)
    assert built.text(2) == built.text(4) == "" and built.text(3).startswith("Test")


@pytest.mark.parametrize(
    ("book", "section", "drawn"),
    [
        ("theme: classic", "", False),
        ("theme: kids", "", True),
        ("theme: kids", "picture: none,", False),
        ("defaults: {picture: auto}", "", True),
        ("theme: classic", "picture: owl,", True),
        ("theme: classic", "defaults: {picture: own.png},", True),
    ],
)
def test_an_opener_is_illustrated_when_asked(build, book, section, drawn):
    Image.new("L", (900, 900)).save("own.png")
    built = build(f"{book}\nfront: []\nsections: [{{title: Farm, {section} puzzles: [farm]}}]")
    assert bool(built.page(1).curves or built.page(1).images) == drawn
