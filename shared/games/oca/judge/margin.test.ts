import { expect, it } from 'vitest';
import { valuesOf } from '../packs/numbers';
import { judge } from './judge';

const [es, en] = ['¿Cuál es la medida?', 'What is the amount?'];

it.each([
  [
    es,
    '5 m',
    5,
    0,
    'm',
    { '5': 'right', '5 M': 'right', '5 metros': 'right', '5 mm': 'close', '5 cm': 'close', '6 m': 'wrong' },
  ],
  [en, '5 mW', 5, 0, 'mW', { '5 mw': 'right', '5 MW': 'close' }],
  [es, '5 ml', 5, 0, 'ml', { '5 ML': 'right' }],
  [es, '2,5 kg', 2.5, 0, 'kg', { '2,500': 'right', '2.5': 'right', '2.500': 'close', '2500': 'wrong' }],
  [es, '2500 g', 2500, 0, 'g', { '2.500': 'right', '2,500 g': 'close' }],
  [es, '2 kg', 2, 0, 'kg', { '2,000': 'right', '2.000': 'close' }],
  [en, '9.8', 9.8, 0.1, '', { '9.800': 'right', '9.7': 'right', '9.69': 'wrong' }],
  [es, '3.14', 3.14, 0.01, '', { '3.142': 'right', '3,15': 'right' }],
  [es, '6.02e23', 6.02e23, 1e22, '', { '6e23': 'right', '6,02e23': 'right', '6e22': 'wrong' }],
  ['¿En qué año llegó Colón?', '1492', 1492, 0, '', { 'en 1492': 'right', 'año 1492': 'right', '1493': 'wrong' }],
  ['¿En qué año llegó Colón?', '1492', 1492, 5, '', { 'en 1490': 'right', 'antes de 1490': 'wrong' }],
  ['¿Cuántos metros mide?', '8', 8, 1, '', { '9 metros': 'right', '9 km': 'close' }],
])('%s %s (%d ± %d %s)', (text, key, value, tolerance, unit, verdicts) => {
  const question = { text, answers: [key], wrong: [], number: { value, tolerance, ...(unit && { unit }) } };
  const judged = Object.keys(verdicts).map((typed) => [typed, judge(typed, question, { forgiving: false })]);
  expect(Object.fromEntries(judged)).toEqual(verdicts);
});

it('in a file, three digits after a mark may be decimals even if they are zeros', () => {
  expect([valuesOf('2,000').length, valuesOf('2,000', ','), valuesOf('2,000', '.')]).toEqual([2, [2], [2000]]);
});
