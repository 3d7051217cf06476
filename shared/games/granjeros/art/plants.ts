import { fold } from '#shared/text/fold.ts';
import { line, placed, type Drawing } from './drawing';
import * as foliage from './foliage';
import { label, markAt, sack, type Mark } from './marks';
import * as produce from './produce';

/** A plant stands on the origin, up to 70 tall and 80 wide. */
export interface Plant {
  /** The crops that it stands for, folded and in the singular. None, if it is of no crop in particular. */
  readonly names: readonly string[];
  /** The harvest alone: the crop's emblem. */
  readonly emblem: Drawing;
  readonly green: Drawing;
  readonly ripe: Drawing;
}

const { mid, light } = produce.greens;
const { scatter } = foliage;

function plant(names: string, emblem: Drawing, green: Drawing, fruit: Drawing): Plant {
  return { names: names.split(' '), emblem, green, ripe: [...green, ...fruit] };
}

/** The crops that have a picture. A name is listed only if the picture is true of it: any other is better as a sack. */
export const plants: readonly Plant[] = [
  {
    names: 'trigo wheat cebada barley centeno rye espelta spelt triticale cereal'.split(' '),
    emblem: produce.wheat,
    green: foliage.sheaf(mid, light),
    ripe: foliage.sheaf('#e6a436', '#fbdc72'),
  },
  plant(
    'tomate tomato jitomate',
    produce.tomato,
    foliage.tomatoVine,
    scatter(produce.tomato, [-17, -14, 0.31], [18, -24, 0.29], [-11, -41, 0.25]),
  ),
  plant('girasol sunflower', produce.sunflower, foliage.sunflowerStem, placed(produce.sunflower, 0, -45, 0.58)),
  plant(
    'uva vid vina vinedo grape grapevine',
    produce.grapes,
    foliage.vine,
    scatter(produce.grapes, [-17, -25, 0.42], [17, -25, 0.42]),
  ),
  {
    names: 'zanahoria carrot'.split(' '),
    emblem: produce.carrot,
    green: foliage.carrotTop,
    ripe: scatter(foliage.pulledCarrot, [-21, -3, 0.82, -12], [21, -3, 0.82, 12], [0, 2, 1.12]),
  },
  plant('maiz choclo elote corn maize sweetcorn', produce.cob, foliage.maize, [
    line('M0-56V-68M0-56l-7-9M0-56l7-9', '#f3d98a', 2.2),
    ...scatter(produce.cob, [12, -30, 0.44, 24], [-12, -22, 0.44, -26]),
  ]),
  plant('papa patata potato', produce.potato, foliage.bush, [
    ...scatter(foliage.blossom, [-16, -38, 0.8], [4, -48, 0.9], [20, -34, 0.8]),
    ...scatter(produce.potato, [-20, -3, 0.32, 14], [20, -3, 0.32, -18], [0, 1, 0.36]),
  ]),
  plant(
    'zapallo calabaza auyama ayote pumpkin squash',
    produce.pumpkin,
    foliage.creeper,
    placed(produce.pumpkin, 0, -17, 0.62),
  ),
  plant(
    'soja soya soy soybean poroto frijol alubia bean arveja guisante pea',
    produce.pod,
    foliage.soya,
    scatter(produce.pod, [-20, -14, 0.36, -10], [20, -14, 0.36, -60], [0, -27, 0.38, -35]),
  ),
  plant('lechuga lettuce repollo col cabbage', produce.cabbage, foliage.rosette, placed(produce.cabbage, 0, -22, 0.7)),
  plant('frutilla fresa strawberry', produce.strawberry, foliage.runners, [
    ...placed(foliage.blossom, 0, -42),
    ...scatter(produce.strawberry, [-21, -8, 0.32, 16], [21, -9, 0.32, -16], [0, -9, 0.38]),
  ]),
  plant('cebolla onion', produce.onion, foliage.shoots, placed(produce.onion, 0, -15, 0.52)),
  plant(
    'algodon cotton',
    produce.cotton,
    foliage.cottonShrub,
    scatter(produce.cotton, [-22, -26, 0.34, -24], [22, -30, 0.34, 24], [0, -51, 0.36], [0, -17, 0.32]),
  ),
  plant(
    'manzana manzano apple',
    produce.apple,
    foliage.appleTree,
    scatter(produce.apple, [-19, -31, 0.22], [19, -33, 0.22], [-7, -52, 0.22], [1, -31, 0.2], [-18, -5, 0.24, -20]),
  ),
  plant(
    'pimiento morron pepper capsicum',
    produce.pepper,
    foliage.pepperBush,
    scatter(produce.pepper, [-17, -22, 0.36, 8], [17, -20, 0.36, -8]),
  ),
  plant('sandia watermelon', produce.watermelon, foliage.melonRunner, [
    ...placed(foliage.wholeWatermelon, 3, -17),
    ...placed(produce.watermelon, -19, -6, 0.4, 40),
  ]),
];

/** Words that make a name another crop's, though it has one of `plants` in it: a sweet potato is no potato. */
const otherCrops = [
  'trigo sarraceno',
  'trigo negro',
  'buck wheat',
  'corn salad',
  'col bruselas',
  'col flor',
  'col rizada',
  'repollo bruselas',
  'papa dulce',
  'patata dulce',
  'sweet potato',
  'tomate arbol',
  'tree tomato',
  'uva espina',
  'strawberry tree',
  'cebolla verdeo',
  'spring onion',
  'green onion',
  'custard apple',
  'pine apple',
  'black pepper',
  'white pepper',
  'chili pepper',
  'chilli pepper',
  'hot pepper',
  'chick pea',
  'sweet pea',
  'coffee bean',
  'cocoa bean',
  'cacao bean',
  'vanilla bean',
  'castor bean',
].map((name) => name.split(' '));

/** The plant that a word of the name stands for. None if words stand for different plants, as in "grape tomato". */
function plantNamed(name: string): Plant | undefined {
  const words = fold(name)
    .split(/[^\p{L}]+/u)
    .flatMap((word) => [
      word,
      word.replace(/s$/, ''),
      word.replace(/es$/, ''),
      word.replace(/ies$/, 'y'),
      word.replace(/ces$/, 'z'),
    ]);
  const said = (word: string) => words.includes(word);
  const named = plants.filter(({ names }) => names.some(said));
  return named.length === 1 && !otherCrops.some((other) => other.every(said)) ? named[0] : undefined;
}

function neutral(mark: Mark): Plant {
  const emblem = sack(mark);
  const green = foliage.plainLeaves;
  return { names: [], emblem, green, ripe: [...placed(green, 0, -4), ...placed(emblem, 0, -20, 0.52)] };
}

function labelled(kind: Plant, mark: Mark): Plant {
  return {
    ...kind,
    emblem: [...placed(kind.emblem, -7, -7, 0.86), ...placed(label(mark), 23, 23, 0.54)],
    ripe: [...kind.ripe, ...placed(label(mark), -27, -55, 0.26)],
  };
}

/**
 * A plant for each crop, no two alike. A crop of unknown name gets plain leaves and a marked sack, never another crop's
 * picture. Of several crops that share a picture, all but the first have a marked label on it.
 */
export function plantsFor(cropNames: readonly string[]): Plant[] {
  const taken = new Set<Plant>();
  let marksUsed = 0;
  return cropNames.map(plantNamed).map((kind) => {
    if (kind && !taken.has(kind)) {
      taken.add(kind);
      return kind;
    }
    const mark = markAt(marksUsed++);
    return kind ? labelled(kind, mark) : neutral(mark);
  });
}
