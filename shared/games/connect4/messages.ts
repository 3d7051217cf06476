import { messages } from '#shared/words/message.ts';

export const say = messages({
  title: { es: 'Conecta 4', en: 'Conecta 4' },
  peque: { es: 'Peque', en: 'Little one' },
  iniciado: { es: 'Iniciado', en: 'Beginner' },
  medio: { es: 'Medio', en: 'Intermediate' },
  avanzado: { es: 'Avanzado', en: 'Advanced' },
  maestro: { es: 'Maestro', en: 'Master' },
  twoPeople: { es: 'Dos personas', en: 'Two people' },
  fewestDiscs: { es: 'Victoria con menos fichas', en: 'Win with the fewest discs' },
  progress: {
    es: '{columns}×{rows}, {discs, plural, =0 {sin fichas} one {# ficha} other {# fichas}}',
    en: '{columns}×{rows}, {discs, plural, =0 {no discs} one {# disc} other {# discs}}',
  },

  dropped: {
    es: '{player}: ficha en la columna {column}, fila {row}.',
    en: '{player}: disc in column {column}, row {row}.',
  },
  won: { es: '¡Cuatro en raya! Gana {the_player}.', en: 'Four in a row! {player} wins.' },
  drawn: { es: 'El tablero está lleno: empate.', en: 'The board is full: a draw.' },

  gameOver: { es: 'La partida ya ha terminado.', en: 'The game is already over.' },
  noSuchColumn: {
    es: 'No hay columna {column}: van de la 1 a la {columns}.',
    en: 'There is no column {column}: they go from 1 to {columns}.',
  },
  columnFull: { es: 'La columna {column} está llena.', en: 'Column {column} is full.' },
  nothingToUndo: { es: 'No hay ninguna jugada que deshacer.', en: 'There is no move to take back.' },

  unknownCommand: {
    es: 'No entiendo «{line}». Escribe una columna, de 1 a {columns}, o «ayuda».',
    en: '“{line}” is not a command. Type a column, from 1 to {columns}, or “help”.',
  },
  helpDrop: {
    es: 'Un número de 1 a {columns} suelta tu ficha en esa columna.',
    en: 'A number from 1 to {columns} drops your disc into that column.',
  },
  helpUndo: {
    es: '«deshacer» retira tu última jugada y «rehacer» la repite.',
    en: '“undo” takes back your last move, and “redo” plays it again.',
  },
  helpSave: {
    es: '«guardar» o 3312 guarda la partida; «salir» o 911 la deja para más tarde.',
    en: '“save” or 3312 saves the game; “leave” or 911 leaves it for later.',
  },

  notAColumn: {
    es: 'La jugada {move} de la posición es «{found}», y se esperaba una columna de 1 a {last}.',
    en: 'Move {move} of the position is “{found}”, where a column from 1 to {last} was expected.',
  },
  overfilled: {
    es: 'La jugada {move} de la posición va a la columna {column}, que ya está llena.',
    en: 'Move {move} of the position goes into column {column}, which is already full.',
  },
  afterTheEnd: {
    es: 'La partida termina con la jugada {move}, y hay más jugadas después.',
    en: 'The game ends with move {move}, and there are more moves after it.',
  },
  positionOver: {
    es: 'En esa posición no queda nada que jugar: la partida termina con la jugada {move}.',
    en: 'That position leaves nothing to play: the game ends with move {move}.',
  },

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
