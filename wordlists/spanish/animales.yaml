title: El reino animal
language: es
drawings: [llama, parrot, elephant, turtle, lion, dolphin, owl, cat]
pictures: [
  abeja: honeybee, águila: eagle, alce: moose, araña: spider, ardilla: chipmunk, ballena: whale,
  búho: owl, caballo: horse, calamar: squid, camello: two-hump-camel, cangrejo: crab,
  canguro: kangaroo, caracol: snail, castor: beaver, cebra: zebra, ciervo: deer, cisne: swan,
  cocodrilo: crocodile, delfín: dolphin, elefante: elephant, erizo: hedgehog, escarabajo: beetle,
  flamenco: flamingo, foca: seal, gallina: chicken, gato: cat, hipopótamo: hippopotamus,
  hormiga: ant, jabalí: boar, jirafa: giraffe, lagartija: lizard, león: lion, leopardo: leopard,
  lobo: wolf, loro: parrot, medusa: jellyfish, murciélago: bat, nutria: otter, orangután: orangutan,
  oso: bear, oveja: ewe, paloma: dove, pingüino: penguin, pulpo: octopus, rana: frog, ratón: mouse,
  rinoceronte: rhinoceros, saltamontes: cricket, tejón: badger, tiburón: shark, tigre: tiger,
  tortuga: turtle
]
words: [
  abeja, águila, alce, araña, ardilla, avestruz, ballena, búfalo, búho, caballo, caimán, calamar,
  camaleón, camello, canario, cangrejo, canguro, caracol, castor, cebra, chimpancé, ciervo, cigüeña,
  cisne, cocodrilo, colibrí, cóndor, delfín, elefante, erizo, escarabajo, estrella de mar, flamenco,
  foca, gallina, gato, gaviota, golondrina, gorrión, hipopótamo, hormiga, iguana, jabalí, jaguar,
  jirafa, lagartija, león, leopardo, liebre, lince, lobo, loro, medusa, murciélago, nutria,
  orangután, oso, oveja, paloma, pantera, pelícano, pingüino, pulpo, puma, rana, ratón, rinoceronte,
  saltamontes, tejón, tiburón, tigre, tortuga, tucán
]
