import { messages } from '#shared/words/message.ts';

export const say = messages({
  row: { es: 'una fila de diez casillas X, O o -', en: 'a row of ten cells, each X, O or -' },
  rowCount: {
    es: '{file} tiene {count, plural, one {# fila} other {# filas}} de casillas X, O o -, y se esperaban diez.',
    en: '{file} has {count, plural, one {# row} other {# rows}} of X, O or - cells, where ten were expected.',
  },
  ending: {
    es: 'tras el tablero deben ir dos líneas: el número de casillas libres y a quién le toca (1 o 2).',
    en: 'two lines must follow the board: the number of free cells, and who moves (1 or 2).',
  },
  freeCells: { es: 'las casillas libres', en: 'the free cells' },
  turn: { es: 'el turno (1 es X y 2 es O)', en: 'the turn (1 is X and 2 is O)' },
  freeOnBoard: {
    es: '{free}, que son las casillas libres del tablero',
    en: '{free}, which is how many cells are free on the board',
  },
  floating: {
    es: 'la ficha de la columna {column} flota sobre una casilla vacía. La primera fila del archivo es la de abajo.',
    en: 'the disc in column {column} floats above an empty cell. The first row of the file is the bottom one.',
  },
  impossibleTurn: {
    es: 'con {x, plural, one {# ficha} other {# fichas}} de X y {o} de O, no puede tocarle a {mover}.',
    en: 'with {x, plural, one {# disc} other {# discs}} of X and {o} of O, it cannot be the turn of {mover}.',
  },
  alreadyWon: {
    es: 'La partida de {file} ya ha terminado: hay cuatro en raya.',
    en: 'The game in {file} is already over: there are four in a row.',
  },
  alreadyDrawn: {
    es: 'La partida de {file} ya ha terminado: el tablero está lleno.',
    en: 'The game in {file} is already over: the board is full.',
  },
});
