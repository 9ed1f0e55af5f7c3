import json

import pytest
import yaml

from bookmaker.problems import InputError, Report
from bookmaker.words.sources import read_upload

THEMES = {"Birds": ["robin", "wren"], "Fish": ["cod", "eel"]}
CLUES = {"list": [("robin", "Red, small"), ("wren", "Tiny")]}
RECORDS = [{"word": word, "category": name} for name in THEMES for word in THEMES[name]]


def read(name, text):
    report = Report()
    lists = read_upload(name, text.encode(), report)
    found = {one.name: [(t.text, t.clue) if t.clue else t.text for t in one.terms] for one in lists}
    return found, " ".join(note.what for note in report.warnings)


@pytest.fixture(params=["json", "yaml"])
def read_value(request):
    dump = {"json": json.dumps, "yaml": lambda value: yaml.dump(value, sort_keys=False)}
    return lambda value: read(f"list.{request.param}", dump[request.param](value))


@pytest.mark.parametrize(
    "value",
    [
        ["robin", "wren"],
        {"words": ["robin", "wren"]},
        {"Wörter": ["robin", "wren"], "version": 2},
        {"data": ["robin", "wren"], "description": "Birds, mostly"},
        {"words": "robin, wren"},
        [{"word": "robin"}, {"word": "wren"}],
        [{"id": 7, "name": "robin"}, {"id": 9, "name": "wren"}],
        [{"word": "robin", "clue": None}, {"word": "wren"}],
        {"a1": {"word": "robin"}, "a2": {"word": "wren"}},
    ],
)
def test_one_list(read_value, value):
    assert read_value(value) == ({"list": ["robin", "wren"]}, "")


@pytest.mark.parametrize(
    "value",
    [
        THEMES,
        {"description": "Two lists", "size": [15, 15], "settings": {"case": "upper"}, **THEMES},
        {"title": "A book", "categories": THEMES},
        {"words": THEMES},
        {"Animals": THEMES, "page": {"width": 6, "height": 9}},
        [{name: words} for name, words in THEMES.items()],
        [{"name": name, "words": words} for name, words in THEMES.items()],
        [{"category": name, "items": words} for name, words in THEMES.items()],
        [{"name": name, "members": words} for name, words in THEMES.items()],
        {
            "title": "A book",
            "puzzles": [{"title": n, "words": w, "size": 9} for n, w in THEMES.items()],
        },
        {name: {"words": words, "size": 9} for name, words in THEMES.items()},
        {name: ", ".join([*words, ""]) for name, words in THEMES.items()},
        {record["word"]: record["category"] for record in RECORDS},
        RECORDS,
        {"version": 1, "entries": RECORDS},
        [["word", "category"], *[list(record.values()) for record in RECORDS]],
    ],
)
def test_categories(read_value, value):
    assert read_value(value)[0] == THEMES


@pytest.mark.parametrize(
    "value",
    [
        [{"robin": "Red, small"}, {"wren": "Tiny"}],
        {"robin": "Red, small", "wren": "Tiny"},
        {"words": {"robin": "Red, small", "wren": "Tiny"}},
        {"robin": {"clue": "Red, small"}, "wren": {"clue": "Tiny"}},
        [{"word": "robin", "clue": "Red, small"}, {"Clue": "Tiny", "Word": "wren"}],
        [{"word": "robin", "clue": "Red, small"}, {"wren": "Tiny"}],
        [{"text": "robin", "clue": "Red, small"}, {"text": "wren", "clue": "Tiny"}],
        [{"bird": "robin", "hint": "Red, small"}, {"bird": "wren", "hint": "Tiny"}],
        [["robin", "Red, small"], ["wren", "Tiny"]],
        {"words": ["robin", "wren"], "clues": ["Red, small", "Tiny"]},
    ],
)
def test_clues(read_value, value):
    assert read_value(value)[0] == CLUES


def test_plain_words_mix_with_both_forms_of_clue():
    assert read("list.yaml", "- jay\n- {word: robin, clue: Red}\n- wren: Tiny\n- {word: owl}") == (
        {"list": ["jay", ("robin", "Red"), ("wren", "Tiny"), "owl"]},
        "",
    )


def test_a_word_that_is_also_a_header_keeps_its_clue():
    text = "- name: What you are called\n- word: Part of a sentence\n- title: Heads a book"
    assert [word for word, _ in read("list.yaml", text)[0]["list"]] == ["name", "word", "title"]


def test_themes_named_like_keys_are_all_read(read_value):
    themes = {"nouns": ["cat"], "words": ["the"], "verbs": ["run"]}
    assert read_value(themes)[0] == themes
    themes = {"Size": ["big"], "Directions": ["up"], "Animals": ["cat"]}
    assert read_value(themes)[0] == themes


def test_a_list_that_is_passed_over_gets_a_note(read_value):
    found, notes = read_value({"directions": ["up", "down"], "animals": ["cat"], "fish": "a, b"})
    assert found == {"animals": ["cat"]}
    assert '"directions", "fish"' in notes


@pytest.mark.parametrize(
    ("value", "key"),
    [
        ({"data": ["robin", "wren"], "tags": ["easy"]}, "tags"),
        ([{"name": "robin", "url": "https://a.example"}, {"name": "wren"}], "url"),
        ([{"word": "robin"}, {"word": "wren", "tags": ["tiny"]}], "tags"),
        ({"voice": {"speed": "slow"}, "list": ["robin", "wren"]}, "voice"),
        ({"audio": {"en": {"accent": "north"}}, "list": ["robin", "wren"]}, "audio"),
        ({"teacher": "Class four", "words": ["robin", "wren"]}, "teacher"),
    ],
)
def test_a_key_that_gives_no_words_is_named(read_value, value, key):
    found, notes = read_value(value)
    assert found == {"list": ["robin", "wren"]}
    assert f'"{key}"' in notes


def test_values_stay_as_typed():
    assert read("list.yaml", "[NO, on, null, 007, 12:30, 1.50]")[0] == {
        "list": ["NO", "on", "null", "007", "12:30", "1.50"]
    }
    assert read("list.json", '["007", 12, 12.0, 1.50, null, " cafe\\u0301\\u200b"]')[0] == {
        "list": ["007", "12", "12", "1.50", "café"]
    }


def test_the_built_in_form_gives_a_title_and_a_language():
    text = "title: Les oiseaux\nlanguage: fr\nwords:\n  - merle\n  - pie: Noire et blanche"
    (birds,) = read_upload("o.yaml", text.encode(), Report())
    assert (birds.title, birds.language) == ("Les oiseaux", "fr")
    assert [(t.text, t.clue, t.where.line) for t in birds.terms] == [
        ("merle", None, 4),
        ("pie", "Noire et blanche", 5),
    ]


def test_json_words_know_their_lines():
    text = '{"a": "[x", "n": -1.5e3,\n "words": [\n  "say \\"hi\\"", null,\n\n  "wren"]}'
    (found,) = read_upload("list.json", text.encode(), Report())
    assert [(t.text, t.where.line) for t in found.terms] == [('say "hi"', 3), ("wren", 5)]


def test_yaml_that_is_only_lines_is_read_line_by_line():
    assert read("list.yaml", "robin\nblue tit")[0] == {"list": ["robin", "blue tit"]}
    assert read("list.yaml", "Birds:\n  robin\n  wren\nFish:\n  cod\n  eel")[0] == THEMES


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.json", '["a",\n"b" "c"]', "a.json:2: this is not valid JSON"),
        ("a.json", '{"a": ["x"],\n"a": ["y"]}', 'a.json:2: "a" is given twice'),
        ("a.yaml", "a: [x]\na: [y]", 'a.yaml:2: "a" is given twice'),
        ("a.yaml", "a:\n\t- x", "a.yaml:2: YAML does not allow tabs"),
        ("a.json", '["\\ud800"]', "a.json:1: .*U\\+D800"),
        ("a.yaml", "- a\n- {word: owl, clue: Big, wise}", 'a.yaml:2: .*cuts off "wise"'),
        ("a.yaml", "words: [a, b]\nclues: [c]", "a.yaml:2: there are not as many"),
        ("a.json", "[" * 40 + "]" * 40, "nested over 30"),
        ("a.json", "[" * 100_000, "nested over 30"),
        ("a.json", '{"title": "Birds", "words": []}', "no words"),
        ("a.json", '{"size": 15, "count": 3}', "no words"),
    ],
    ids=lambda value: value[:20],
)
def test_faults_are_placed_and_explained(name, text, message):
    with pytest.raises(InputError, match=message):
        read(name, text)
