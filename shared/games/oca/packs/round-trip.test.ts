import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Chance } from '#shared/chance.ts';
import { range } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import { writeCsv } from '#shared/text/table.ts';
import { fileOf } from '#shared/text/user-file.testing.ts';
import { escapeXml } from '#shared/text/xml.ts';
import { languages } from '#shared/words/message.ts';
import { draftOf } from './draft';
import { packRows } from './pack-rows';
import { read } from './packs.testing';
import { readText } from './read-text';
import { templateQuestions } from './template';

/** Options of one sort for a whole pack, since keys are hardest to tell from options that look like them. */
const sorts = [
  ['Abeja', 'Búho', 'Río Tajo', 'el 3, o el 4', 'dijo "sí"', 'a; b', 'x < 3', '50%', '=1+1', 'lima', 'Lima'],
  ['0', '1', '2', '3', '4', '5'],
  ['A', 'B', 'C', 'D', 'E'],
  ['1', '2', 'A', 'B', 'uno', 'Dos', '1,5'],
];

const packs = fc
  .constantFrom(...sorts)
  .chain((sort) =>
    fc.array(
      fc.record({
        options: fc.shuffledSubarray(sort, { minLength: 2, maxLength: 4 }),
        right: fc.nat(),
        stem: fc.constantFrom('¿Cuál es el caso #?', 'Elige, con calma, el caso #', 'Which is case #?'),
      }),
      { minLength: 1, maxLength: 8 },
    ),
  )
  .map((drawn) =>
    drawn.map(({ options, right, stem }, at) => ({
      text: stem.replace('#', String(at + 10)),
      options,
      right: right % options.length,
    })),
  );

const letter = (index) => 'ABCD'[index];
const answerOf = ({ options, right }) => options[right];
const wrongOf = ({ options, right }) => options.toSpliced(right, 1);
const keys = {
  text: answerOf,
  letter: ({ right }) => letter(right),
  number: ({ right }) => String(right + 1),
  index: ({ right }) => String(right),
};

/** A table is its columns: a heading, and each question's cell. */
const text = (heading) => [heading, (question) => question.text];
const offered = (heading) => range(4).map((index) => [heading(index), ({ options }) => options[index] ?? '']);
const table =
  (columns, headed = true) =>
  (pack, chance) => {
    const order = headed ? chance.shuffled(columns) : columns;
    const rows = pack.map((question, at) => order.map(([, cell]) => cell(question, at)));
    return ['a.csv', writeCsv(headed ? [order.map(([heading]) => heading), ...rows] : rows)];
  };
const apart = [
  ['Correct Answer', answerOf],
  ...range(3).map((index) => [`Incorrect Answer ${index + 1}`, (question) => wrongOf(question)[index] ?? '']),
];
const list = (name, write) => (pack) => [name, pack.map(write).join('\n\n')];
const gift = (words) => words.replace(/[~=#{}:]/g, '\\$&');

const layouts = {
  ours: table([text('pregunta'), ...apart]),
  'ours, with no header': table([text(''), ...apart], false),
  kahoot: table([
    ['', (_, at) => String(at + 1)],
    text('Question - max 120 characters'),
    ...offered((index) => `Answer ${index + 1} - max 75 characters`),
    ['Time limit (sec)', () => '2'],
    ['Correct answer(s)', keys.number],
  ]),
  quizizz: table([
    text('Question Text'),
    ['Question Type', () => 'Multiple Choice'],
    ...offered((index) => `Option ${index + 1}`),
    ['Correct Answer', keys.number],
  ]),
  ...Object.fromEntries(
    Object.entries(keys).flatMap(([kind, key]) => [
      [`lettered, keyed by ${kind}`, table([text('Pregunta'), ...offered(letter), ['Respuesta', key]])],
      [
        `numbered, keyed by ${kind}`,
        table([
          text('pregunta'),
          ...offered((index) => `respuesta_${index + (kind === 'index' ? 0 : 1)}`),
          ['respuesta_correcta', key],
        ]),
      ],
      [`no header, keyed by ${kind}`, table([text(''), ...offered(String), ['', key]], false)],
    ]),
  ),
  aiken: list('a.txt', (one) =>
    [one.text, ...one.options.map((option, at) => `${letter(at)}. ${option}`), `ANSWER: ${letter(one.right)}`].join(
      '\n',
    ),
  ),
  starred: list('a.txt', (one, number) =>
    [
      `${number + 1}. ${one.text}`,
      ...one.options.map((option, at) => `${letter(at)}) ${option}${at === one.right ? ' *' : ''}`),
    ].join('\n'),
  ),
  gift: list(
    'a.txt',
    (one) => `${one.text}{${one.options.map((option, at) => (at === one.right ? '=' : '~') + gift(option)).join(' ')}}`,
  ),
  moodle: (pack) => [
    'a.xml',
    `<quiz>${pack.map((one) => `<question type="multichoice"><questiontext><text>${one.text}</text></questiontext>${one.options.map((option, at) => `<answer fraction="${at === one.right ? 100 : 0}"><text>${escapeXml(option)}</text></answer>`).join('')}</question>`).join('')}</quiz>`,
  ],
  trivia: (pack) => [
    'a.json',
    JSON.stringify({
      results: pack.map((one) => ({
        question: one.text,
        correct_answer: escapeXml(answerOf(one)),
        incorrect_answers: wrongOf(one).map(escapeXml),
      })),
    }),
  ],
};

/** These say what everything is, and so never ask. */
const plain = ['ours', 'aiken', 'starred', 'gift', 'moodle', 'trivia'];

test.each(Object.keys(layouts))('any pack, shuffled and written as "%s", reads back the same or asks', (layout) => {
  let asked = 0;
  const numRuns = 150;
  const readsBack = fc.property(packs, fc.nat(), (pack, seed) => {
    const [name, written] = layouts[layout](pack, Chance.fromSeed(seed));
    const wanted = pack.map((one) => [one.text, [answerOf(one)], wrongOf(one).toSorted()]);
    const draftBy = (choices) => draftOf(name, readText(fileOf(written, name), choices));
    const gistOf = ({ questions }) => questions.map((one) => [one.text, one.answers, one.wrong.toSorted()]);
    const draft = draftBy({});
    if (draft.doubt) {
      asked++;
      expect(
        draft.doubt.readings.map(({ choices }) => gistOf(draftBy(choices))),
        written,
      ).toContainEqual(wanted);
    } else {
      expect(gistOf(draft), written).toEqual(wanted);
    }
  });
  fc.assert(readsBack, { seed: 1, numRuns });
  // Asking every time would pass the property too. A short table with a key and no header is usually asked about.
  const mostAsked = layout.startsWith('no header') ? numRuns - 1 : numRuns * 0.75;
  expect(asked).toBeLessThanOrEqual(plain.includes(layout) ? 0 : mostAsked);
});

test.each(languages)('a pack that is exported in %s is read back as it was', (language) => {
  const odd = [
    { text: '=2+2; o "cuatro", ¿no?', answers: ['-4', '+4'], wrong: ['a', 'b', 'c', 'd'], difficulty: null },
    { text: '¿Barras?', answers: ['|x|', 'a | b'], wrong: ['a || b'], difficulty: null, exact: true as const },
    {
      text: 'El sol es frío',
      answers: ['Falso'],
      wrong: ['Verdadero'],
      difficulty: null,
      options: ['Verdadero', 'Falso'],
    },
    { text: '¿Escrita?', answers: ['2'], wrong: [], difficulty: null },
  ];
  const ordered = {
    text: '¿Cuál?',
    answers: ['Uno'],
    wrong: ['Dos', 'A y B'],
    difficulty: null,
    options: ['Dos', 'Uno', 'A y B'],
  };
  for (const questions of [
    [...templateQuestions(language), ...odd],
    [ordered, ...templateQuestions(language), ...odd],
  ]) {
    expect(unwrap(read(writeCsv(packRows(questions, language))))).toEqual({ data: questions, warnings: [] });
  }
});
