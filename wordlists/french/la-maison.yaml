title: À la maison
language: fr
drawings: [house-with-garden, couch-and-lamp, bed, old-key, bathtub, teapot]
pictures: [
  ampoule: light-bulb, assiette: fork-and-knife-with-plate, baignoire: bathtub, balai: broom,
  bougie: candle, canapé: couch-and-lamp, chaise: chair, clé: key, cuillère: spoon, fenêtre: window,
  horloge: three-oclock, lit: bed, miroir: mirror, porte: door, réveil: alarm-clock, savon: soap,
  tasse: hot-beverage
]
words: [
  ampoule, armoire, aspirateur, assiette, baignoire, balai, balcon, bibliothèque, bougie, buffet,
  bureau, cafetière, canapé, casserole, cave, chaise, chambre, cheminée, clé, commode, couloir,
  coussin, couteau, couverture, cuillère, cuisine, drap, escalier, étagère, évier, fauteuil,
  fenêtre, fourchette, garage, grenier, horloge, interrupteur, jardin, lampe, lavabo,
  lave-vaisselle, lit, matelas, miroir, mur, nappe, oreiller, paillasson, parquet, placard, plafond,
  porte, radiateur, réfrigérateur, réveil, rideau, robinet, salle à manger, salle de bains, salon,
  savon, serviette, sonnette, table, tabouret, tapis, tasse, terrasse, tiroir, toit, vase, véranda,
  verre, volet
]
