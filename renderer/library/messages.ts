import { messages } from '../../shared/words/message';

export const say = messages({
  gameFilter: { es: 'Juego', en: 'Game' },
  allGames: { es: 'Todos los juegos', en: 'All games' },
  stateFilter: { es: 'Estado', en: 'State' },
  anyState: { es: 'En juego y terminadas', en: 'In play and finished' },
  finished: { es: 'Terminadas', en: 'Finished' },
  playing: { es: 'En juego', en: 'In play' },
  won: { es: 'Ganada', en: 'Won' },
  lost: { es: 'Perdida', en: 'Lost' },
  draw: { es: 'Empate', en: 'Drawn' },
  solved: { es: 'Resuelta por la máquina', en: 'Solved by the computer' },
  abandoned: { es: 'Abandonada', en: 'Abandoned' },
  count: {
    es: '{count, plural, one {# partida} other {# partidas}}',
    en: '{count, plural, one {# game} other {# games}}',
  },
  page: { es: 'Página {page} de {pages}', en: 'Page {page} of {pages}' },
  previousPage: { es: 'Página anterior', en: 'Previous page' },
  nextPage: { es: 'Página siguiente', en: 'Next page' },
  emptyTitle: { es: 'Aquí aún no hay partidas', en: 'No games here yet' },
  emptyText: {
    es: 'Cada partida que juegues se guarda sola y aparece aquí. También puedes abrir una que te hayan pasado.',
    en: 'Every game that you play is saved by itself, and shows up here. You can also open one that someone sent you.',
  },
  resume: { es: 'Continuar', en: 'Resume' },
  view: { es: 'Abrir', en: 'Open' },
  replay: { es: 'Repetición', en: 'Replay' },
  rename: { es: 'Cambiar el nombre', en: 'Rename' },
  export: { es: 'Exportar', en: 'Export' },
  exported: {
    es: 'Partida exportada. Quien la reciba puede abrirla.',
    en: 'Game exported. Whoever gets it can open it.',
  },
  delete: { es: 'Borrar', en: 'Delete' },
  deleteTitle: { es: '¿Borrar «{title}»?', en: 'Delete “{title}”?' },
  deleteFinished: {
    es: 'No se puede deshacer. Su resultado sigue en tus estadísticas.',
    en: 'This cannot be undone. Its result stays in your statistics.',
  },
  deleteUnfinished: {
    es: 'No se puede deshacer, y la partida contará como abandonada.',
    en: 'This cannot be undone, and the game will count as abandoned.',
  },
  deletePictures: {
    es: 'Borrar también {count, plural, one {su imagen} other {sus # imágenes}} ({megabytes, number, ::.#} MB)',
    en: 'Also delete its {count, plural, one {picture} other {# pictures}} ({megabytes, number, ::.#} MB)',
  },

  replayOf: { es: '{game}: repetición', en: '{game}: replay' },
  replayGreeting: {
    es: '{game}: repetición de {steps, plural, one {# jugada} other {# jugadas}}. Av Pág avanza y Re Pág retrocede.',
    en: '{game}: a replay of {steps, plural, one {# move} other {# moves}}. Page Down goes forward, and Page Up back.',
  },
  toStart: { es: 'Al principio', en: 'To the start' },
  stepBack: { es: 'Jugada anterior', en: 'Previous move' },
  playReplay: { es: 'Reproducir', en: 'Play' },
  pause: { es: 'Pausa', en: 'Pause' },
  stepForward: { es: 'Jugada siguiente', en: 'Next move' },
  toEnd: { es: 'Al final', en: 'To the end' },
  move: { es: 'Jugada', en: 'Move' },
  moveOf: { es: '{step, number} de {steps, number}', en: '{step, number} of {steps, number}' },
});
