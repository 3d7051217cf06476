import { expect, test } from 'vitest';
import { unwrap } from '#shared/result.ts';
import { fileOf, reasonOf } from '#shared/text/user-file.testing.ts';
import { small } from '../puzzles.testing';
import { looksLikeCnf, readCnf, writeCnf } from './cnf';

const clean = writeCnf(small, 10, 2);
const lines = clean.trimEnd().split('\n');
const read = (content: string | Uint8Array) => readCnf(fileOf(content, 'rullo.cnf'));
const utf16 = (text: string) =>
  Uint8Array.from([0xff, 0xfe, ...Array.from(text).flatMap((sign) => [sign.charCodeAt(0), 0])]);

test('a puzzle is written as plain numbers', () => {
  expect(clean).toBe('4\n0\n10\n2\n2 9 3 7 5\n6 4 8 1 11\n5 3 7 9 17\n8 6 2 4 12\n13 13 5 14\n');
});

test.each<[string, string | Uint8Array]>([
  ['as written', clean],
  ['with comments that hold digits', lines.map((line) => `${line} //1/2/3, año 2019; sí`).join('\n')],
  ['with trailing tabs and blank lines', `\n${lines.join('\t\t\n\n')}\n\n`],
  ['with a mark and Windows line ends', `\ufeff${lines.join('\r\n')}`],
  ['with old Mac line ends', lines.join('\r')],
  ['in UTF-16', utf16(clean)],
  ['in Windows-1252', Uint8Array.from(clean.replace('\n', ' //tamaño\n'), (sign) => sign.charCodeAt(0))],
  ['under a title', `Tablero 3, de Rullo\n2019 curso\n${clean}`],
  ['with commas', clean.replaceAll(' ', ', ')],
  ['with tabs', clean.replaceAll(' ', '\t')],
  [
    'from a spreadsheet',
    lines.map((line) => line.replaceAll(' ', ';') + ';'.repeat(5 - line.split(' ').length)).join('\n'),
  ],
  ['with every number quoted', clean.replace(/\d+/g, '"$&"').replaceAll(' ', ',')],
  ['with every line quoted', lines.map((line) => `"${line} // nota"`).join('\n')],
])('a file %s reads the same', (_, content) => {
  expect(unwrap(read(content))).toEqual({
    data: { size: 4, off: 0, limit: 10, level: 2, puzzle: small },
    warnings: [],
  });
});

test('under a header that asks for a random board, whatever is left over is ignored', () => {
  const config = { size: 8, off: 3, limit: 10, level: 1, puzzle: null };
  expect(unwrap(read('8\n3\n10\n1\n1 2 3\nx'))).toEqual({ data: config, warnings: [] });
});

test('lines after a whole board get a warning', () => {
  expect(unwrap(read(`${clean}\n${clean}`)).warnings).toMatchObject([{ values: { line: 11 } }]);
});

test.each([
  [1, '9', 'found “9”, but expected a number from 4 to 8 for the board’s size.'],
  [1, 'four', 'found “four”, but expected a whole number for the board’s size.'],
  [2, '16', 'found “16”, but expected a number from 0 to 15 for the cells off.'],
  [3, '0', 'found “0”, but expected a number from 1 to 1000000 for the move limit.'],
  [3, '10 2', 'found “10 2”, but expected a single number for the move limit.'],
  [4, '4', 'found “4”, but expected a number from 1 to 3 for the level.'],
  [6, '6 0 8 1 11', 'found “0”, but expected a number from 1 to 9 for a cell.'],
  [6, '6 4 8 11', 'found “6 4 8 11”, but expected row 2, with 5 numbers: 4 values and its target.'],
  [6, '6 4 8 1 2', 'the board has no solution. Row 2 cannot make 2 from its numbers.'],
  [9, '13 13 5', 'found “13 13 5”, but expected the 4 column targets.'],
  [9, '', 'found nothing, but expected the 4 column targets.'],
])('line %i as “%s” is refused with its number', (line, text, problem) => {
  expect(reasonOf(read(lines.with(line - 1, text).join('\n')))).toBe(`rullo.cnf, line ${line}: ${problem}`);
});

test('a file of another name is known by its four settings', () => {
  expect([clean, 'maíz,3,4\npapa,2,2', '4453\n1212\n77\n12'].map((text) => looksLikeCnf(fileOf(text)))).toEqual([
    true,
    false,
    false,
  ]);
});
