# yaml-language-server: $schema=../docs/bookmaker.schema.json
# An illustrated book for KDP that starts with picture puzzles and grows with its reader.
title: My First Word Searches
subtitle: Look, circle and color!
author: Example Press
seed: 5
theme: {base: kids, border: pictures}
print: {size: 8.5x11, printer: kdp}
copyright: {year: 2027}
repeats: never

front: [title, copyright, belongs-to, instructions]
back: [certificate]

cover:
  design: kids
  badge: Ages 4 to 8
  blurb: |
    Start with pictures, go on to words, and finish with shapes and secret messages.

    Every page has drawings to color, every answer is at the back, and there is a certificate to sign at the end.

defaults:
  difficulty: easy
  tick_boxes: true

sections:
  - title: Look and Find
    picture: cat-face
    defaults: {bank: pictures, grid: 7, tick_boxes: false}
    puzzles:
      - {title: On the Farm, words: [cow, pig, sheep, horse, goat, duck]}
      - {title: At the Zoo, words: [lion, zebra, monkey, panda, snake, camel]}
      - {title: The Fruit Bowl, words: [apple, pear, lemon, banana, grapes, cherry]}
      - {title: Off We Go, words: [car, bus, train, rocket, truck, taxi]}
      - {title: Getting Dressed, words: [hat, socks, coat, dress, scarf, gloves]}
      - {title: "Splash!", words: [fish, crab, whale, shark, shell, anchor]}
      - {title: Time to Eat, words: [egg, bread, cheese, pizza, milk, carrot]}
  - title: Read and Find
    picture: owl
    defaults: {grid: 10}
    puzzles:
      - {title: My Pets, words: [dog, kitten, rabbit, hamster, paw, tail, collar, bone, fur]}
      - {title: Colors, picture: rainbow,
         words: [red, blue, green, yellow, pink, purple, brown, black, white]}
      - {title: Rain or Shine, words: [umbrella, sun, cloud, wind, storm, puddle, fog, thunder, boots]}
      - {title: Happy Birthday, words: [balloon, cake, candle, party, gift, games, card, wish, song]}
      - {title: Sweet Dreams, words: [moon, bed, pillow, story, teddy, yawn, sleep, night, hug]}
      - {title: Little Bugs, words: [ladybug, ant, bee, snail, spider, worm, moth, web, wing]}
      - {title: At School, words: [pencil, desk, book, teacher, glue, paint, ruler, friend, bell]}
      - title: The Pond
        passage: >
          A little *frog* sat on a *lily* pad. A *swan* swam by with six *fluffy* chicks, and a
          *silver* newt hid in the *reeds*. Then *plop*! The frog *jumped* in.
  - title: Super Searchers
    picture: rocket
    defaults: {difficulty: medium}
    puzzles:
      - {title: Dinosaurs, picture: t-rex, grid: 11, message: Stomp and roar, message_fit: loose,
         words: [fossil, claw, teeth, horn, giant, swamp, volcano, scales, spike]}
      - {title: Up in Space, shape: star, grid: 17,
         words: [planet, comet, Earth, Mars, orbit, alien, sky, launch, Saturn]}
      - {title: In the Garden, shape: butterfly, grid: 15,
         words: [tulip, daisy, rose, seed, leaf, petal, grass, soil, root]}
      - {title: My Family, picture: house, shape: heart, grid: 13,
         words: [mom, dad, sister, brother, baby, aunt, uncle, cousin, grandma]}
      - title: Who Am I?
        picture: paw-prints
        bank: clues
        grid: 9
        words:
          - {word: elephant, clue: I have a long trunk}
          - {word: giraffe, clue: I have the longest neck}
          - {word: owl, clue: I hoot at night}
          - {word: mouse, clue: I am small and I squeak}
          - {word: penguin, clue: I waddle on the ice}
          - {word: turtle, clue: I carry my home on my back}
      - {title: Mixed-Up Circus, picture: circus-tent, bank: scrambled, grid: 9,
         words: [tent, clown, hoop, rope, drum, ring]}
      - {title: At the Beach, picture: beach-with-umbrella, kind: snake, difficulty: easy, grid: 8,
         words: [sand, wave, towel, bucket, castle, gull]}
      - {title: Snow Day, grid: 11, message: Well done, message_fit: loose,
         words: [snowman, sled, mitten, frost, cocoa, skate, icicle, cold, slide]}
