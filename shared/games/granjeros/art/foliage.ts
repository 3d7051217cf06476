import { fill, line, mirrored, oval, placed, type Drawing } from './drawing';
import { greens, leaf, wheatEar } from './produce';

const { deep, mid, light } = greens;

type Spot = readonly [x: number, y: number, scale: number, degrees?: number];
export const scatter = (drawing: Drawing, ...spots: Spot[]) => spots.flatMap((spot) => placed(drawing, ...spot));
const paired = (half: Drawing) => [...half, ...mirrored(half)];

export function sheaf(dark: string, bright: string): Drawing {
  const stalk = [line('M0 0V-36', dark, 2.2), ...placed(wheatEar(dark, bright), 0, -46, 0.42)];
  return [
    ...paired([fill('M-6 0Q-14-22-32-24Q-18-14-11 0Z', dark)]),
    ...scatter(stalk, [-9, 0, 0.86, -25], [9, 0, 0.86, 25], [-4, 0, 1, -10], [4, 0, 1, 10], [0, 2, 0.74]),
  ];
}

const blade = (colour: string) => [fill('M0 0C6-20 24-24 35-8C22-16 10-10 0 5Z', colour)];
export const maize = [
  line('M0 0V-56', mid, 5),
  ...placed(blade(deep), 0, -8),
  ...mirrored(placed(blade(mid), 0, -14)),
  ...placed(blade(mid), 0, -34, 0.8, -8),
  ...mirrored(placed(blade(light), 0, -42, 0.72, -12)),
];

export const sunflowerStem = [
  line('M0 0Q-3-24 0-46', mid, 4.5),
  ...scatter(leaf(deep), [-1, -8, 1, -66], [0, -26, 0.75, 62]),
  ...scatter(leaf(mid), [0, -10, 1, 70], [-1, -26, 0.75, -60]),
  fill(oval(0, -48, 9), light),
  fill(oval(0, -48, 4.5), deep),
];

export const bush = [
  ...paired(scatter(leaf(deep), [-4, -4, 1.1, -72], [-4, -14, 1.15, -28])),
  ...paired(scatter(leaf(mid), [-2, -4, 1.05, -45])),
  ...scatter(leaf(mid), [0, -18, 1.1]),
  ...scatter(leaf(light), [0, -2, 0.95]),
];
export const blossom = [
  fill(oval(0, -4, 3.4) + oval(4, 0, 3.4) + oval(0, 4, 3.4) + oval(-4, 0, 3.4), '#fffaf0'),
  fill(oval(0, 0, 2.2), '#f8c13e'),
];

export const tomatoVine = [
  line('M3 0V-66', '#d8b27a', 3.5),
  line('M-2 0C-10-16 10-26 0-40S2-54 0-58', mid, 3.5),
  ...scatter(leaf(deep), [-3, -10, 1, -70], [2, -30, 0.95, 62], [0, -48, 0.7, -52]),
  ...scatter(leaf(mid), [0, -14, 1, 76], [0, -30, 0.95, -66], [1, -48, 0.7, 50]),
];

const frond = (colour: string) => [
  line('M0 0V-38', colour, 2.2),
  ...paired(
    scatter(
      [fill('M0 0C-9-8-7-23 0-30C7-23 9-8 0 0', colour)],
      [0, -16, 0.4, -48],
      [0, -25, 0.38, -42],
      [0, -33, 0.34, -24],
    ),
  ),
];
export const carrotTop = [...paired(placed(frond(mid), 0, -6, 1, -38)), ...placed(frond(light), 0, -6, 1.2)];
export const pulledCarrot = [
  ...placed(carrotTop, 0, -14, 0.78),
  fill('M-11-15C-11-25 11-25 11-15Q11-6 8 2H-8Q-11-6-11-15', '#f58a27'),
  line('M-10-12h7M9-5H3', '#c9611a', 2),
];

const vineLeaf = (colour: string) => [
  fill('M0 8L-10 9L-8 2L-14-5L-6-6L0-15L6-6L14-5L8 2L10 9Z', colour),
  line('M0 6V-8', greens.pale, 1, 0.6),
];
export const vine = [
  line('M-32 0V-52M32 0V-52M-37-46H37', '#d8b27a', 3.5),
  line('M0 0C-8-14 8-26 0-44M0-38Q-10-48-24-46M0-38Q10-48 24-46', '#b07c48', 5),
  ...scatter(vineLeaf(deep), [-27, -47, 0.9, -40], [27, -47, 0.9, 40], [0, -54, 0.95]),
  ...scatter(vineLeaf(mid), [-14, -50, 0.95, -14], [14, -50, 0.95, 18]),
];

const trefoil = (colour: string) => [
  line('M0 0V-36', mid, 2.4),
  ...scatter(leaf(colour), [0, -34, 0.55, -75], [0, -34, 0.55, 75], [0, -35, 0.62]),
];
export const soya = [...paired(placed(trefoil(deep), 0, 0, 0.88, -40)), ...placed(trefoil(light), 0, 0, 1.2)];

export const creeper = [
  line('M-34-4Q-18-22 0-10T32-12q9-6 4-12t-7 3', light, 2.5),
  ...scatter(vineLeaf(deep), [-24, -20, 1.2, -35], [20, -28, 1.2, 30]),
  ...scatter(vineLeaf(mid), [-4, -34, 1.4, -6], [-2, -10, 0.9, 20]),
];

export const rosette = [
  ...paired(scatter(leaf(deep), [0, -2, 1.25, -76], [0, -6, 1.3, -30])),
  ...paired(scatter(leaf(light), [0, 0, 0.9, -42])),
];
export const runners = [
  ...paired(placed(trefoil(deep), 0, 0, 0.68, -58)),
  ...paired(placed(trefoil(mid), 0, 0, 0.85, -22)),
];
export const shoots = [
  line('M-2-4Q-6-30-20-48M2-4Q8-30 22-44', mid, 5),
  line('M0-4Q-3-34-6-60M1-4Q4-30 9-54', light, 4.5),
];

export const cottonShrub = [
  line('M0 0V-50M0-10L-24-28M0-14L24-32', '#c4935f', 3),
  ...scatter(vineLeaf(deep), [-22, -14, 0.85, -80], [22, -17, 0.85, 80], [0, -52, 0.85]),
  ...scatter(vineLeaf(mid), [-24, -33, 0.85, -35], [24, -37, 0.85, 35], [0, -30, 0.95]),
];

export const appleTree = [
  fill('M-6 1L-3-28H3L6 1Z', '#c4935f'),
  fill(oval(-18, -34, 16) + oval(18, -34, 16) + oval(0, -47, 21) + oval(0, -32, 14), deep),
  fill(oval(-18, -38, 12) + oval(-2, -50, 17), mid),
];

export const pepperBush = [
  line('M0 0V-22L-15-40M0-22L15-40', mid, 3.5),
  ...paired(scatter(leaf(deep), [-13, -38, 0.85, -80], [0, -6, 0.8, -70])),
  ...paired(scatter(leaf(mid), [-14, -39, 0.85, -18])),
  ...scatter(leaf(light), [0, -24, 0.9]),
];

export const melonRunner = [
  line('M-36-8q-4-10 4-12M-32-4Q0-30 34-6', light, 2.5),
  ...scatter(vineLeaf(deep), [-27, -14, 0.95, -60], [27, -16, 0.95, 60], [0, -38, 1.1]),
  ...scatter(vineLeaf(mid), [-16, -28, 1.05, -28], [16, -29, 1.05, 28]),
];
export const wholeWatermelon = [
  fill(oval(0, 0, 25, 17), light),
  line('M-23 0H23M-22-4Q0-19 22-4M-22 4Q0 19 22 4', '#2a6b3a', 3.6),
];

const roundLeaf = (colour: string) => [
  fill('M0 0C-13-5-12-26 0-26S13-5 0 0', colour),
  line('M0-2V-17', greens.pale, 1.1, 0.55),
];
/** The leaves of no crop in particular. */
export const plainLeaves = [
  line('M0 0V-46', mid, 3.5),
  ...paired([
    ...placed(roundLeaf(deep), -1, -10, 1.15, -72),
    ...placed(roundLeaf(mid), -1, -28, 1, -60),
    ...placed(roundLeaf(light), 0, -44, 0.78, -34),
  ]),
];
