import { itemAt } from '#shared/lists.ts';
import { fold } from '#shared/text/fold.ts';
import { fill, line, mirrored, oval, placed, tinted, type Drawing } from './drawing';
import * as produce from './produce';

/** A plant stands on the origin, up to 70 tall and 80 wide. */
export interface Plant {
  /** The crops that it stands for, folded and in the singular. */
  readonly names: readonly string[];
  /** The harvest alone: the crop's emblem. */
  readonly emblem: Drawing;
  readonly green: Drawing;
  readonly ripe: Drawing;
}

const { greens, leaf } = produce;
const { deep, mid, light } = greens;

type Spot = readonly [x: number, y: number, scale: number, degrees?: number];
const scatter = (drawing: Drawing, ...spots: Spot[]) => spots.flatMap((spot) => placed(drawing, ...spot));
const paired = (half: Drawing) => [...half, ...mirrored(half)];

function plant(names: string, emblem: Drawing, green: Drawing, fruit: Drawing): Plant {
  return { names: names.split(' '), emblem, green, ripe: [...green, ...fruit] };
}

function sheaf(dark: string, bright: string): Drawing {
  const stalk = [line('M0 0V-36', dark, 2.2), ...placed(produce.wheatEar(dark, bright), 0, -46, 0.42)];
  return [
    ...paired([fill('M-6 0Q-14-22-32-24Q-18-14-11 0Z', dark)]),
    ...scatter(stalk, [-9, 0, 0.86, -25], [9, 0, 0.86, 25], [-4, 0, 1, -10], [4, 0, 1, 10], [0, 2, 0.74]),
  ];
}

const blade = (colour: string) => [fill('M0 0C6-20 24-24 35-8C22-16 10-10 0 5Z', colour)];
const maize = [
  line('M0 0V-56', mid, 5),
  ...placed(blade(deep), 0, -8),
  ...mirrored(placed(blade(mid), 0, -14)),
  ...placed(blade(mid), 0, -34, 0.8, -8),
  ...mirrored(placed(blade(light), 0, -42, 0.72, -12)),
];

const sunflowerStem = [
  line('M0 0Q-3-24 0-46', mid, 4.5),
  ...scatter(leaf(deep), [-1, -8, 1, -66], [0, -26, 0.75, 62]),
  ...scatter(leaf(mid), [0, -10, 1, 70], [-1, -26, 0.75, -60]),
  fill(oval(0, -48, 9), light),
  fill(oval(0, -48, 4.5), deep),
];

const bush = [
  ...paired(scatter(leaf(deep), [-4, -4, 1.1, -72], [-4, -14, 1.15, -28])),
  ...paired(scatter(leaf(mid), [-2, -4, 1.05, -45])),
  ...scatter(leaf(mid), [0, -18, 1.1]),
  ...scatter(leaf(light), [0, -2, 0.95]),
];
const blossom = [
  fill(oval(0, -4, 3.4) + oval(4, 0, 3.4) + oval(0, 4, 3.4) + oval(-4, 0, 3.4), '#fffaf0'),
  fill(oval(0, 0, 2.2), '#f8c13e'),
];

const tomatoVine = [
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
const carrotTop = [...paired(placed(frond(mid), 0, -6, 1, -38)), ...placed(frond(light), 0, -6, 1.2)];
const pulledCarrot = [
  ...placed(carrotTop, 0, -14, 0.78),
  fill('M-11-15C-11-25 11-25 11-15Q11-6 8 2H-8Q-11-6-11-15', '#f58a27'),
  line('M-10-12h7M9-5H3', '#c9611a', 2),
];

const vineLeaf = (colour: string) => [
  fill('M0 8L-10 9L-8 2L-14-5L-6-6L0-15L6-6L14-5L8 2L10 9Z', colour),
  line('M0 6V-8', greens.pale, 1, 0.6),
];
const vine = [
  line('M-32 0V-52M32 0V-52M-37-46H37', '#d8b27a', 3.5),
  line('M0 0C-8-14 8-26 0-44M0-38Q-10-48-24-46M0-38Q10-48 24-46', '#b07c48', 5),
  ...scatter(vineLeaf(deep), [-27, -47, 0.9, -40], [27, -47, 0.9, 40], [0, -54, 0.95]),
  ...scatter(vineLeaf(mid), [-14, -50, 0.95, -14], [14, -50, 0.95, 18]),
];

const trefoil = (colour: string) => [
  line('M0 0V-36', mid, 2.4),
  ...scatter(leaf(colour), [0, -34, 0.55, -75], [0, -34, 0.55, 75], [0, -35, 0.62]),
];
const soya = [...paired(placed(trefoil(deep), 0, 0, 0.88, -40)), ...placed(trefoil(light), 0, 0, 1.2)];

const creeper = [
  line('M-34-4Q-18-22 0-10T32-12q9-6 4-12t-7 3', light, 2.5),
  ...scatter(vineLeaf(deep), [-24, -20, 1.2, -35], [20, -28, 1.2, 30]),
  ...scatter(vineLeaf(mid), [-4, -34, 1.4, -6], [-2, -10, 0.9, 20]),
];

const rosette = [
  ...paired(scatter(leaf(deep), [0, -2, 1.25, -76], [0, -6, 1.3, -30])),
  ...paired(scatter(leaf(light), [0, 0, 0.9, -42])),
];
const runners = [...paired(placed(trefoil(deep), 0, 0, 0.68, -58)), ...paired(placed(trefoil(mid), 0, 0, 0.85, -22))];
const shoots = [line('M-2-4Q-6-30-20-48M2-4Q8-30 22-44', mid, 5), line('M0-4Q-3-34-6-60M1-4Q4-30 9-54', light, 4.5)];

/** In the order in which crops of unknown names get them, so that neighbours differ most. */
export const plants: readonly Plant[] = [
  {
    names: 'trigo wheat cebada barley avena oat arroz rice centeno rye sorgo sorghum cereal'.split(' '),
    emblem: produce.wheat,
    green: sheaf(mid, light),
    ripe: sheaf('#e6a436', '#fbdc72'),
  },
  plant(
    'tomate tomato pimiento morron pepper aji manzana apple',
    produce.tomato,
    tomatoVine,
    scatter(produce.tomato, [-17, -14, 0.31], [18, -24, 0.29], [-11, -41, 0.25]),
  ),
  plant('girasol sunflower flor flower', produce.sunflower, sunflowerStem, placed(produce.sunflower, 0, -45, 0.58)),
  plant(
    'uva vid vino grape vine arandano blueberry aceituna olivo olive',
    produce.grapes,
    vine,
    scatter(produce.grapes, [-17, -25, 0.42], [17, -25, 0.42]),
  ),
  {
    names: 'zanahoria carrot rabano rabanito radish nabo turnip'.split(' '),
    emblem: produce.carrot,
    green: carrotTop,
    ripe: scatter(pulledCarrot, [-21, -3, 0.82, -12], [21, -3, 0.82, 12], [0, 2, 1.12]),
  },
  plant('maiz choclo elote corn maize cana', produce.cob, maize, [
    line('M0-56V-68M0-56l-7-9M0-56l7-9', '#f3d98a', 2.2),
    ...scatter(produce.cob, [12, -30, 0.44, 24], [-12, -22, 0.44, -26]),
  ]),
  plant('papa patata potato batata mandioca mani peanut', produce.potato, bush, [
    ...scatter(blossom, [-16, -38, 0.8], [4, -48, 0.9], [20, -34, 0.8]),
    ...scatter(produce.potato, [-20, -3, 0.32, 14], [20, -3, 0.32, -18], [0, 1, 0.36]),
  ]),
  plant(
    'zapallo calabaza pumpkin squash melon sandia watermelon',
    produce.pumpkin,
    creeper,
    placed(produce.pumpkin, 0, -17, 0.62),
  ),
  plant(
    'soja soya soy soybean poroto frijol bean arveja guisante pea lenteja',
    produce.pod,
    soya,
    scatter(produce.pod, [-20, -14, 0.36, -10], [20, -14, 0.36, -60], [0, -27, 0.38, -35]),
  ),
  plant(
    'lechuga lettuce repollo col cabbage acelga espinaca spinach yerba',
    produce.cabbage,
    rosette,
    placed(produce.cabbage, 0, -22, 0.7),
  ),
  plant('frutilla fresa strawberry frambuesa raspberry cereza cherry', produce.strawberry, runners, [
    ...placed(blossom, 0, -42),
    ...scatter(produce.strawberry, [-21, -8, 0.32, 16], [21, -9, 0.32, -16], [0, -9, 0.38]),
  ]),
  plant(
    'cebolla onion ajo garlic remolacha beet puerro leek',
    produce.onion,
    shoots,
    placed(produce.onion, 0, -15, 0.52),
  ),
];

/** Tints for a plant that several crops share, to tell them apart. */
const dyes = ['#3f8fdd', '#f08bb4', '#fffaf0', '#33241a'];

function recoloured(base: Plant, round: number): Plant {
  const dye = itemAt(dyes, (round - 1) % dyes.length);
  return { ...base, emblem: tinted(base.emblem, dye, 0.5), ripe: tinted(base.ripe, dye, 0.4) };
}

/** A plant for each crop: the one that its name matches, or else the least used. A plant used again is recoloured. */
export function plantsFor(cropNames: readonly string[]): Plant[] {
  const uses = new Map(plants.map((kind) => [kind, 0]));
  const take = (kind: Plant) => {
    const round = uses.get(kind) ?? 0;
    uses.set(kind, round + 1);
    return round === 0 ? kind : recoloured(kind, round);
  };
  const named = cropNames.map((name) => {
    const words = fold(name).split(/[^a-z]+/);
    const forms = words.flatMap((word) => [
      word,
      word.replace(/s$/, ''),
      word.replace(/es$/, ''),
      word.replace(/ies$/, 'y'),
    ]);
    const kind = plants.find(({ names }) => forms.some((form) => names.includes(form)));
    return kind && take(kind);
  });
  const leastUsed = () => plants.reduce((best, kind) => ((uses.get(kind) ?? 0) < (uses.get(best) ?? 0) ? kind : best));
  return named.map((kind) => kind ?? take(leastUsed()));
}
