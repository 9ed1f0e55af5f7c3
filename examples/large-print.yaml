# yaml-language-server: $schema=../docs/bookmaker.schema.json
# A large-print book for KDP, with no word in it twice. For the next volume, save this one with
# --json, then set volume: 2 and name that file in defaults.exclude.
title: The Good Old Days
subtitle: Large print word searches to bring back memories
author: Example Press
volume: 1
seed: 1955
theme: large-print
print: {size: 8.5x11, printer: kdp, paper: cream}
copyright: {year: 2027}
repeats: never

front:
  - title
  - copyright
  - title: Welcome
    markdown: |
      Put the kettle on and find a pencil.

      Each puzzle visits a place or a pastime that you may remember, and **no word comes twice** in the whole book.

      - The first puzzles run only across and down.
      - Later ones add the diagonals.
      - None runs backwards.

      There is no hurry, and the answers are at the back.
  - instructions
  - contents

cover:
  design: bold
  badge: Large print
  blurb: |
    The corner diner, the county fair, the radio in the front room: visit them all again, one word at a time.

    Big, clear letters, one puzzle to a page, and every answer ringed at the back.

defaults:
  difficulty: medium
  words_per_puzzle: 18
  picture: auto

answers: {per_page: 4}

sections:
  - title: Home Sweet Home
    defaults: {difficulty: easy}
    puzzles: [kitchen, baking, teatime, attic, sewing, knitting, garden, pets, toys, letters]
  - title: Out and About
    puzzles: [diner, general-store, county-fair, circus, trains, cars, picnic, fishing, beach, farm]
  - title: Those Were the Days
    puzzles: [fifties, sixties, seventies, radio, movies, dance, music, baseball, games, wild-west]
  - title: Round the Year
    puzzles: [new-year, spring, easter, wedding, summer, fourth-of-july, autumn, thanksgiving, winter, christmas]
