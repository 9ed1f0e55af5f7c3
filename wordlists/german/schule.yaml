title: In der Schule
language: de
drawings: [backpack, pencil, open-book, school, straight-ruler, scissors]
pictures: [
  Bleistift: pencil, Globus: globe-showing-europe-africa, Landkarte: world-map,
  Lineal: straight-ruler, Pinsel: paintbrush, Schere: scissors, Schwamm: sponge
]
words: [
  Alphabet, Antwort, Atlas, Aufsatz, Aula, Bibliothek, Biologie, Bleistift, Buchstabe, Buntstift,
  Chemie, Chor, Deutsch, Diktat, Englisch, Erdkunde, Fach, Ferien, Frage, Füller, Gedicht,
  Geschichte, Globus, Grammatik, Hausaufgaben, Heft, Klasse, Klebstoff, Kreide, Kunst, Landkarte,
  Lehrerin, lernen, lesen, Lied, Lineal, malen, Mappe, Mathematik, Musik, Note, Papier, Pause,
  Physik, Pinsel, Prüfung, Pult, Radiergummi, Ranzen, rechnen, Schere, schreiben, Schüler, Schulhof,
  Schwamm, Seite, Sport, Stundenplan, Tafel, Taschenrechner, Test, Tinte, Turnhalle, Übung,
  Unterricht, Wandertag, Wörterbuch, Zahl, Zeichnung, Zeugnis, Zirkel
]
