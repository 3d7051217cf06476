import { messages } from '#shared/words/message.ts';

export const say = messages({
  badAddress: {
    es: 'RECREO_ROOM_ADDRESS debe ser una dirección IPv4, y es «{found}».',
    en: 'RECREO_ROOM_ADDRESS must be an IPv4 address, and is “{found}”.',
  },
  badPort: {
    es: 'RECREO_ROOM_PORT debe ser un puerto, de 1 a 65535, y es «{found}».',
    en: 'RECREO_ROOM_PORT must be a port, from 1 to 65535, and is “{found}”.',
  },
  cannotListen: {
    es: 'No se ha podido abrir la sala en {address} ({cause}).',
    en: 'The room could not be opened on {address} ({cause}).',
  },
  portsTaken: {
    es: 'No se ha podido abrir la sala: los puertos del {first} al {last} están ocupados.',
    en: 'The room could not be opened: the ports from {first} to {last} are taken.',
  },
  noRoom: { es: 'No hay ninguna sala abierta.', en: 'No room is open.' },
  noGame: { es: 'Antes hay que elegir un juego.', en: 'Choose a game first.' },
  noSuchGuest: { es: 'Esa persona ya no está en la sala.', en: 'That person is no longer in the room.' },
  noSuchSeat: { es: 'Esta partida no tiene sitio {seat}.', en: 'This game has no seat {seat}.' },
  noSuchAddress: {
    es: '{address} no es una dirección de este equipo.',
    en: '{address} is not an address of this computer.',
  },
  noClaim: { es: 'No hay ningún sitio que devolverle a {name}.', en: 'There is no place to give back to {name}.' },
  computersSeat: {
    es: 'La máquina empezó la partida en ese sitio, y lo conserva hasta el final.',
    en: 'The computer began the game in that seat, and keeps it to the end.',
  },
  seatVacant: { es: 'Falta alguien en el sitio {seat}.', en: 'Seat {seat} is still empty.' },
  needsName: { es: 'Escribe un nombre.', en: 'Type a name.' },
  longName: { es: 'El nombre puede tener {most} letras como mucho.', en: 'A name may have {most} letters at most.' },
  nameTaken: {
    es: 'Ya hay alguien que se llama {name}. Elige otro nombre.',
    en: 'Someone here is already called {name}. Choose another name.',
  },
  locked: {
    es: 'La sala no admite a nadie más. Pide que la abran, y vuelve a intentarlo.',
    en: 'The room is locked. Ask the host to unlock it, and try again.',
  },
  full: { es: 'La sala está llena: caben {most} dispositivos.', en: 'The room is full: it holds {most} devices.' },
  joinFirst: { es: 'Antes hay que entrar en la sala.', en: 'Join the room first.' },
  tooFast: { es: 'Demasiado deprisa. Espera un momento.', en: 'Too fast. Wait a moment.' },
});
