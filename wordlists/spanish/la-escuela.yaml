title: Vuelta a clase
language: es
drawings: [backpack, pencil, open-book, school, straight-ruler, scissors]
pictures: [
  calendario: spiral-calendar, colegio: school, cuaderno: notebook, lápiz: pencil, libro: open-book,
  mapa: world-map, mochila: backpack, multiplicación: multiply, pincel: paintbrush,
  pluma: fountain-pen, regla: straight-ruler
]
words: [
  abecedario, alumno, aprender, aritmética, arte, asignatura, atlas, aula, biblioteca, borrador,
  calculadora, calendario, carpeta, ciencia, clase, colegio, compañero, compás, cuaderno, cuento,
  curso, dibujo, diccionario, dictado, director, ejercicio, escribir, estuche, estudiante, examen,
  geografía, gimnasio, gramática, historia, horario, idioma, laboratorio, lápiz, lección, lectura,
  letra, libro, literatura, maestra, mapa, mochila, multiplicación, música, nota, número,
  ortografía, página, palabra, papel, patio, pincel, pizarra, pluma, poema, pregunta, profesor,
  pupitre, recreo, regla, respuesta, resta, rotulador, suma, tarea, timbre, tiza, uniforme,
  vocabulario
]
