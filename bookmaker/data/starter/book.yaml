# yaml-language-server: $schema=bookmaker.schema.json
# The line above gives editors completion. To make the book: bookmaker build book.yaml

title: My Word Search Book
subtitle: Puzzles for a quiet afternoon
# author: Your name        # adds a copyright page
seed: $SEED  # keep it and the puzzles stay the same; change it for new ones

theme: $THEME  # bookmaker themes shows the others
language: $LANGUAGE  # or en-GB, fr, de, es and more

print:
  size: $SIZE  # letter, a4, a5, 6x9, 170x240mm
  printer: home            # or kdp, ingramspark, lulu, shop

defaults:                  # any of these also works on a single entry below
  difficulty: medium       # easy, medium, hard or expert
  # grid: 15               # left out, it is 15 and grows if the words need more room
  # avoid: [spider]        # more words that must not turn up by accident

puzzles:
  - my-words.txt           # your own list: text, CSV, Excel, JSON, YAML or SQLite

  - garden                 # a built-in list; bookmaker lists shows them all

  - list: animals
    count: 3               # Animals 1 to Animals 3, with no word used twice

  - title: Our Street
    note: All the places we pass on the way to school.
    words: [bakery, library, post office, playground, café, bus stop, market, bridge]

answers:
  style: ellipse           # or capsule, bold
