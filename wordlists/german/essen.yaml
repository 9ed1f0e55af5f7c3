title: Guten Appetit!
language: de
drawings: [pretzel, bread, strawberry, cheese-wedge, carrot, shortcake]
pictures: [
  Ananas: pineapple, Apfel: red-apple, Banane: banana, Birne: pear, Bohne: beans, Brezel: pretzel,
  Brot: bread, Butter: butter, Erbse: pea-pod, Erdbeere: strawberry, Fisch: fish, Gurke: cucumber,
  Honig: honey-pot, Käse: cheese-wedge, Karotte: carrot, Keks: cookie, Kirsche: cherries,
  Knoblauch: garlic, Milch: glass-of-milk, Nudeln: steaming-bowl, Orange: tangerine,
  Paprika: bell-pepper, Pfannkuchen: pancakes, Pfirsich: peach, Pudding: custard, Reis: cooked-rice,
  Salz: salt, Schokolade: chocolate-bar, Suppe: pot-of-food, Tomate: tomato, Torte: birthday-cake,
  Waffel: waffle, Zitrone: lemon, Zwiebel: onion
]
words: [
  Ananas, Apfel, Aprikose, Auflauf, Banane, Birne, Blumenkohl, Bohne, Bratwurst, Brezel, Brötchen,
  Brot, Butter, Eintopf, Erbse, Erdbeere, Essig, Fisch, Frühstück, Gemüse, Gulasch, Gurke,
  Haferflocken, Haselnuss, Himbeere, Honig, Joghurt, Käse, Kaffee, Kakao, Karotte, Kartoffelsalat,
  Keks, Kirsche, Knoblauch, Knödel, Kürbis, Lebkuchen, Linsen, Mandel, Marmelade, Marzipan, Mehl,
  Milch, Müsli, Nudeln, Obst, Orange, Paprika, Petersilie, Pfannkuchen, Pfeffer, Pfirsich, Pilz,
  Pudding, Quark, Radieschen, Reis, Saft, Sahne, Salz, Schinken, Schnitzel, Schokolade, Senf,
  Spargel, Spinat, Suppe, Tee, Tomate, Torte, Waffel, Zitrone, Zucker, Zwiebel
]
