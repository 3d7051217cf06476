import { idCalled } from '#shared/contract/typed-words.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from './messages';
import {
  difficulties,
  type Crop,
  type Difficulty,
  type Extension,
  type Farm,
  type GranjerosOptions,
  type GranjerosSetup,
  type Market,
  type Size,
} from './types';

export const limits = { players: 6, side: 20, turns: 500, fields: 24, crops: 200, destinations: 2000, number: 1e6 };
export const waterPerPip = 5;

/** The default size and length. At most 16 plots, since a roll brings the same water to a field of any size. */
export const suggested: Readonly<Record<Difficulty, Size & { readonly turns: number }>> = {
  easy: { rows: 3, columns: 3, turns: 15 },
  normal: { rows: 3, columns: 4, turns: 20 },
  hard: { rows: 4, columns: 4, turns: 25 },
};

interface Terms {
  readonly landPerPlot: number;
  readonly tank: Extension;
  readonly store: Extension;
  readonly demand: number;
}

/** Set by simulation: see `scripts/bench/granjeros-balance.ts`. */
const terms: Readonly<Record<Difficulty, Terms>> = {
  easy: { landPerPlot: 2, tank: { price: 15, adds: 10 }, store: { price: 5, adds: 5 }, demand: 3 },
  normal: { landPerPlot: 2, tank: { price: 20, adds: 10 }, store: { price: 8, adds: 5 }, demand: 3 },
  hard: { landPerPlot: 2, tank: { price: 25, adds: 10 }, store: { price: 10, adds: 5 }, demand: 3 },
};

export function defaultOptions(
  difficulty: Difficulty = 'normal',
  files: GranjerosOptions['files'] = 'ours',
): GranjerosOptions {
  return {
    ...suggested[difficulty],
    difficulty,
    files,
    limitedDemand: files === 'ours',
    everyAction: false,
  };
}

/** Reads a difficulty by its name in either language. */
export function parseDifficulty(typed: string): Result<Difficulty> {
  const found = idCalled(difficulties, say.catalog, typed);
  return found ? ok(found) : refuse(say('noSuchDifficulty', { found: typed }));
}

export function setUp(options: GranjerosOptions, { crops, destinations }: Market): GranjerosSetup {
  const { rows, columns, turns, difficulty, everyAction } = options;
  const { landPerPlot, tank, store, demand } = terms[difficulty];
  return {
    rows,
    columns,
    turns,
    difficulty,
    crops,
    destinations,
    prices: { land: landPerPlot * rows * columns, tank, store },
    demand: options.limitedDemand ? demand : null,
    standardMarket: options.files === 'ours' && options.limitedDemand,
    everyAction,
  };
}

export function emptyField({ rows, columns }: Size): null[] {
  return Array.from({ length: rows * columns }, () => null);
}

/** What every player starts with, before the first roll. */
export function newFarm(setup: Size & { readonly difficulty: Difficulty }): Farm {
  const plots = setup.rows * setup.columns;
  const share = { easy: 3, normal: 2, hard: 1 }[setup.difficulty];
  return {
    turn: 0,
    roll: null,
    spilled: 0,
    coins: share * plots,
    water: 0,
    tankSize: { easy: 2 * plots, normal: plots, hard: Math.ceil(plots / 2) }[setup.difficulty],
    store: [],
    storeSize: share * (setup.rows + setup.columns),
    fields: [emptyField(setup)],
    shipped: [],
    coinsByTurn: [share * plots],
  };
}

/** Warnings for a set-up in which nothing can be grown or harvested. It can still be played. */
export function setupWarnings(setup: GranjerosSetup): Message[] {
  const { coins, tankSize } = newFarm(setup);
  // The tank can fill up before sowing, but after that each turn adds at most a roll of 6.
  const canWater = ({ thirst, growth }: Crop) =>
    thirst <= tankSize && thirst * growth <= tankSize + (growth - 1) * 6 * waterPerPip;
  const possible = setup.crops.filter((crop) => crop.cost <= coins && canWater(crop));
  if (possible.length === 0) {
    return [say('nothingToGrow', { coins, tank: tankSize })];
  }
  return possible.some(({ growth }) => growth < setup.turns) ? [] : [say('tooFewTurns', { turns: setup.turns })];
}
