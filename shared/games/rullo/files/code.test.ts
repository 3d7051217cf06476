import { expect, test } from 'vitest';
import { ok } from '#shared/result.ts';
import { generate } from '../computer/generate';
import { ones, small } from '../puzzles.testing';
import { readCode, writeCode } from './code';

test.each([4, 5, 6, 7, 8])('a code carries a whole puzzle of size %i', (size) => {
  const generated = [1, size, size * size - 1].map((off) => generate({ size, off, level: 2 }, off).puzzle);
  for (const puzzle of [...generated, ones(size, 0), ones(size, size)]) {
    expect(readCode(writeCode(puzzle))).toEqual(ok(puzzle));
    expect(writeCode(puzzle).length).toBeLessThan(80);
  }
});

test.each([4, 8])('a code carries other numbers too at size %i, and starts with U if they pass 9', (size) => {
  for (const range of ['2-4', '1-19'] as const) {
    const { puzzle } = generate({ size, off: size, level: 2, range }, 1);
    const code = writeCode(puzzle);
    expect([readCode(code.toLowerCase()), code.startsWith('U')]).toEqual([ok(puzzle), range === '1-19']);
    expect(readCode(range === '1-19' ? code.slice(1) : `U${code}`).ok).toBe(false);
  }
});

test('a code that was shared once reads for ever, however it was pasted', () => {
  const code = '8CC0TD-RP553S-NDJEDZ-1X1';
  const pastings = [
    code,
    ` “${code.toLowerCase()}”.\n`,
    code.replaceAll('-', ' ').replaceAll('0', 'O').replaceAll('1', 'l'),
  ];
  expect(pastings.map(readCode)).toEqual(pastings.map(() => ok(small)));
});

test('a code with any one character wrong or missing is refused', () => {
  const code = writeCode(small).replaceAll('-', '');
  const slips = Array.from(code).flatMap((sign, at) =>
    ['', sign === '7' ? '8' : '7', 'ñ'].map((other) => code.slice(0, at) + other + code.slice(at + 1)),
  );
  expect(slips.filter((slip) => readCode(slip).ok)).toEqual([]);
  expect(readCode(' ')).toMatchObject({ reason: { key: 'noCode' } });
});
