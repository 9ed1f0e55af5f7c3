title: Die Welt der Tiere
language: de
drawings: [hedgehog, fox, owl, elephant, cat, horse, penguin, frog]
pictures: [
  Adler: eagle, Ameise: ant, Bär: bear, Biber: beaver, Biene: honeybee, Dachs: badger,
  Delfin: dolphin, Eichhörnchen: chipmunk, Eidechse: lizard, Elch: moose, Elefant: elephant,
  Ente: duck, Esel: donkey, Eule: owl, Flamingo: flamingo, Fledermaus: bat, Frosch: frog,
  Fuchs: fox, Gans: goose, Giraffe: giraffe, Gorilla: gorilla, Hai: shark, Hamster: hamster,
  Hase: rabbit, Hirsch: deer, Huhn: chicken, Hund: dog, Igel: hedgehog, Känguru: kangaroo,
  Kamel: two-hump-camel, Katze: cat, Krokodil: crocodile, Leopard: leopard, Löwe: lion,
  Marienkäfer: lady-beetle, Nashorn: rhinoceros, Papagei: parrot, Pfau: peacock, Pferd: horse,
  Pinguin: penguin, Schaf: ewe, Schildkröte: turtle, Schmetterling: butterfly, Schwan: swan,
  Tiger: tiger, Wal: whale, Wildschwein: boar, Wolf: wolf, Zebra: zebra, Ziege: goat
]
words: [
  Aal, Adler, Ameise, Amsel, Bär, Biber, Biene, Dachs, Delfin, Eichhörnchen, Eidechse, Elch,
  Elefant, Ente, Esel, Eule, Falke, Fasan, Flamingo, Fledermaus, Forelle, Frosch, Fuchs, Gans,
  Giraffe, Gorilla, Hai, Hamster, Hase, Hirsch, Huhn, Hund, Igel, Känguru, Kamel, Kaninchen, Katze,
  Krähe, Krokodil, Leopard, Libelle, Löwe, Luchs, Marienkäfer, Maulwurf, Meerschweinchen, Möwe,
  Nachtigall, Nashorn, Papagei, Pelikan, Pfau, Pferd, Pinguin, Reh, Robbe, Rotkehlchen, Schaf,
  Schildkröte, Schimpanse, Schmetterling, Schwalbe, Schwan, Spatz, Specht, Storch, Tiger, Wal,
  Wildschwein, Wolf, Zebra, Ziege
]
