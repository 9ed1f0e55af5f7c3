title: Sur le chemin de l'école
language: fr
drawings: [backpack, pencil, open-book, school, straight-ruler, scissors]
pictures: [
  cartable: backpack, carte: world-map, ciseaux: scissors, crayon: pencil,
  équerre: triangular-ruler, globe: globe-showing-europe-africa, livre: open-book,
  page: page-facing-up, pinceau: paintbrush, règle: straight-ruler, stylo: pen
]
words: [
  addition, alphabet, ardoise, atlas, bibliothèque, bulletin, cahier, calculatrice, camarade,
  cantine, cartable, carte, ciseaux, classe, colle, compas, conjugaison, cour, craie, crayon,
  dessin, devoirs, dictée, dictionnaire, directeur, écriture, élève, encre, équerre, examen,
  exercice, feutre, géographie, géométrie, globe, gomme, grammaire, gymnase, histoire, horaire,
  leçon, lecture, lettre, livre, marelle, mathématiques, mot, multiplication, musique, nombre, note,
  orthographe, page, papier, peinture, phrase, pinceau, poésie, préau, professeur, pupitre,
  question, récréation, règle, rentrée, réponse, sciences, sport, stylo, tableau, trousse, vacances,
  verbe
]
