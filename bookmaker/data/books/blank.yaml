title: My Word Search Book
seed: 1

puzzles:
  - title: My First Puzzle
    words: [change, these, words, into, your, own]
