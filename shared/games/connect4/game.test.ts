import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emblemPaths } from '#shared/look/tokens.ts';
import { unwrap } from '#shared/result.ts';
import { connect4 } from './game';
import { after, everySize, randomGame } from './positions.testing';
import { view } from './rules';
import { stateSchema } from './schemas';

function undoAfter(...automatic: boolean[]) {
  const action = { type: 'drop', column: 0 } as const;
  const played = automatic.map((automatic, index) => ({ seat: index % 2, automatic, action }));
  return connect4.undo({ state: after('1'.repeat(played.length)), played });
}

const command = (line: string) => connect4.parseCommand(line, view(after('', { columns: 12, rows: 4 })));

test('undo between two people takes back one disc', () => {
  expect(unwrap(undoAfter(false, false, false))).toEqual({ rewindTo: 2 });
});

test('undo against the computer goes back to before the move of the person, answered or not', () => {
  expect(unwrap(undoAfter(false, true, false, true))).toEqual({ rewindTo: 2 });
  expect(unwrap(undoAfter(false, true, false))).toEqual({ rewindTo: 2 });
});

test('there is nothing to undo until a person has moved', () => {
  expect([undoAfter().ok, undoAfter(true).ok]).toEqual([false, false]);
});

test.each([
  ['1', 0],
  [' 10 ', 9],
  ['12', 11],
  ['B', 10],
])('typing "%s" drops a disc', (line, column) => {
  expect(unwrap(command(line))).toEqual({ kind: 'act', actions: [{ type: 'drop', column }] });
});

test.each([
  ['save', ['3312', 'Guardar', 'save']],
  ['leave', ['911', 'salir', 'leave']],
  ['undo', ['deshacer', 'UNDO']],
  ['redo', ['rehacer', 'redo']],
  ['tell', ['ayuda', 'help', '?']],
])('"%s" is understood in both languages', (kind, lines) => {
  expect(lines.map((line) => unwrap(command(line)).kind)).toEqual(lines.map(() => kind));
});

test.each([
  ['0', 'noSuchColumn'],
  ['13', 'noSuchColumn'],
  ['-1', 'noSuchColumn'],
  ['2.5', 'unknownCommand'],
  ['hola', 'unknownCommand'],
])('typing "%s" is refused as %s', (line, key) => {
  expect(command(line)).toMatchObject({ ok: false, reason: { key } });
});

test('every state comes back the same from JSON', () => {
  const survives = fc.property(fc.constantFrom(...everySize), fc.nat(), (size, seed) => {
    const states = randomGame(size, seed);
    expect(states.map((state) => stateSchema.parse(JSON.parse(JSON.stringify(state))))).toEqual(states);
  });
  fc.assert(survives, { seed: 1, numRuns: 20 });
});

test.each([{ columns: 8 }, { turn: 0 }, { notation: '4' }, { last: { column: 3, row: 0 } }, { rows: 13 }])(
  'a stored state with %o, which contradicts its discs, is refused',
  (change) => {
    expect(stateSchema.safeParse({ ...after('445'), ...change }).success).toBe(false);
  },
);

test('a result counts under the level of the opponent, or under two people', () => {
  const { category } = connect4.statistics;
  const person = { kind: 'person' } as const;
  expect(category(after(''), [{ kind: 'computer', level: 'medio' }, person], 1)).toBe('medio');
  expect(category(after(''), [person, person], 0)).toBe('two-people');
});

test('the picture gives each disc the emblem of its seat, and rings the winning line', () => {
  const picture = connect4.picture(view(after('1212121')));
  const count = (part: string) => picture.split(part).length - 1;
  expect(['<circle', emblemPaths.ring, emblemPaths.star, 'stroke='].map(count)).toEqual([42, 4, 3, 4]);
});
