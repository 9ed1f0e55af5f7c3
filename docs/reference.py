"""Writes options.md and the schema from the table of options."""

from collections.abc import Iterator
from pathlib import Path

from bookmaker.config.options import Option, options_of
from bookmaker.config.settings import Settings
from bookmaker.config.sheet import SheetOptions
from bookmaker.config.spec import Entry, Section, Spec
from bookmaker.jobs.starter import schema_text

DOCS = Path(__file__).parent
OPENING = """\
# Options

Every key of a [spec](spec.md) and every flag of `bookmaker sheet`. `make docs` writes this page
from the table in `bookmaker/config`.
"""


def values(option: Option) -> str:
    schema = option.type.schema
    if "minimum" in schema and schema["maximum"] < 10**9:
        return f"{schema['minimum']:,} to {schema['maximum']:,}"
    names = ("true", "false") if option.is_switch else schema.get("enum", ())
    return ", ".join(f"`{name}`" for name in names)


def table(heading: str, about: str, rows: dict[str, Option]) -> str:
    lines = [
        f"## {heading}\n\n{about}\n",
        "| Name | Meaning | Values | Left out |",
        "|---" * 4 + "|",
    ]
    lines += (
        f"| `{name}` | {each.about} | {values(each)} | {each.left_out} |"
        for name, each in rows.items()
    )
    return "\n".join(lines) + "\n"


def with_parts(record: type, prefix: str = "") -> Iterator[tuple[str, Option]]:
    """Yield a record's options, each followed by the keys inside it."""
    for name, option in options_of(record).items():
        yield prefix + name, option
        for part in option.type.records if name != "back" else ():
            if not issubclass(part, Settings | Section):
                yield from with_parts(part, f"{prefix}{name}.")


def reference() -> str:
    settings = options_of(Settings)
    printing = ", ".join(f"`{name}`" for name, each in settings.items() if not each.changes_puzzle)

    def own(record: type) -> dict[str, Option]:
        return {name: each for name, each in options_of(record).items() if name not in settings}

    tables = [
        table("The book", "`back` takes the same pages as `front`.", dict(with_parts(Spec))),
        table("Sections", "In place of `puzzles`.", options_of(Section)),
        table("Entries", "A list's name, or these keys with any puzzle setting.", own(Entry)),
        table(
            "Puzzle settings",
            "These go in `defaults`, a section's `defaults` or an entry. The nearest wins. Each "
            "is also a flag, such as `--words-per-puzzle`, and a field in the browser. "
            f"These leave the words where they are: {printing}.",
            settings,
        ),
        table(
            "A sheet's other flags",
            "[Commands](commands.md) has those that name its input and outputs.",
            {each.flag: each for each in own(SheetOptions).values()},
        ),
    ]
    return "\n".join([OPENING, *tables])


FILES = {"options.md": reference, "bookmaker.schema.json": schema_text}

if __name__ == "__main__":
    for name, text in FILES.items():
        (DOCS / name).write_text(text(), "utf-8")
