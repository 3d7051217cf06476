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
  lesson: { es: 'Lección', en: 'Lesson' },
  ladder: { es: 'Escalera', en: 'Ladder' },
  withRange: { es: '{name} ({range})', en: '{name} ({range})' },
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
  lineLocked: { es: '{line} queda bloqueada.', en: '{line} is locked.' },
  lineUnlocked: { es: '{line} queda desbloqueada.', en: '{line} is unlocked.' },
  lineLocksUndone: { es: 'Los bloqueos quedan como estaban.', en: 'The locks are as they were.' },
  nudged: { es: '{name}. {why} {advice}', en: '{name}. {why} {advice}' },
  nudgedBriefly: { es: '{name}. {why}', en: '{name}. {why}' },
  hinted: { es: '{name}. {why} {advice}', en: '{name}. {why} {advice}' },
  marksRight: {
    es: 'Todo lo que has apagado o bloqueado está bien.',
    en: 'All that you have switched off or locked is right.',
  },
  marksWrong: {
    es: 'Algo de lo que has apagado o bloqueado está mal.',
    en: 'Something that you have switched off or locked is wrong.',
  },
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
  noMarks: {
    es: 'Aún no hay nada que comprobar: apaga o bloquea algún número.',
    en: 'There is nothing to check yet: switch a number off, or lock one.',
  },
  noAids: {
    es: 'En esta partida las casillas se bloquean de una en una.',
    en: 'In this game, cells are locked one at a time.',
  },
  lineNotMet: {
    es: 'Solo se bloquea entera una línea que ya suma su objetivo.',
    en: 'Only a line that makes its target can be locked whole.',
  },
  lessonKeeps: {
    es: 'Ese {value} tiene que quedarse. Fíjate en la línea iluminada.',
    en: 'That {value} has to stay. Look at the line that is lit.',
  },
  lessonDrops: {
    es: 'Ese {value} no se queda, así que no lo bloquees encendido.',
    en: 'That {value} does not stay, so do not lock it on.',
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
  helpLines: {
    es: '«bloquear fila 2» o «bloquear columna 3» bloquea entera una línea terminada.',
    en: '“lock row 2” or “lock column 3” locks the whole of a finished line.',
  },
  helpAids: {
    es: 'Ayudas: «sumas 2 3», «pista», «comprobar», «resolver» y «quitar límite».',
    en: 'Help: “sums 2 3”, “hint”, “check”, “solve” and “lift limit”.',
  },
  helpMatch: { es: 'Partida: «deshacer», «guardar» y «salir».', en: 'The game: “undo”, “save” and “leave”.' },

  size: { es: 'el tamaño del tablero', en: 'the board’s size' },
  off: { es: 'las casillas apagadas', en: 'the cells off' },
  limit: { es: 'el límite de jugadas', en: 'the move limit' },
  level: { es: 'el nivel', en: 'the level' },
  cell: { es: 'una casilla', en: 'a cell' },
  target: { es: 'un objetivo', en: 'a target' },
  oneNumber: { es: 'un solo número para {what}', en: 'a single number for {what}' },
  boardRow: {
    es: 'la fila {row}, de {count} números: {size} valores y su objetivo',
    en: 'row {row}, with {count} numbers: {size} values and its target',
  },
  columnTargets: { es: 'una línea con los {size} objetivos de las columnas', en: 'the {size} column targets' },
  lineImpossible: {
    es: 'el tablero no tiene solución. {line} no puede sumar {target} con sus números.',
    en: 'the board has no solution. {line} cannot make {target} from its numbers.',
  },
  restIgnored: {
    es: 'el tablero ya está completo, y lo que sigue no se lee.',
    en: 'the board is already complete, and the rest is not read.',
  },
  theCode: { es: 'El código', en: 'The code' },
  noSolution: { es: '{name} trae un tablero sin solución.', en: '{name} holds a board with no solution.' },
  totalsDiffer: {
    es: '{name} trae un tablero sin solución: los objetivos de las filas suman {rows}, y los de las columnas, {columns}.',
    en: '{name} holds a board with no solution: the row targets add up to {rows}, and the column targets to {columns}.',
  },
  searchGaveUp: {
    es: '{name} trae un tablero con demasiadas combinaciones: la búsqueda se detuvo sin encontrar ninguna solución.',
    en: '{name} holds a board with too many combinations: the search gave up without finding a solution.',
  },
  alreadySolved: {
    es: '{name} trae un tablero ya resuelto: no hay nada que apagar.',
    en: '{name} holds a board that is solved already: there is nothing to switch off.',
  },
  severalSolutions: {
    es: 'Este tablero tiene más de una solución. Cualquiera vale.',
    en: 'This board has more than one solution. Any of them wins.',
  },
  searchCutShort: {
    es: 'Este tablero tiene solución, pero demasiadas combinaciones para verlas todas: puede haber otras, y más cortas.',
    en: 'This board has a solution, but too many combinations to try them all: there may be others, and shorter ones.',
  },
  limitTooLow: {
    es: 'Este tablero necesita {fewest} jugadas y el límite es {limit}.',
    en: 'This board needs {fewest} moves, and the limit is {limit}.',
  },
  noCode: { es: 'Pega el código de un tablero.', en: 'Paste the code of a puzzle.' },
  badCode: {
    es: 'Ese código no es de un tablero de Rullo. Comprueba que está entero y bien copiado.',
    en: 'That is not the code of a Rullo puzzle. Check that it is whole, and copied exactly.',
  },

  needs: { es: '{line} necesita {need}', en: '{line} needs {need}' },
  stillNeeds: {
    es: '{line}, con {certain} ya seguro, necesita {need} más',
    en: '{line}, with {certain} certain, needs {need} more',
  },
  met: {
    es: '{target, plural, =0 {{line} debe sumar 0: sobran todos sus números.} other {{line} ya suma # con lo que es seguro: sobra todo lo demás.}}',
    en: '{target, plural, =0 {{line} must add up to 0, so none of its numbers can stay.} other {{line} already makes # with what is certain, so nothing else can stay.}}',
  },
  allNeeded: {
    es: '{needs}, justo lo que suman los números que le quedan.',
    en: '{needs}, exactly what its remaining numbers add up to.',
  },
  tooBig: { es: '{needs}, y con el {value} se pasaría.', en: '{needs}, and the {value} is too big.' },
  needed: {
    es: '{needs}, y sin el {value} solo llegaría a {rest}.',
    en: '{needs}, and without the {value} it could only reach {rest}.',
  },
  inNoWay: {
    es: '{needs}, y el {value} no entra en ninguna forma de sumarlo ({ways}).',
    en: '{needs}, and no way to make it uses the {value} ({ways}).',
  },
  inEveryWay: {
    es: '{needs}, y el {value} entra en todas las formas de sumarlo ({ways}).',
    en: '{needs}, and the {value} is in every way to make it ({ways}).',
  },
  oddNeeded: {
    es: '{needs}, que es impar, y el {value} es el único impar por decidir.',
    en: '{needs}, which is odd, and the {value} is the only odd number still open.',
  },
  oddSpare: {
    es: '{needs}, que es par, y el {value} es el único impar por decidir.',
    en: '{needs}, which is even, and the {value} is the only odd number still open.',
  },
  inNoExcess: {
    es: '{line} se pasa en {excess}, y el {value} no entra en ninguna forma de quitarlo ({ways}).',
    en: '{line} is {excess} over, and no way to remove that uses the {value} ({ways}).',
  },
  inEveryExcess: {
    es: '{line} se pasa en {excess}, y el {value} entra en todas las formas de quitarlo ({ways}).',
    en: '{line} is {excess} over, and the {value} is in every way to remove that ({ways}).',
  },
  lookAtRow: { es: 'Mira la fila {number}.', en: 'Look at row {number}.' },
  lookAtColumn: { es: 'Mira la columna {number}.', en: 'Look at column {number}.' },
  wrongOff: {
    es: 'Hay un {value} apagado que tiene que quedarse.',
    en: 'There is a switched-off {value} that has to stay.',
  },
  wrongLock: { es: 'Hay un {value} mal bloqueado.', en: 'There is a wrongly locked {value}.' },
  stuck: {
    es: 'Ninguna fila ni columna permite deducir nada más. Esta casilla sale de una solución que respeta lo que has hecho.',
    en: 'Nothing more can be deduced from any one row or column. This cell comes from a solution that agrees with what you have done.',
  },
  unlockIt: {
    es: 'Desbloquea el {value} de la fila {row}, columna {column}.',
    en: 'Unlock the {value} at row {row}, column {column}.',
  },
  keepIt: {
    es: 'Deja encendido el {value} de la fila {row}, columna {column}, y bloquéalo.',
    en: 'Leave the {value} at row {row}, column {column} on, and lock it.',
  },
  switchItOn: {
    es: 'Vuelve a encender el {value} de la fila {row}, columna {column}, y bloquéalo.',
    en: 'Switch the {value} at row {row}, column {column} back on, and lock it.',
  },
  switchItOff: {
    es: 'Apaga el {value} de la fila {row}, columna {column}.',
    en: 'Switch off the {value} at row {row}, column {column}.',
  },
});

/** What a hint is about: a technique, by its name, or why there is none. */
export const sayTechnique = messages({
  tooBig: { es: 'Se pasa', en: 'Too big' },
  noRoom: { es: 'Ya no cabe', en: 'No room left' },
  essential: { es: 'Imprescindible', en: 'Essential' },
  loneOdd: { es: 'El único impar', en: 'The lone odd' },
  noSum: { es: 'En ninguna suma', en: 'In no sum' },
  everySum: { es: 'En todas las sumas', en: 'In every sum' },
  excess: { es: 'Lo que sobra', en: 'The excess' },
  biggestFirst: { es: 'De mayor a menor', en: 'Biggest first' },
  mistake: { es: 'Un error', en: 'A mistake' },
  noDeduction: { es: 'Sin deducción', en: 'No deduction' },
});

/** What to look for, in one sentence. */
export const sayTip = messages({
  tooBig: { es: 'Un número mayor que el objetivo se apaga.', en: 'A number greater than the target goes.' },
  noRoom: {
    es: 'Resta del objetivo lo que es seguro: lo que ya no cabe se apaga.',
    en: 'Take what is certain from the target: what no longer fits goes.',
  },
  essential: {
    es: 'Si los demás no llegan sin un número, ese se queda.',
    en: 'If the others fall short without a number, it stays.',
  },
  loneOdd: {
    es: 'Un impar entre pares se queda solo si lo que falta es impar.',
    en: 'One odd number among evens stays only if what is needed is odd.',
  },
  noSum: {
    es: 'Un número que no entra en ninguna forma de sumar lo que falta se apaga.',
    en: 'If no way of making what is needed uses a number, it goes.',
  },
  everySum: {
    es: 'Un número que entra en todas las formas de sumar lo que falta se queda.',
    en: 'If every way of making what is needed uses a number, it stays.',
  },
  excess: {
    es: 'En una línea larga, busca las formas de quitar lo que sobra.',
    en: 'In a long line, look for the ways to remove the excess.',
  },
  biggestFirst: {
    es: 'Busca las formas de quitar lo que sobra empezando por el número mayor.',
    en: 'List the ways to remove the excess, starting from the biggest number.',
  },
  mistake: {
    es: 'Algo de lo que has apagado o bloqueado ahí está mal.',
    en: 'Something that you switched off or locked there is wrong.',
  },
  noDeduction: {
    es: 'Ninguna línea decide nada por sí sola, pero ahí hay un número que se puede apagar.',
    en: 'No line settles anything by itself, but a number there can go.',
  },
});
