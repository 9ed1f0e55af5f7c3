import sys
from pathlib import Path

import pytest
import yaml

from bookmaker.config.defaults import UserDefaults, user_defaults
from bookmaker.problems import InputError


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep it elsewhere")
def test_the_file_is_in_the_usual_folder_and_need_not_exist(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.delenv("BOOKMAKER_DEFAULTS")
    assert user_defaults() == UserDefaults()
    (tmp_path / "bookmaker").mkdir()
    (tmp_path / "bookmaker" / "defaults.yaml").write_text("size: A5\ntheme: Kids\nlanguage: EN_gb")
    assert user_defaults() == UserDefaults(size="a5", theme="kids", language="en-GB")
    monkeypatch.setenv("BOOKMAKER_DEFAULTS", "none")
    assert user_defaults() == UserDefaults()


def test_a_file_that_the_variable_names_must_exist(defaults):
    defaults("").unlink()
    with pytest.raises(InputError, match=r"defaults\.yaml: there is no such file"):
        user_defaults()


@pytest.mark.parametrize(
    ("text", "paper"),
    [
        ("", None),
        ("# size: a4\n\n", None),
        ("language: en", None),
        ("language: en-GB", "a4"),
        ("language: en-GB\nsize: letter", "letter"),
    ],
)
def test_british_english_brings_a4_unless_a_size_is_set(defaults, text, paper):
    defaults(text)
    assert user_defaults().paper == paper


def test_every_mistake_is_told_with_its_line(defaults):
    defaults("size: a44\ntheme: kid\nlanguage: english\npaper: a4\n")
    with pytest.raises(InputError) as raised:
        user_defaults()
    assert [problem.where.line for problem in raised.value.problems] == [1, 2, 3, 4]


def test_init_writes_them_into_the_spec_with_files_found_beside_them(defaults, run):
    theme = defaults("language: en-GB\ntheme: 'school #2.yaml'").with_name("school #2.yaml")
    theme.write_text("base: kids")
    run("init")
    spec = yaml.safe_load(Path("book.yaml").read_text())
    assert (spec["language"], spec["theme"], spec["print"]["size"]) == ("en-GB", str(theme), "a4")
    assert run("check", "book.yaml").exit_code == 0


def test_a_book_is_built_without_them(defaults, build):
    plain = build("puzzles: [birds]").pdf
    defaults("size: a5\ntheme: kids\nlanguage: de")
    assert build("puzzles: [birds]").pdf == plain
