import { describe, expect, test } from 'vitest';
import { unwrap } from '#shared/result.ts';
import { reasonOf } from '#shared/text/user-file.testing.ts';
import { gist, read, warningsOf } from '../packs.testing';

const [bee, owl] = ['¿Quién hace miel?', '¿Quién ulula?'];
const expected = [`${bee} = Abeja ≠ Mosca, Grillo`, `${owl} = Búho ≠ Loro, Cuervo`];
/** The bee is third and the owl first. */
const [beeOptions, owlOptions] = ['Mosca,Grillo,Abeja', 'Búho,Loro,Cuervo'];
const keyLast = (header: string, beeKey: string, owlKey: string) =>
  `${header}\n${bee},${beeOptions},${beeKey}\n${owl},${owlOptions},${owlKey}`;

describe('a key column', () => {
  test.each([
    [
      'holds a number, beside numbered answers',
      keyLast('pregunta,respuesta_1,respuesta_2,respuesta_3,respuesta_correcta', '3', '1'),
    ],
    ['holds a letter', keyLast('Pregunta,Respuesta A,Respuesta B,Respuesta C,Correcta', 'C', 'a)')],
    ['holds the text', keyLast('question,choice1,choice2,choice3,answer', 'Abeja', 'búho')],
    ['holds a letter and the text', keyLast('Q,A,B,C,Key', 'c) Abeja', 'A. Búho')],
    ['holds an ordinal', keyLast('Pregunta,A,B,C,Correcta', 'la tercera', 'Primera')],
    ['holds a heading', keyLast('question,option1,option2,option3,answer', 'option3', 'Option 1')],
    ['counts from 0, as its 0 shows', keyLast('question,option1,option2,option3,answer', '2', '0')],
    ['holds numbers that a program wrote', keyLast('question,a,b,c,correct', '3.0', '1.0')],
    ['is headed in another language', keyLast('Frage,Antwort 1,Antwort 2,Antwort 3,Richtig', '3', '1')],
    ['stands beside options that are headed anyhow', keyLast('Pregunta,Rojo,Verde,Azul,Solución', 'Abeja', 'Búho')],
    ['has no header, and names the first and the last option', keyLast('', 'C', 'A')],
    ['has no header, and holds the text', keyLast('', 'Abeja', 'Búho')],
    ['comes first', `Clave,Pregunta,1,2,3\n3,${bee},${beeOptions}\n1,${owl},${owlOptions}`],
    [
      'names options whose columns are out of order',
      `Pregunta,B,A,C,Correcta\n${bee},Grillo,Mosca,Abeja,C\n${owl},Loro,Búho,Cuervo,A`,
    ],
    [
      'names options that share a cell',
      `question,options,answer\n${bee},Mosca|Grillo|Abeja,C\n${owl},"['Búho', 'Loro', 'Cuervo']",A`,
    ],
    [
      'names options in the question’s own cell',
      `pregunta,respuesta\n${bee} a) Mosca b) Grillo c) Abeja,c\n"${owl}\na) Búho\nb) Loro\nc) Cuervo",A`,
    ],
    [
      'names options that have their letters',
      `pregunta,op1,op2,op3,correcta\n${bee},a) Mosca,b) Grillo,c) Abeja,c\n${owl},A. Búho,B. Loro,C. Cuervo,a`,
    ],
    ['is not needed where the right option is starred', `${bee},Mosca,Grillo,*Abeja\n${owl},Búho*,Loro,Cuervo`],
  ])('%s', (_, text) => {
    expect(gist(read(text))).toEqual(expected);
  });

  test('that holds the text brings no warning', () => {
    expect(warningsOf(read(keyLast('pregunta,opcion1,opcion2,opcion3,correcta', 'Abeja', 'Búho')))).toEqual([]);
  });

  test('shows which column with an unknown heading lists the options', () => {
    expect(gist(read('Question,Pick from,Correct\nLegs on an ant?,"4,6,8",6'))).toEqual(['Legs on an ant? = 6 ≠ 4, 8']);
  });

  test('may say only V or F beside the two words', () => {
    const text = 'Pregunta,A,B,Correcta\nEl sol es frío,Verdadero,Falso,F\nEl mar moja,Verdadero,Falso,V';
    expect(gist(read(text))).toEqual(['El sol es frío = Falso ≠ Verdadero', 'El mar moja = Verdadero ≠ Falso']);
  });

  test('may end rows of any length', () => {
    expect(gist(read(`${bee},${beeOptions},C\n${owl},Búho,Loro,A`))).toEqual([expected[0], `${owl} = Búho ≠ Loro`]);
  });

  test.each(['"1,3"', '1.3', 'A y C'])('may name several options, as %s', (key) => {
    const result = read(`Pregunta,1,2,3,Correcta\n¿Cuál es par?,dos,tres,cuatro,${key}`);
    expect(gist(result)).toEqual(['¿Cuál es par? = dos|cuatro ≠ tres']);
    expect(warningsOf(result)).toEqual([expect.stringContaining('any one of them counts')]);
  });

  test('that names no option in one row stops the file, unless that row is to be left out', () => {
    const text = `${keyLast('Pregunta,A,B,C,Correcta', 'Abeja', 'Búho')}\n¿Quién croa?,Pato,Toro,Gallo,Rana`;
    expect(reasonOf(read(text))).toMatch(/line 4: found “Rana”, but expected the text of one[^]*--skip-faulty/);
    const result = read(text, 'a.csv', { skipFaulty: true });
    expect([gist(result), warningsOf(result)]).toEqual([expected, [expect.stringContaining('line 4')]]);
  });
});

describe('a template', () => {
  test('of Kahoot is read under its instructions, without its unused rows', () => {
    const text = [
      ',Quiz template',
      ',"Write your questions, and choose the right answers."',
      ',Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,Answer 3 - max 75 characters,Answer 4 - max 75 characters,"Time limit (sec) – 5, 10, 20",Correct answer(s) - choose at least one',
      `1,${bee},${beeOptions},,20,3`,
      `2,${owl},${owlOptions},,5,1`,
      '3,,,,,,20,',
      '4',
    ];
    expect(gist(read(text.join('\n')))).toEqual(expected);
  });

  test('of Blooket may have a question to type', () => {
    const header =
      'Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)"';
    const text = `"Blooket\nImport Template"\n${header}\n1,${bee},${beeOptions},20,3\n2,${owl},Búho,Lechuza,,20,,,typing`;
    expect(gist(read(text))).toEqual([expected[0], `${owl} = Búho|Lechuza`]);
  });

  test('of Quizizz leaves out the kinds that cannot be played, and says so', () => {
    const result = read(
      [
        'Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds',
        'Its text (required),Its type (default is Multiple Choice),First (required),Second,Third (optional),Its number,Seconds',
        `${bee},Multiple Choice,${beeOptions},3,30`,
        '¿Cuál te gusta?,Poll,Mar,Monte,,,30',
        'Marca los pares,Checkbox,2,3,4,"1,3",30',
        'Un ___ ulula,Fill-in-the-Blank,búho,mochuelo,,,30',
        'Cuenta tu verano,Open-Ended,,,,,30',
      ].join('\n'),
    );
    expect(gist(result)).toEqual([expected[0], 'Marca los pares = 2|4 ≠ 3', 'Un ___ ulula = búho|mochuelo']);
    expect(warningsOf(result).filter((warning) => warning.includes('is left out'))).toEqual([
      expect.stringMatching(/line 4.*Poll/),
      expect.stringMatching(/line 7.*Open-Ended/),
    ]);
  });

  test('of Kahoot names an option by its number, also among numbers', () => {
    expect(gist(read('Question,Answer 1,Answer 2,Answer 3,Correct answer(s)\n¿2 + 1?,2,3,4,2'))).toEqual([
      '¿2 + 1? = 3 ≠ 2, 4',
    ]);
  });

  test('of Gimkit has its answer apart', () => {
    const header =
      'Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional),Incorrect Answer 3 (Optional)';
    const text = `Gimkit Spreadsheet Import Template,,,,\n${header}\n${bee},Abeja,Mosca,Grillo,\n${owl},Búho,Loro,Cuervo,`;
    expect(gist(read(text))).toEqual(expected);
  });
});

describe('a table that can be read two ways is refused, with flags that settle it', () => {
  test.each([
    [
      'a number may count from 0 or from 1',
      'Pregunta,A,B,C,Correcta\n¿Quién muge?,Pato,Vaca,Rana,1',
      'question,option,option,option,index',
      '¿Quién muge? = Vaca ≠ Pato, Rana',
    ],
    [
      'a number may be an option or its place',
      'Pregunta,Opción 1,Opción 2,Opción 3,Correcta\n¿1 + 1?,2,3,4,2',
      'question,option,option,option,answer',
      '¿1 + 1? = 2 ≠ 3, 4',
    ],
    [
      'no column is the key',
      'pregunta,respuesta 1,respuesta 2\n¿Quién muge?,Vaca,Toro',
      'question,answer,answer',
      '¿Quién muge? = Vaca|Toro',
    ],
    [
      'a letter may be a key or an option',
      '¿Quién muge?,Pato,Vaca,Rana,B',
      'question,option,option,option,letter',
      '¿Quién muge? = Vaca ≠ Pato, Rana',
    ],
    ['the question is not first', 'Granja,¿Quién muge?,Vaca', 'ignore,question,answer', '¿Quién muge? = Vaca'],
    ['a column may be a topic', '¿A?,uno,Mates\n¿B?,dos,Mates\n¿C?,tres,Mates', 'question,answer,ignore', '¿A? = uno'],
    [
      'the options have letters, and nothing marks one',
      '¿Quién muge?,a) Vaca,b) Pato',
      'question,answer,wrong',
      '¿Quién muge? = a) Vaca ≠ b) Pato',
    ],
  ])('where %s', (_, text, columns, first) => {
    expect(reasonOf(read(text))).toContain(`--columns ${columns}\n`);
    expect(gist(read(text, 'a.csv', { columns: columns.split(',') }))[0]).toBe(first);
  });

  test.each([
    [
      'the key is nearly an option',
      'Pregunta,A,B,Correcta\n¿Capital?,Lyon,París,Paris.',
      '--columns question,option,option,answer',
    ],
    ['the first column holds years', '1492,Se llega a América,Colón\n1969,Se llega a la Luna,Armstrong', '--columns'],
    ['the first row may name two languages', 'Inglés,Español\nbee,abeja\nowl,búho', '--header'],
  ])('where %s', (_, text, flag) => {
    expect(reasonOf(read(text))).toContain(flag);
  });

  test('where each option has a row, and a yes or a no', () => {
    expect(reasonOf(read('question,option,correct\nWho moos?,Duck,no\nWho moos?,Cow,yes'))).toContain('--columns');
  });

  test('where the first row may be a header', () => {
    const text = `Frage,Antwort\n${bee},Abeja\n${owl},Búho`;
    expect(reasonOf(read(text))).toMatch(/“Frage · Antwort”[^]*--header 1[^]*--header 0/);
    expect([1, 0].map((header) => gist(read(text, 'a.csv', { header })).length)).toEqual([2, 3]);
  });

  test('and a meaning that there is not is refused by name', () => {
    expect(reasonOf(read('a?,b', 'a.csv', { columns: ['question', 'anser'] }))).toContain('cannot be “anser”');
  });
});

describe('options', () => {
  const optionsOf = (row: string, header = 'Pregunta,A,B,C,Correcta') =>
    unwrap(read(`${header}\n${row}`)).data[0]?.options;

  test.each([
    'Todas las anteriores',
    'Ninguna es correcta',
    'None of the above',
    'A y B son correctas',
    'Both A and B',
    'Ambas',
  ])('keep their order where one is "%s"', (last) => {
    expect(optionsOf(`¿Cuál?,Uno,Dos,${last},B`)).toEqual(['Uno', 'Dos', last]);
  });

  test.each(['Ninguno', 'Todos los Santos', '1 y 2', 'a && b'])('may be shuffled where one is "%s"', (last) => {
    expect(optionsOf(`¿Cuál?,Uno,Dos,${last},B`)).toBeUndefined();
  });

  test('beside an answer that stands apart get an order that does not give it away', () => {
    const header = 'pregunta,respuesta,incorrecta1,incorrecta2';
    const rows = ['Ninguna de las anteriores,Uno,Dos', 'Uno,Ninguna de las anteriores,Dos'];
    const order = ['Dos', 'Uno', 'Ninguna de las anteriores'];
    expect(rows.map((row) => optionsOf(`¿Cuál?,${row}`, header))).toEqual([order, order]);
  });

  test('that differ only by case, an accent or a symbol are all kept', () => {
    const text =
      'pregunta,respuesta,incorrecta1,incorrecta2\n¿A?,Lima,lima,LIMA\n¿B?,él,el,èl\n¿C?,a_b,a b,a-b\n¿D?,≤,<,=';
    expect(unwrap(read(text)).data.map(({ wrong }) => wrong.length)).toEqual([2, 2, 2, 2]);
  });

  test('are two buttons for true or false, in the file’s own words', () => {
    const optionsIn = (text: string) =>
      unwrap(read(text)).data.map(({ answers, options }) => [answers[0], options?.join()]);
    expect(optionsIn('¿A?,Falso\n¿B?,true\n¿Flúor?,F')).toEqual([
      ['Falso', 'Verdadero,Falso'],
      ['true', 'true,false'],
      ['F', undefined],
    ]);
    expect(optionsIn('El sol es frío,F\nEl mar es salado,V')).toEqual([
      ['Falso', 'Verdadero,Falso'],
      ['Verdadero', 'Verdadero,Falso'],
    ]);
  });
});

describe('a cell', () => {
  test('keeps a bar that is not between two answers', () => {
    const text =
      'pregunta,respuesta,incorrecta\n¿A?,|n|,n\n¿B?,p || q,p | q\n¿C?,P(A|B),P(A)\n¿D?,a \\| b,c\n¿E?,uno | 1,dos';
    expect(unwrap(read(text)).data.map(({ answers, wrong }) => [...answers, ...wrong])).toEqual([
      ['|n|', 'n'],
      ['p || q', 'p | q'],
      ['P(A|B)', 'P(A)'],
      ['a | b', 'c'],
      ['uno', '1', 'dos'],
    ]);
  });

  test('that starts like a comment is a question if it has an answer, and a note if not', () => {
    const result = read('# repaso\n# de alas de una mosca,2\n// ¿qué abre en C?,un comentario');
    expect(gist(result)).toEqual(['# de alas de una mosca = 2', '// ¿qué abre en C? = un comentario']);
    expect(warningsOf(result)[0]).toContain('line 1: “# repaso” is taken as a title');
  });

  test('keeps its tags unless an editor left them, or it is told otherwise', () => {
    const text = '¿Qué muestra <b>x</b><sup>2</sup>?,<br>';
    expect(gist(read(text))).toEqual(['¿Qué muestra <b>x</b><sup>2</sup>? = <br>']);
    expect(gist(read(`${text}a`, 'a.csv', { markup: 'html' }))).toEqual(['¿Qué muestra x²? = a']);
    expect(gist(read('<p>¿Es 2 &lt; 3?</p>,<p>sí</p>'))).toEqual(['¿Es 2 < 3? = sí']);
  });

  test('that is no difficulty is no reason to refuse', () => {
    const result = read('Pregunta;Respuesta;Nivel\n¿A?;a;3º ESO');
    expect([gist(result), warningsOf(result)]).toEqual([['¿A? = a'], ['a.csv: what is under Nivel is ignored.']]);
  });

  test.each([
    ['a decimal comma outside quotes', 'pregunta,respuesta\n¿Mitad de 7?,3,5', 'line 2: there are 3 cells'],
    ['a spreadsheet’s error', '¿Uno?,a\n¿Dos?,#¡DIV/0!', 'line 2: a cell shows the spreadsheet’s error'],
  ])('with %s is refused', (_, text, reason) => {
    expect(reasonOf(read(text))).toContain(reason);
  });

  test('keeps V and F as letters where they answer a question', () => {
    expect(gist(read('¿Flúor?;F\n¿Vanadio?;V'))).toEqual(['¿Flúor? = F', '¿Vanadio? = V']);
  });

  test('can demand exact spelling', () => {
    const { data } = unwrap(read('pregunta,respuesta,ortografía exacta\n¿A?,vaca,sí\n¿B?,baca,no'));
    expect(data.map(({ exact }) => exact)).toEqual([true, undefined]);
  });

  test('that holds a whole row is split again', () => {
    expect(gist(read(`"pregunta,respuesta"\n"""${bee}"",Abeja"`))).toEqual([`${bee} = Abeja`]);
  });

  test('whose letters are garbled gets a warning', () => {
    expect(warningsOf(read('Â¿QuÃ© es?,a'))).toEqual([expect.stringContaining('Try another encoding')]);
  });
});
