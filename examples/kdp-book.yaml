# yaml-language-server: $schema=../docs/bookmaker.schema.json
# bookmaker build examples/kdp-book.yaml    makes the interior
# bookmaker cover examples/kdp-book.yaml    makes the cover
title: A World of Words
subtitle: 100 themed word searches, from easy to expert
author: Example Press
seed: 2027
date: 2027-03-01

print: {size: 8.5x11, printer: kdp, paper: white}
copyright: {year: 2027}

front:
  - title
  - copyright
  - title: Welcome
    text: |
      There are a hundred puzzles in this book, and no two share a theme.

      They start gently, in the open air, and grow harder section by section. By the last one most of the words run backwards or on the slant, and the grids are sown with near misses.

      Sharpen a pencil, and take your time.
  - instructions
  - contents

cover:
  background: "#17405c"
  badge: Four levels
  blurb: |
    Wander from the rainforest to the tea table, and from the county fair to the edge of space, one word at a time.

    Each of the 100 puzzles has a page and a theme of its own. Seven sections lead from easy to expert, and every answer is ringed at the back.

sections:
  - title: The Natural World
    defaults: {difficulty: easy}
    puzzles: [nature/*]
  - title: Food and Drink
    defaults: {difficulty: medium}
    puzzles: [food/*]
  - title: At Home
    defaults: {difficulty: medium}
    puzzles: [home/*]
  - title: Pastimes
    puzzles: [hobbies/*]
  - title: Round the Year
    puzzles: [seasons/*]
  - title: Far and Wide
    puzzles: [places/*]
  - title: Discoveries
    defaults: {difficulty: expert}
    puzzles: [space, dinosaurs, inventions, rocks, human-body, electricity, chemistry, computers]
