import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bookmaker import limits
from bookmaker.problems import InputError, Report, Where
from bookmaker.words.sources import read_lists, read_typed, read_upload


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "lists/old").mkdir(parents=True)
    for name, text in {
        "week10.txt": "ten",
        "Week2.csv": "word\ntwo",
        "week1.txt": "one",
        "zoo.json": '{"Birds": ["owl"], "Fish": ["eel"]}',
        "README.md": "Our lists",
        ".hidden.txt": "secret",
        "~$zoo.xlsx": "lock",
        "photo.jpg": "not a list",
        "old/week0.txt": "zero",
    }.items():
        (tmp_path / "lists" / name).write_text(text)
    return tmp_path


def names(source, base, **options):
    return [one.name for one in read_lists(source, base, Report(), **options)]


def test_a_folder_gives_its_lists_in_natural_order_and_says_what_it_passed_over(folder):
    report = Report()
    lists = read_lists("lists", folder, report)
    assert [one.name for one in lists] == ["week1", "Week2", "week10", "Birds", "Fish"]
    assert lists[-1].path == folder / "lists/zoo.json"
    assert "passed over 2 items" in report.warnings[0].what


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("lists/*.txt", ["week1", "week10"]),
        ("lists\\*.txt", ["week1", "week10"]),
        ("lists\\week1.txt", ["week1"]),
        ("**/week?.txt", ["week0", "week1"]),
    ],
)
def test_globs_and_windows_paths(folder, source, expected):
    assert names(source, folder) == expected


def test_an_absolute_glob_ignores_the_base(folder):
    assert names(f"{folder}/lists/old/*", folder / "elsewhere") == ["week0"]


def test_brackets_in_a_real_name_are_not_a_glob(tmp_path):
    (tmp_path / "[new]").mkdir()
    (tmp_path / "[new]/list[1].txt").write_text("owl")
    assert names("[new]/list[1].txt", tmp_path) == names("*.txt", tmp_path / "[new]") == ["list[1]"]


@pytest.mark.parametrize(
    ("stem", "title"),
    [
        ("garden_birds", "Garden Birds"),
        ("birds-of-prey", "Birds of Prey"),
        ("03_USA_states", "USA States"),
        ("1960s", "1960s"),
        ("100 words", "100 Words"),
        ("Jack-in-the-box toys", "Jack-in-the-box Toys"),
    ],
)
def test_a_list_is_named_by_its_stem_and_titled_tidily(stem, title):
    (found,) = read_upload(f"C:\\Lists\\{stem}.txt", b"owl", Report())
    assert (found.name, found.title, found.path) == (stem, title, None)


def test_a_category_is_picked_in_any_case_or_else_suggested(folder):
    assert names("lists/zoo.json", folder, category=" fISH") == ["Fish"]
    with pytest.raises(InputError, match=r'no category called "Brids".\n  Did you mean "Birds"'):
        names("lists/zoo.json", folder, category="Brids")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("lists/wek1.txt", 'no such file as "lists/wek1.txt".\n  Did you mean "lists.week1.txt"'),
        ("far/away.csv", "no such file"),
        ("lists/*.yaml", "no word list matches"),
        ("empty", "holds no word lists"),
        ("", "no word list is called"),
        ("x" * 5000, "no word list is called"),
    ],
    ids=range(6),
)
def test_a_source_that_is_not_there_has_no_place(folder, source, message):
    (folder / "empty").mkdir()
    with pytest.raises(InputError, match=message) as error:
        names(source, folder)
    assert error.value.problems[0].where is None


def test_every_faulty_file_in_a_folder_is_reported(tmp_path):
    (tmp_path / "a.txt").write_text("")
    (tmp_path / "b.json").write_text("[\n,")
    with pytest.raises(InputError) as error:
        names(".", tmp_path)
    assert [problem.where for problem in error.value.problems] == [
        Where(str(tmp_path / "a.txt")),
        Where(str(tmp_path / "b.json"), 2),
    ]


def test_the_code_page_hint_reaches_the_decoder(tmp_path):
    (tmp_path / "pl.csv").write_bytes("gęś".encode("cp1250"))
    assert read_lists("pl.csv", tmp_path, Report(), code_page="cp1250")[0].terms[0].text == "gęś"


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.txt", b"", "empty"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "damaged"),
        ("a.numbers", b"PK\3\4", "Save it as XLSX or CSV"),
        ("a.svg", b"<svg/>", "a drawing"),
        ("a.txt", b"<?xml version='1.0'?>\n<svg><g/></svg>", "a drawing"),
        ("a.jpg", b"\xff\xd8", "a photo"),
        ("a.xls", b"<table><tr><td>owl</td></tr></table>", "a web page"),
        ("a.xlsx", b"\xd0\xcf\x11\xe0", "password"),
        ("a.sql", b"CREATE TABLE", "sqlite3 words.db"),
        ("a.db", b"robin", "not an SQLite database"),
        ("a.txt", b"<!DOCTYPE html><p>robin", "web page"),
        ("a.csv", b"\x89PNG\r\n", "picture"),
    ],
)
def test_a_file_of_the_wrong_kind_is_refused(name, data, message):
    with pytest.raises(InputError, match=message):
        read_upload(name, data, Report())


def test_a_fence_from_a_chat_is_not_a_word_and_html_gets_a_note():
    report = Report()
    (found,) = read_upload("a.csv", b"```csv\nword\n<b>owl</b>\n```", report)
    assert [(term.text, term.where.line) for term in found.terms] == [("<b>owl</b>", 3)]
    assert "HTML" in report.warnings[0].what


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("a.txt", "\n".join),
        ("a.txt", ", ".join),
        ("a.csv", lambda words: "\n".join(["word", *words])),
        ("a.json", json.dumps),
        ("a.yaml", yaml.dump),
    ],
)
def test_the_limit_on_words_is_exact(monkeypatch, name, write):
    monkeypatch.setattr(limits, "WORDS_IN_LIST", 50)
    assert len(read_upload(name, write(["owl"] * 50).encode(), Report())[0].terms) == 50
    with pytest.raises(InputError, match="over 50 words"):
        read_upload(name, write(["owl"] * 51).encode(), Report())


def assert_lists_or_problem(read):
    try:
        lists = read()
    except InputError as error:
        assert error.problems
        return
    assert lists
    for one in lists:
        assert one.terms
        for term in one.terms:
            assert term.text and term.text == " ".join(term.text.split())
            assert term.clue != ""


SUFFIXES = st.sampled_from([".txt", ".csv", ".tsv", ".json", ".yaml", ".xlsx", ".db", ""])
HEADERS = ["word", "Words", "clue", "category", "name", "title", "id", "language", "Birds"]
VALUES = ["", "", "owl", "Elm", "1", "2", "007", "a b c d", "a, b, c", "# x", "x:", "-", "Total"]
CELLS = st.sampled_from(HEADERS + VALUES)
MARKS = st.sampled_from([*"\n\n\n,,;\t|\"':=-#*[]{}() ", ": ", "- ", "1. ", "**", "===", "é"])
TEXTS = st.text() | st.lists(CELLS | MARKS, max_size=30).map("".join)
TREES = st.recursive(
    CELLS | st.none() | st.integers() | st.booleans(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(CELLS, inner, max_size=4),
    max_leaves=15,
)
COLUMNS = st.dictionaries(
    st.sampled_from(["word", "clue", "category"]),
    st.sampled_from(["A", "b", "C", "word", "Birds", "all", "none", "header", ""]),
)


@given(SUFFIXES, st.sampled_from([b"", b"\xff\xfe", b"PK\3\4", b"SQLite format 3\0"]), st.binary())
def test_any_bytes_give_lists_or_a_problem(suffix, start, data):
    assert_lists_or_problem(lambda: read_upload(f"a{suffix}", start + data, Report()))


@given(TEXTS)
def test_any_text_gives_lists_or_a_problem(text):
    assert_lists_or_problem(lambda: read_typed(text, Where("typed"), Report()))
    for name in ("a.csv", "a.json", "a.yaml"):
        assert_lists_or_problem(lambda name=name: read_upload(name, text.encode(), Report()))


@given(TREES)
def test_any_tree_gives_lists_or_a_problem(tree):
    assert_lists_or_problem(lambda: read_upload("a.json", json.dumps(tree).encode(), Report()))


@given(st.lists(st.lists(CELLS, max_size=4), max_size=6), st.just({}) | COLUMNS)
def test_any_table_gives_lists_or_a_problem(tmp_path, rows, columns):
    (tmp_path / "a.csv").write_text("\n".join(map(";".join, rows)))
    assert_lists_or_problem(lambda: read_lists("a.csv", tmp_path, Report(), columns=columns))


@settings(max_examples=50)
@given(st.text(st.sampled_from("ab*?[]!-\0é "), max_size=8))
def test_any_name_gives_lists_or_a_problem(tmp_path, source):
    assert_lists_or_problem(lambda: read_lists(source, tmp_path, Report()))
