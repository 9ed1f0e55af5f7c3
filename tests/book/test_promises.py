"""The promises, end to end. tests/puzzle holds them for the placer alone."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reader import place, readings, stray_readings

ENTRIES = [
    "birds",
    "{list: birds, count: 2}",
    "{title: One, words: [cat, dog, hen]}",
    "{title: Two, words: [cat, dog, hen]}",
    "{list: trees, difficulty: easy}",
]


@settings(max_examples=25)
@given(
    st.lists(st.text("aeinrstl", min_size=3, max_size=9), min_size=1, max_size=15, unique=True),
    st.integers(0, 999),
    st.sampled_from(["easy", "medium", "hard", "expert"]),
)
def test_every_word_is_there_once_and_nothing_rude_is(build, words, seed, level):
    built = build(f"seed: {seed}\npuzzles: [{{difficulty: {level}, words: [{', '.join(words)}]}}]")
    puzzle = built.puzzles[0]
    assert sorted(built.words[0]) == sorted(words)
    for word in puzzle["words"]:
        assert frozenset(place(word)) in readings(puzzle["grid"], word["text"].upper())
        assert not stray_readings(puzzle, word["letters"])
    assert not [rude for rude in ("ASS", "TIT", "ANAL", "ARSE") if stray_readings(puzzle, rude)]


@settings(max_examples=8)
@given(st.permutations(ENTRIES), st.integers(1, 5))
def test_moving_or_adding_entries_leaves_the_other_grids(build, shuffled, kept):
    whole = build(f"puzzles: [{', '.join(ENTRIES)}]")
    part = build(f"puzzles: [{', '.join(shuffled[:kept])}]")
    before = {puzzle["title"]: puzzle["grid"] for puzzle in whole.puzzles}
    assert all(puzzle["grid"] == before[puzzle["title"]] for puzzle in part.puzzles)


def test_identical_entries_give_different_puzzles(build):
    first, second = build("puzzles: [{words: [cat, dog]}, {words: [cat, dog]}]").grids
    assert first != second


def test_the_seed_flag_wins_and_changes_the_puzzles(build):
    assert build("puzzles: [birds]", "--seed", 2).grids == build("seed: 2\npuzzles: [birds]").grids
    assert build("puzzles: [birds]", "--seed", 2).grids != build("puzzles: [birds]").grids


def test_the_same_spec_gives_the_same_bytes_whatever_the_jobs_hash_seed_or_locale(spec):
    path = spec("""
        print: {printer: shop}
        puzzles:
          - {list: animals, count: 4, difficulty: expert, avoid: [rat, bat]}
          - {list: tiere, bank: scrambled, shape: heart, case: lower}
          - {list: fruit, message: an apple a day}
          - words: [σκύλος, γάτα, чай]
    """)
    made = set()
    for jobs, hash_seed, locale in [("1", "1", "C"), ("3", "2", "tr_TR.UTF-8")]:
        command = [sys.executable, "-m", "bookmaker", "build", path, "-oa.pdf", "--json=a.json"]
        env = os.environ | {"PYTHONHASHSEED": hash_seed, "LC_ALL": locale}
        subprocess.run([*command, "--jobs", jobs], env=env, check=True, capture_output=True)
        made.add((Path("a.pdf").read_bytes(), Path("a.json").read_bytes()))
    assert len(made) == 1


@pytest.mark.parametrize(
    "printing",
    ["tick_boxes: true", "case: lower", "bank: scrambled", "bank: hidden", "note: Look closely"],
)
def test_how_a_puzzle_is_printed_never_changes_it(build, printing):
    def places(built):
        return [sorted(word["cells"] for word in each["words"]) for each in built.puzzles]

    book = "puzzles: [{list: birds, count: 2, %s}, {words: [cat, dog], %s}]"
    plain = build(book % ("bonus: 0", "bonus: 0"))
    Path("out.json").rename("plain.json")
    assert places(build(book % (printing, printing))) == places(plain)
    assert "Kept 3 of 3" in build(book % (printing, printing), "--reuse=plain.json").stdout
