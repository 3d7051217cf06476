import { messages } from '#shared/words/message.ts';

export const say = messages({
  games: { es: 'Juegos', en: 'Games' },
  play: { es: 'Jugar a {game}', en: 'Play {game}' },
  options: { es: 'Opciones', en: 'Options' },
  learnGame: { es: 'Aprender {game}', en: 'Learn {game}' },
  todayIn: {
    es: 'Reto de hoy de {game}{solved, select, true {, resuelto} other {}}{streak, plural, =0 {} one {, racha de # día} other {, racha de # días}}',
    en: 'Today’s puzzle in {game}{solved, select, true {, solved} other {}}{streak, plural, =0 {} other {, #-day streak}}',
  },
  optionsOf: { es: 'Opciones de {game}', en: '{game} options' },
  continue: { es: 'Continuar', en: 'Continue' },
  continueGame: { es: 'Continuar {title}: {progress}', en: 'Continue {title}: {progress}' },
  guest: { es: 'Invitado', en: 'Guest' },
  playingAs: { es: 'Jugadores: ahora juega {name}', en: 'Players: {name} is playing' },
  invitation: {
    es: 'Elige una caja y a jugar. Cada jugada se guarda sola, así que puedes dejarlo cuando quieras.',
    en: 'Pick a box and play. Every move is saved by itself, so you can stop whenever you like.',
  },
  returning: { es: 'Entrar como {name} para continuar', en: 'Sign in as {name} to continue' },
  dropHere: { es: 'Suelta el archivo para abrirlo', en: 'Drop the file to open it' },
  dismiss: { es: 'Cerrar el aviso', en: 'Dismiss' },
  dismissAll: { es: 'Cerrar todos', en: 'Dismiss all' },
  moreNotices: { es: 'Ver {count, plural, one {otro aviso} other {# avisos más}}', en: 'Show {count, number} more' },
  notices: { es: 'Avisos', en: 'Notices' },

  requireSignIn: { es: 'Hay que entrar para jugar', en: 'Require signing in' },
  requireSignInHint: {
    es: 'Nadie podrá jugar como invitado. Solo un jugador registrado puede cambiarlo.',
    en: 'Nobody can play as a guest. Only a registered player can change this.',
  },
  dataFolder: { es: 'Carpeta de datos', en: 'Data folder' },

  game: { es: 'Juego', en: 'Game' },
  everywhere: { es: 'En toda la aplicación', en: 'Everywhere' },
  about: {
    es: 'Cuatro juegos de mesa para familias y clases. Funciona sin conexión y no envía nada a ninguna parte.',
    en: 'Four table games for families and classes. It works offline, and sends nothing anywhere.',
  },
  version: { es: 'Versión {version}, con licencia MIT.', en: 'Version {version}, under the MIT licence.' },
  thirdParty: { es: 'Software de terceros', en: 'Third-party notices' },
});
