import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printable } from './printable';

test.each([
  ['ESC', '\u001b[2J', '\\u001b[2J'],
  ['the one-character form of ESC [', '\u009b2J', '\\u009b2J'],
  ['a bell, a backspace and a delete', '\u0007\b\u007f', '\\u0007\\u0008\\u007f'],
  ['a return that would write over its line', 'one\rtwo', 'one\\u000dtwo'],
])('%s is spelt out', (_name, text, spelt) => {
  expect(printable(text)).toBe(spelt);
});

test('ordinary text is left as it is', () => {
  const text = '¿Ñandú?\t«C:\\users\\u001b» 👩‍🌾 \u200fمزرعة\u00a0\r\nnext\n';
  expect(printable(text)).toBe(text);
});

test('JSON means the same once it is printable', () => {
  const unit = fc.integer({ min: 0, max: 0xa0 }).map((code) => String.fromCharCode(code));
  fc.assert(
    fc.property(fc.string({ unit: fc.oneof(unit, fc.constantFrom('\\', '"')) }), (text) => {
      const printed = printable(JSON.stringify({ [text]: text }));
      expect(printed).not.toMatch(/\p{Cc}/u);
      expect(Object.entries(JSON.parse(printed))).toEqual([[text, text]]);
    }),
  );
});
