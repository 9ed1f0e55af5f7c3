"""Make the picture catalogue in bookmaker/data/pictures, and copy its font there.

npm install @expo-google-fonts/noto-emoji@0.4.7 emojibase-data@17 cldr-annotations-full@49
python tools/pictures.py node_modules
"""

import json
import re
import shutil
import sys
import unicodedata
from pathlib import Path

import uharfbuzz

DATA = Path(__file__).parent.parent / "bookmaker" / "data"
FONT = "@expo-google-fonts/noto-emoji/300Light/NotoEmoji_300Light.ttf"
THINGS = range(3, 8)  # Emojibase's groups: nature, food, places, activities and objects


def main(modules: Path) -> None:
    def read(path: str):
        return json.loads((modules / path).read_text("utf-8"))

    text = Path(__file__).with_name("pictures.txt").read_text("utf-8")
    added, left_out = (set(part.split()) for part in re.split("(?m)^#.*", text)[1:])
    codes = sorted(path.stem for path in (DATA / "languages").glob("??.yaml"))
    labels = [
        read(f"cldr-annotations-full/annotations/{code}/annotations.json")["annotations"]
        for code in codes
    ]
    font = uharfbuzz.Font(uharfbuzz.Face((modules / FONT).read_bytes()))
    rows = [["name", "glyph", "keywords", *codes]]
    for emoji in sorted(read("emojibase-data/en/data.json"), key=lambda each: each.get("order", 0)):
        plain = unicodedata.normalize("NFKD", emoji["label"]).encode("ascii", "ignore").decode()
        name = "-".join(re.findall(r"\w+", plain.lower()))
        if name in added or (emoji.get("group") in THINGS and name not in left_out):
            characters = emoji["emoji"].replace("\N{VARIATION SELECTOR-16}", "")
            buffer = uharfbuzz.Buffer()
            buffer.add_str(characters)
            buffer.guess_segment_properties()
            uharfbuzz.shape(font, buffer)
            (glyph,) = buffer.glyph_infos
            names = [each["annotations"][characters]["tts"][0] for each in labels]
            rows.append([name, str(glyph.codepoint), ",".join(emoji["tags"]), *names])
    table = "".join("\t".join(row) + "\n" for row in rows)
    (DATA / "pictures/catalogue.tsv").write_text(table, "utf-8")
    shutil.copyfile(modules / FONT, DATA / "pictures/NotoEmoji-Light.ttf")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
