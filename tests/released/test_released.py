"""What the first release did, and every later one must. Never remake the files in this folder."""

import hashlib
import inspect
import json
from pathlib import Path

import pytest
import typer

import bookmaker
from bookmaker.cli import app
from bookmaker.web.book_page import book_app
from bookmaker.web.handout_page import handout_app

HERE = Path(__file__).parent
PLACES = json.loads((HERE / "places.json").read_text("utf-8"))
INTERFACE = json.loads((HERE / "interface.json").read_text("utf-8"))


def places(path):
    """Return a digest of each puzzle's size and its words' places."""

    def digest(puzzle):
        words = sorted((w["text"], w["row"], w["col"], w["direction"]) for w in puzzle["words"])
        size = len(puzzle["grid"]), len(puzzle["grid"][0])
        return hashlib.sha256(json.dumps([size, words]).encode()).hexdigest()[:10]

    return [digest(each) for each in json.loads(Path(path).read_text("utf-8"))["puzzles"]]


def spec_keys(schema, path=""):
    for name, each in schema.get("properties", {}).items():
        yield f"{path}{name}"
        yield from spec_keys(each, f"{path}{name}.")
    for each in [*schema.get("anyOf", []), *filter(None, [schema.get("items")])]:
        yield from spec_keys(each, path)


def interface(run):
    commands = typer.main.get_command(app).commands
    apps = handout_app(), book_app(HERE / "spread.yaml")
    return {
        "flags": [
            f"{name} {flag}"
            for name, command in commands.items()
            for each in command.params
            for flag in (each.opts if each.opts[0].startswith("-") else ["ARGUMENT"])
        ],
        "commands": list(commands),
        "routes": [
            f"{method} {rule.rule}"
            for each in apps
            for rule in each.url_map.iter_rules()
            for method in sorted(rule.methods & {"GET", "POST"})
        ],
        "names": bookmaker.__all__,
        "arguments": [
            f"{function.__name__} {each.name} {each.kind.name}"
            for function in (bookmaker.build, bookmaker.check)
            for each in inspect.signature(function).parameters.values()
        ],
        "keys": sorted(set(spec_keys(json.loads(run("schema").stdout)))),
    }


@pytest.mark.parametrize("command", PLACES)
def test_words_keep_their_places(run, command):
    arguments = [str(HERE / each) if each.endswith(".yaml") else each for each in command.split()]
    if "kids" in arguments:  # that theme now moves words whose crossings spell unkind ones
        arguments.append("--audience=general")
    assert run(*arguments, "--json=out.json").exit_code == 0
    assert places("out.json") == PLACES[command]


def test_nothing_public_has_gone(run):
    now = interface(run)
    for part, released in INTERFACE.items():
        assert not set(released) - set(now[part])


@pytest.mark.parametrize("name", ["format-1", "printing-options"])
def test_a_saved_book_is_reused_whole(run, name):
    saved = HERE / f"{name}.json"
    result = run("build", HERE / f"{name}.yaml", "--seed=2", "--reuse", saved, "--json=new.json")
    old, new = (json.loads(path.read_text("utf-8")) for path in (saved, Path("new.json")))
    assert f"Kept {len(old['puzzles'])} of {len(old['puzzles'])} puzzles" in result.stdout
    assert new["format"] == 1
    for before, after in zip(old["puzzles"], new["puzzles"], strict=True):
        assert before.keys() <= after.keys()
        assert before["grid"] == after["grid"]
        for was, word in zip(before["words"], after["words"], strict=True):
            assert was.items() <= word.items()
