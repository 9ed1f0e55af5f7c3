from pathlib import Path

import pytest
from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont
from PIL import Image
from reader import printed_grid

from bookmaker.resources import data_folder

A4, LETTER = (595, 842), (612, 792)


def paper(built):
    return round(built.page(1).width), round(built.page(1).height)


def whose(built):
    return [(puzzle.get("name"), puzzle["difficulty"]) for puzzle in built.puzzles]


def test_levels_share_their_words_and_only_the_key_names_them(sheet):
    built = sheet("ocean", "--levels=easy,medium,hard")
    assert [level for _, level in whose(built)] == ["easy", "medium", "hard"]
    assert built.words == [built.words[0]] * 3
    assert {word["direction"] for word in built.puzzles[0]["words"]} == {"right", "down"}
    for puzzle in built.puzzles:
        assert puzzle["difficulty"] not in built.text(puzzle["page"]).lower()
        assert "version" not in built.text(puzzle["page"]).lower()
        assert puzzle["difficulty"] in built.text(puzzle["answer_page"]).lower()
    assert "circle for easy, square for medium, triangle for hard" in built.stdout


def test_each_pupil_has_a_named_sheet_of_their_own_and_a_named_key(sheet):
    built = sheet("farm", "--names=Ana, Zoë O'Neil, Ben")
    assert len({str(grid) for grid in built.grids}) == 3
    for puzzle, name in zip(built.puzzles, ["Ana", "Zoë O'Neil", "Ben"], strict=True):
        for page in (puzzle["page"], puzzle["answer_page"]):
            assert name in built.text(page)
            assert printed_grid(built.page(page), puzzle["grid"])


def test_a_level_beside_a_name_comes_before_the_flags(sheet):
    Path("class.txt").write_text("Ana, expert\nBen\n")
    one = sheet("farm", "--names=class.txt", "--difficulty=easy")
    assert whose(one) == [("Ana", "expert"), ("Ben", "easy")]
    several = sheet("farm", "--names=class.txt", "--levels=easy,hard")
    assert whose(several) == [("Ana", "expert"), ("Ben", "easy"), ("Ben", "hard")]


def test_the_class_list_is_never_overwritten(run):
    Path("class.txt").write_text("Ana\n")
    assert "inputs" in run("sheet", "farm", "--names=class.txt", "--json=class.txt").stderr
    assert Path("class.txt").read_text() == "Ana\n"


def test_a_font_sets_the_whole_sheet_and_keeps_the_grid(sheet):
    font = next(data_folder("fonts").rglob("NotoSerif-Regular.ttf"))
    Path("school.ttf").write_bytes(font.read_bytes())
    grids, built = sheet("farm").grids, sheet("farm", "--font=school.ttf")
    faces = {
        char["fontname"].split("-")[0].partition("+")[2]
        for page in built.pages
        for char in page.chars
    }
    assert (faces, built.grids) == ({"NotoSerif"}, grids)


def test_a_font_with_only_ascii_can_set_a_class_set(sheet):
    font = TTFont(next(data_folder("fonts").rglob("NotoSerif-Regular.ttf")))
    subsetter = Subsetter()
    subsetter.populate(unicodes=range(32, 127))
    subsetter.subset(font)
    font.save("school.ttf")
    built = sheet("farm", "--font=school.ttf", "--names=Ana", "--levels=easy,hard", "--copies=2")
    assert "Version 1, Easy" in built.text(built.puzzles[0]["answer_page"])


def test_the_page_can_be_in_another_language_than_the_words(sheet):
    words = ("--words=Bär, Löwe", "--language=de")
    grids, built = sheet(*words).grids, sheet(*words, "--page-language=en")
    assert built.text(1).startswith("Name Date Word Search")
    assert built.grids == grids


@pytest.mark.parametrize("given", ["A *heron* stood among the *reeds*.", "pond.txt"])
def test_a_passage_is_printed_and_its_starred_words_hidden(sheet, given):
    Path("pond.txt").write_text("A *heron* stood among the *reeds*.\n")
    built = sheet("--passage", given)
    assert built.words == [["heron", "reeds"]]
    assert "stood among the" in built.text(1)


def test_an_outputs_ending_makes_a_picture_of_each_page(run):
    assert "sheet.png and sheet-2.png" in run("sheet", "farm", "-o", "sheet.png").stdout
    with Image.open("sheet-2.png") as key:
        assert key.size == (2550, 3300)
    run("sheet", "farm", "-o", "sheet.svg", "--no-answers")
    assert [path.name for path in Path().glob("*.svg")] == ["sheet.svg"]
    assert "<svg" in Path("sheet.svg").read_text()


def test_the_users_defaults_give_way_to_flags_and_to_a_lists_own_language(sheet, defaults):
    assert (paper(sheet("farm")), paper(sheet("farm", "--language=en-GB"))) == (LETTER, A4)
    british = sheet("insects", "--theme=large-print", "--language=en-GB", "--words-per-puzzle=9")
    spanish_grids = sheet("animales").grids
    defaults("language: en-GB\ntheme: large-print\n")
    assert sheet("insects", "--words-per-puzzle=9").pdf == british.pdf
    assert paper(sheet("farm", "--size=letter")) == LETTER
    spanish = sheet("animales")
    assert spanish.text(1).startswith("Name Date") and spanish.grids == spanish_grids


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--levels=easy,hrad"], 'Did you mean "hard"'),
        (["--levels=easy", "--difficulty=hard"], "Leave out --difficulty or --levels"),
        (["--levels=easy,hard", "--copies=300"], "600 sheets, and the limit is 500"),
        (["--names=Ana, 猫"], "--names: "),
        (["--font=missing.ttf"], "--font: "),
        (["--page-language=xx"], "--page-language: "),
        (["--passage=A *cat*"], "both a list and --passage"),
        (["-o", "sheet.jpg"], ".pdf, .png or .svg"),
    ],
)
def test_a_mistake_names_its_flag_and_writes_nothing(run, flags, said):
    result = run("sheet", "farm", *flags)
    assert result.exit_code and said in result.stderr
    assert not list(Path().iterdir())
