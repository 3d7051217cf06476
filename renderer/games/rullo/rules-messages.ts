import { messages } from '#shared/words/message.ts';

export const say = messages({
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
  limit: {
    es: 'Límite de jugadas: solo cuenta apagar o encender. Pierdes si se acaban, salvo que la última lo resuelva. Deshacer un cambio es otro cambio, con su coste.',
    en: 'Move limit: only switching counts. You lose when no move is left, unless the last one solved it. Undoing a switch is another switch, at the same price.',
  },
  points: {
    es: 'Puntos: 2 por apagar, y 3 menos por volver a encender. Nunca bajan de 0.',
    en: 'Points: 2 for switching off, and 3 lost for switching back on. They never go below 0.',
  },
  sums: {
    es: 'Sumas (Y): muestra un momento cuánto suman la fila y la columna del cursor. Cuesta la mitad de los puntos.',
    en: 'Sums (Y): shows for a moment what the cursor’s row and column add up to. It costs half your points.',
  },
  hints: {
    es: 'Pista (H) explica el siguiente paso a partir de tus bloqueos, y Comprobar (C) dice si están bien. Cada una cuesta la mitad de los puntos, y la partida ya no cuenta para los récords.',
    en: 'Hint (H) explains the next step from your locks, and Check (C) says whether they are right. Each costs half your points, and the game then sets no record.',
  },
  solver: {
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
