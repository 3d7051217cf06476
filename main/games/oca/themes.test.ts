import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { judge } from '#shared/games/oca/judge/judge.ts';
import { themes } from '#shared/games/oca/schemas.ts';
import { fold } from '#shared/text/fold.ts';
import { languages } from '#shared/words/message.ts';
import { readTheme } from './themes';

const assets = join(import.meta.dirname, '..', '..', '..', 'assets');

const isRight = (typed, key, pack = []) => judge(typed, key, { forgiving: true, pack }) === 'right';

describe.each(languages)('our own packs in %s', (language) => {
  test('accept every alias, and no wrong option even when the judge is not told of it', async () => {
    const pack = await readTheme(assets, 'mix', language);
    const misjudged = pack.flatMap((question) =>
      [
        ...question.answers.filter((alias) => !isRight(alias, question, pack) || !isRight(fold(alias), question, pack)),
        ...question.wrong.filter((option) => isRight(option, { ...question, wrong: [] })),
      ].map((answer) => `${question.text} ${answer}`),
    );
    expect(misjudged).toEqual([]);
  });

  test('accept a preposition of the question before the answer', async () => {
    const pack = await readTheme(assets, 'mix', language);
    const asked = pack.flatMap((question) => {
      const preposition = /^¿?(en|con|de|a|in|on|from) (?:qué|cuál|quién|which|what)/i.exec(question.text)?.[1];
      return preposition ? { question, typed: `${preposition} ${question.answers[0]}` } : [];
    });
    expect(asked.length).toBeGreaterThan(20);
    expect(asked.filter(({ typed, question }) => !isRight(typed, question, pack))).toEqual([]);
  });

  test.each(themes)(
    'have in %s at least 96 different questions, with three wrong options, and a deal of each difficulty',
    async (theme) => {
      const pack = await readTheme(assets, theme, language);
      expect(pack.length).toBeGreaterThanOrEqual(96);
      expect(new Set(pack.map(({ text }) => fold(text))).size).toBe(pack.length);
      expect(pack.filter(({ wrong, difficulty }) => wrong.length !== 3 || difficulty === null)).toEqual([]);
      for (const wanted of ['easy', 'hard']) {
        expect(pack.filter(({ difficulty }) => difficulty === wanted).length).toBeGreaterThanOrEqual(24);
      }
    },
  );
});

test('our packs have the same difficulties, row by row, in both languages', async () => {
  const [spanish, english] = await Promise.all(languages.map((language) => readTheme(assets, 'mix', language)));
  expect(spanish?.map(({ difficulty }) => difficulty)).toEqual(english?.map(({ difficulty }) => difficulty));
});
