import errno
import os
from pathlib import Path

import pytest

import bookmaker
from bookmaker.jobs.outputs import slug, write_all
from bookmaker.problems import InputError


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("A Year Outdoors", "a-year-outdoors"),
        ("../Q&A <b>", "q-a-b"),
        ("Nan’s Café", "nans-cafe"),
        ("Ζώα", "ζωα"),
        ("?!", "word-search"),
        ("Con", "con-puzzles"),
    ],
)
def test_a_title_becomes_a_safe_file_name(title, name):
    assert slug(title) == name


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("failing", "error", "said"),
    [
        ("fsync", OSError(errno.ENOSPC, "No space left on device"), "Free some space"),
        (
            "replace",
            PermissionError(errno.EACCES, "Access is denied"),
            "another program has it open",
        ),
        ("fsync", KeyboardInterrupt(), None),
        ("replace", KeyboardInterrupt(), None),
    ],
)
def test_a_failure_on_the_last_file_leaves_all_as_they_were(
    tmp_path, monkeypatch, failing, error, said
):
    for name in ("a", "c"):
        (tmp_path / name).write_text("old")
    calls, real = [], getattr(os, failing)

    def third_fails(*args):
        calls.append(args)
        if len(calls) == 3:
            raise error
        real(*args)

    monkeypatch.setattr(os, failing, third_fails)
    with pytest.raises(InputError if said else KeyboardInterrupt, match=said):
        write_all([(tmp_path / name, b"new") for name in "abc"])
    assert contents(tmp_path) == {"a": "old", "c": "old"}


def test_success_leaves_only_the_outputs(tmp_path):
    (tmp_path / "a").write_text("old")
    write_all([(tmp_path / name, b"new") for name in "ab"])
    assert contents(tmp_path) == {"a": "new", "b": "new"}


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["-o", "book.yaml"], "one of the inputs"),
        (["--json", "./lists/../lists/pets.txt"], "one of the inputs"),
        (["-o", "look.yaml"], "one of the inputs"),
        (["-o", "link.pdf"], "one of the inputs"),
        (["-o", "lists"], "is a folder"),
        (["-o", "x", "--json", "x"], "two outputs"),
        (["-o", "book.yaml/x.pdf"], "part of its path is a file"),
        (["-o", "pipe"], "not an ordinary file"),
        (["-o", "x" * 300], "cannot be written"),
    ],
)
def test_an_output_never_replaces_what_it_should_not(run, spec, flags, said):
    Path("lists").mkdir()
    Path("lists/pets.txt").write_text("cat\ndog")
    Path("look.yaml").write_text("base: modern")
    Path("link.pdf").symlink_to("book.yaml")
    os.mkfifo("pipe")
    result = run("build", spec("theme: look.yaml\npuzzles: [lists/pets.txt]"), *flags)
    assert result.exit_code == 1 and said in result.stderr
    assert Path("lists/pets.txt").read_text() == "cat\ndog"
    assert Path("book.yaml").read_text().startswith("theme")


def test_the_python_interface_builds_and_raises(spec):
    result = bookmaker.build(spec("puzzles: [birds]"), json="saved.json")
    assert result.files == (Path("output/test.pdf"), Path("saved.json"))
    assert result.files[0].read_bytes().startswith(b"%PDF")
    with pytest.raises(bookmaker.InputError, match=r"book\.yaml:1"):
        bookmaker.check(spec("puzzles: [birdz]"))
