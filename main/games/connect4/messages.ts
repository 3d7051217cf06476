import { messages } from '#shared/words/message.ts';

export const say = messages({
  gameCommand: { es: 'Conecta 4 sin ventana', en: 'Conecta 4 without a window' },
  moveCommand: {
    es: 'lee una posición por línea («-» es el tablero vacío) y escribe la posición y la columna que juega la máquina',
    en: 'reads a position a line (“-” is the empty board), and writes the position and the column that the computer plays',
  },
  solveCommand: {
    es: 'lee una posición por línea («-» es el tablero vacío) y escribe la posición y su puntuación exacta',
    en: 'reads a position a line (“-” is the empty board), and writes the position and its exact score',
  },
  puzzlesCommand: {
    es: 'escribe un reto por línea: la posición, la columna que lo resuelve, el tema y la dificultad',
    en: 'writes a puzzle a line: the position, the column that solves it, the theme and the rating',
  },
  reviewCommand: {
    es: 'lee una partida por línea y escribe, en JSON, la nota de cada jugada, su fallo y otra mejor',
    en: 'reads a game a line, and writes each move’s grade, its fault and a better move, as JSON',
  },
  noBookOption: { es: 'no consulta el libro de aperturas', en: 'does not look in the opening book' },
  timeoutOption: {
    es: 'los segundos para cada posición; pasados, escribe «?»',
    en: 'the seconds for each position; past them, it writes “?”',
  },
  badTimeout: {
    es: 'El tiempo límite debe ser un número de segundos mayor que 0, y es «{found}».',
    en: 'The timeout must be a number of seconds above 0, but it is “{found}”.',
  },
  noHelpInRoom: {
    es: 'No hay ayudas mientras alguien juega desde otro dispositivo.',
    en: 'There is no help while someone plays from another device.',
  },
  stillPlaying: {
    es: 'La partida sigue en juego: se puede repasar cuando termine.',
    en: 'The game is still on: it can be reviewed once it is over.',
  },
  levelOption: { es: 'el nivel: {levels}', en: 'the level: {levels}' },
  sizeOption: { es: 'columnas x filas', en: 'columns x rows' },
  seedOption: {
    es: 'el número que decide entre jugadas igual de buenas',
    en: 'the number that decides among equally good moves',
  },
  badSeed: {
    es: 'La semilla debe ser un número entero, y es «{found}».',
    en: 'The seed must be a whole number, but it is “{found}”.',
  },
});
