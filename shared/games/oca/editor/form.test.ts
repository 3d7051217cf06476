import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languages } from '#shared/words/message.ts';
import { questionSchema } from '../schemas';
import { blankForm, finish, formOf, isBlank, withKind } from './form';

const plain = { id: 'a', text: '¿Cuál es?', answers: ['uno'], wrong: [], difficulty: null };
const formWith = (kind, fields) => ({ ...blankForm('a', kind, 'es'), text: '¿Cuál es?', ...fields });
/** A star marks a right option. */
const options = (...texts) => texts.map((text) => ({ text: text.replace('*', ''), right: text.includes('*') }));
const number = (value, tolerance = '', unit = '', language = 'es') => ({
  number: { value, tolerance, unit, language },
});

test.each([
  ['typed', { answers: ['uno', '1'], difficulty: 'hard' }],
  ['exact', { exact: true, explanation: 'Porque sí', picture: { id: 'f'.repeat(64), description: '' } }],
  ['options', { answers: ['uno', 'un'], wrong: ['dos', 'tres'], exact: true }],
  ['options', { wrong: Array.from('bcdefghijk') }],
  ['options', { answers: ['uno', 'tres', 'un'], wrong: ['dos'], options: ['uno', 'dos', 'tres'] }],
  ['options', { answers: ['uno', 'dos'], wrong: ['tres'], several: true }],
  ['options', { wrong: ['dos'], several: true }],
  ['options', { answers: ['Falso'], wrong: ['Cierto'], options: ['Falso', 'Cierto'] }],
  ['truth', { answers: ['FALSO'], wrong: ['CIERTO'], options: ['CIERTO', 'FALSO'] }],
  ['number', { answers: ['3/4 kg'], number: { value: 0.75, tolerance: 0.125, unit: 'kg' } }],
])('an imported question of the kind %s comes back from its form unchanged: %j', (kind, fields) => {
  const question = { ...plain, ...fields };
  expect(formOf(question, 'en').kind).toBe(kind);
  expect(finish(formOf(question, 'en')).question).toEqual(question);
});

test('an imported number keeps its value through the form, in either language', () => {
  const amounts = fc
    .tuple(fc.integer(), fc.integer({ min: -12, max: 20 }))
    .map(([a, b]) => Number(`${a % 1e5}e${b}`) + 0);
  fc.assert(
    fc.property(amounts, amounts, fc.constantFrom(...languages), (value, margin, language) => {
      const question = { ...plain, text: 'x', number: { value, tolerance: Math.abs(margin) } };
      const { value: read, tolerance } = finish(formOf(question, language)).question.number;
      expect(Math.abs(read - value)).toBeLessThanOrEqual(1e-15 * Math.abs(value));
      expect(Math.abs(tolerance - Math.abs(margin))).toBeLessThanOrEqual(1e-15 * Math.abs(margin));
    }),
    { seed: 17 },
  );
});

test.each([
  ['options', { options: options(' dos ', '', 'uno*') }, { answers: ['uno'], wrong: ['dos'] }],
  [
    'options',
    { options: options('dos', 'uno*', 'Ninguna de las anteriores') },
    { wrong: ['dos', 'Ninguna de las anteriores'], options: ['dos', 'uno', 'Ninguna de las anteriores'] },
  ],
  [
    'options',
    { options: options('uno*', 'dos*'), several: true, aliases: ['un'] },
    { answers: ['uno', 'dos'], several: true },
  ],
  ['typed', { answers: ['uno', '', 'uno'], options: options('a*', 'b'), exact: true }, {}],
  [
    'number',
    number('1.250', '± 0,5', 'm'),
    { answers: ['1.250 m'], number: { value: 1250, tolerance: 0.5, unit: 'm' } },
  ],
  ['number', number('1.250', '', '', 'en'), { answers: ['1.250'], number: { value: 1.25, tolerance: 0 } }],
])('a form of the kind %s gives only that kind’s fields: %j', (kind, fields, expected) => {
  const { question } = finish(formWith(kind, fields));
  expect(questionSchema.parse(question)).toEqual({ ...plain, ...expected });
});

test.each([
  ['typed', { text: ' ' }, ['noText', 'noAnswer']],
  ['typed', { text: 'x'.repeat(401), answers: ['x'.repeat(201)] }, ['longText', 'longAnswer']],
  ['typed', { answers: ['a'], explanation: 'x'.repeat(601) }, ['longExplanation']],
  ['typed', { answers: ['a'], picture: { id: '', description: 'x'.repeat(301) } }, ['longDescription']],
  ['options', { options: options('a*', '') }, ['fewOptions']],
  ['options', { options: options('a', 'b', '*') }, ['noRightOption']],
  ['options', { options: options('a*', 'b*') }, ['noWrongOption']],
  ['options', { options: options('a*', 'b', 'b ') }, ['repeatedOption']],
  ['options', { options: options('a*', 'b'), aliases: ['b'] }, ['repeatedOption']],
  ['options', { options: options('a*', ...'bcdefghi'), keepOrder: true }, ['manyOptions']],
  ['truth', {}, ['noTruth']],
  ['number', {}, ['noNumber']],
  ['number', number('9,8 m', '-1', 'x'.repeat(31)), ['badNumber', 'badTolerance', 'longUnit']],
  ['number', number('9,8', '5%'), ['badTolerance']],
])('an unfinished %s question says what it lacks: %#', (kind, fields, faults) => {
  expect(finish(formWith(kind, fields))).toEqual({ question: null, faults });
});

test('a change of kind takes the right answer along, and changing back loses nothing', () => {
  const form = formWith('options', { options: options('7', '8*'), aliases: ['VIII'] });
  expect(['typed', 'number'].map((kind) => finish(withKind(form, kind)).question.answers)).toEqual([
    ['8', 'VIII'],
    ['8'],
  ]);
  expect(finish(withKind(withKind(form, 'typed'), 'options'))).toEqual(finish(form));
});

test('a question is blank until something is written in it', () => {
  const blank = blankForm('a', 'typed', 'es');
  expect([blank, { ...blank, options: options('a') }, { ...blank, explanation: 'a' }].map(isBlank)).toEqual([
    true,
    false,
    false,
  ]);
});
