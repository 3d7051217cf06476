import { messages } from '#shared/words/message.ts';

export const say = messages({
  board: { es: 'Tablero de {size} por {size}', en: 'Board, {size} by {size}' },
  cell: {
    es: 'Fila {row}, columna {column}: {value}, {state}. Objetivo de la fila: {rowTarget}; de la columna: {columnTarget}',
    en: 'Row {row}, column {column}: {value}, {state}. Row target {rowTarget}; column target {columnTarget}',
  },
  on: { es: 'encendido', en: 'on' },
  off: { es: 'apagado', en: 'off' },
  andLocked: { es: '{state} y bloqueado', en: '{state} and locked' },
  openTarget: { es: '{target}', en: '{target}' },
  metTarget: { es: '{target} (cumplido)', en: '{target} (met)' },
  markedCell: { es: '{value} ({state})', en: '{value} ({state})' },
  wholeRow: { es: 'Fila {row}, objetivo {target}: {cells}.', en: 'Row {row}, target {target}: {cells}.' },
  columnTargets: { es: 'Objetivos de las columnas: {targets}.', en: 'Column targets: {targets}.' },

  time: { es: 'Tiempo', en: 'Time' },
  moves: { es: 'Jugadas', en: 'Moves' },
  movesLeft: { es: 'Jugadas restantes', en: 'Moves left' },
  points: { es: 'Puntos', en: 'Points' },
  best: { es: 'récord {time}', en: 'best {time}' },
  newBest: { es: '¡tu mejor tiempo!', en: 'your best time!' },
  several: { es: 'varias soluciones', en: 'several solutions' },

  goal: {
    es: 'Apaga números hasta que cada fila y cada columna sumen lo que pone en sus extremos.',
    en: 'Switch numbers off until each row and column adds up to the target at its ends.',
  },
  clicks: {
    es: 'Un clic apaga o enciende. El clic derecho bloquea un número del que ya no dudas.',
    en: 'A click switches a number. A right click locks one that you are sure of.',
  },
  showSolution: { es: 'Ver la solución', en: 'Show the solution' },
  hideSolution: { es: 'Ver mi tablero', en: 'Show my board' },
  solutionShown: {
    es: 'Esta es la solución. Si repites este tablero, será una práctica.',
    en: 'This is the solution. If you try this puzzle again, it will be practice.',
  },
  ownBoardShown: { es: 'Así quedó tu tablero.', en: 'This is how you left the board.' },
  hint: { es: 'Pista', en: 'Hint' },
  follow: { es: 'Seguir la pista', en: 'Follow the hint' },
  check: { es: 'Comprobar', en: 'Check' },
  sums: { es: 'Sumas', en: 'Sums' },
  solve: { es: 'Resolver', en: 'Solve' },
  stop: { es: 'Parar', en: 'Stop' },
  searching: { es: 'Buscando una solución…', en: 'Looking for a solution…' },
  lift: { es: 'Quitar el límite', en: 'Lift the limit' },
  leave: { es: 'Salir', en: 'Leave' },
  next: { es: 'Otro tablero', en: 'Next puzzle' },
  again: { es: 'Repetir este tablero', en: 'Try this one again' },
  share: { es: 'Compartir', en: 'Share' },
  shareTitle: { es: 'Compartir este tablero', en: 'Share this puzzle' },
  shareText: {
    es: 'Este código lleva el tablero entero, sin tus jugadas. Se pega en Nueva partida, «De un código».',
    en: 'This code carries the whole puzzle, and none of your moves. Paste it under New game, “From a code”.',
  },
  copy: { es: 'Copiar el código', en: 'Copy the code' },
  copied: { es: 'Código copiado.', en: 'Code copied.' },
  export: { es: 'Exportar rullo.cnf…', en: 'Export rullo.cnf…' },
  exported: { es: 'Tablero exportado.', en: 'Puzzle exported.' },

  example: { es: '2 3, bloquear 2 3, ayuda', en: '2 3, lock 2 3, help' },
  keyArrows: { es: 'Mover el cursor', en: 'Move the cursor' },
  keySwitch: { es: 'Apagar o encender la casilla (clic)', en: 'Switch the cell (click)' },
  keyLock: { es: 'Bloquear o desbloquear (clic derecho)', en: 'Lock or unlock (right click)' },
  keySums: { es: 'Ver cuánto suman la fila y la columna', en: 'Show the sums of the row and the column' },
  keySolve: { es: 'Resolver; cualquier tecla lo para', en: 'Solve; any key stops it' },
  keyCheck: { es: 'Comprobar los bloqueos', en: 'Check the locks' },
  keyLeave: { es: 'Salir, con la partida guardada', en: 'Leave, with the game saved' },

  tagline: { es: 'Apaga números hasta que todo cuadre.', en: 'Switch numbers off until it all adds up.' },

  puzzle: { es: 'Tablero', en: 'Puzzle' },
  sizeAndBest: { es: '{size}×{size} · récord {time}', en: '{size}×{size} · best {time}' },
  basic: {
    es: 'El juego a secas: sin límite, puntos, sumas ni resolución automática.',
    en: 'The bare game: no move limit, points, sums or solver.',
  },
  easy: {
    es: 'Basta con ver qué número se pasa y cuál hace falta.',
    en: 'It is enough to see which number is too big, and which is needed.',
  },
  medium: {
    es: 'Hay que probar combinaciones de hasta cuatro números.',
    en: 'You will have to try combinations of up to four numbers.',
  },
  hard: {
    es: 'Hay que probar combinaciones de cinco o seis números.',
    en: 'You will have to try combinations of five or six numbers.',
  },
  expert: {
    es: 'Hay que probar combinaciones de siete u ocho números.',
    en: 'You will have to try combinations of seven or eight numbers.',
  },
  daily: {
    es: 'Uno nuevo cada día, el mismo para todo el mundo.',
    en: 'A new one each day, the same for everyone.',
  },
  custom: {
    es: 'Elijas lo que elijas, tendrá una sola solución y no hará falta adivinar.',
    en: 'Whatever you choose, it has one solution and needs no guessing.',
  },
  code: {
    es: 'Durante una partida, «Compartir» da el código de su tablero.',
    en: 'During a game, “Share” gives the code of its puzzle.',
  },
  file: {
    es: 'Juega el rullo.cnf de la carpeta de datos, con todas las opciones. La caja de Rullo lo abre mientras no elijas otro tablero.',
    en: 'Plays the rullo.cnf in the data folder, with every option on. The Rullo box starts it until you choose another puzzle.',
  },
  size: { es: 'Tamaño', en: 'Size' },
  cellsOff: { es: 'Casillas apagadas', en: 'Cells off' },
  movesAllowed: { es: 'Jugadas', en: 'Moves allowed' },
  level: { es: 'Nivel', en: 'Level' },
  level1: { es: '1: sin repetidos', en: '1: no repeats' },
  level2: { es: '2: al azar', en: '2: at random' },
  level3: { es: '3: con repetidos', en: '3: with repeats' },
  codeField: { es: 'Código del tablero', en: 'Puzzle code' },
  showFolder: { es: 'Mostrar la carpeta', en: 'Show the folder' },
  openFile: { es: 'Abrir otro archivo…', en: 'Open another file…' },
  printSheets: { es: 'Imprimir fichas', en: 'Print sheets' },
  extras: { es: 'Opciones', en: 'Options' },
  limitExtra: { es: 'Límite de jugadas', en: 'Move limit' },
  pointsExtra: { es: 'Puntos', en: 'Points' },
  sumsExtra: { es: 'Ver las sumas (Y)', en: 'Show the sums (Y)' },
  solverExtra: { es: 'Resolver (X)', en: 'Solver (X)' },

  aim: {
    es: 'Apaga números hasta que los que quedan encendidos en cada fila y en cada columna sumen el objetivo que hay en sus extremos. Un objetivo cumplido se convierte en una roseta dorada.',
    en: 'Switch numbers off until those left on in every row and column add up to the target at its ends. A target that is met turns into a golden rosette.',
  },
  atFirst: { es: 'Al empezar, todo está encendido.', en: 'At first, everything is on.' },
  underWay: {
    es: 'La fila 1 necesita 5: el 9 y el 7 se pasan.',
    en: 'Row 1 needs 5, so the 9 and the 7 are too big.',
  },
  atLast: { es: 'Todo cuadra: has ganado.', en: 'It all adds up: you have won.' },
  controls: {
    es: 'Un clic o Espacio apaga o enciende una casilla. El clic derecho o Intro la bloquea: úsalo para marcar lo que ya sabes, esté encendida o apagada. Escape sale y deja la partida guardada.',
    en: 'A click or Space switches a cell. A right click or Enter locks it: use that to mark what you know, whether the cell is on or off. Escape leaves, with the game saved.',
  },
  thinkTitle: { es: 'Sin adivinar', en: 'No guessing' },
  think: {
    es: 'Cada tablero generado tiene una sola solución, y se llega a ella mirando una línea cada vez.',
    en: 'Every generated puzzle has one solution, and you can reach it by looking at one line at a time.',
  },
  thinkTooBig: {
    es: 'Un número mayor que lo que le falta a su línea tiene que apagarse.',
    en: 'A number greater than what its line still needs must be off.',
  },
  thinkNeeded: {
    es: 'Si los demás no llegan sin él, tiene que quedarse.',
    en: 'If the others fall short without it, it must stay on.',
  },
  thinkWays: {
    es: 'Piensa en las formas de sumar el objetivo: lo que entra en todas se queda, y lo que no entra en ninguna se apaga.',
    en: 'Think of the ways to make the target: what is in all of them stays, and what is in none goes.',
  },
  helpTitle: { es: 'Opciones y ayudas', en: 'Options and help' },
  limitRule: {
    es: 'Límite de jugadas: solo cuenta apagar o encender. Pierdes si se acaban, salvo que la última lo resuelva. Deshacer un cambio es otro cambio, con su coste.',
    en: 'Move limit: only switching counts. You lose when no move is left, unless the last one solved it. Undoing a switch is another switch, at the same price.',
  },
  pointsRule: {
    es: 'Puntos: 2 por apagar, y 3 menos por volver a encender. Nunca bajan de 0.',
    en: 'Points: 2 for switching off, and 3 lost for switching back on. They never go below 0.',
  },
  sumsRule: {
    es: 'Sumas (Y): muestra un momento cuánto suman la fila y la columna del cursor. Cuesta la mitad de los puntos.',
    en: 'Sums (Y): shows for a moment what the cursor’s row and column add up to. It costs half your points.',
  },
  hints: {
    es: 'Pista (H) explica el siguiente paso a partir de tus bloqueos, y Comprobar (C) dice si están bien. Cada una cuesta la mitad de los puntos, y la partida ya no cuenta para los récords.',
    en: 'Hint (H) explains the next step from your locks, and Check (C) says whether they are right. Each costs half your points, and the game then sets no record.',
  },
  solverRule: {
    es: 'Resolver (X): la máquina sigue, casilla a casilla, hasta que pulses una tecla. Si lo termina ella, no cuenta como victoria.',
    en: 'Solve (X): the computer carries on, cell by cell, until you press a key. If it finishes, that is not a win.',
  },
  filesTitle: { es: 'Tus propios tableros', en: 'Your own puzzles' },
  files: {
    es: 'Abre o arrastra un rullo.cnf, o déjalo en la carpeta de datos para que sea la partida por defecto. «Compartir» exporta cualquier tablero así:',
    en: 'Open or drop a rullo.cnf, or put it in the data folder to make it the default game. “Share” exports any puzzle in this form:',
  },
  fileSize: { es: 'tamaño, de 4 a 8', en: 'size, from 4 to 8' },
  fileOff: {
    es: '0: sigue el tablero; más de 0: uno al azar, con tantas casillas apagadas',
    en: '0: the board follows; above 0: a random one, with that many cells off',
  },
  fileLimit: { es: 'límite de jugadas', en: 'move limit' },
  fileLevel: {
    es: 'nivel de un tablero al azar: 1 sin repetidos, 2 al azar, 3 con repetidos',
    en: 'a random board’s level: 1 no repeats, 2 at random, 3 with repeats',
  },
  fileRows: { es: 'cada fila, y su objetivo', en: 'each row, and its target' },
  fileColumns: { es: 'los objetivos de las columnas', en: 'the column targets' },
});
