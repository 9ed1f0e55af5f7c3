title: Le monde des animaux
language: fr
drawings: [fox, elephant, rabbit, owl, giraffe, hedgehog, turtle, rooster]
pictures: [
  abeille: honeybee, aigle: eagle, araignée: spider, baleine: whale, bison, blaireau: badger,
  canard: duck, castor: beaver, cerf: deer, chat: cat, chauve-souris: bat, chenille: bug,
  cheval: horse, chèvre: goat, chien: dog, coccinelle: lady-beetle, coq: rooster, crabe: crab,
  crocodile, cygne: swan, dauphin: dolphin, dromadaire: camel, écureuil: chipmunk,
  éléphant: elephant, escargot: snail, flamant: flamingo, fourmi: ant, girafe: giraffe,
  gorille: gorilla, grenouille: frog, hérisson: hedgehog, hibou: owl, hippopotame: hippopotamus,
  kangourou: kangaroo, koala, lama: llama, lapin: rabbit, léopard: leopard, lézard: lizard, lion,
  loup: wolf, loutre: otter, mouton: ewe, oie: goose, orang-outan: orangutan, panda, paon: peacock,
  papillon: butterfly, perroquet: parrot, pingouin: penguin, renard: fox, requin: shark,
  rhinocéros: rhinoceros, sanglier: boar, sauterelle: cricket, tigre: tiger, tortue: turtle,
  zèbre: zebra
]
words: [
  abeille, agneau, aigle, antilope, araignée, autruche, baleine, bison, blaireau, brebis, canard,
  castor, cerf, chamois, chat, chauve-souris, chenille, cheval, chèvre, chien, chimpanzé, chouette,
  cigogne, coccinelle, coq, crabe, crocodile, cygne, dauphin, dromadaire, écureuil, éléphant,
  escargot, étoile de mer, flamant, fourmi, gazelle, girafe, gorille, grenouille, guépard, hérisson,
  hibou, hippocampe, hippopotame, hirondelle, kangourou, koala, lama, lapin, léopard, lézard,
  libellule, lièvre, lion, loup, loutre, lynx, marmotte, mouton, oie, orang-outan, panda, panthère,
  paon, papillon, perroquet, pingouin, renard, requin, rhinocéros, rouge-gorge, sanglier,
  sauterelle, tigre, tortue, zèbre
]
