import { messages } from '#shared/words/message.ts';

export const say = messages({
  stillPlaying: {
    es: 'La solución se puede ver cuando termine la partida.',
    en: 'The solution can be seen once the game is over.',
  },
  gameCommand: { es: 'genera y resuelve tableros de Rullo', en: 'generate and solve Rullo puzzles' },
  generateCommand: {
    es: 'escribe tableros de solución única en el formato de rullo.cnf',
    en: 'print puzzles with one solution, as rullo.cnf text',
  },
  solveCommand: {
    es: 'escribe la solución de un rullo.cnf, y si es la única',
    en: 'print the solution of a rullo.cnf, and whether it is the only one',
  },
  sizeOption: { es: 'filas y columnas, de 4 a 8', en: 'rows and columns, from 4 to 8' },
  offOption: { es: 'casillas apagadas en la solución', en: 'cells off in the solution' },
  levelOption: {
    es: '1: sin repetidos; 2: al azar; 3: con repetidos',
    en: '1: no repeats; 2: at random; 3: with repeats',
  },
  rangeOption: { es: 'los números: 2-4, 1-9 (por defecto) o 1-19', en: 'the numbers: 2-4, 1-9 (the default) or 1-19' },
  seedOption: { es: 'la misma semilla da los mismos tableros', en: 'the same seed gives the same puzzles' },
  countOption: { es: 'cuántos tableros', en: 'how many puzzles' },
  badLevel: {
    es: '--level debe ser 1, 2 o 3, o bien, sin --size, un tipo de tablero ({presets}); no «{found}».',
    en: '--level must be 1, 2 or 3 or, without --size, a preset ({presets}), not “{found}”.',
  },
  badRange: {
    es: '--range debe ser 2-4, 1-9 o 1-19; no «{found}».',
    en: '--range must be 2-4, 1-9 or 1-19, not “{found}”.',
  },
  tooFewNumbers: {
    es: 'El nivel 1 no repite números en una línea, y con {range} no hay bastantes. Elige el nivel 2 o el 3.',
    en: 'Level 1 repeats no number in a line, and {range} has too few for that. Choose level 2 or 3.',
  },
  basicHasItsRange: {
    es: 'El tablero básico es el del juego original, siempre con números del 1 al 9.',
    en: 'The basic puzzle is the original game’s, and always has numbers from 1 to 9.',
  },
  noSuchStage: { es: 'No hay ninguna lección ni peldaño «{id}».', en: 'There is no lesson or rung “{id}”.' },
  noBoard: {
    es: '{file} pide un tablero al azar, así que no trae ninguno que resolver. Para usar el suyo, pon 0 como segundo número.',
    en: '{file} asks for a random board, so it holds none to solve. To use its own, make its second number 0.',
  },
  one: { es: 'Es la única solución.', en: 'This is the only solution.' },
  several: { es: 'Hay más de una solución.', en: 'There is more than one solution.' },
  unknown: {
    es: 'Puede haber otras soluciones: la búsqueda se detuvo antes de acabar.',
    en: 'There may be other solutions: the search gave up before the end.',
  },
  fewestMoves: { es: 'Mínimo de jugadas: {moves}.', en: 'Fewest moves: {moves}.' },
  moves: { es: 'Jugadas: {moves}, quizá no las mínimas.', en: 'Moves: {moves}, perhaps not the fewest.' },
  noDefaultFile: {
    es: 'No hay ningún rullo.cnf en la carpeta de datos.',
    en: 'There is no rullo.cnf in the data folder.',
  },
  defaultFileSkipped: {
    es: '{problem} Mientras tanto, aquí tienes un tablero fácil.',
    en: '{problem} Meanwhile, here is an easy puzzle.',
  },
});
