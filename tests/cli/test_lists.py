import json
from pathlib import Path

TABLE = """word,category,note,picture
owl,Birds,Birds lay eggs.,owl
cod,Fish,,fish
eel,Fish,,eel.png
"""


def test_notes_and_pictures_are_shown(run):
    Path("facts.csv").write_text(TABLE)
    assert run("lists", "facts.csv").stdout.splitlines() == [
        "Birds (1 word)",
        "  Note: Birds lay eggs.",
        "  Picture: owl",
        "  owl",
        "",
        "Fish (2 words)",
        "  cod [fish]",
        "  eel [eel.png]",
    ]


def test_json_has_the_notes_and_pictures_of_named_columns(run):
    Path("facts.csv").write_text(TABLE.replace("note,picture", "Fact,Art"))
    result = run("lists", "facts.csv", "--json", "--columns", "note=Fact,picture=D")
    birds, fish = json.loads(result.stdout)
    assert (birds["note"], birds["picture"]) == ("Birds lay eggs.", "owl")
    assert fish["words"][1] == {"text": "eel", "clue": None, "picture": "eel.png"}
