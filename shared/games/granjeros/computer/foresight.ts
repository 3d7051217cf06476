import type { Chance } from '#shared/chance.ts';
import { itemAt, range } from '#shared/lists.ts';
import type { Outlook } from './outlook';
import { Sketch, type Style } from './sketch';

const faces = [1, 2, 3, 4, 5, 6];

const scarcities = [
  { water: 1, land: 0.2, coins: 0 },
  { water: 0.3, land: 1, coins: 0 },
  { water: 0.3, land: 1, coins: 1 },
];
const rains = [8, 13, 18];

export interface Forecast {
  readonly style: Style;
  /** The mean of the coins at the outlook's end. */
  readonly coins: number;
}

/** Simulates a farm over six fixed sequences of rolls, which between them give each coming turn every face once. */
export class Foresight {
  private readonly futures: number[][];
  private readonly scratch: Sketch;

  constructor(
    private readonly outlook: Outlook,
    chance: Chance,
  ) {
    const turns = range(outlook.end - outlook.now).map(() => chance.shuffled(faces));
    this.futures = faces.map((_, future) => turns.map((rolls) => itemAt(rolls, future)));
    this.scratch = new Sketch(outlook);
  }

  forecast(from: Sketch, style: Style): Forecast {
    let total = 0;
    for (const rolls of this.futures) {
      const sketch = this.scratch.copyFrom(from);
      for (const roll of rolls) {
        sketch.sow(style);
        sketch.advance(roll);
      }
      total += sketch.coins;
    }
    return { style, coins: total / this.futures.length };
  }

  /** The best sowing style: first picks the weights for water, land and coins, then how much rain to count on. */
  bestStyle(from: Sketch): Forecast {
    const [dry = 0, usual = 0, wet = 0] = rains;
    const hasChoice = this.outlook.prospects.filter(({ sowable }) => sowable).length > 1;
    const tried = hasChoice ? scarcities : scarcities.slice(0, 1);
    const first = richest(tried.map((scarce) => this.forecast(from, styled(scarce, usual))));
    return richest([first, ...[dry, wet].map((rain) => this.forecast(from, styled(first.style, rain)))]);
  }
}

function styled({ water, land, coins }: Omit<Style, 'rain'>, rain: number): Style {
  return { water, land, coins, rain };
}

function richest(forecasts: readonly Forecast[]): Forecast {
  return forecasts.reduce((best, other) => (other.coins > best.coins ? other : best));
}
