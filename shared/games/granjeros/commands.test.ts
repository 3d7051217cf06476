import { expect, test } from 'vitest';
import { parseCommand } from './commands';
import { marketFrom, TypedGame } from './farm.testing';

const { state } = new TypedGame();
const plots = [{ field: 0, row: 1, column: 2 }];

test.each([
  [['sembrar yerba mate 2 3', 'SOW Yerba_Mate 2 3 1', ' plantar "yerba mate"  (2,3)'], { type: 'sow', crop: 0, plots }],
  [['sembrar LIMON 2 3'], { type: 'sow', crop: 2, plots }],
  [['regar 2 3', 'water 2, 3'], { type: 'water', plots }],
  [['cosechar 2 3 4', 'harvest 2 3 4'], { type: 'harvest', plots: [{ field: 3, row: 1, column: 2 }] }],
  [['enviar ajo san juan', 'ship ajo to San_Juan'], { type: 'ship', loads: [{ destination: 2, count: 1 }] }],
  [['enviar ajo'], { type: 'ship', loads: [{ destination: 1, count: 1 }] }],
  [['enviar soja mercado local', 'ship soja local market'], { type: 'ship', loads: [{ destination: 5, count: 1 }] }],
  [['comprar almacén', 'comprar almacen', 'buy store'], { type: 'buy', good: 'store' }],
  [['vender 2', 'sell field 2'], { type: 'sell', field: 1 }],
  [['fin', 'End'], { type: 'end' }],
])('%j is one action', (lines, action) => {
  for (const line of lines) {
    expect(parseCommand(line, state)).toEqual({ ok: true, value: { kind: 'act', actions: [action] } });
  }
});

test('the words for the match are understood in both languages', () => {
  const kinds = ['deshacer', 'undo', 'guardar', 'save', 'salir', 'quit'].flatMap(
    (line) => new TypedGame().type(line).told,
  );
  expect(kinds).toEqual(['undo', 'undo', 'save', 'save', 'leave', 'leave']);
});

test('our crops answer to either language’s name, and a user’s only to the one that was typed', () => {
  const gameOf = (...names) => new TypedGame(marketFrom(names.map((name) => `${name},1,1,5,0,1`).join('\n'), null));
  const ours = gameOf('Lechuga', 'Papa', 'Trigo', 'Maíz', 'Tomate', 'Uva');
  expect(ours.type('sow papa 1 1').told).toEqual(['Sowed Potato in (1,1), for 1 coin.']);
  expect(ours.type('sembrar POTATO 1 2').stage(1, 2)).toBe('growing');
  const own = gameOf('Papa', 'Trigo');
  expect(own.type('sow papa 1 1').told).toEqual(['Sowed Papa in (1,1), for 1 coin.']);
  expect(() => own.type('sow potato 1 2')).toThrow('There is no crop “potato”');
});

test('a crop’s name may end in a number', () => {
  const game = new TypedGame(marketFrom('Trigo,1,1,5,0,1\nTrigo 2,3,1,5,0,1', null));
  expect(game.type('sow trigo 2 1 3').told).toEqual(['Sowed Trigo 2 in (1,3), for 3 coins.']);
  expect(game.type('sow trigo 2 1').told).toEqual(['Sowed Trigo in (2,1), for 1 coin.']);
});

test.each([
  ['bailar', '“bailar” is not a command'],
  ['fin 3', '“fin 3” is not a command'],
  ['sembrar kiwi 1 1', 'There is no crop “kiwi”. Choose among Yerba Mate, Ajo, Limón, and Soja.'],
  ['sembrar ajo 1', 'sow CROP ROW COLUMN'],
  ['regar 1.5 2', 'water ROW COLUMN'],
  ['regar 1 1 2', 'There is no field 2'],
  ['regar todo', 'No plot needs water.'],
  ['cosechar todo', 'Nothing is ripe.'],
  ['enviar limon posadas', '“posadas” is not a destination for Limón. Its destinations: Tucumán.'],
  ['enviar limon', 'The store has no harvest of Limón.'],
  ['comprar tractor', 'buy field | tank | store'],
  ['vender', 'sell F'],
])('“%s” is refused with its reason', (line, reason) => {
  expect(() => new TypedGame().type(line)).toThrow(reason);
});

test('the status and the market tell the figures that a move needs', () => {
  const game = new TypedGame(undefined, { limitedDemand: true }).give({ water: 7, store: [1, 1] }).type('ship ajo');
  expect(game.type('estado').told[0]).toContain('coins 29 · water 7/12 · store 1/14');
  expect(game.type('mercado').told[1]).toContain('Posadas 5 (2 left), San Juan 2 (3 left), and Ushuaia -3 (3 left)');
});
