import { itemAt } from '#shared/lists.ts';
import { emblemPaths } from '#shared/look/tokens.ts';
import { fill, line, oval, placed, tinted, type Drawing } from './drawing';

/** What tells apart crops that have no picture of their own: a shape, in `ink` on `colour`. */
export interface Mark {
  /** A path to fill, from -10 to 10. */
  readonly shape: string;
  readonly colour: string;
  readonly ink: string;
}

const [pale, dark] = ['#fffaf0', '#33241a'];

/** Those easiest to tell apart come first, since most games need only a few. */
const shapes = [
  emblemPaths.star,
  emblemPaths.triangle,
  emblemPaths.ring,
  emblemPaths.cross,
  'M-9-7.5H9V-2H-9ZM-9 2H9V7.5H-9Z',
  emblemPaths.heart,
  emblemPaths.square,
  emblemPaths.moon,
  oval(0, -5, 4.2) + oval(-5.4, 4.4, 4.2) + oval(5.4, 4.4, 4.2),
  emblemPaths.diamond,
  'M-9-3H0V-9L10 0L0 9V3H-9Z',
  'M-9-8L0-1L9-8V1L0 9L-9 1Z',
  'M-8-8H-2.5V8H-8ZM2.5-8H8V8H2.5Z',
  'M-9 8V0A9 9 0 0 1 9 0V8H3.5V0A3.5 3.5 0 0 0-3.5 0V8Z',
  'M-8.5-8.5H1V-1H8.5V8.5H-1V1H-8.5Z',
  'M-8-8.5H8L2 0L8 8.5H-8L-2 0Z',
];

const paints = [
  { colour: '#3f7fd0', ink: pale },
  { colour: '#f0bf45', ink: dark },
  { colour: '#cc4a3d', ink: pale },
  { colour: '#7fd0c6', ink: dark },
  { colour: '#8a5cc4', ink: pale },
  { colour: '#f3a3c0', ink: dark },
  { colour: '#2f8a5c', ink: pale },
  { colour: '#f2913d', ink: dark },
  { colour: '#66738c', ink: pale },
  { colour: '#e6d5ae', ink: dark },
  { colour: '#b83f86', ink: pale },
  { colour: '#b9d65a', ink: dark },
  { colour: '#a9c8f5', ink: dark },
];

/** The 16 shapes and 13 paints have no common factor, so 208 marks pass before one repeats: a game has up to 200 crops. */
export function markAt(index: number): Mark {
  return { shape: itemAt(shapes, index % shapes.length), ...itemAt(paints, index % paints.length) };
}

/** A tied sack: the harvest of no crop in particular. */
export function sack({ shape, colour, ink }: Mark): Drawing {
  const body = 'M-12-24C-30-15-41 2-39 20Q-37 42-16 42H16Q37 42 39 20C41 2 30-15 12-24Z';
  const mouth = 'M-11-25L-22-41Q-14-46-7-41Q0-47 7-41Q14-46 22-41L11-25Z';
  const shade = 'M12-24C30-15 41 2 39 20Q37 42 16 42H-16Q-26 42-32 36H12Q31 36 32 19C33 2 26-12 12-24';
  return [
    ...tinted([line(body + mouth, colour, 5)], dark, 0.35),
    fill(body + mouth, colour),
    ...tinted([fill(shade, colour), line('M-4-28L-7-38M4-28L7-38', colour, 2.5)], dark, 0.2),
    line('M-13-24H13M12-24q10-4 17 2', '#7a4a2b', 9),
    line('M-13-24H13M12-24q10-4 17 2', '#ecd6ac', 4.5),
    ...placed([fill(shape, ink)], -1, 10, 2.35),
  ];
}

/** A round label, to put on a picture that several crops share. */
export function label({ shape, colour, ink }: Mark): Drawing {
  return [fill(oval(0, 0, 50), ink), fill(oval(0, 0, 45), colour), ...placed([fill(shape, ink)], 0, 0, 3.4)];
}
