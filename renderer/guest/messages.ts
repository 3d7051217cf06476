import { messages } from '#shared/words/message.ts';

export const say = messages({
  code: { es: 'Código de la sala', en: 'Room code' },
  codeHint: { es: 'Está en la pantalla, bajo el código QR.', en: 'It is on the screen, under the QR code.' },
  codeLength: { es: 'El código tiene {digits} cifras.', en: 'The code has {digits} digits.' },
  wrongCode: { es: 'Ese no es el código de esta sala.', en: 'That is not this room’s code.' },
  tooManyTries: {
    es: 'Se han probado demasiados códigos. Espera un momento.',
    en: 'Too many codes have been tried. Wait a moment.',
  },
  next: { es: 'Seguir', en: 'Next' },
  yourName: { es: 'Tu nombre', en: 'Your name' },
  friendlyName: {
    es: 'En esta sala se reparten apodos. Entra y verás el tuyo.',
    en: 'This room hands out names. Join to see yours.',
  },
  join: { es: 'Entrar', en: 'Join' },

  youAreIn: { es: '¡Ya estás dentro, {name}!', en: 'You are in, {name}!' },
  willPlay: { es: 'Vas a jugar a {game}. Enseguida empieza.', en: 'You will play {game}. It starts soon.' },
  willWatch: { es: 'Vas a ver la partida de {game}. Enseguida empieza.', en: 'You will watch {game}. It starts soon.' },
  noGameYet: {
    es: 'La partida aparecerá aquí en cuanto empiece o continúe.',
    en: 'The game will show here as soon as it starts or goes on.',
  },
  freeSeat: { es: 'Sitio libre', en: 'Free seat' },
  claiming: {
    es: 'Pide a quien abrió la sala que te devuelva el sitio de {name}.',
    en: 'Ask the host to give you {name}’s seat back.',
  },

  connected: { es: 'En línea', en: 'Connected' },
  notConnected: { es: 'Sin conexión', en: 'Offline' },
  lost: { es: 'Sin conexión. Buscando la sala…', en: 'No connection. Looking for the room…' },
  lostSeatKept: { es: 'Sin conexión. Tu sitio te espera.', en: 'No connection. Your seat is kept.' },
  tooLarge: {
    es: 'Es demasiado para una sola vez. Hazlo por partes.',
    en: 'That is too much at once. Do it in parts.',
  },
  retry: { es: 'Reintentar', en: 'Try again' },
  removed: { es: 'Te han sacado de la sala.', en: 'The host has removed you from the room.' },
  roomClosed: { es: 'La sala se ha cerrado. ¡Hasta la próxima!', en: 'The room has closed. See you next time!' },

  menu: { es: 'Menú', en: 'Menu' },
  leave: { es: 'Salir de la sala', en: 'Leave the room' },
  leaveTitle: { es: '¿Salir de la sala?', en: 'Leave the room?' },
  leaveBody: {
    es: 'Si tienes sitio, quedará libre. Para conservarlo, basta con cerrar la página.',
    en: 'If you have a seat, it will be left free. To keep it, just close the page.',
  },
  leaveByMenu: { es: 'Para salir de la sala, abre el menú.', en: 'To leave the room, open the menu.' },
});
