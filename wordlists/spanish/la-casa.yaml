title: Hogar, dulce hogar
language: es
drawings: [house-with-garden, couch-and-lamp, bed, old-key, bathtub, potted-plant]
pictures: [
  ascensor: elevator, bañera: bathtub, bombilla: light-bulb, buzón: postbox, cama: bed,
  cuadro: framed-picture, cuchara: spoon, ducha: shower, escoba: broom, espejo: mirror, jabón: soap,
  llave: key, plato: fork-and-knife-with-plate, puerta: door, reloj: three-oclock, sartén: cooking,
  silla: chair, sofá: couch-and-lamp, taza: hot-beverage, ventana: window
]
words: [
  alfombra, almohada, armario, ascensor, aspiradora, azotea, balcón, bañera, baúl, bombilla, buzón,
  cafetera, cajón, calefacción, cama, chimenea, cocina, cojín, colchón, comedor, cortina, cuadro,
  cuchara, cuchillo, cuna, despensa, despertador, desván, dormitorio, ducha, escalera, escoba,
  escritorio, espejo, estantería, florero, fregadero, frigorífico, garaje, grifo, habitación, horno,
  jabón, jardín, lámpara, lavabo, lavadora, llave, maceta, manta, mantel, mecedora, mesa, pared,
  pasillo, patio, persiana, plato, puerta, reloj, sábana, salón, sartén, silla, sillón, sofá,
  sótano, taza, techo, tejado, tenedor, terraza, timbre, toalla, ventana, ventilador
]
