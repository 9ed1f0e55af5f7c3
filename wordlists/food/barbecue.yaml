title: Backyard Barbecue
drawings: [hamburger, hot-dog, poultry-leg, ear-of-corn, cut-of-meat, fire, watermelon]
pictures: [
  drumstick: poultry-leg, flame: fire, hamburger, hot dog: hot-dog, onion, peppers: bell-pepper,
  shrimp, steak: cut-of-meat, sweet corn: ear-of-corn, watermelon
]
words: [
  apron, baked beans, baste, bratwurst, briquette, brisket, bun, charcoal, cheeseburger, chicken,
  chili, chips, coleslaw, cookout, cooler, corn bread, deck, drumstick, embers, flame, flip, foil,
  friends, glaze, grill, hamburger, hickory, horseshoes, hot dog, iced tea, kebab, ketchup,
  lawn chair, lemonade, marinade, marshmallow, matches, medium rare, mesquite, mustard, napkin,
  neighbors, onion, paper plate, patio, patty, peppers, pickle, potato salad, propane, pulled pork,
  relish, ribs, roast, rotisserie, salsa, sauce, sausage, sear, shrimp, sizzle, skewer, smoke,
  spatula, spicy, steak, summer, sweet corn, tongs, watermelon, well done, wings
]
