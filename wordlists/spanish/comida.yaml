title: A la mesa
language: es
drawings: [shallow-pan-of-food, avocado, taco, watermelon, ear-of-corn, lemon]
pictures: [
  aceituna: olive, aguacate: avocado, ajo: garlic, berenjena: eggplant, carne: cut-of-meat,
  cebolla: onion, cereza: cherries, chocolate: chocolate-bar, ensalada: green-salad, flan: custard,
  fresa: strawberry, galleta: cookie, helado: soft-ice-cream, lechuga: leafy-green, limón: lemon,
  maíz: ear-of-corn, mantequilla: butter, manzana: red-apple, melocotón: peach, melón: melon,
  miel: honey-pot, naranja: tangerine, paella: shallow-pan-of-food, pepino: cucumber, pera: pear,
  pimiento: bell-pepper, piña: pineapple, plátano: banana, queso: cheese-wedge, sandía: watermelon,
  sopa: pot-of-food, tomate: tomato, uva: grapes, zanahoria: carrot
]
words: [
  aceite, aceituna, aguacate, ajo, albaricoque, albóndiga, alcachofa, almendra, atún, avena, azúcar,
  bacalao, berenjena, bizcocho, bocadillo, café, calabaza, canela, carne, cebolla, cereza,
  chocolate, ciruela, coliflor, desayuno, empanada, ensalada, espárrago, espinaca, fideo, flan,
  frambuesa, fresa, galleta, garbanzo, gazpacho, harina, helado, hierbabuena, jamón, lechuga,
  lenteja, limón, maíz, mandarina, mantequilla, manzana, melocotón, melón, merienda, mermelada,
  miel, naranja, natillas, nuez, paella, pepino, pera, pescado, pimiento, piña, plátano, pollo,
  queso, sandía, sopa, tomate, tortilla, trigo, turrón, uva, vainilla, vinagre, zanahoria
]
