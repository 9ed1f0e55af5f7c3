title: Paseo por la naturaleza
language: es
drawings: [palm-tree, sunflower, volcano, mountain, sun-with-face, rainbow]
pictures: [
  amanecer: sunrise, árbol: deciduous-tree, desierto: desert, estrella: star, flor: blossom,
  girasol: sunflower, hoja: maple-leaf, isla: desert-island, lluvia: cloud-with-rain,
  luna: crescent-moon, montaña: mountain, nieve: cloud-with-snow, nube: cloud, palmera: palm-tree,
  piedra: rock, pino: evergreen-tree, playa: beach-with-umbrella, relámpago: high-voltage, sol: sun,
  viento: wind-face, volcán: volcano
]
words: [
  acantilado, amanecer, amapola, árbol, archipiélago, arco iris, arena, arroyo, atardecer, bahía,
  bosque, brisa, campo, cascada, catarata, cielo, colina, cordillera, costa, cueva, cumbre,
  desembocadura, desfiladero, desierto, duna, encina, escarcha, estrella, flor, girasol, glaciar,
  granizo, helecho, hoja, horizonte, invierno, isla, lago, laguna, llanura, lluvia, luna, manantial,
  margarita, montaña, musgo, niebla, nieve, nube, océano, otoño, paisaje, palmera, pantano,
  península, piedra, pino, playa, pradera, primavera, raíz, relámpago, roble, roca, rocío, selva,
  semilla, sendero, sol, tormenta, trueno, valle, vegetación, verano, viento, volcán
]
