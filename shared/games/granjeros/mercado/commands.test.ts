import { expect, test } from 'vitest';
import { marketFrom, TypedGame } from '../farm.testing';
import { TypedMercado } from './mercado.testing';

const game = () =>
  new TypedMercado(2).market({ usual: [60, 45, 5, 40], contracts: [], forecast: [1, 6] }).give({ water: 20 });

test('a count sows the next free plots, and a row and column still choose one', () => {
  const played = game().type('sembrar papa 1 2', 'sembrar 2 ajo', 'sow uva');
  expect(played.farm.fields[0].slice(0, 5).map((plot) => plot?.crop)).toEqual([1, 0, 1, 2, undefined]);
});

test('a number that starts a crop’s name is no count', () => {
  const market = marketFrom('7 Colores,1,1,9,0,0\nColores,1,1,9,0,0', null);
  const played = new TypedMercado(1, {}, 1, market).type('sow 7 colores', 'sow 2 7 colores', 'sow 2 colores');
  expect(played.farm.fields[0].slice(0, 6).map((plot) => plot?.crop)).toEqual([0, 0, 0, 1, 1, undefined]);
});

test('a count goes with a named city too', () => {
  const played = game().give({ coins: 0, store: [0, 0] });
  expect(played.type('enviar 2 papa a Tandil').farm.coins).toBe(45 + 42);
});

test.each([
  ['sow', 'Write it like this: sow [N] CROP'],
  ['sow 3', 'Write it like this: sow [N] CROP'],
  ['sow 3 papa 1 2', 'Write it like this: sow [N] CROP'],
  ['sow 0 papa', 'Write it like this: sow [N] CROP'],
  ['sow papa 3', 'Write it like this: sow [N] CROP'],
  ['water', 'needed only when there is too little water'],
  ['sell papa', 'The store has no harvest of Papa.'],
  ['vender todo', 'There is nothing to ship.'],
  ['sell field 1', 'Fields cannot be sold in Mercado.'],
  ['sow 3 kiwi', 'There is no crop “kiwi”'],
  ['ship 2', 'Write it like this: ship [N] CROP'],
  ['ship 2 papa', 'The store has no harvest of Papa.'],
  ['ship papa Lima', '“Lima” is not a destination for Papa'],
  ['deliver', 'Write it like this: deliver CROP'],
  ['deliver kiwi', 'There is no crop “kiwi”'],
])('“%s” is refused with its cause', (line, cause) => {
  expect(() => game().type(line)).toThrow(cause);
});

test('“market” gives prices, trends and contracts, and “status” the forecast and what the rival has coming', () => {
  const played = game()
    .market({ contracts: [{ destination: 3, count: 2, pays: 100, dueOn: 6 }] })
    .give({ store: [0, 1] })
    .type('ship papa', 'sow 2 uva', 'end');
  expect(played.type('market').told).toEqual(
    expect.arrayContaining([
      'Papa: seed 2, grows 2, water 2, rests 1; Salta 56 (falling; usually 60; −4 a harvest) and Tandil 45 (steady; usually 45; −3 a harvest)',
      'Contract: Tandil pays 100 coins for 2 × Uva, until turn 6.',
    ]),
  );
  const status = played.give({ water: 0 }).type('status').told.join('\n');
  expect(status).toContain('Turn 2: sun, 5 water; 5 left after watering.\nTurn 3: storm, 30 water; 24 left');
  expect(status).toContain('to sell, 1 × Ajo now and 2 × Uva in 4 turns.');
});

test('the assignment’s rules know neither counts nor contracts', () => {
  expect(() => new TypedGame().type('deliver ajo')).toThrow('“deliver ajo” is not a command');
  expect(() => new TypedGame().type('sow 2 ajo')).toThrow('There is no crop “ajo”');
  expect(new TypedGame().type('help').told.join()).not.toMatch(/deliver|\[N\]/);
});
