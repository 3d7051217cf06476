import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPatch, patchBetween, patched } from './patch';

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const leaf = fc.constantFrom(0, 1, 'a', null, true);
const keys = ['a', 'b/c', '~1', '0', '', 'length'];
const { object } = fc.letrec((tie) => ({
  json: fc.oneof({ maxDepth: 4 }, leaf, fc.array(tie('json'), { maxLength: 4 }), tie('object')),
  // Allowed more keys than there are, it would go on drawing whole values for them, only to throw them away.
  object: fc.dictionary(fc.constantFrom(...keys), tie('json'), { maxKeys: keys.length }),
}));

test('the patch between two values, stored as JSON, turns the first into the second and leaves it as it was', () => {
  fc.assert(
    fc.property(object.map(viaJson), object.map(viaJson), (before, after) => {
      const untouched = viaJson(before);
      const patch = viaJson(patchBetween(before, after));
      expect([isPatch(patch), patched(before, patch), before]).toEqual([true, after, untouched]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a patch holds only what changed, and its result shares all the rest', () => {
  const before = { plots: Array.from({ length: 400 }, (_, index) => ({ index, wet: false })), crops: [{ name: 'a' }] };
  const patch = patchBetween(before, { ...before, plots: before.plots.with(7, { index: 7, wet: true }) });
  expect(patch).toEqual([{ op: 'replace', path: '/plots/7/wet', value: true }]);
  const after = patched(before, patch);
  expect(after.crops).toBe(before.crops);
  expect(after.plots.filter((plot, index) => plot !== before.plots[index])).toEqual([{ index: 7, wet: true }]);
});

test.each([
  [{}, '/__proto__/polluted'],
  [{}, '/constructor/prototype/polluted'],
  [{}, '/toString/polluted'],
  [{ list: [] }, '/list/1000000000'],
  [{ list: [] }, '/list/length'],
  [{}, '/no/such/part'],
])('a patch cannot reach outside its value, or stretch a list: %j at %s', (value, path) => {
  expect(() => patched(value, [{ op: 'add', path, value: 1 }])).toThrow();
  expect([{}.polluted, {}.toString.polluted]).toEqual([undefined, undefined]);
});
