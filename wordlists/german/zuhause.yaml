title: Bei uns zu Hause
language: de
drawings: [house-with-garden, couch-and-lamp, bed, old-key, bathtub, alarm-clock]
pictures: [
  Badewanne: bathtub, Besen: broom, Bett: bed, Bild: framed-picture, Briefkasten: postbox,
  Dusche: shower, Eimer: bucket, Fenster: window, Fernseher: television, Kerze: candle,
  Löffel: spoon, Pfanne: cooking, Schlüssel: key, Seife: soap, Sofa: couch-and-lamp,
  Spiegel: mirror, Tasse: hot-beverage, Telefon: telephone, Teller: fork-and-knife-with-plate,
  Uhr: three-oclock, Wecker: alarm-clock
]
words: [
  Badewanne, Balkon, Besen, Bett, Bild, Blumentopf, Briefkasten, Dachboden, Decke, Dusche, Eimer,
  Esszimmer, Fenster, Fernseher, Flur, Gabel, Garage, Garderobe, Gardine, Garten, Glas, Handtuch,
  Haustür, Heizung, Herd, Hocker, Kamin, Keller, Kerze, Kissen, Klingel, Kommode, Küche,
  Kühlschrank, Lampe, Lichtschalter, Löffel, Matratze, Messer, Ofen, Pfanne, Regal, Schaukelstuhl,
  Schlafzimmer, Schlüssel, Schornstein, Schreibtisch, Schublade, Seife, Sessel, Sofa, Spiegel,
  Spüle, Staubsauger, Tapete, Tasse, Telefon, Teller, Teppich, Terrasse, Treppe, Truhe, Uhr, Vase,
  Vorhang, Wand, Waschbecken, Waschmaschine, Wecker, Wohnzimmer, Zaun
]
