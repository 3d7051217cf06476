import { messages } from '#shared/words/message.ts';

export const say = messages({
  board: { es: 'Tablero de {columns} columnas y {rows} filas', en: 'Board of {columns} columns and {rows} rows' },
  emptyCell: { es: 'Columna {column}, fila {row}: vacía', en: 'Column {column}, row {row}: empty' },
  discCell: { es: 'Columna {column}, fila {row}: {player}', en: 'Column {column}, row {row}: {player}' },
  winningCell: {
    es: 'Columna {column}, fila {row}: {player}, en la línea ganadora',
    en: 'Column {column}, row {row}: {player}, in the winning line',
  },
  emptyColumn: { es: 'Columna {column}: vacía.', en: 'Column {column}: empty.' },
  column: { es: 'Columna {column}, desde abajo: {discs}.', en: 'Column {column}, from the bottom: {discs}.' },
  copyPosition: { es: 'Copiar la posición', en: 'Copy the position' },
  copied: { es: 'Posición copiada: {notation}', en: 'Position copied: {notation}' },
  example: { es: 'Columna, o «ayuda»', en: 'A column, or “help”' },

  size: { es: 'Tablero', en: 'Board' },
  classic: { es: 'Clásico', en: 'Classic' },
  large: { es: 'Grande', en: 'Large' },
  custom: { es: 'A medida', en: 'Custom' },
  columns: { es: 'Columnas', en: 'Columns' },
  rows: { es: 'Filas', en: 'Rows' },
  first: { es: 'Empieza', en: 'First move' },
  position: { es: 'Partir de una posición (opcional)', en: 'Start from a position (optional)' },
  positionHint: {
    es: 'Las columnas jugadas, en orden, como 4453. Las columnas 10, 11 y 12 son a, b y c. La partida será una práctica.',
    en: 'The columns played, in order, such as 4453. Columns 10, 11 and 12 are a, b and c. The game will be practice.',
  },

  aim: {
    es: 'Por turnos, cada cual suelta una ficha en una columna, y la ficha cae hasta el hueco más bajo. Gana quien primero pone cuatro de las suyas en raya.',
    en: 'Take turns to drop a disc into a column, where it falls to the lowest free cell. The first to get four of their own in a line wins.',
  },
  across: { es: 'En horizontal', en: 'Horizontal' },
  upright: { es: 'En vertical', en: 'Vertical' },
  slanting: { es: 'En diagonal', en: 'Diagonal' },
  drawRule: {
    es: 'Si el tablero se llena sin ninguna línea, hay empate. Una línea hecha con el último hueco gana.',
    en: 'If the board fills with no line, it is a draw. A line made with the last free cell wins.',
  },
  adviceTitle: { es: 'Consejos', en: 'Tips' },
  adviceCentre: {
    es: 'Por el centro pasan más líneas que por los bordes.',
    en: 'More lines pass through the centre than through the edges.',
  },
  adviceDouble: {
    es: 'Busca dos amenazas a la vez: tu rival solo puede tapar una.',
    en: 'Look for two threats at once: your rival can block only one.',
  },
  commandsTitle: { es: 'Órdenes y archivos', en: 'Commands and files' },
  commands: {
    es: 'En la caja de órdenes, un número suelta una ficha en esa columna, 3312 guarda y 911 deja la partida para más tarde.',
    en: 'In the command box, a number drops a disc into that column, 3312 saves, and 911 leaves the game for later.',
  },
  files: {
    es: 'Las partidas .jgo y .ejgo del juego de consola se abren arrastrándolas a la ventana.',
    en: 'Saves of the console game, .jgo and .ejgo, open when you drop them on the window.',
  },
  keyArrows: { es: 'Elegir columna', en: 'Choose a column' },
  keyDrop: { es: 'Soltar la ficha', en: 'Drop the disc' },
  keyDigits: { es: 'Soltarla en esa columna (0 es la 10)', en: 'Drop it into that column (0 is column 10)' },
});
