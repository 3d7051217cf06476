import { itemAt, range, sum } from '#shared/lists.ts';
import { emblemPaths, palettes, seatLooks, typeface } from '#shared/look/tokens.ts';
import type { Language, Value } from '#shared/words/message.ts';
import { translate } from '#shared/words/translate.ts';
import { say as sayMercado } from '../mercado/messages';
import { say, sayCondition } from '../messages';
import { waterPerPip } from '../setup';
import { box, fill, markup, oval, placed, type Drawing } from './drawing';
import { centred, shortened, soft, text } from './lettering';
import { contractsMarkup, offersMarkup, resultsMarkup, type MarketBoard, type Standing } from './market-board';
import { weather } from './mercado';
import { plants, plantsFor, type Plant } from './plants';
import {
  arrange,
  cropCell,
  frame,
  headerHeight,
  legendRow,
  legendWidth,
  margin,
  mostCropsListed,
} from './portrait-layout';
import { barn, coin, die, hourglass, tank } from './things';
import { badgeInk, conditions, lookKey, sampleLooks, tileOf, type PlotLook } from './tile';

/** One player's farm at one moment: all that a bitmap shows. */
export interface Portrait {
  readonly language: Language;
  /** Its place among the game's pictures, from 1. */
  readonly number: number;
  readonly seat: number;
  readonly name: Value;
  readonly moment: Value;
  readonly roll: number | null;
  readonly coins: number;
  readonly water: number;
  readonly tankSize: number;
  readonly storeSize: number;
  readonly crops: readonly { readonly name: string; readonly stored: number }[];
  readonly mercado?: MarketBoard;
  /** Only in the last picture of a game of Mercado, the richest first. */
  readonly results?: readonly Standing[];
  readonly rows: number;
  readonly columns: number;
  /** Each field's plots, row by row. */
  readonly fields: readonly (readonly PlotLook[])[];
}

const { paper, paperSunk, ink } = palettes.light;

function tileMarkup(look: PlotLook, plant: Plant | null, name?: string): string {
  const { soil, plant: standing, badges, figure } = tileOf(look, plant);
  const plate = name ? [fill(box(-43, 27, 58, 16, 7), badgeInk, 0.85)] : [];
  return [
    markup([...soil, ...standing, ...plate, ...badges]),
    figure ? text(figure.text, figure.x, figure.y + figure.size * 0.355, figure.size, centred(badgeInk)) : '',
    name ? text(shortened(name, 5.2), -14, 39, 10.5, centred(paper)) : '',
  ].join('');
}

function header(portrait: Portrait, width: number, words: (value: Value) => string): string {
  const { colour, deep, emblem } = itemAt(seatLooks, portrait.seat);
  const stored = sum(portrait.crops.map((crop) => crop.stored));
  const { roll, mercado } = portrait;
  const sky = mercado && roll !== null && itemAt(weather, roll - 1);
  const gauges: [Drawing, Value, string][] = [
    [
      sky || die(roll ?? 0),
      mercado ? sayMercado('weather') : say('roll'),
      roll === null ? '–' : mercado ? `+${roll * waterPerPip}` : words(roll),
    ],
    [coin, say('coins'), words(portrait.coins)],
    [tank, say('tank'), `${words(portrait.water)} / ${words(portrait.tankSize)}`],
    [barn, say('store'), `${words(stored)} / ${words(portrait.storeSize)}`],
  ];
  const step = (width - margin) / gauges.length;
  return [
    `<rect width="${width}" height="58" fill="${deep}"/>`,
    markup(
      placed([fill(oval(0, 0, 19), paper), fill(oval(0, 0, 17), colour), fill(emblemPaths[emblem], deep)], 36, 29),
    ),
    text(shortened(words(portrait.name), (width - 340) / 25), 66, 38, 25, 'fill="#ffffff"'),
    text(words(portrait.moment), width - margin, 36, 20, 'fill="#ffffff" text-anchor="end"'),
    ...gauges.flatMap(([icon, label, value], index) => {
      const x = margin + index * step;
      return [
        markup([fill(box(x, 68, step - margin, 54, 12), paperSunk), ...placed(icon, x + 28, 95, 0.42)]),
        text(words(label), x + 56, 89, 14, soft),
        text(value, x + 56, 112, Math.min(21, 215 / value.length)),
      ];
    }),
    ...(mercado?.forecast ?? []).map((next, index) =>
      markup(placed(itemAt(weather, next - 1), step - 56 + index * 34, 102, 0.28)),
    ),
  ].join('');
}

function legend(x: number, words: (value: Value) => string): string {
  const rowAt = (index: number) => headerHeight + 50 + index * legendRow;
  return [
    text(words(say('legend')), x, headerHeight + 20, 17),
    ...conditions.flatMap((condition, index) => [
      `<g transform="translate(${x + 21} ${rowAt(index)}) scale(.43)">${tileMarkup(sampleLooks[condition], itemAt(plants, 1))}</g>`,
      text(words(sayCondition(condition)), x + 50, rowAt(index) + 5, 15),
    ]),
    markup(placed(hourglass, x + 21, rowAt(conditions.length) - 4, 0.28)),
    text(words(say('turnsToGo')), x + 50, rowAt(conditions.length) + 1, 15),
  ].join('');
}

/** The picture as an SVG document, with all text escaped. Its size depends on the farm's. */
export function portraitSvg(portrait: Portrait): string {
  const { rows, columns, fields, crops, language, mercado, results } = portrait;
  const words = (value: Value) => translate(value, language);
  const kinds = plantsFor(crops.map(({ name }) => name));
  const inSight = new Set(fields.flat().map(({ crop }) => crop));
  const listed = crops
    .map((crop, index) => ({ ...crop, index }))
    .filter(({ stored, index }) => crops.length <= mostCropsListed || stored > 0 || inSight.has(index));
  const { across, pitch, card, left, width, height, cropsTop, cropsAcross, cropHeight, contractsTop } = arrange({
    rows,
    columns,
    fields: fields.length,
    crops: listed.length,
    mercado: mercado !== undefined,
  });

  const looks = new Map(fields.flat().map((look) => [lookKey(look), look]));
  const tiles = [...looks].map(([key, look]) => {
    const name = look.crop !== null && look.condition !== 'resting' && pitch >= 90 ? crops[look.crop]?.name : undefined;
    return `<g id="${key}" transform="scale(${pitch / 100})">${tileMarkup(look, kinds[look.crop ?? -1] ?? null, name)}</g>`;
  });
  const centre = (index: number) => (index + 0.5) * pitch;
  const fieldCards = fields.flatMap((plots, field) => [
    `<g transform="translate(${left + (field % across) * (card.width + margin)} ${headerHeight + Math.floor(field / across) * (card.height + margin)})">`,
    markup([fill(box(0, 0, card.width, card.height, 14), '#b5d97a')]),
    text(words(say('field', { number: field + 1 })), 14, 24, 17),
    ...range(columns).map((column) =>
      text(String(column + 1), frame.left + centre(column), frame.top - 6, 16, centred(ink)),
    ),
    ...range(rows).map((row) =>
      text(String(row + 1), frame.left / 2 + 1, frame.top + centre(row) + 5, 16, centred(ink)),
    ),
    ...plots.map(
      (look, index) =>
        `<use href="#${lookKey(look)}" x="${frame.left + centre(index % columns)}" y="${frame.top + centre(Math.floor(index / columns))}"/>`,
    ),
    '</g>',
  ]);
  const cropKeys = listed.flatMap(({ name, stored, index: crop }, index) => {
    const x = margin + (index % cropsAcross) * cropCell.width;
    const y = cropsTop + 26 + Math.floor(index / cropsAcross) * cropHeight;
    return [
      markup(placed(itemAt(kinds, crop).emblem, x + 19, y + 20, 0.38)),
      text(shortened(name, 9.4), x + 44, y + 18, 15),
      text(words(say('inStore', { count: stored })), x + 44, y + 35, 13, soft),
      mercado ? offersMarkup(itemAt(mercado.offers, crop), x + 44, y + 52, words) : '',
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="${typeface}" font-weight="800">`,
    `<defs>${tiles.join('')}</defs><rect width="${width}" height="${height}" fill="${paper}"/>`,
    header(portrait, width, words),
    ...fieldCards,
    legend(width - legendWidth + 4, words),
    text(words(say('cropsLegend')), margin, cropsTop + 16, 17),
    ...cropKeys,
    results ? resultsMarkup(results, contractsTop, words) : '',
    mercado && !results ? contractsMarkup(mercado, kinds, contractsTop, words) : '',
    text(
      words(say('imprint', { seat: portrait.seat + 1, number: portrait.number })),
      width - margin,
      height - 10,
      13,
      `${soft} text-anchor="end"`,
    ),
    '</svg>',
  ].join('');
}
