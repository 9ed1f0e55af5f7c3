title: Bon appétit !
language: fr
drawings: [croissant, baguette-bread, cheese-wedge, grapes, pot-of-food, strawberry]
pictures: [
  ail: garlic, ananas: pineapple, aubergine: eggplant, baguette: baguette-bread, banane: banana,
  beurre: butter, carotte: carrot, cerise: cherries, champignon: mushroom, chocolat: chocolate-bar,
  citron: lemon, concombre: cucumber, croissant, fraise: strawberry, fromage: cheese-wedge,
  gâteau: birthday-cake, gaufre: waffle, glace: soft-ice-cream, haricot: beans, lait: glass-of-milk,
  miel: honey-pot, oignon: onion, olive, orange: tangerine, pain: bread, pêche: peach, poire: pear,
  pomme de terre: potato, raisin: grapes, riz: cooked-rice, salade: green-salad, sel: salt,
  soupe: pot-of-food, tomate: tomato
]
words: [
  abricot, ail, amande, ananas, artichaut, asperge, aubergine, baguette, banane, beurre, biscuit,
  brioche, café, camembert, carotte, cassoulet, cerise, champignon, chocolat, chou-fleur, citron,
  clafoutis, concombre, confiture, courgette, crème, crêpe, croissant, épinard, farine, figue,
  fraise, framboise, fromage, galette, gâteau, gaufre, glace, gratin, haricot, huile, jambon, lait,
  lentille, macaron, madeleine, miel, moutarde, noisette, noix, oignon, olive, omelette, orange,
  pain, pamplemousse, pêche, poire, poivre, pomme de terre, potiron, poulet, quiche, radis, raisin,
  ratatouille, riz, salade, saumon, sel, soupe, sucre, tomate, vinaigrette, yaourt
]
