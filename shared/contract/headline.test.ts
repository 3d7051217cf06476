import { expect, test } from 'vitest';
import { say as sayOca } from '#shared/games/oca/messages.ts';
import { translate } from '#shared/words/translate.ts';
import { headline } from './headline';
import { seatName } from './messages';

const computer = { kind: 'computer' };
const namesOf = (...seats) => seats.map((_, seat) => seatName(seats, seat));
const results = (...outcomes) => outcomes.map((outcome) => ({ outcome }));

test('in Spanish the computer takes its article inside a sentence, and a typed name stays as typed', () => {
  const [person, machine] = namesOf({ kind: 'person', name: 'ñandú' }, computer);
  const said = [
    headline([person, machine], results('lost', 'won'), 'normal'),
    headline([person, machine], results('won', 'lost'), 'normal'),
    headline(namesOf({ kind: 'person' }, computer, computer), results('draw', 'lost', 'draw'), 'normal'),
    sayOca('arrived', { player: machine }),
    sayOca('arrived', { player: person }),
    sayOca('tied', { players: [person, machine] }),
    machine,
  ];
  expect(said.map((message) => translate(message, 'es'))).toEqual([
    '¡Gana la máquina!',
    '¡Gana ñandú!',
    'Empate entre Jugador 1 y la máquina 2',
    '¡La máquina llega a la meta!',
    '¡ñandú llega a la meta!',
    '¡Empate! ñandú y la máquina vuelven a tirar.',
    'Máquina',
  ]);
});

test('an imported game that was played alone speaks of its player, and not to whoever opens it', () => {
  expect(translate(headline(['left'], results('won'), 'normal'), 'en')).toBe('You did it!');
  expect(translate(headline(['left'], results('won'), 'imported'), 'en')).toBe('left did it!');
});
