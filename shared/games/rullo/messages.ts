import { messages } from '#shared/words/message.ts';

export const say = messages({
  title: { es: 'Rullo', en: 'Rullo' },
  basic: { es: 'Básico', en: 'Basic' },
  easy: { es: 'Fácil', en: 'Easy' },
  medium: { es: 'Medio', en: 'Medium' },
  hard: { es: 'Difícil', en: 'Hard' },
  expert: { es: 'Experto', en: 'Expert' },
  daily: { es: 'Reto del día', en: 'Puzzle of the day' },
  custom: { es: 'A medida', en: 'Custom' },
  code: { es: 'De un código', en: 'From a code' },
  file: { es: 'De un archivo', en: 'From a file' },
  ownBoard: { es: 'Otros de {size}×{size}', en: 'Other {size}×{size}' },
  bestTime: { es: 'Mejor tiempo', en: 'Best time' },
  progress: {
    es: '{size}×{size}, {met} de {lines} objetivos',
    en: '{size}×{size}, {met} of {lines} targets',
  },
  row: { es: 'La fila {number}', en: 'Row {number}' },
  column: { es: 'La columna {number}', en: 'Column {number}' },

  switchedOff: {
    es: '{value} apagado (fila {row}, columna {column}).',
    en: '{value} off (row {row}, column {column}).',
  },
  switchedOn: {
    es: '{value} encendido (fila {row}, columna {column}).',
    en: '{value} on (row {row}, column {column}).',
  },
  locked: {
    es: '{value} bloqueado (fila {row}, columna {column}).',
    en: '{value} locked (row {row}, column {column}).',
  },
  unlocked: {
    es: '{value} desbloqueado (fila {row}, columna {column}).',
    en: '{value} unlocked (row {row}, column {column}).',
  },
  lineMet: { es: '{line} suma {target}.', en: '{line} makes {target}.' },
  won: {
    es: '¡Todo cuadra, en {moves, plural, one {# jugada} other {# jugadas}}!',
    en: 'It all adds up, in {moves, plural, one {# move} other {# moves}}!',
  },
  outOfMoves: { es: 'No quedan jugadas.', en: 'No moves left.' },
  lifted: { es: 'Ya no hay límite de jugadas.', en: 'The move limit is lifted.' },
  sums: {
    es: 'La fila {row} suma ahora {rowSum}, y la columna {column}, {columnSum}.',
    en: 'Row {row} now adds up to {rowSum}, and column {column} to {columnSum}.',
  },
  hinted: { es: '{why} {advice}', en: '{why} {advice}' },
  locksRight: { es: 'Todos tus bloqueos están bien.', en: 'All your locks are right so far.' },
  locksWrong: { es: 'Al menos un bloqueo está mal.', en: 'At least one lock is wrong.' },
  helpGaveUp: {
    es: 'Este tablero admite demasiadas combinaciones para comprobar tus bloqueos. No has perdido puntos; prueba cuando hayas bloqueado más casillas.',
    en: 'This board has too many combinations to check your locks. You lost no points; try again with more cells locked.',
  },
  solverStarted: { es: 'Resolviendo. Pulsa cualquier tecla para parar.', en: 'Solving. Press any key to stop.' },
  solverOff: {
    es: 'La máquina apaga el {value} (fila {row}, columna {column}).',
    en: 'The computer switches off the {value} (row {row}, column {column}).',
  },
  solverOn: {
    es: 'La máquina vuelve a encender el {value} (fila {row}, columna {column}).',
    en: 'The computer switches the {value} back on (row {row}, column {column}).',
  },
  solverStopped: { es: 'La máquina se detiene. Sigues tú.', en: 'The computer stops. Over to you.' },
  solved: { es: 'Todo cuadra.', en: 'It all adds up.' },

  isLocked: {
    es: 'Ese {value} está bloqueado. Desbloquéalo con Intro o con el botón derecho.',
    en: 'That {value} is locked. Unlock it with Enter or a right click.',
  },
  noSuchCell: { es: 'Las filas y las columnas van de 1 a {size}.', en: 'Rows and columns go from 1 to {size}.' },
  noSums: { es: 'Esta partida se juega sin la ayuda de las sumas.', en: 'This game is played without the sums.' },
  noSolver: { es: 'Esta partida se juega sin resolución automática.', en: 'This game is played without the solver.' },
  noLocks: {
    es: 'Aún no hay nada que comprobar: bloquea las casillas que tengas claras.',
    en: 'There is nothing to check yet: lock the cells that you are sure of.',
  },
  notAsked: { es: 'La máquina no tiene nada pendiente.', en: 'The computer has not been asked for that.' },
  cannotLift: {
    es: 'Solo se puede quitar un límite que no deja ganar.',
    en: 'Only a limit that allows no win can be lifted.',
  },
  finished: { es: 'Este tablero ya ha terminado.', en: 'This puzzle is over.' },
  nothingToUndo: { es: 'No hay nada que deshacer.', en: 'There is nothing to undo.' },
  unknownCommand: {
    es: 'No entiendo «{line}». Escribe fila y columna, como «2 3», o «ayuda».',
    en: 'I do not understand “{line}”. Type a row and a column, such as “2 3”, or “help”.',
  },
  helpCells: {
    es: '«2 3» cambia la casilla de la fila 2, columna 3; «bloquear 2 3» la bloquea o la desbloquea.',
    en: '“2 3” switches the cell at row 2, column 3; “lock 2 3” locks or unlocks it.',
  },
  helpAids: {
    es: 'Ayudas: «sumas 2 3», «pista», «comprobar», «resolver» y «quitar límite».',
    en: 'Help: “sums 2 3”, “hint”, “check”, “solve” and “lift limit”.',
  },
  helpMatch: { es: 'Partida: «deshacer», «guardar» y «salir».', en: 'The game: “undo”, “save” and “leave”.' },
});
