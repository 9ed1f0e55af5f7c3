from pathlib import Path

import pytest

from bookmaker import InputError, build, check
from bookmaker.config.spec import SpecSource


def test_a_spec_in_memory_gives_the_bytes_of_one_on_disk(spec):
    Path("pets.txt").write_text("cat\ndog\nhen\n")
    path = Path(spec("puzzles: [pets.txt, birds]"))
    build(path, "disk.pdf")
    build(SpecSource(Path("unsaved.yaml"), path.read_text()), "memory.pdf")
    assert Path("memory.pdf").read_bytes() == Path("disk.pdf").read_bytes()


def problems(text):
    with pytest.raises(InputError) as raised:
        check(SpecSource(Path("book.yaml"), f"title: T\n{text}"))
    return raised.value.problems


def test_a_problem_has_a_code_a_key_values_and_a_remedy():
    count, long = problems("puzzles:\n- {list: birds, count: 0}\n- {words: [college], grid: 4}")
    assert (count.code, count.where.key) == ("out-of-range", ("puzzles", 0, "count"))
    assert count.values == {"least": 1, "most": 10_000}
    assert (long.code, long.where.line, long.where.key) == ("word-too-long", 4, ("puzzles", 1))
    assert [(each.key, each.value) for each in long.remedies] == [("grid", 7)]


@pytest.mark.parametrize("count", ["0", "lots", "10000"])
def test_a_bad_count_does_not_hide_a_misspelt_list(count):
    first, second = problems(f"puzzles:\n- anmals\n- {{list: birds, count: {count}}}")
    assert (first.where.line, second.where.line) == (3, 4)
