import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '#shared/result.ts';
import { decodeText } from './decode';
import { parseTable, readTable, writeCsv } from './table';
import { fileOf, reasonOf } from './user-file.testing';

const fieldsOf = (text: string, prose = false) =>
  parseTable(unwrap(decodeText(fileOf(text))), { prose }).rows.map((row) => row.fields);

test.each([
  ['commas', 'Río Alto,60,Yuca\nSur,7,Lino'],
  ['semicolons', 'Río Alto;60;Yuca\nSur;7;Lino'],
  ['tabs', 'Río Alto\t60\tYuca\nSur\t7\tLino'],
  ['commas lined up with tabs', 'Río Alto,\t60,\tYuca\nSur,\t7,\tLino'],
  ['stray spaces and quotes', ' "Río Alto" , "60",Yuca \t\nSur , 7 , "Lino" '],
  ["Excel's separator line", 'sep=|\nRío Alto|60|Yuca\nSur|7|Lino'],
  ['empty rows and columns', ';;;\nRío Alto;60;Yuca;;\n\nSur;7;Lino;\n;;;'],
  ['comments', '# a; b; "c\nRío Alto,60,Yuca // far; 60\n#Norte,1,Yuca\n  // d; e\nSur,7,Lino # near'],
])('a table with %s reads as a clean one', (_, text) => {
  expect(fieldsOf(text)).toEqual([
    ['Río Alto', '60', 'Yuca'],
    ['Sur', '7', 'Lino'],
  ]);
});

test('a decimal comma does not split a table of semicolons', () => {
  expect(fieldsOf('a;3,5\nb;1,25')).toEqual([
    ['a', '3,5'],
    ['b', '1,25'],
  ]);
});

test('a single column loses the empty ones after it', () => {
  expect(fieldsOf('a;;\n1;;')).toEqual([['a'], ['1']]);
});

test('quotes hold separators and line breaks, and later rows keep their line numbers', () => {
  expect(unwrap(readTable(fileOf('# title\n"a;b, ""c""\n# d",,e\n\nf,g')))).toEqual([
    { line: 2, fields: ['a;b, "c"\n# d', '', 'e'] },
    { line: 5, fields: ['f', 'g'] },
  ]);
});

test('a quote that does not wrap its field is text, and swallows no row', () => {
  expect(fieldsOf('"Rayuela" is by whom?,Cortázar\n"Open,1\nLast,2', true)).toEqual([
    ['"Rayuela" is by whom?', 'Cortázar'],
    ['"Open', '1'],
    ['Last', '2'],
  ]);
});

test('a quoted field may follow a space, and share its row with a quote that is text', () => {
  expect(
    fieldsOf('"Rayuela" is by whom?, "Cortázar, Julio"\nTwo?, "one,\ntwo"\nA 5" disk?,a\nA 3" disk?,b', true),
  ).toEqual([
    ['"Rayuela" is by whom?', 'Cortázar, Julio'],
    ['Two?', 'one,\ntwo'],
    ['A 5" disk?', 'a'],
    ['A 3" disk?', 'b'],
  ]);
});

test('a separator inside quotes does not pass for the file’s own', () => {
  expect(fieldsOf('x,"a;b",c\ny,"d;e",f')).toEqual([
    ['x', 'a;b', 'c'],
    ['y', 'd;e', 'f'],
  ]);
});

test('in prose, # and // are text', () => {
  expect(fieldsOf('# de patas,8\n# of sides of a square?,4\n7 // 2 in Python,3', true)).toEqual([
    ['# de patas', '8'],
    ['# of sides of a square?', '4'],
    ['7 // 2 in Python', '3'],
  ]);
});

test('a table with nothing but comments and separators is empty', () => {
  expect(reasonOf(readTable(fileOf('# soon\n,,,')))).toBe('datos.txt is empty.');
});

test('written text never starts a formula, and numbers stay numbers', () => {
  expect(writeCsv([['=1+1', ' @a', 'b', -3]])).toBe(`\ufeff"'=1+1","'@a","b",-3\r\n`);
});

test.each([true, false])('what is written reads back as typed (prose: %s)', (prose) => {
  const unit = fc.constantFrom(...Array.from('añ李1=+-@\'",;#/? \t\n'));
  const field = fc.string({ unit, minLength: 1 }).map((text) => text.trim() || 'x');
  const table = fc.array(fc.array(field, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(table, (rows) => {
      expect(fieldsOf(writeCsv(rows), prose)).toEqual(rows);
    }),
    { seed: 1, numRuns: 500 },
  );
});
