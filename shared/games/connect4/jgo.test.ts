import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '#shared/result.ts';
import { fileOf, reasonOf } from '#shared/text/user-file.testing.ts';
import { looksLikeJgo, readJgo } from './jgo';
import { jgoFile } from './jgo.testing';

const rows = ['-XO------O', '-X--------', '-X--------'];
const ending = '95\n2\n';
const expected = {
  columns: 10,
  rows: 10,
  stacks: [[], [0, 0, 0], [1], [], [], [], [], [], [], [1]],
  turn: 1,
  notation: null,
};

test('the first row of the file is the bottom one, X is seat 0, and there is no history', () => {
  expect(unwrap(readJgo(jgoFile(rows, ending)))).toEqual(expected);
});

test('whatever bytes follow the ten cells of a row do not count', () => {
  const junk = fc.uint8Array({ min: 1, maxLength: 6 }).map((bytes) => String.fromCharCode(...bytes));
  const ignored = fc.property(junk, (bytes) => {
    expect(unwrap(readJgo(jgoFile(rows, ending, bytes)))).toEqual(expected);
  });
  const examples = ['\n7', 'a\rb', '\xcc\x81', '\0\0', '//', 'XXXX'].map((bytes): [string] => [bytes]);
  fc.assert(ignored, { seed: 1, numRuns: 300, examples });
});

test('a title, comments, blank lines, CRLF and small letters change nothing', () => {
  const plain = new TextDecoder().decode(jgoFile(rows, '95 // libres\n2\n', '').bytes);
  const typed = `Partida del martes\n# sigue O\n${plain.toLowerCase().replaceAll('\n', ' \r\n\r\n  ')}`;
  expect(unwrap(readJgo(fileOf(typed)))).toEqual(expected);
});

test('either side may move when both have as many discs', () => {
  expect(['1', '2'].map((mover) => unwrap(readJgo(jgoFile(['XO'], `98\n${mover}`))).turn)).toEqual([0, 1]);
});

test.each([
  ['a floating disc', ['X', '-O'], '98\n1', 'line 2: the disc in column 2 floats'],
  ['a strange cell', ['XO', 'Z'], '97\n1', 'line 2: found “Z---------”, but expected a row of ten cells'],
  ['a wrong count of free cells', ['XO'], '90\n1', 'line 11: found “90”, but expected 98'],
  ['a third player', ['XO'], '98\n3', 'line 12: found “3”, but expected a number from 1 to 2'],
  ['the wrong side to move', ['XOX'], '97\n1', 'line 12: with 2 discs of X and 1 of O, it cannot be the turn of X'],
  ['too many discs of one side', ['XX'], '98\n2', 'it cannot be the turn of O'],
  ['no turn', ['XO'], '98\n', 'line 11: two lines must follow the board'],
  ['an eleventh row', [], '----------\n100\n1', 'has 11 rows'],
  ['four in a row', ['XXXX', 'OOO'], '93\n2', 'already over'],
])('a file with %s is refused', (_name, board, numbers, reason) => {
  expect(reasonOf(readJgo(jgoFile(board, numbers)))).toContain(reason);
});

test('a save is known by its looks, and a ruled text is not taken for one', () => {
  expect(looksLikeJgo(jgoFile(rows, ending))).toBe(true);
  expect(looksLikeJgo(fileOf('Cultivos\n----------\nmaíz,3\n----------\n'))).toBe(false);
});
