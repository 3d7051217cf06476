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

  hint: { es: 'Pista', en: 'Hint' },
  seekingHint: { es: 'Buscando…', en: 'Looking…' },
  hinted: { es: 'Pista: columna {column} ({verdict}).', en: 'Hint: column {column} ({verdict}).' },
  hintedCell: { es: 'la pista', en: 'the hint' },
  onlyEstimate: { es: 'es una estimación', en: 'an estimate' },
  evaluation: { es: 'Valorar jugadas', en: 'Rate the columns' },
  ratingsOn: { es: 'Valoración activada.', en: 'Ratings on.' },
  ratingsOff: { es: 'Valoración desactivada.', en: 'Ratings off.' },
  countsAsHelp: {
    es: 'Con pistas o valoración, la partida no cuenta para los récords.',
    en: 'With hints or ratings, the game sets no record.',
  },
  columnVerdict: { es: 'Columna {column}: {verdict}', en: 'Column {column}: {verdict}' },
  estimateLegend: { es: '≈ es una estimación.', en: '≈ is an estimate.' },
  stillWorking: { es: 'Calculando…', en: 'Still working…' },
  notedCell: { es: '{cell}; {note}', en: '{cell}; {note}' },

  winsIn: { es: 'gana en {moves}', en: 'wins in {moves}' },
  losesIn: { es: 'pierde en {moves}', en: 'loses in {moves}' },
  wins: { es: 'gana', en: 'wins' },
  loses: { es: 'pierde', en: 'loses' },
  draw: { es: 'empate', en: 'draw' },
  winsInCaption: { es: 'gana en', en: 'wins in' },
  losesInCaption: { es: 'pierde en', en: 'loses in' },
  seemsGood: { es: 'parece buena (estimación)', en: 'looks good (estimate)' },
  seemsEven: { es: 'parece igualada (estimación)', en: 'looks even (estimate)' },
  seemsBad: { es: 'parece mala (estimación)', en: 'looks bad (estimate)' },

  review: { es: 'Ver el repaso', en: 'Review the game' },
  analyse: { es: 'Analizar', en: 'Analyse' },
  moves: { es: 'Jugadas', en: 'Moves' },
  previousMove: { es: 'Jugada anterior', en: 'Previous move' },
  nextMove: { es: 'Jugada siguiente', en: 'Next move' },

  gamesWon: {
    es: '{wins, plural, one {# partida ganada} other {# partidas ganadas}}',
    en: '{wins, plural, one {# game won} other {# games won}}',
  },
  gamesDrawn: {
    es: '{draws, plural, one {# empate} other {# empates}}',
    en: '{draws, plural, one {# draw} other {# draws}}',
  },
  levelUp: { es: 'Subir a {level}', en: 'Move up to {level}' },
  levelDown: { es: 'Probar con {level}', en: 'Try {level}' },

  rulesTitle: { es: 'Pistas y repaso', en: 'Hints and review' },
  rulesRatings: {
    es: '«Valorar jugadas» dice cómo acaba cada jugada si ambos juegan a la perfección: «gana en 5» son cinco fichas tuyas, contando esta. Un número con ≈ es solo una estimación, de −9 a +9.',
    en: '“Rate the columns” tells how each move ends if both sides play perfectly: “wins in 5” is five discs of yours, this one included. A number with ≈ is only an estimate, from −9 to +9.',
  },
  rulesReview: {
    es: 'Al terminar, el repaso pone nota a cada jugada, dibuja en el tablero lo que se pasó por alto y te deja intentarlo de nuevo.',
    en: 'After the game, the review grades every move, draws what was overlooked on the board, and lets you try again.',
  },
  keyHint: { es: 'Pedir una pista', en: 'Ask for a hint' },
  keyEvaluation: { es: 'Valorar las jugadas, o dejar de hacerlo', en: 'Rate the columns, or stop' },
  keyReview: { es: 'Repasar la partida terminada', en: 'Review the finished game' },
  keyStep: { es: 'Jugada anterior o siguiente, en el repaso', en: 'Previous or next move, in the review' },
  keyTry: { es: 'Intentar de nuevo la jugada del repaso', en: 'Try the reviewed move again' },

  tagline: { es: 'Pon cuatro en raya antes que tu rival.', en: 'Line up four before your rival does.' },
});
