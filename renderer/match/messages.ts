import { messages } from '#shared/words/message.ts';

export const say = messages({
  command: { es: 'Orden', en: 'Command' },
  mute: { es: 'Silenciar', en: 'Mute' },
  unmute: { es: 'Activar el sonido', en: 'Unmute' },
  players: { es: 'Jugadores', en: 'Players' },
  table: { es: 'Mesa de juego', en: 'Play area' },
  panel: { es: 'Panel de la partida', en: 'Game panel' },
  toMove: { es: 'Le toca', en: 'To move' },
  thinking: { es: 'Pensando…', en: 'Thinking…' },
  turnOf: { es: 'Le toca a {the_player}.', en: '{player} to move.' },
  turnSign: { es: 'Le toca a {the_player}', en: '{player}’s turn' },
  tooSoon: {
    es: 'Esa pulsación llegó antes de tiempo y no cuenta. Le toca a {the_player}.',
    en: 'That press came too soon, and was not played. {player} to move.',
  },
  greeting: {
    es: '{game}{kind, select, practice {, práctica} imported {, partida importada} other {}}. {standing} F2 lee la posición y F1 abre las reglas.',
    en: '{game}{kind, select, practice {, practice} imported {, an imported game} other {}}. {standing} F2 reads the position, and F1 opens the rules.',
  },
  practice: { es: 'Práctica', en: 'Practice' },
  imported: { es: 'Importada', en: 'Imported' },
  practiceNote: { es: 'Práctica: no cuenta para nadie.', en: 'Practice: it counts for nobody.' },
  importedNote: { es: 'Partida importada: no cuenta para nadie.', en: 'An imported game: it counts for nobody.' },
  notCountedFor: {
    es: 'No cuenta para {players}, que no {count, plural, one {ha entrado como jugador} other {han entrado como jugadores}}.',
    en: 'It does not count for {players}, who did not sign in for {count, plural, one {the seat} other {their seats}}.',
  },
  assisted: { es: 'Con ayuda: no cuenta como récord.', en: 'With help: it sets no record.' },
  playAgain: { es: 'Volver a jugar', en: 'Play again' },
  watchReplay: { es: 'Ver repetición', en: 'Watch replay' },

  restartTitle: { es: '¿Empezar de nuevo?', en: 'Start again?' },
  restartAbandons: {
    es: 'Esta partida contará como abandonada, a menos que la continúes desde la biblioteca.',
    en: 'This game will count as abandoned, unless you resume it from the library.',
  },
  restartKeeps: {
    es: 'Esta partida se queda en la biblioteca, donde podrás continuarla.',
    en: 'This game stays in the library, where you can resume it.',
  },
  resignTitle: { es: '¿Rendirse?', en: 'Resign?' },
  whoResigns: { es: '¿Quién se rinde?', en: 'Who resigns?' },
  resignCounts: {
    es: '{player} se rinde: la partida termina y le cuenta como derrota.',
    en: '{player} resigns: the game ends, and counts as their loss.',
  },
  resignLoses: { es: '{player} se rinde y pierde la partida.', en: '{player} resigns, and loses the game.' },
  saveTitle: { es: 'Guardar con un nombre', en: 'Save by name' },
  saveName: { es: 'Nombre', en: 'Name' },
  saveHint: {
    es: 'Esta posición se queda para siempre en la biblioteca. Si vuelves a ella después de seguir jugando, será una práctica.',
    en: 'This position stays in the library for good. If you come back to it after playing on, that is practice.',
  },
  nameHint: {
    es: 'El nombre te ayuda a encontrar la partida en la biblioteca.',
    en: 'A name helps you find the game in the library.',
  },
  saved: { es: 'Partida guardada.', en: 'Game saved.' },
  nothingToSave: { es: 'Aún no hay ninguna jugada que guardar.', en: 'There is no move to save yet.' },
  savedAs: { es: 'Partida guardada como «{name}».', en: 'Game saved as “{name}”.' },
  notSavedYet: { es: 'La partida aún no está en el disco.', en: 'The game is not on disk yet.' },
  left: { es: '¡Hasta pronto! La partida queda guardada.', en: 'See you soon! The game is saved.' },
  leftUntouched: { es: '¡Hasta pronto!', en: 'See you soon!' },

  start: { es: 'Empezar', en: 'Start' },
  newGameOf: { es: '{game}: nueva partida', en: '{game}: new game' },
  playerCount: { es: 'Número de jugadores', en: 'Number of players' },
  seatKind: { es: 'Sitio {number}', en: 'Seat {number}' },
  seatName: { es: 'Nombre del sitio {number}', en: 'Name for seat {number}' },
  notSeated: {
    es: '{name} no tiene sitio, así que la partida no contará en sus estadísticas.',
    en: '{name} has no seat, so this game will not count in their statistics.',
  },
  person: { es: 'Persona', en: 'Person' },
  computerAt: { es: 'Máquina: {level}', en: 'Computer: {level}' },
  registered: { es: 'Jugador registrado…', en: 'Registered player…' },
});
