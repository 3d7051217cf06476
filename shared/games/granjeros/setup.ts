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
  type RuleSet,
  type Size,
} from './types';

export const limits = { players: 6, side: 20, turns: 500, fields: 24, crops: 200, destinations: 2000, number: 1e6 };
export const waterPerPip = 5;

/** The default size and length. At most 16 plots, since a roll brings the same water to a field of any size. */
export const suggested: Readonly<Record<RuleSet, Record<Difficulty, Size & { readonly turns: number }>>> = {
  classic: {
    easy: { rows: 3, columns: 3, turns: 15 },
    normal: { rows: 3, columns: 4, turns: 20 },
    hard: { rows: 4, columns: 4, turns: 25 },
  },
  // In twelve turns, each of two, three, four or six farmers plays first as often as the others.
  mercado: {
    easy: { rows: 3, columns: 3, turns: 12 },
    normal: { rows: 3, columns: 4, turns: 12 },
    hard: { rows: 4, columns: 4, turns: 12 },
  },
};

interface Terms {
  readonly landPerPlot: number;
  readonly tank: Extension;
  readonly store: Extension;
}

/** Set by simulation: see `granjeros-balance.ts` and `granjeros-mercado.ts` in `scripts/bench/`. */
const terms: Readonly<Record<RuleSet, Record<Difficulty, Terms>>> = {
  classic: {
    easy: { landPerPlot: 2, tank: { price: 15, adds: 10 }, store: { price: 5, adds: 5 } },
    normal: { landPerPlot: 2, tank: { price: 20, adds: 10 }, store: { price: 8, adds: 5 } },
    hard: { landPerPlot: 2, tank: { price: 25, adds: 10 }, store: { price: 10, adds: 5 } },
  },
  mercado: {
    easy: { landPerPlot: 1, tank: { price: 6, adds: 10 }, store: { price: 4, adds: 5 } },
    normal: { landPerPlot: 1, tank: { price: 8, adds: 10 }, store: { price: 5, adds: 5 } },
    hard: { landPerPlot: 1, tank: { price: 10, adds: 10 }, store: { price: 6, adds: 5 } },
  },
};

const limitedDemand = 3;

export function rulesOf({ mercado }: Pick<GranjerosSetup, 'mercado'>): RuleSet {
  return mercado ? 'mercado' : 'classic';
}

/** The last turn in which a crop can be ripe and still be sold. Mercado's fair comes one after the last that is played. */
export function lastHarvest({ turns, mercado }: GranjerosSetup): number {
  return mercado ? turns + 1 : turns;
}

export function defaultOptions(
  difficulty: Difficulty = 'normal',
  files: GranjerosOptions['files'] = 'ours',
  rules: RuleSet = 'classic',
): GranjerosOptions {
  return {
    rules,
    ...suggested[rules][difficulty],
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
  const { rules, rows, columns, turns, difficulty, everyAction } = options;
  const { landPerPlot, tank, store } = terms[rules][difficulty];
  const mercado = rules === 'mercado';
  return {
    ...(mercado && { mercado }),
    rows,
    columns,
    turns,
    difficulty,
    crops,
    destinations,
    prices: { land: landPerPlot * rows * columns, tank, store },
    demand: options.limitedDemand && !mercado ? limitedDemand : null,
    standardMarket: options.files === 'ours' && (options.limitedDemand || mercado),
    everyAction,
  };
}

/** Whether a game has our own files, and the suggested size and length. Coins compare only between such games. */
export function isStandard(setup: GranjerosSetup): boolean {
  const { rows, columns, turns } = suggested[rulesOf(setup)][setup.difficulty];
  return setup.standardMarket && setup.rows === rows && setup.columns === columns && setup.turns === turns;
}

export function emptyField({ rows, columns }: Size): null[] {
  return Array.from({ length: rows * columns }, () => null);
}

/**
 * What every player starts with, before the first roll. Mercado gives more coins, so that nobody sits idle until the
 * first harvest; a larger tank, so that a forecast can be acted on; and a smaller store, so that not everything can wait
 * for a better price.
 */
export function newFarm(setup: Size & Pick<GranjerosSetup, 'difficulty' | 'mercado'>): Farm {
  const { difficulty, mercado } = setup;
  const plots = setup.rows * setup.columns;
  const share = { easy: 3, normal: 2, hard: 1 }[difficulty];
  const coins = (mercado ? share + 1 : share) * plots;
  const tankPerPlot = mercado ? share : { easy: 2, normal: 1, hard: 0.5 }[difficulty];
  return {
    turn: 0,
    roll: null,
    spilled: 0,
    coins,
    water: 0,
    tankSize: Math.ceil(tankPerPlot * plots),
    store: [],
    storeSize: Math.ceil((share * (setup.rows + setup.columns)) / (mercado ? 2 : 1)),
    fields: [emptyField(setup)],
    shipped: [],
    coinsByTurn: [coins],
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
  return possible.some(({ growth }) => growth < lastHarvest(setup)) ? [] : [say('tooFewTurns', { turns: setup.turns })];
}
