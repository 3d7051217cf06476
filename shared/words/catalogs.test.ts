import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';

const modules = import.meta.glob('../../{shared,main,renderer}/**/*messages.ts', { eager: true });

const entries = Object.entries(modules).flatMap(([file, exported]) =>
  Object.values(exported).flatMap((say) =>
    Object.entries(say?.catalog ?? {}).map(([key, wording]) => ({ file, key, wording })),
  ),
);

function namesIn(elements) {
  return elements.flatMap((element) => [
    ...(element.type === 0 || element.value === undefined ? [] : [element.value]),
    ...Object.values(element.options ?? {}).flatMap((option) => namesIn(option.value)),
  ]);
}

function placeholders(template, language) {
  const elements = new IntlMessageFormat(template, language, undefined, { ignoreTag: true }).getAst();
  return [...new Set(namesIn(elements).map((name) => name.replace(/^[Tt]he_/, '')))].toSorted();
}

test('every message is valid in both languages, and takes the same values in each', () => {
  expect(entries.length).toBeGreaterThan(100);
  for (const { file, key, wording } of entries) {
    expect(wording.es && wording.en, `${file} ${key}`).toBeTruthy();
    expect(placeholders(wording.es, 'es'), `${file} ${key}`).toEqual(placeholders(wording.en, 'en'));
  }
});
