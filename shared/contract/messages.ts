import { itemAt } from '#shared/lists.ts';
import { messages, type Value } from '#shared/words/message.ts';
import type { Game } from './game';
import type { Seat, SeatRequest } from './seat';

export const say = messages({
  numberedPlayer: { es: 'Jugador {number}', en: 'Player {number}' },
  computer: { es: 'Máquina', en: 'Computer' },
  numberedComputer: { es: 'Máquina {number}', en: 'Computer {number}' },
  theComputer: { es: 'la máquina', en: 'Computer' },
  theNumberedComputer: { es: 'la máquina {number}', en: 'Computer {number}' },
  atLevel: { es: '{name} ({level})', en: '{name} ({level})' },
  winner: { es: '¡Gana {the_player}!', en: '{player} wins!' },
  winners: { es: '¡Ganan {the_players}!', en: '{players} win!' },
  sharedWin: { es: 'Empate entre {the_players}', en: 'A tie between {players}' },
  draw: { es: 'Empate', en: 'A draw' },
  wonAlone: { es: '¡Conseguido!', en: 'You did it!' },
  lostAlone: { es: 'Esta vez no', en: 'Not this time' },
  managed: { es: '¡{The_player} lo consiguió!', en: '{player} did it!' },
  didNotManage: { es: '{The_player} no lo consiguió', en: '{player} did not make it' },
  solved: { es: 'Resuelto por la máquina', en: 'Solved by the computer' },
  hasResigned: { es: '{player} se ha rendido.', en: '{player} resigned.' },
  youResigned: { es: 'Te has rendido.', en: 'You resigned.' },
  stale: {
    es: 'La partida ha cambiado mientras tanto. Inténtalo de nuevo.',
    en: 'The game has moved on in the meantime. Try again.',
  },
  computersTurn: { es: 'Un momento: le toca a la máquina.', en: 'One moment: it is the computer’s turn.' },
  notYourTurn: { es: 'Ahora no te toca.', en: 'It is not your turn now.' },
  notYourSeat: { es: 'No puedes hacer eso en nombre de otra persona.', en: 'You cannot do that for someone else.' },
  over: { es: 'La partida ha terminado.', en: 'The game is over.' },
  badAction: { es: 'Esa no es una jugada de {game}: {detail}', en: 'That is not a move in {game}: {detail}' },
  nothingToRedo: { es: 'No hay nada que rehacer.', en: 'There is nothing to redo.' },
  cannotResign: {
    es: 'En esta partida nadie puede rendirse sin decidirla por los demás.',
    en: 'In this game nobody can resign without deciding it for the others.',
  },
  whoResigns: { es: 'Falta decir quién se rinde.', en: 'Say who resigns.' },
  asksToUndo: { es: '{player} pide deshacer su última jugada.', en: '{player} asks to take back their last move.' },
  declined: { es: 'No se ha aceptado lo que pedía {player}.', en: 'What {player} asked for was turned down.' },
  alreadyDeclined: { es: 'Ya se ha dicho que no a eso.', en: 'That has already been turned down.' },
  alreadyAsking: { es: 'Antes hay que responder a otra petición.', en: 'Another request must be answered first.' },
  nothingAsked: { es: 'No hay ninguna petición que responder.', en: 'There is no request to answer.' },
  playedAlone: { es: '{game} se juega en solitario, sin sala.', en: '{game} is played alone, with no room.' },
  undone: { es: 'Jugada deshecha.', en: 'Move undone.' },
  redone: { es: 'Jugada rehecha.', en: 'Move redone.' },
  resigned: { es: '{player} se rinde.', en: '{player} resigns.' },
  practiceBegins: {
    es: 'La partida terminada queda como está. Esto es una práctica, y no cuenta.',
    en: 'The finished game stays as it is. This is practice, and does not count.',
  },
  computerFailed: {
    es: 'La máquina no ha podido jugar. La partida está guardada: sal y continúala para reintentarlo.',
    en: 'The computer could not move. The game is saved: leave it and continue to try again.',
  },
  seatCount: {
    es: 'En {game} no pueden jugar {count}: el mínimo es {fewest}, y el máximo, {most}.',
    en: '{game} cannot seat {count}: the fewest is {fewest}, and the most is {most}.',
  },
  noSuchGame: {
    es: 'No hay ningún juego «{game}». Los juegos son {games}.',
    en: 'There is no game “{game}”. The games are {games}.',
  },
  notInPlay: { es: 'Esa partida no es la que está en juego.', en: 'That is not the game in play.' },
  noSuchLevel: { es: '{game} no tiene el nivel «{level}».', en: '{game} has no level “{level}”.' },
  badLevel: {
    es: 'No existe el nivel «{found}». Los niveles son {levels}.',
    en: 'There is no level “{found}”. The levels are {levels}.',
  },
  badSize: {
    es: '«{found}» no es un tamaño válido. Escribe columnas x filas, de {least} a {most} cada una, como 7x6.',
    en: '“{found}” is not a valid size. Write columns x rows, each from {least} to {most}, such as 7x6.',
  },
});

/** What a seat is called: its person's name, else "Player 2", "Computer", or "Computer 2" among several. */
export function seatName(seats: readonly (Seat | SeatRequest)[], index: number): Value {
  const seat = itemAt(seats, index);
  if (seat.kind !== 'computer') {
    return seat.name ?? say('numberedPlayer', { number: index + 1 });
  }
  const computers = seats.flatMap(({ kind }, at) => (kind === 'computer' ? [at] : []));
  const number = computers.indexOf(index) + 1;
  return computers.length === 1
    ? say('computer', { inSentence: say('theComputer') })
    : say('numberedComputer', { number, inSentence: say('theNumberedComputer', { number }) });
}

/** Why these seats cannot play this game; null if they can. */
export function seatingProblem(game: Game, seats: readonly (Seat | SeatRequest)[]) {
  if (seats.length < game.seats.fewest || seats.length > game.seats.most) {
    return say('seatCount', { game: game.title, ...game.seats, count: seats.length });
  }
  const unknown = seats.find((seat) => seat.kind === 'computer' && !Object.hasOwn(game.levels, seat.level));
  return unknown?.kind === 'computer' ? say('noSuchLevel', { game: game.title, level: unknown.level }) : null;
}
