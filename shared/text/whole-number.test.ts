import { expect, test } from 'vitest';
import { ok } from '#shared/result.ts';
import { reasonOf } from './user-file.testing';
import { readWholeNumber } from './whole-number';

const read = (text: string) => readWholeNumber(text, { file: 'a.txt', line: 3 }, { what: 'KM', min: -5, max: 2000 });

test.each([
  [' 2000 ', 2000],
  ['+007', 7],
  ['\u22125', -5],
  ['-0', 0],
  ['3,00', 3],
  ['１２', 12],
])('"%s" is the whole number %i', (text, value) => {
  expect(read(text)).toEqual(ok(value));
});

test.each([
  ['1.200', 'a whole number with no thousands separator for KM, such as 1200'],
  ['1,000', 'a whole number with no thousands separator for KM, such as 1000'],
  ['3,5', 'a number with no decimals for KM'],
  ['abc', 'a whole number for KM'],
  ['1e3', 'a whole number for KM'],
  ['2001', 'a number from -5 to 2000 for KM'],
  ['-6', 'a number from -5 to 2000 for KM'],
])('"%s" is refused with the file, the line and what was expected', (text, expected) => {
  expect(reasonOf(read(text))).toBe(`a.txt, line 3: found “${text}”, but expected ${expected}.`);
});

test('a missing number is not zero', () => {
  expect(reasonOf(read(' '))).toBe('a.txt, line 3: found nothing, but expected a whole number for KM.');
});

test('a message quotes only the start of a long field', () => {
  expect(reasonOf(read('x'.repeat(500)))).toContain(`“${'x'.repeat(60)}…”`);
});
