import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import { decodeLines, isProseComment, maxTextBytes, withoutComment } from './decode';
import { withText } from './encoding';
import { fileOf, reasonOf } from './user-file.testing';

const textsOf = (content: string | Uint8Array) => unwrap(decodeLines(fileOf(content))).map((line) => line.text);
const bytes = (text: string) => Buffer.from(text, 'latin1');
const clean = 'Ñandú, 3 €\n“Maíz” – 4';

test.each([
  ['UTF-8', Buffer.from(clean)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${clean}`)],
  ['UTF-16 LE', Buffer.from(clean, 'utf16le')],
  ['UTF-16 LE with a mark', Buffer.from(`\ufeff${clean}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(clean, 'utf16le').swap16()],
  ['UTF-16 BE with a mark', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
  ['Windows-1252', bytes('\xd1and\xfa, 3 \x80\n\x93Ma\xedz\x94 \x96 4')],
  ['CRLF', clean.replace('\n', '\r\n')],
  ['CR', clean.replace('\n', '\r')],
  ['doubled CR', clean.replace('\n', '\r\r\n')],
  ['separate accents', clean.normalize('NFD')],
  ['no-break spaces', clean.replaceAll(' ', '\u00a0')],
  ['invisible characters', `\u200b\x1b[31m${clean}\x1b[0m\x1a`],
  ['blank lines at the end', `${clean}\n \n\t\n`],
])('a file with %s reads as a clean one', (_, content) => {
  expect(textsOf(content)).toEqual(clean.split('\n'));
});

test('lines keep the numbers that an editor shows, and a code fence is a blank one', () => {
  expect(unwrap(decodeLines(fileOf('```csv\n\na\n```\n')))).toEqual([{ number: 3, text: 'a' }]);
});

test('an accent far down a long file is read like one at its top', () => {
  const text = `${'abc,def\n'.repeat(50_000)}niño`;
  expect([Buffer.from(text), bytes(text)].map((content) => textsOf(content).at(-1))).toEqual(['niño', 'niño']);
});

test('an encoding that is named is the one used', () => {
  expect(withText({ name: 'a.txt', bytes: bytes('ni\x96o') }, 'macintosh').text).toBe('niño');
});

test.each([
  ['a.xlsx', bytes('PK\x03\x04rest'), 'Save it as CSV'],
  ['a.xls', bytes('\xd0\xcf\x11\xe0rest'), 'Save it as CSV'],
  ['renamed.csv', bytes('PK\x03\x04rest'), 'Save it as CSV'],
  ['a.docx', bytes('PK\x03\x04rest'), 'not a text file'],
  ['a.pdf', bytes('%PDF-1.7'), 'not a text file'],
  ['rich.txt', bytes('{\\rtf1 Papa}'), 'not a text file'],
  ['noise.txt', Uint8Array.from(range(512), (index) => index * 37), 'not a text file'],
  ['zeros.txt', new Uint8Array(64), 'not a text file'],
  ['empty.txt', new Uint8Array(), 'is empty'],
  ['blank.txt', Buffer.from('\ufeff \r\n'), 'is empty'],
  ['large.txt', new Uint8Array(maxTextBytes + 1), 'the limit is 5 MB'],
])('%s is refused by name, with the cause', (name, content, cause) => {
  expect(reasonOf(decodeLines(fileOf(content, name)))).toMatch(new RegExp(`^${name} .*${cause}`));
});

test('any bytes give a refusal, or lines with no control character but the tab', () => {
  const isClean = (content: Uint8Array) => {
    const lines = decodeLines(fileOf(content));
    return !lines.ok || lines.value.every(({ text }) => !/[^\P{Cc}\t]/u.test(text));
  };
  expect(fc.check(fc.property(fc.uint8Array(), isClean), { seed: 1 }).counterexample).toBeNull();
});

test('a comment goes, with any digits in it, unless it is inside quotes', () => {
  const lines = ['1 //1/2/3', ' #4', '5 # five', 'Ruta #5', '"a // b" // c'];
  expect(lines.map(withoutComment)).toEqual(['1 ', '', '5', 'Ruta #5', '"a // b" ']);
});

test('among sentences, a question or an answer may start with #', () => {
  const lines = ['# Animals', '// why?', '###', '#1 hit of 1985', '# of legs on an ant?', '#FF0000', '#'];
  expect(lines.filter(isProseComment)).toEqual(['# Animals', '// why?', '###']);
});
