import { describe, expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import { fileOf, reasonOf } from '#shared/text/user-file.testing.ts';
import { halfOf, packNameOf } from './file-names';
import { readTextPair } from './formats/text-pair';
import { read as csv, settledFrom, warningsOf } from './packs.testing';
import { packLikeness } from './recognise';

const pair = (questions: string, answers: string) =>
  settledFrom('P.txt', () => readTextPair(fileOf(questions, 'P.txt'), fileOf(answers, 'R.txt')));

describe('a CSV', () => {
  const expected = [
    {
      text: '¿Qué río pasa por León, Zamora o Soria?',
      answers: ['Duero', 'río Duero'],
      wrong: ['Miño', 'Tajo'],
      difficulty: null,
    },
    { text: '¿Cuánto es 3,5 + 1?', answers: ['4,5'], wrong: [], difficulty: null },
  ];
  const [river, sum] = ['¿Qué río pasa por León, Zamora o Soria?', '¿Cuánto es 3,5 + 1?'];

  test.each([
    ['without a header', `"${river}",Duero|río Duero,Miño,Tajo\n"${sum}","4,5"`],
    [
      'with a header that stops at the answer',
      `Pregunta;Respuesta\n${river};Duero | río Duero;Miño;Tajo\n${sum};4,5;;`,
    ],
    [
      'under a title',
      `Repaso;;;\n\nQuestion;Correct answer;Wrong 1;Wrong 2\n${river};Duero|río Duero;Miño;Tajo\n${sum};4,5`,
    ],
    ['under a title and no header', `Repaso\n${river}\tDuero|río Duero\tMiño\tTajo\n${sum}\t4,5`],
    [
      'with its columns in another order',
      `Nº;Opción A;Opción B;Solución;Enunciado\n1;Miño;Tajo;Duero|río Duero;${river}\n2;;;4,5;${sum}`,
    ],
    ['with its own word for the answer', `Pregunta;Contestación\n${river};Duero|río Duero;Miño;Tajo\n${sum};4,5`],
    [
      'as an exam, with letters for answers',
      `Pregunta;A;B;C;Correcta\n${river};Miño;Duero|río Duero;Tajo;b)\n${sum};4,5;;;A`,
    ],
    [
      'as an exam, with words for answers',
      `Pregunta;A;B;C;Correcta\n${river};Miño;Duero;Tajo;Duero|río Duero\n${sum};;;;4,5`,
    ],
    ['with numbered rows', `1;${river};Duero|río Duero;Miño;Tajo\n2;${sum};4,5`],
  ])('is read %s', (_, text) => {
    expect(unwrap(csv(text)).data).toEqual(expected);
  });

  test('keeps a letter as the answer unless every answer is one', () => {
    const { data } = unwrap(
      csv('Question,Option A,Option B,Answer\nVitamin in carrots?,D,K,A\nRed planet?,Venus,,Mars'),
    );
    expect(data[0]).toMatchObject({ answers: ['A'], wrong: ['D', 'K'] });
  });

  test('whose letter names no option is refused with its line', () => {
    expect(reasonOf(csv('Question,A,B,Answer\nRed planet?,Mars,Venus,A\nBlue one?,Mars,Earth,C'))).toContain('line 3');
  });

  test('is read as Spanish Excel saves it', () => {
    const text = `Pregunta;Respuesta;Incorrecta 1;Incorrecta 2\r\n"${river}";Duero|río Duero;Miño;Tajo\r\n${sum};"4,5";;\r\n`;
    const windows1252 = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    expect(unwrap(csv(windows1252))).toEqual({ data: expected, warnings: [] });
  });

  test('keeps a first row that only looks like a header', () => {
    expect(unwrap(csv('Pregunta 1;Respuesta 1\nPregunta 2;Respuesta 2')).data).toHaveLength(2);
  });

  test('without a header may end in a column of difficulties', () => {
    expect(
      unwrap(csv('¿Uno?;a;b;Fácil\n¿Dos?;c;d;hard')).data.map(({ wrong, difficulty }) => [wrong, difficulty]),
    ).toEqual([
      [['b'], 'easy'],
      [['d'], 'hard'],
    ]);
  });

  test.each([
    ['¿Uno?;a\n¿Dos?', 'a.csv, line 2: found nothing, but expected the question’s answer.'],
    ['¿Uno?;a\n;b', 'a.csv, line 2: found nothing, but expected a question'],
    [
      'pregunta;incorrecta1\n¿Uno?;a',
      'Nothing shows which column of a.csv has the question, and which the right answer',
    ],
    ['pregunta;respuesta', 'a.csv has no questions'],
    ['question,answer,wrong\nOne, or two?,a,b', 'line 2: there are 4 cells, but the header has 3'],
    ['¿Uno, o dos?,a', 'line 1: the question seems to run on'],
    [`¿Uno?;${'x'.repeat(201)}`, 'an answer of up to 200 characters'],
    [
      range(5001)
        .map((index) => `¿${index}?;a`)
        .join('\n'),
      'has 5,001 questions, and the limit is 5,000',
    ],
  ])('is refused with its cause (%#)', (text, reason) => {
    expect(reasonOf(csv(text))).toContain(reason);
  });

  test('warns of a repeated question, an option that is the answer, a column that is not read and an odd difficulty', () => {
    const result = csv('question;answer;wrong;notes;level\nOne?;a;a;x;easy\none?;a;b\nTwo?;a;b;;tricky');
    expect(unwrap(result).data.map(({ wrong }) => wrong)).toEqual([[], ['b'], ['b']]);
    expect(warningsOf(result)).toEqual([
      expect.stringContaining('what is under notes is ignored'),
      expect.stringContaining('line 2: a wrong option that repeated the answer'),
      expect.stringContaining('line 3: repeats the question on line 2'),
      expect.stringContaining('line 4: “tricky” is neither'),
    ]);
  });

  test('is told from a table of figures', () => {
    const texts = ['pregunta,respuesta\nx,y', 'Capital de Perú,Lima', '¿7 × 8?,56', 'maíz,3,2,10\nhaba,1,2,3'];
    expect(texts.map((text) => packLikeness(fileOf(text, 'a.csv')))).toEqual([2, 1, 1, 0]);
  });
});

describe('two text files', () => {
  const [questions, answers] = [
    'Quien dijo "hola"?\nCuantos, en total?\nQue mide?',
    'ana_maria|Ana\n3 mosqueteros\n1.5',
  ];
  const read = (asked: string, answered: string) =>
    unwrap(pair(asked, answered)).data.map(({ text, answers: keys }) => [text, ...keys]);
  const number = (text: string, mark: string) =>
    text
      .split('\n')
      .map((line, index) => `${index + 1}${mark}${line}`)
      .join('\n');

  test.each([
    ['as they are', questions, answers],
    ['with blank lines and CRLF', `${questions.replaceAll('\n', '\r\n\r\n')}\r\n\r\n`, answers],
    ['numbered', number(questions, '. '), number(answers, ') ')],
    ['numbered in one file, with no space', number(questions, '.-'), answers],
    ['numbered under a title', `Repaso\n${number(questions, ' ')}`, answers],
    ['under headings and comments', `PREGUNTAS\n# de repaso\n${questions}`, `Respuestas del tema 2\n${answers}`],
    ['under a title that a blank line sets apart', `Repaso\n\n${questions}`, answers],
  ])('are paired %s', (_, asked, answered) => {
    expect(read(asked, answered)).toEqual([
      ['Quien dijo "hola"?', 'ana_maria', 'Ana'],
      ['Cuantos, en total?', '3 mosqueteros'],
      ['Que mide?', '1.5'],
    ]);
  });

  test('keep lines that only start like a heading, and lose a label such as "Pregunta 1:"', () => {
    expect(read('Pregunta 1: Di una\nPregunta 2: Di otra', 'respuesta 1\nrespuesta 2')).toEqual([
      ['Di una', 'respuesta 1'],
      ['Di otra', 'respuesta 2'],
    ]);
  });

  test('of different lengths are refused with both counts', () => {
    expect(reasonOf(pair(questions, 'a\nb'))).toContain('P.txt has 3 questions, but R.txt has 2 answers');
  });

  test('whose numbers disagree are refused at the line', () => {
    expect(reasonOf(pair('1. A?\n2. B?', '1. a\n3. b'))).toContain('R.txt, line 2: the answer is numbered 3');
  });

  test('know each other, and name their pack, by their names', () => {
    expect(halfOf('respuestas_Mar.TXT')).toEqual({ holds: 'answers', partner: 'PREGUNTAS_Mar.TXT' });
    expect(['PREGUNTAS_rios_y_mares.txt', 'preguntas.txt'].map(packNameOf)).toEqual(['Rios y mares', 'Preguntas']);
  });
});
