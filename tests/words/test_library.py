import subprocess
import sys

import pytest

from bookmaker import resources
from bookmaker.problems import InputError, Report
from bookmaker.words.library import built_in_lists, search_lists
from bookmaker.words.sources import read_lists

FILES = {
    "nature/animals": "title: Wild Animals\nwords:\n- polar bear\n- NO\n- owl: Hoots, at night",
    "nature/trees": "title: In the Woods\nwords: [oak, ash]",
    "food/fruit": "title: Fruit Bowl\ndrawings: [grapes, pear]\n"
    "pictures: [pear, apple: red-apple]\nwords: [pear, bearberry, apple: Keeps doctors away]",
    "french/fruit": "title: Les fruits\nlanguage: fr\nwords: [pêche]",
}


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    for name, text in FILES.items():
        path = tmp_path / "wordlists" / f"{name}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    monkeypatch.setattr(resources, "data_folder", lambda name: tmp_path / name)
    return tmp_path


def names(source, base, **options):
    return [one.name for one in read_lists(source, base, Report(), **options)]


def test_lists_come_grouped_and_a_shared_stem_needs_its_group(shelf):
    assert [(one.group, one.name, one.title, one.language) for one in built_in_lists()] == [
        ("food", "food/fruit", "Fruit Bowl", "en"),
        ("french", "french/fruit", "Les fruits", "fr"),
        ("nature", "animals", "Wild Animals", "en"),
        ("nature", "trees", "In the Woods", "en"),
    ]


def test_words_keep_their_order_spelling_and_clues(shelf):
    (animals,) = read_lists("animals", shelf, Report())
    assert [(term.text, term.clue) for term in animals.terms] == [
        ("polar bear", None),
        ("NO", None),
        ("owl", "Hoots, at night"),
    ]


def test_a_list_brings_its_drawings_and_its_words_pictures(shelf):
    (fruit,) = read_lists("food/fruit", shelf, Report())
    assert fruit.drawings == ("grapes", "pear")
    assert [term.picture for term in fruit.terms] == ["pear", None, "red-apple"]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Animals", ["animals"]),
        ("nature/animals", ["animals"]),
        ("nature/*", ["animals", "trees"]),
        ("french/fruit", ["french/fruit"]),
    ],
)
def test_a_list_is_found_by_name_or_group(shelf, source, expected):
    assert names(source, shelf) == expected


def test_a_category_picks_from_a_group_by_name_or_title(shelf):
    assert names("nature/*", shelf, category="TREES") == ["trees"]
    assert names("nature/*", shelf, category="wild animals") == ["animals"]


def test_a_file_wins_over_a_built_in_list_but_a_folder_with_no_lists_does_not(shelf):
    (shelf / "animals").write_text("yak")
    (shelf / "trees").mkdir()
    assert read_lists("animals", shelf, Report())[0].terms[0].text == "yak"
    assert read_lists("trees", shelf, Report())[0].terms[0].text == "oak"


@pytest.mark.parametrize(
    ("source", "meant"),
    [
        ("anmals", "animals"),
        ("nature", "nature/*"),
        ("nature/tres", "nature/trees"),
        ("fruit", "food/fruit"),
    ],
)
def test_an_unknown_name_gets_a_suggestion_and_no_place(shelf, source, meant):
    with pytest.raises(InputError) as error:
        names(source, shelf)
    assert str(error.value) == f'no word list is called "{source}".\n  Did you mean "{meant}"?'


def test_a_built_in_list_has_no_columns(shelf):
    with pytest.raises(InputError, match="has no columns"):
        names("animals", shelf, columns={"word": "B"})


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("NATURE", ["animals", "trees"]),
        ("woods", ["trees"]),
        ("bear", ["animals"]),
        ("peche", ["french/fruit"]),
        ("zebra", []),
    ],
)
def test_search_looks_at_names_titles_groups_and_whole_words(shelf, query, expected):
    assert [one.name for one in search_lists(query)] == expected


def test_reading_one_list_does_not_read_the_others(shelf):
    (shelf / "wordlists/nature/broken.yaml").write_text("words: []")
    assert names("animals", shelf) == ["animals"]
    with pytest.raises(InputError, match="needs title"):
        built_in_lists()


def test_reading_a_built_in_list_imports_no_other_reader(tmp_path):
    script = (
        "import sys, pathlib; from bookmaker.problems import Report;"
        "from bookmaker.words.sources import read_lists;"
        "read_lists('animals', pathlib.Path(), Report());"
        "unwanted = ('chardet', 'python_calamine', 'docx', 'sqlite3', 'csv');"
        "print([name for name in unwanted if name in sys.modules])"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert run.stdout.strip() == b"[]", run.stderr
