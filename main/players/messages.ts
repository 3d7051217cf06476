import { messages } from '#shared/words/message.ts';

export const say = messages({
  badName: {
    es: 'El nombre debe tener entre 1 y 40 caracteres visibles, en una sola línea.',
    en: 'A name needs 1 to 40 visible characters, on one line.',
  },
  nameTaken: { es: 'Ya hay alguien que se llama «{name}».', en: 'There is already a player called “{name}”.' },
  noSuchPlayer: { es: 'Ese jugador ya no existe.', en: 'That player no longer exists.' },
  wrongPassword: { es: 'Esa no es la contraseña de {name}.', en: 'That is not {name}’s password.' },
  wrongCode: { es: 'Ese no es el código de recuperación de {name}.', en: 'That is not {name}’s recovery code.' },
  noNewPassword: { es: 'Escribe la contraseña nueva.', en: 'Type the new password.' },
  slowDown: {
    es: 'Demasiados intentos. Espera {seconds, plural, one {# segundo} other {# segundos}}.',
    en: 'Too many tries. Wait {seconds, plural, one {# second} other {# seconds}}.',
  },
  signInFirst: { es: 'Para eso hay que entrar como jugador.', en: 'Sign in as a player to do that.' },
  signInToPlay: {
    es: 'En este equipo hay que entrar como jugador para jugar.',
    en: 'On this computer you must sign in to play.',
  },
  restored: {
    es: 'La lista de jugadores estaba incompleta. Se ha vuelto a añadir a {names}, con sus partidas y sin contraseña.',
    en: 'The list of players was incomplete. It has {names} again, with their games and no password.',
  },
  resultNotKept: {
    es: 'La partida no se ha borrado, porque su resultado aún no se ha podido guardar en las estadísticas.',
    en: 'The game was not deleted, because its result could not yet be stored in the statistics.',
  },
  seatedTwice: { es: '{name} no puede ocupar dos sitios.', en: '{name} cannot take two seats.' },
  staleTicket: {
    es: 'Quien ocupa el sitio {seat} tiene que volver a entrar.',
    en: 'The player in seat {seat} has to sign in again.',
  },
  dayToCome: { es: 'El reto del {day} aún no se puede jugar.', en: 'The puzzle for {day} cannot be played yet.' },
});
