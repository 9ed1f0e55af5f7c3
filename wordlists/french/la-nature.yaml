title: Promenade dans la nature
language: fr
drawings: [deciduous-tree, sunflower, mountain, rainbow, sun-with-face, mushroom]
pictures: [
  arbre: deciduous-tree, arc-en-ciel: rainbow, désert: desert, éclair: high-voltage, étoile: star,
  fleur: blossom, lune: crescent-moon, montagne: mountain, neige: cloud-with-snow, nuage: cloud,
  plage: beach-with-umbrella, pluie: cloud-with-rain, rocher: rock, sapin: evergreen-tree,
  soleil: sun, tournesol: sunflower, vague: water-wave, vent: wind-face, volcan: volcano
]
words: [
  arbre, arc-en-ciel, automne, averse, bois, bouleau, bourgeon, branche, brise, brouillard, bruyère,
  caillou, campagne, cascade, champ, châtaignier, chêne, chèvrefeuille, clairière, colline,
  coquelicot, coucher de soleil, crépuscule, désert, dune, éclair, étang, étoile, falaise, fleur,
  fleuve, forêt, fougère, givre, glacier, grotte, hêtre, hiver, horizon, jonquille, lac, lavande,
  lune, marais, marguerite, mer, montagne, mousse, muguet, neige, nuage, océan, orage, pâquerette,
  paysage, plage, pluie, prairie, printemps, racine, rivière, rocher, rosée, ruisseau, sable, sapin,
  sentier, soleil, source, tonnerre, tournesol, vague, vallée, vent, volcan
]
