import { describe, expect, test } from 'vitest';
import { unwrap } from '#shared/result.ts';
import { fileOf, reasonOf } from '#shared/text/user-file.testing.ts';
import { gist, read, warningsOf } from '../packs.testing';
import { packLikeness } from '../recognise';

const [bee, owl] = ['¿Quién hace miel?', '¿Quién ulula?'];
const choices = [`${bee} = Abeja ≠ Mosca`, `${owl} = Búho ≠ Loro`];
const cards = [`${bee} = Abeja`, `${owl} = Búho`];
const leftOutIn = (text: string, name: string) =>
  warningsOf(read(text, name)).filter((one) => one.includes('is left out'));

const moodle = (...questions: string[]) => `<?xml version="1.0"?>\n<quiz>${questions.join('\n')}</quiz>`;
const question = (type: string, text: string, answers: Record<string, number>, more = '') =>
  `<question type="${type}"><questiontext format="html"><text><![CDATA[${text}]]></text></questiontext>${more}` +
  Object.entries(answers)
    .map(([answer, fraction]) => `<answer fraction="${fraction}"><text>${answer}</text></answer>`)
    .join('') +
  '</question>';
const trivia = (encode: (text: string) => string) =>
  JSON.stringify({
    response_code: 0,
    results: [
      [bee, 'Abeja', 'Mosca'],
      [owl, 'Búho', 'Loro'],
    ].map(([text = '', right = '', wrong = '']) => ({
      type: encode('multiple'),
      category: encode('Animals'),
      question: encode(text),
      correct_answer: encode(right),
      incorrect_answers: [encode(wrong)],
    })),
  });

test.each([
  ['Aiken', `${bee}\nA. Mosca\nB. Abeja\nANSWER: B\n${owl}\nA) Búho\nB) Loro\nANSWER: A`, choices],
  ['a starred list', `Repaso\n\n1. ${bee}\na) Mosca\nb) Abeja *\n\n2. ${owl}\n*a) Búho\nb) Loro`, choices],
  [
    'a list under a title, with no numbers or gaps',
    `Repaso\n${bee}\na. Mosca\nb. *Abeja\n${owl}\na. Búho (correcta)\nb. Loro`,
    choices,
  ],
  [
    'a list with its options on one line',
    `1) ${bee} a) Mosca b) Abeja\nSolución: b\n2) ${owl}\na) Búho\tb) Loro\nRespuesta: a) Búho`,
    choices,
  ],
  ['a list with bullets', `${bee}\n- Mosca\n- **Abeja**\n\n${owl}\n- [x] Búho\n- [ ] Loro`, choices],
  [
    'a list with numbered options',
    `1. ${bee}\n1) Mosca\n2) Abeja\nRespuesta: 2\n2. ${owl}\n1) Búho *\n2) Loro`,
    choices,
  ],
  ['a list with bare options', `${bee}\nMosca\nAbeja *\n\n${owl}\nBúho\nLoro\nRespuesta: Búho`, choices],
  [
    'a list with explanations',
    `1. ${bee}\na) Mosca\nb) Abeja\nRespuesta: B. Liba néctar.\n2. ${owl}\na) Búho\nb) Loro\nRespuesta: A\nExplicación: de noche\ny bajito.`,
    choices,
  ],
  [
    'an exam with its key at the end',
    `1. ${bee}\n* Mosca\n* Abeja\n2. ${owl}\na) Búho\nb) Loro\n\nSoluciones:\n1-b, 2) a`,
    choices,
  ],
  ['answer lines', `1. ${bee}\nRespuesta: Abeja\n\n2. ${owl}\nR: Búho`, cards],
  ['Q and A', `Q: ${bee}\nA: Abeja\nQ: ${owl}\nA: Búho`, cards],
  [
    'GIFT',
    `$CATEGORY: a/b\n\n// uno\n::1::[html]<p>${bee}</p>{\n~Mosca#no\n=Abeja\n}\n::2::${owl}{~%100%Búho ~%-50%Loro}`,
    choices,
  ],
  [
    'Moodle XML',
    moodle(
      '<question type="category"/>',
      question('multichoice', `<p>${bee}</p>`, { Mosca: 0, Abeja: 100 }),
      question('multichoice', owl, { Búho: 100, Loro: -25 }),
    ),
    choices,
  ],
  [
    'Anki',
    `#separator:tab\n#html:true\n#guid column:1\n#tags column:4\nx1\t<b>${bee}</b>\tAbeja<br>[sound:a.mp3]\tbichos\nx2\t${owl}\t<div>B&uacute;ho</div>\t`,
    cards,
  ],
  ['Quizlet', `${bee}\tAbeja\n${owl}\tBúho`, cards],
  ['Quizlet with its own separator', 'bee---abeja, obrera\nowl---búho', ['bee = abeja, obrera', 'owl = búho']],
  ['Quizlet on one line', 'bee,abeja;owl,búho;', ['bee = abeja', 'owl = búho']],
  ['Open Trivia DB', trivia((text) => text.replace('é', '&eacute;').replace('ú', '&#250;')), choices],
  ['Open Trivia DB in Base64', trivia((text) => Buffer.from(text).toString('base64')), choices],
  ['Open Trivia DB as in an address', trivia(encodeURIComponent), choices],
  [
    'other JSON',
    JSON.stringify([
      { question: bee, options: ['Mosca', 'Abeja'], answer: 1 },
      { question: owl, options: ['Búho', 'Loro'], answer: 0 },
    ]),
    choices,
  ],
])('%s is known by what is in it, and read', (_, text, expected) => {
  expect(packLikeness(fileOf(text, 'a.txt'))).toBeGreaterThan(0);
  expect(gist(read(text, 'a.txt'))).toEqual(expected);
});

test('a separator of the author’s own can be named', () => {
  expect(gist(read('bee - abeja, obrera', 'a.txt', { separator: ' - ' }))).toEqual(['bee = abeja, obrera']);
});

test.each([
  ['¿Mitad de 7? 3,5\n¿Mitad de 9? 4,5', '? ', '¿Mitad de 7? = 3,5'],
  ['big - grande, enorme\nsmall - chico, menudo', ' - ', 'big = grande, enorme'],
])('a typed list is not split at its commas without asking (%#)', (text, separator, first) => {
  expect(reasonOf(read(text, 'a.txt'))).toMatch(/--separator "..+"[^]*--separator ","/);
  expect(gist(read(text, 'a.txt', { separator }))[0]).toBe(first);
});

describe('in a typed list', () => {
  const good = `1. ${bee}\na) Mosca\nb) Abeja\nRespuesta: b\n\n2. ${owl}\n`;

  test.each([
    ['nothing marks an option', 'a) Búho\nb) Loro', 'does not say what the right answer is'],
    ['the answer is no option', 'a) Búho\nb) Loro\nRespuesta: c', '“c”, does not clearly name'],
    ['the letter and the text disagree', 'a) Búho\nb) Loro\nRespuesta: b) Búho', 'does not clearly name'],
    ['the star and the answer disagree', '*a) Búho\nb) Loro\nRespuesta: b', 'different options'],
    ['the answer is a letter, and the options have numbers', '1) Búho\n2) Loro\nRespuesta: a', 'does not clearly name'],
    ['the answer puts every option in order', '1) Búho\n2) Loro\nRespuesta: 2, 1', 'does not clearly name'],
    ['one is ticked and one crossed', 'a) Búho (✓)\nb) Loro (x)', 'does not say'],
    ['a letter is skipped', 'a) Búho\nc) Loro\nd) Mirlo\nRespuesta: c', 'out of order'],
  ])('a question is left out where %s, and the rest import', (_, rest, why) => {
    expect(gist(read(good + rest, 'a.txt'))).toEqual(choices.slice(0, 1));
    expect(leftOutIn(good + rest, 'a.txt')).toEqual([
      expect.stringMatching(new RegExp(`line 6: “¿Quién ulula.*${why}`)),
    ]);
  });

  test('a kind above a question is no part of it, and an answer with commas is one, with a word', () => {
    const result = read('shortanswer\nTwo and two\nAnswer: 4, four', 'a.txt');
    expect(gist(result)).toEqual(['Two and two = 4, four']);
    expect(warningsOf(result).at(-1)).toContain('counts as one');
  });

  test('a star is text where answer lines say what is right', () => {
    expect(gist(read('¿Qué lo lee todo?\nA. SELECT *\nB. SELECT 1\nANSWER: A', 'a.txt'))).toEqual([
      '¿Qué lo lee todo? = SELECT * ≠ SELECT 1',
    ]);
  });

  test('a question and an option may run over two lines', () => {
    const text = '1. Ana tiene 3 peras.\n¿Cuántas come?\na) Las que le\nquepan *\nb) a) y c) son correctas\nc) Dos';
    expect(gist(read(text, 'a.txt'))).toEqual([
      'Ana tiene 3 peras. ¿Cuántas come? = Las que le quepan ≠ a) y c) son correctas, Dos',
    ]);
  });
});

describe('in GIFT', () => {
  test.each([
    ['El sol es una estrella.{T}', 'El sol es una estrella. = Verdadero ≠ Falso'],
    ['The sun is cold.{false#No.}', 'The sun is cold. = False ≠ True'],
    ['El {=Ebro ~Tajo} pasa por Zaragoza.', 'El _____ pasa por Zaragoza. = Ebro ≠ Tajo'],
    ['Dos más dos{=4 =cuatro =%50%cinco}', 'Dos más dos = 4|cuatro'],
    ['[html]Di<ol><li>a</li><li>b</li></ol>{=<s>1</s> 2}', 'Di 1. a 2. b = 2'],
    ['¿Año?{#1492:0}', '¿Año? = 1492'],
    ['Calcula: x = 2 + 1{=A las 3:00 ~\\=}', 'Calcula: x = 2 + 1 = A las 3:00 ≠ ='],
    ['[html]¿Es 2<sup>3</sup> &gt; H<sub>2</sub>O?{=List<String> ~<p>}', '¿Es 2³ > H₂O? = List<String> ≠ <p>'],
    ['[markdown]¿Qué es **2 * 3 * 4**, o `a_b`?{=*24*}', '¿Qué es 2 * 3 * 4, o a_b? = 24'],
  ])('%s is read', (text, expected) => {
    expect(gist(read(text, 'a.gift'))).toEqual([expected]);
  });

  test('what cannot be played is listed, and spoils nothing else', () => {
    const blocks = [
      'Une{=a -> 1 =b -> 2}',
      'Redacta{}',
      'Pi{#=3.14:0.01 =6.28:0.01}',
      'Marca{~%50%a ~b ~c}',
      'Rota{=a',
      '[html]<img src\\="a.png">¿Qué es?{=a}',
    ];
    const text = [...blocks, `${bee}{=Abeja}`].join('\n\n');
    expect(gist(read(text, 'a.gift'))).toEqual(cards.slice(0, 1));
    const reasons = ['matching', 'essay', 'one margin', 'does not say', 'not valid GIFT', 'picture'];
    expect(leftOutIn(text, 'a.gift')).toEqual(reasons.map((reason) => expect.stringContaining(reason)));
  });

  test('a file with nothing to play is refused with the list', () => {
    expect(reasonOf(read('Redacta{}', 'a.gift'))).toMatch(/no questions[^]*“Redacta” is left out/);
  });
});

describe('in Moodle XML', () => {
  test('true or false, exact answers and numbers are read, and the rest is listed', () => {
    const text = moodle(
      question('truefalse', 'El sol es frío', { true: 0, false: 100 }),
      question('shortanswer', '¿Capital?', { Lima: 100, '*': 0 }, '<usecase>1</usecase>'),
      question('numerical', '¿Lados?', { 6: 100 }),
      question('cloze', 'Rellena', {}),
    );
    expect(unwrap(read(text, 'a.xml')).data).toMatchObject([
      { answers: ['Falso'], options: ['Verdadero', 'Falso'] },
      { answers: ['Lima'], wrong: [], exact: true },
      { answers: ['6'] },
    ]);
    expect(leftOutIn(text, 'a.xml')).toEqual([expect.stringContaining('item 4: “Rellena”')]);
  });

  test('a file that is cut short is refused, as is such JSON', () => {
    expect(reasonOf(read(moodle(question('numerical', '¿A?', { 6: 100 })).slice(0, -9), 'a.xml'))).toContain(
      'not valid XML',
    );
    expect(reasonOf(read(trivia(String).slice(0, -9), 'a.json'))).toContain('not valid JSON');
  });
});
