import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import type { Language } from '#shared/words/message.ts';
import { marketFrom } from '../farm.testing';
import { TypedMercado } from '../mercado/mercado.testing';
import { defaultOptions, newFarm, setUp, suggested } from '../setup';
import { difficulties, type Farm } from '../types';
import { portraitOf } from './looks';
import { pictureBytes } from './picture-space';
import { portraitSvg } from './portrait';
import { arrange } from './portrait-layout';

function wordsOn(
  name: string,
  cropNames: readonly string[],
  changes: Partial<Farm>,
  language: Language = 'es',
): string[] {
  const setup = setUp(
    { ...defaultOptions(), rows: 1, columns: 2, turns: 9 },
    {
      crops: cropNames.map((crop) => ({ name: crop, cost: 1, growth: 2, value: 9, recovery: 1, thirst: 1 })),
      destinations: cropNames.map((_, crop) => ({ place: 'Salta', crop, km: 1, cost: 1 })),
    },
  );
  const farm = { ...newFarm(setup), ...changes };
  const svg = portraitSvg(portraitOf(setup, { seat: 0, name, farm, when: 'afterTurn' }, 1, language));
  return [...svg.matchAll(/<text [^>]*>([^<]*)<\/text>/g)].map(([, words]) => words ?? '');
}

test('a picture says the name, turn, roll, coins, tank and store, and names every field, crop and state', () => {
  const words = wordsOn('Begoña', ['Maíz'], {
    turn: 3,
    roll: 5,
    coins: 77,
    water: 8,
    tankSize: 13,
    store: [0, 0],
    storeSize: 6,
    fields: [
      [null, { stage: 'ripe', crop: 0 }],
      [null, null],
    ],
  });
  const figures = ['Begoña', 'Fin del turno 3 de 9', '5', '77', '8 / 13', '2 / 6'];
  expect(words).toEqual(expect.arrayContaining([...figures, 'Terreno 1', 'Terreno 2', 'Maíz', 'Podrida', 'Seca']));
});

test('a picture names our crops in its own language', () => {
  expect(wordsOn('Ana', ['Lechuga', 'Papa', 'Trigo', 'Maíz', 'Tomate', 'Uva'], {}, 'en')).toContain('Corn');
});

test('names stay text, whatever signs they hold', () => {
  expect(wordsOn('<b>&', ['"/>'], {})).toEqual(expect.arrayContaining(['&#60;b&#62;&#38;', '&#34;/&#62;']));
});

test('of very many crops, the legend lists those on the farm', () => {
  const crops = range(40).map((index) => `C${index}`);
  const words = wordsOn('Ana', crops, { store: [7], fields: [[{ stage: 'ripe', crop: 30 }, null]] });
  expect(new Set(words.filter((word) => crops.includes(word)))).toEqual(new Set(['C7', 'C30']));
});

test.each(
  difficulties.flatMap((difficulty) => [
    [difficulty, 'classic', 12],
    [difficulty, 'mercado', 8],
  ]),
)('on %s, under %s rules, a farm of up to %i fields fits in a megabyte', (difficulty, rules, fields) => {
  for (const more of range(fields)) {
    const contents = { ...suggested[rules][difficulty], fields: more + 1, crops: 6, mercado: rules === 'mercado' };
    const { width, height } = arrange(contents);
    expect(width * height).toBeLessThanOrEqual(990_000);
  }
});

test('a picture of Mercado has each crop’s best prices and the contracts, as text, and is the size that was estimated', () => {
  const market = marketFrom('Papa,2,2,21,1,2', 'A<b>,100,1,Papa\nTandil,300,3,Papa\nLejos,900,9,Papa');
  const { position } = new TypedMercado(1, {}, 1, market).market({
    usual: [14, 30, 2],
    contracts: [{ destination: 0, count: 3, pays: 75, dueOn: 4 }],
  });
  const { setup, mercado, farms } = position;
  const svg = portraitSvg(
    portraitOf(setup, { seat: 0, name: 'Ana', farm: farms[0], mercado, when: 'duringTurn' }, 1, 'en'),
  );
  const words = [...svg.matchAll(/>([^<]+)<\/text>/g)].map((found) => found[1]);
  expect(words).toEqual(
    expect.arrayContaining(['Weather', '30 Tandil', '3 × Papa', expect.stringMatching(/^75 at A&.+, until turn 4$/)]),
  );
  expect(svg).not.toMatch(/Lejos|<b>/);
  const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(svg);
  expect(pictureBytes(setup, 1)).toBe(1078 + width * height);
});
