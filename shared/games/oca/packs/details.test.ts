import { describe, expect, test } from 'vitest';
import { unwrap } from '#shared/result.ts';
import { reasonOf } from '#shared/text/user-file.testing.ts';
import { limits } from '../schemas';
import { read, warningsOf } from './packs.testing';

const [bee, why] = ['¿Quién hace miel?', 'Liba néctar: y = miel.'];
const only = (text, name) => {
  const { data } = unwrap(read(text, name));
  expect(data).toHaveLength(1);
  return data[0];
};
const moodle = (type, inside) =>
  `<quiz><question type="${type}"><questiontext><text>${bee}</text></questiontext>${inside}</question></quiz>`;
const answer = (text, fraction, more = '') => `<answer fraction="${fraction}"><text>${text}</text>${more}</answer>`;

describe('an explanation', () => {
  test.each([
    ['a.csv', `Pregunta;Explicación;Respuesta\n${bee};${why};Abeja`],
    ['a.csv', `Question;Option 1;Option 2;Correct Answer;Answer explanation\n${bee};Abeja;Mosca;Abeja;${why}`],
    ['a.csv', `Question;Answer;Feedback 1;Incorrect feedback;General feedback\n${bee};Abeja;a;b;${why}`],
    ['a.json', JSON.stringify([{ question: bee, answer: 'Abeja', explanation: why }])],
    ['a.gift', `${bee}{=Abeja#¡Bien! ~Mosca#No ####${why}}`],
    [
      'a.xml',
      moodle(
        'shortanswer',
        `<generalfeedback format="html"><text>&lt;p>${why}&lt;/p></text></generalfeedback>${answer('Abeja', 100)}`,
      ),
    ],
    ['a.txt', `1. ${bee}\na) Abeja *\nb) Mosca\nExplicación: Liba néctar:\ny = miel.`],
    ['a.txt', `1. ${bee}\nRespuesta: Abeja\n**Explanation:** ${why}`],
    ['a.txt', `1. ${bee}\na) Abeja\nb) Mosca\nRespuesta: A. ${why}`],
  ])('is kept from %s (%#)', (name, text) => {
    expect(only(text, name)).toMatchObject({ text: bee, answers: ['Abeja'], explanation: why });
  });

  test.each([`{T####${why}}`, `{#3:1####${why}}`])('is kept from GIFT’s %s', (braces) => {
    expect(only(bee + braces, 'a.gift').explanation).toBe(why);
  });

  test('is not an option’s text said again', () => {
    expect(only(`${bee}\na) La abeja\nb) Mosca\nRespuesta: a (abeja)`, 'a.txt').explanation).toBeUndefined();
  });

  test('does not swallow a next question that has no number', () => {
    const text = `${bee}\nA. Abeja\nB. Mosca\nANSWER: A\nFeedback: Liba.\nEl búho\nA. Ulula\nB. Muge\nANSWER: A`;
    expect(unwrap(read(text, 'a.txt')).data).toMatchObject([{ explanation: 'Liba.' }, { text: 'El búho' }]);
  });

  test('that is too long is cut, with a word', () => {
    const text = `Pregunta,Respuesta,Explicación\n${bee},Abeja,${'zumba '.repeat(200)}`;
    expect(only(text).explanation).toMatch(/zumba…$/);
    expect(only(text).explanation.length).toBeLessThanOrEqual(limits.explanation);
    expect(warningsOf(read(text))).toEqual([expect.stringContaining('explanation was cut')]);
  });
});

describe('several right options', () => {
  test.each([
    ['a.gift', `${bee}{~%50%a ~%-100%b ~%50%c}`],
    ['a.xml', moodle('multichoice', `<single>false</single>${answer('a', 50) + answer('b', -50) + answer('c', 50)}`)],
    ['a.csv', `Question,Type,Option 1,Option 2,Option 3,Correct\n${bee},Checkbox,a|alias,b,c,"1,3"`],
    ['a.csv', `pregunta,respuesta,incorrecta,tipo\n${bee},a|c,b,varias correctas`],
  ])('must all be ticked where %s says so (%#)', (name, text) => {
    expect(only(text, name)).toMatchObject({ answers: ['a', 'c'], wrong: ['b'], several: true });
    expect(warningsOf(read(text, name))).toEqual([]);
  });

  test.each([
    ['a.gift', `${bee}{=a ~b =c}`],
    ['a.xml', moodle('multichoice', answer('a', 100) + answer('b', 0) + answer('c', 100))],
    ['a.csv', `Question,Answer 1,Answer 2,Answer 3,Correct answer(s)\n${bee},a,b,c,"1,3"`],
    ['a.txt', `${bee}\na) a *\nb) b\nc) c *`],
  ])('otherwise each count alone in %s', (name, text) => {
    expect(only(text, name)).toEqual({ text: bee, answers: ['a', 'c'], wrong: ['b'], difficulty: null });
  });

  test('that share the mark of a one-answer question are no key', () => {
    const text = moodle('multichoice', `<single>true</single>${answer('a', 50) + answer('b', 50)}`);
    expect(reasonOf(read(text, 'a.xml'))).toContain('does not say what the right answer is');
  });
});

describe('a number within a margin', () => {
  const row = (cells) => `Pregunta;Respuesta;Margen;Unidad\n¿Cuánto?;${cells}`;
  const unit = '<units><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit></units>';

  test.each([
    ['a.gift', 'Pi{#3.142:0.005}', '3.142', { value: 3.142, tolerance: 0.005 }],
    ['a.gift', 'Pi{#3.1..3.2}', '3.15', { value: 3.15, tolerance: 0.05 }],
    ['a.gift', 'Año{#=1822:0 =%50%1822:2}', '1822', { value: 1822, tolerance: 0 }],
    [
      'a.xml',
      moodle('numerical', answer(-5, 100, '<tolerance>1</tolerance>') + unit),
      '-5 m',
      { value: -5, tolerance: 1, unit: 'm' },
    ],
    ['a.csv', row('9,8;± 0,1;m/s²'), '9,8 m/s²', { value: 9.8, tolerance: 0.1, unit: 'm/s²' }],
    ['a.csv', row('200 km;5%'), '200 km', { value: 200, tolerance: 10, unit: 'km' }],
    ['a.csv', row('21%;1%'), '21%', { value: 21, tolerance: 1, unit: '%' }],
    ['a.csv', row('3.142;0.01'), '3.142', { value: 3.142, tolerance: 0.01 }],
    ['a.csv', row('3.142;0,5'), '3.142', { value: 3142, tolerance: 0.5 }],
    ['a.csv', row('6,02E+23;1E+21'), '6,02E+23', { value: 6.02e23, tolerance: 1e21 }],
    ['a.csv', row('12;;kg'), '12 kg', { value: 12, tolerance: 0, unit: 'kg' }],
  ])('is read from %s (%#)', (name, text, shown, number) => {
    expect(only(text, name)).toMatchObject({ answers: [shown], wrong: [] });
    expect(only(text, name).number).toEqual(number);
  });

  test.each([
    ['8.848;10', 'reads only one way: 8848 or, if it has decimals, 8.8480'],
    ['Everest;10', 'expected a number'],
    ['5;-1', 'expected a margin'],
  ])('is refused for %s', (cells, cause) => {
    expect(reasonOf(read(row(cells)))).toContain(cause);
  });

  test('is not made of a course’s unit', () => {
    expect(only('Unidad,Pregunta,Respuesta\nTres,¿Patas?,8').number).toBeUndefined();
  });
});
