import { range } from '#shared/lists.ts';
import { box, fill, line, oval, placed, type Drawing } from './drawing';

const sunDisc: Drawing = [
  fill(oval(0, 0, 25), '#e8921c'),
  fill(oval(-1, -1.5, 22.5), '#fcc93a'),
  line('M-15-3Q-14-12-6-16', '#fff1b8', 4.5),
];

const blazingSun: Drawing = [
  ...range(8).flatMap((index) => [
    ...placed([fill('M-8-27L0-49L8-27Z', '#f3a01f')], 0, 0, 1, index * 45),
    ...placed([fill('M-5-28L0-41L5-28Z', '#e8741c')], 0, 0, 1, index * 45 + 22.5),
  ]),
  ...placed(sunDisc, 0, 0, 1.08),
];

const mildSun: Drawing = [
  ...range(8).flatMap((index) => placed([line('M0-34V-42', '#f3a01f', 7)], 0, 0, 1, index * 45)),
  ...sunDisc,
];

/** 88 wide, from 30 above the origin to 22 below. Its rim keeps a pale one visible on light paper, a dark one on dark. */
function cloud(face: string, shade: string, rim: string): Drawing {
  const outline = 'M-26 20A16 16 0 0 1-28-11.8A22 22 0 0 1 13-17A14 14 0 0 1 30-7.5A14 14 0 0 1 28 20Z';
  return [
    line(outline, rim, 6),
    fill(outline, face),
    fill('M-41.5 8Q-34 13-22 12H26Q36 12 41.2 8A14 14 0 0 1 28 20H-26A16 16 0 0 1-41.5 8', shade),
  ];
}

const whiteCloud = cloud('#ffffff', '#d9e7f2', '#86a3bd');
const paleCloud = cloud('#e4edf5', '#c2d3e3', '#7793ae');
const greyCloud = cloud('#adbfd2', '#8fa5bd', '#627c99');
const stormCloud = cloud('#5a6484', '#464e6b', '#7c87a8');

const rainBlue = '#2b8fdc';
const raindrop: Drawing = [fill('M0-14C3-8 9-3 9 3A9 9 0 0 1-9 3C-9-3-3-8 0-14', rainBlue)];

/** By a die's roll less one, from the least rain to the most: sun, clouds, drizzle, showers, rain and storm. */
export const weather: readonly Drawing[] = [
  blazingSun,
  [...placed(mildSun, 13, -11, 0.78), ...placed(whiteCloud, -4, 19, 0.95)],
  [...placed(whiteCloud, 0, -12, 0.86), line('M-18 18l-2 5M2 18l-2 5M22 18l-2 5M-12 34l-2 5M8 34l-2 5', rainBlue, 5.5)],
  [
    ...placed(mildSun, 22, -24, 0.55),
    ...placed(paleCloud, -3, -8, 0.95),
    ...placed(raindrop, -19, 34, 1.15, 14),
    ...placed(raindrop, 11, 34, 1.15, 14),
  ],
  [line('M-27 14L-37 40M-8 14L-20 45M11 14L1 40M30 14L18 45', rainBlue, 7), ...placed(greyCloud, 0, -16, 1.05)],
  [
    line('M-29 14L-38 37M34 14L25 37', rainBlue, 7),
    ...placed(stormCloud, 0, -16, 1.05),
    line('M-3-12H15L6 10H18L-10 47L-3 22H-16Z', '#c97a12', 5),
    fill('M-3-12H15L6 10H18L-10 47L-3 22H-16Z', '#fcd23f'),
  ],
];

const sheet = 'M-31-43H14L31-26V39H-31Z';
const waxSeal: Drawing = [
  fill('M-11 6L-17 27L-9 24L-4 30L1 9ZM11 6L17 27L9 24L4 30L-1 9Z', '#a5311f'),
  ...range(9).flatMap((index) => placed([fill(oval(0, -12.5, 6), '#c7321f')], 0, 0, 1, index * 40)),
  fill(oval(0, 0, 14), '#c7321f'),
  line(oval(0, 0, 8.5), '#f58a72', 3),
];

export const contract: Drawing = [
  ...placed(
    [
      line(sheet, '#a8814d', 6),
      fill(sheet, '#fbeecb'),
      fill('M14-43L31-26H14Z', '#d8b27a'),
      line('M-20-27H2', '#7a4a2b', 6),
      line('M-20-12H20M-20 0H12', '#b99a68', 4.5),
      line('M-22 27q5-16 8-9t-1 8q5-7 9-1', '#4a5f8f', 3),
    ],
    -4,
    0,
    1,
    -5,
  ),
  ...placed(waxSeal, 21, 19),
];

const [wall, wallRim, pane] = ['#fbeecb', '#a8814d', '#5c3a2b'];
const building = (outline: string, colour: string) => [line(outline, wallRim, 4), fill(outline, colour)];
const roof = (outline: string, colour: string) => [line(outline, colour, 4), fill(outline, colour)];

export const town: Drawing = [
  fill(oval(0, 37, 49, 10), '#62b04e'),
  ...building('M-12 34V-19H12V34Z', wall),
  ...roof('M-16-20L0-45L16-20Z', '#2c918f'),
  fill('M-5 2V-7A5 5 0 0 1 5-7V2Z', pane),
  ...building('M12 36V12H40V36Z', '#f3c969'),
  ...roof('M7 13L14-3H38L45 13Z', '#b5482f'),
  fill(box(16, 20, 8, 9, 1.5) + box(28, 20, 8, 9, 1.5), pane),
  ...building('M-39 39V14L-22 0L-5 14V39Z', wall),
  ...roof('M-45 15L-22-6L1 15Z', '#dc5138'),
  fill('M-28 40V28A6 6 0 0 1-16 28V40Z', pane),
];

const folds = 'M-44-26L-15-36L15-26L44-36V30L15 40L-15 30L-44 40Z';
export const map: Drawing = [
  line(folds, '#a8814d', 6),
  fill(folds, '#fbeecb'),
  fill('M-44-26L-15-36L-2-31.7C-2-12-26-16-28-4Q-32 4-44 2Z', '#9bd562'),
  fill('M44 8V30L15 40L4 36.3C8 18 26 26 30 15Q34 7 44 8', '#6cc6ee'),
  fill('M-15-36L15-26V40L-15 30Z', '#7a4a2b', 0.18),
  line('M-33 26l5-5M-19 16l7-1M-2 15l7-1M14 10l3-3', '#7a4a2b', 4.5),
  fill('M23 3C17-7 8-14 8-25A15 15 0 0 1 38-25C38-14 29-7 23 3', '#dc3f2a'),
  fill(oval(23, -25, 6), '#fffaf0'),
];

/** One of the awning's five stripes, from -2 at the left to 2 at the right, with its scallop. */
function stripe(place: number): Drawing {
  const [top, hem] = [place * 14 - 7, place * 18 - 9];
  const [bright, shaded] = place % 2 === 0 ? ['#ee5136', '#c7321f'] : ['#fff3dc', '#ecd6ac'];
  return [fill(`M${top}-42h14L${hem + 18}-18h-18Z`, bright), fill(`M${hem}-18.3h18v3a9 9 0 0 1-18 0Z`, shaded)];
}

export const stall: Drawing = [
  line('M-34-20V42M34-20V42', '#96613a', 6),
  line('M-35-42H35L45-18v2.7' + 'a9 9 0 0 1-18 0'.repeat(5) + 'V-18Z', '#a5311f', 3.5),
  ...[-2, -1, 0, 1, 2].flatMap(stripe),
  fill(oval(-19, 10, 10), '#ee5136'),
  fill(oval(19, 10, 10), '#f8c13e'),
  fill(oval(0, 8, 11), '#62b04e'),
  fill(box(-36, 16, 72, 26, 3), '#dba35a'),
  line('M-33 31H33', '#a8712f', 3),
  line('M-39 18H39', '#a8712f', 8),
];

/** The arrow of a price on the move, as a filled SVG path in a box from -10 to 10. */
export const trendPaths = { rising: 'M0-8L9 7H-9Z', falling: 'M0 8L9-7H-9Z' };
