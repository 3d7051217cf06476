import { messages } from '#shared/words/message.ts';

export const say = messages({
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
  off: { es: 'Casillas apagadas', en: 'Cells off' },
  moves: { es: 'Jugadas', en: 'Moves allowed' },
  level: { es: 'Nivel', en: 'Level' },
  level1: { es: '1: sin repetidos', en: '1: no repeats' },
  level2: { es: '2: al azar', en: '2: at random' },
  level3: { es: '3: con repetidos', en: '3: with repeats' },
  codeField: { es: 'Código del tablero', en: 'Puzzle code' },
  showFolder: { es: 'Mostrar la carpeta', en: 'Show the folder' },
  openFile: { es: 'Abrir otro archivo…', en: 'Open another file…' },
  extras: { es: 'Opciones', en: 'Options' },
  limit: { es: 'Límite de jugadas', en: 'Move limit' },
  points: { es: 'Puntos', en: 'Points' },
  sums: { es: 'Ver las sumas (Y)', en: 'Show the sums (Y)' },
  solver: { es: 'Resolver (X)', en: 'Solver (X)' },
});
