from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bookmaker.config.spec import SpecSource
from bookmaker.jobs.drafts import draft_book
from bookmaker.jobs.editing import changes
from bookmaker.problems import InputError

SPEC = """\
# My book
title: Birds   # for now
seed: 007
future: {no: no, at: 12:30}

print:
    size: a4       # or letter

puzzles:
  # the easy one
  - garden         # built in

  - list: animals  # plenty
    count: 3
  - {title: 'Yes', words: [no, on, 007]}
  - title: Long
    words: [
      ant,  # first
      bee
    ]
# The end
"""
COMMENTS = [line[line.index("#") :] for line in SPEC.splitlines() if "#" in line]


def read(text):
    return yaml.load(text, yaml.BaseLoader)


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (("title",), "Bees", "title: Birds   #", "title: Bees    #"),
        (("author",), "no", "puzzles:\n", "author: no\npuzzles:\n"),
        (("print", "printer"), "kdp", "letter\n", "letter\n    printer: kdp\n"),
        (
            ("cover", "blurb"),
            "A\n\nB",
            "puzzles:\n",
            "cover:\n  blurb: |-\n    A\n\n    B\npuzzles:\n",
        ),
        (("future", "new"), "1e3", "12:30}", "12:30, new: 1e3}"),
        (("puzzles", 1, "list"), "farm", "animals  #", "farm     #"),
        (("puzzles", 1, "count"), None, "    count: 3\n", ""),
        (("puzzles", 2, "grid"), "9", "007]}", "007], grid: 9}"),
        (("puzzles", 3, "title"), "a: b", "title: Long", "title: 'a: b'"),
        (("puzzles", 3, "title"), None, "title: Long\n    words", "words"),
        (("print", "size"), None, "print:\n    size: a4       #", "#"),
    ],
)
def test_a_change_touches_only_its_own_lines(path, value, old, new):
    assert changes.set_value(SPEC, path, value) == SPEC.replace(old, new)


@pytest.mark.parametrize(
    ("text", "path", "expected"),
    [
        ("puzzles: [farm]\n", ("puzzles", 0, "kind"), {"puzzles": [{"list": "farm", "kind": "x"}]}),
        ("theme: kids\n", ("theme", "border"), {"theme": {"base": "kids", "border": "x"}}),
        ("answers: true\n", ("answers", "style"), {"answers": {"style": "x"}}),
        ("print:\na: b", ("print", "size"), {"print": {"size": "x"}, "a": "b"}),
        ('{"a": {"b": "c"}}', ("a", "d"), {"a": {"b": "c", "d": "x"}}),
    ],
)
def test_a_short_form_is_written_out_when_it_needs_another_key(text, path, expected):
    assert read(changes.set_value(text, path, "x")) == expected


def test_an_entry_moves_with_its_comments():
    moved = changes.move_item(SPEC, ("puzzles", 0), ("puzzles", 1))
    own = "  # the easy one\n  - garden         # built in\n"
    assert moved == SPEC.replace(own, "").replace("count: 3\n", f"count: 3\n{own}")


def test_sections_come_and_go_and_leave_the_entries_as_they_were():
    entries = read(SPEC)["puzzles"]
    parted = changes.start_section(SPEC, ("puzzles", 2), "Later")
    assert read(parted)["sections"] == [
        {"title": "Part 1", "puzzles": entries[:2]},
        {"title": "Later", "puzzles": entries[2:]},
    ]
    whole = changes.dissolve_section(parted, ("sections", 0))
    assert changes.dissolve_section(whole, ("sections", 0)) == SPEC


def test_a_new_section_keeps_the_settings_of_the_one_that_it_leaves():
    text = "sections:\n- {title: A, defaults: {grid: 9}, puzzles: [a, b]}\n"
    parted = read(changes.start_section(text, ("sections", 0, "puzzles", 1), "B"))
    assert parted["sections"][1] == {"title": "B", "defaults": {"grid": "9"}, "puzzles": ["b"]}


def test_a_section_goes_with_its_last_entry():
    text = "sections:\n- title: A\n  puzzles:\n  - a\n- title: B\n  puzzles:\n  - b\n"
    moved = changes.move_item(text, ("sections", 0, "puzzles", 0), ("sections", 1, "puzzles", 1))
    assert read(moved) == {"sections": [{"title": "B", "puzzles": ["b", "a"]}]}


def test_a_new_title_leaves_the_puzzles_of_a_book_with_no_seed():
    text = "title: Old\npuzzles: [farm]\n"
    old, new = (
        draft_book(SpecSource(Path("book.yaml"), each)).book
        for each in (text, changes.set_value(text, ("title",), "New"))
    )
    assert (new.title, new.puzzles[0].puzzle.grid) == ("New", old.puzzles[0].puzzle.grid)


SHARED = "defaults: &easy {grid: 9}\npuzzles:\n  - {<<: *easy, list: farm}\n  - pond\n"


def test_anchors_and_merges_survive():
    assert changes.set_value(SHARED, ("puzzles", 0, "list"), "zoo") == SHARED.replace("farm", "zoo")
    moved = changes.move_item(SHARED, ("puzzles", 0), ("puzzles", 1))
    assert yaml.safe_load(moved)["puzzles"] == ["pond", {"grid": 9, "list": "farm"}]


def test_a_change_that_would_spread_through_an_alias_is_refused():
    with pytest.raises(InputError, match="another part of the spec"):
        changes.set_value(SHARED, ("defaults", "grid"), "12")


@pytest.mark.parametrize("path", [("puzzles", 4), ("puzzles", -1), ("title", 0), ("puzzles", "a")])
def test_an_item_that_is_not_there_is_refused(path):
    with pytest.raises(InputError, match="no longer in the book"):
        changes.remove_item(SPEC, path)


TEXTS = st.text("ab #:-'\"“”[]{},&*!|>?%@`\\\n é0<~", min_size=1, max_size=8).map(str.strip)
ENTRY = st.integers(0, 3)
STEPS = st.one_of(
    st.tuples(st.just("set"), ENTRY, st.sampled_from(["title", "note"]), TEXTS | st.none()),
    st.tuples(st.just("set"), ENTRY, st.just("words"), st.lists(TEXTS, max_size=3)),
    st.tuples(st.just("move"), ENTRY, ENTRY),
    st.tuples(st.just("swap"), ENTRY, TEXTS),
)


@settings(max_examples=120)
@given(st.lists(STEPS, max_size=5))
def test_any_run_of_changes_reads_back_as_made_and_keeps_every_comment(steps):
    text, expected = SPEC, read(SPEC)
    entries = expected["puzzles"]
    for verb, index, *rest in steps:
        path = ("puzzles", index)
        if verb == "move":
            text = changes.move_item(text, path, ("puzzles", rest[0]))
            entries.insert(rest[0], entries.pop(index))
        elif verb == "swap":
            entries[index] = {"list": "x", "note": rest[0]}
            text = changes.add_items(changes.remove_item(text, path), path, [entries[index]])
        else:
            key, value = rest
            text = changes.set_value(text, (*path, key), value)
            if value is not None:
                entry = entries[index]
                entries[index] = ({"list": entry} if isinstance(entry, str) else entry) | {
                    key: value
                }
            elif isinstance(entries[index], dict):
                entries[index].pop(key, None)
    assert read(text) == expected
    assert [each for each in COMMENTS if each not in text] == []
