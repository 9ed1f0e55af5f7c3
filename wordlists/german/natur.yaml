title: Draußen in der Natur
language: de
drawings: [evergreen-tree, mountain, tulip, sun-with-face, mushroom, rainbow]
pictures: [
  Baum: deciduous-tree, Berg: mountain, Blatt: maple-leaf, Blitz: high-voltage, Felsen: rock,
  Insel: desert-island, Kastanie: chestnut, Mond: crescent-moon, Schneeflocke: snowflake,
  Stern: star, Strand: beach-with-umbrella, Tanne: evergreen-tree, Tulpe: tulip, Vulkan: volcano,
  Wind: wind-face, Wolke: cloud
]
words: [
  Ahorn, Bach, Baum, Berg, Birke, Blatt, Blitz, Blüte, Buche, Donner, Düne, Eiche, Farn, Feld,
  Felsen, Fichte, Fluss, Frost, Frühling, Gänseblümchen, Gebirge, Gewitter, Gipfel, Gletscher, Gras,
  Hagel, Hecke, Heide, Herbst, Himmel, Höhle, Horizont, Hügel, Insel, Jahreszeit, Kastanie, Klee,
  Knospe, Küste, Landschaft, Lichtung, Linde, Löwenzahn, Maiglöckchen, Meer, Mond, Moor, Moos,
  Nebel, Quelle, Schilf, Schlucht, Schneeflocke, See, Sommer, Sonnenaufgang, Stern, Strand, Sturm,
  Tal, Tanne, Teich, Tulpe, Ufer, Veilchen, Vulkan, Wald, Wasserfall, Wiese, Wind, Winter, Wolke,
  Wurzel
]
