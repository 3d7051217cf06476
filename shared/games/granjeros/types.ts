import type { ChanceState } from '#shared/chance.ts';

export const difficulties = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof difficulties)[number];

/** `classic` is the assignment's rules. */
export const ruleSets = ['mercado', 'classic'] as const;
export type RuleSet = (typeof ruleSets)[number];

export const levels = ['apprentice', 'expert', 'merchant'] as const;
export type Level = (typeof levels)[number];

export const levelsOf: Readonly<Record<RuleSet, readonly Level[]>> = {
  mercado: levels,
  classic: ['apprentice', 'expert'],
};

/** A line of `cultivos.txt`. Everywhere else a crop is its index in the list. */
export interface Crop {
  readonly name: string;
  /** COSTO: the price of its seed. */
  readonly cost: number;
  /** TIEMPO_DE_CRECIMIENTO: how many turns it is watered. */
  readonly growth: number;
  /** RENTABILIDAD: what a harvest earns before shipping. */
  readonly value: number;
  /** TIEMPO_DE_RECUPERACION: how many turns the plot rests after a harvest. */
  readonly recovery: number;
  /** CONSUMO_DE_AGUA: the water that it takes each turn. */
  readonly thirst: number;
}

/** A place that takes one crop. A place that takes several is several of these, with the very same name. */
export interface Destination {
  /** Null for the local market, which takes the crops that have no other destination. */
  readonly place: string | null;
  readonly crop: number;
  readonly km: number | null;
  /** Of shipping one harvest. */
  readonly cost: number;
}

/** What the two files say. Every crop has at least one destination. */
export interface Market {
  readonly crops: readonly Crop[];
  readonly destinations: readonly Destination[];
}

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export interface Extension {
  readonly price: number;
  readonly adds: number;
}

export interface Prices {
  /** The base price of a field. */
  readonly land: number;
  readonly tank: Extension;
  readonly store: Extension;
}

export interface GranjerosOptions extends Size {
  readonly rules: RuleSet;
  readonly turns: number;
  readonly difficulty: Difficulty;
  /** `own` is the player's remembered files. */
  readonly files: 'ours' | 'own';
  /** Mercado has no use for it. */
  readonly limitedDemand: boolean;
  /** Whether a bitmap is written after every action, and not only when a turn ends. */
  readonly everyAction: boolean;
}

export interface GranjerosSetup extends Size, Market {
  /** Absent under the assignment's rules. */
  readonly mercado?: true;
  readonly turns: number;
  readonly difficulty: Difficulty;
  readonly prices: Prices;
  /** How many harvests a place takes from a player in a turn; null for no limit. */
  readonly demand: number | null;
  /** Whether the game uses the bundled files, in Mercado or with limited demand: what the prices were balanced for. */
  readonly standardMarket: boolean;
  readonly everyAction: boolean;
}

/** Null is a free plot. Turns are counted from 1. */
export type Plot =
  | null
  | { readonly stage: 'growing'; readonly crop: number; readonly ripeOn: number; readonly wateredOn: number }
  | { readonly stage: 'ripe'; readonly crop: number }
  | { readonly stage: 'resting' | 'dried' | 'rotten'; readonly crop: number; readonly freeOn: number };

/** Its plots, row by row. */
export type Field = readonly Plot[];

/** A plot of the player to move. All three count from 0; people are shown them from 1. */
export interface PlotRef {
  readonly field: number;
  readonly row: number;
  readonly column: number;
}

/** Some harvests for one destination, by its index. */
export interface Load {
  readonly destination: number;
  readonly count: number;
}

/** One player's farm. It does not change while another player moves. */
export interface Farm {
  /** The turn that its player is playing, or last played; 0 before the first. In Mercado it is everybody's. */
  readonly turn: number;
  /** That turn's roll; null before the first. */
  readonly roll: number | null;
  /** The water of that roll that did not fit in the tank. */
  readonly spilled: number;
  readonly coins: number;
  readonly water: number;
  readonly tankSize: number;
  /** The crop of each harvest, oldest first. */
  readonly store: readonly number[];
  readonly storeSize: number;
  readonly fields: readonly Field[];
  /** What was shipped in that turn. */
  readonly shipped: readonly Load[];
  /** The coins at the start, and then at the end of each turn played. */
  readonly coinsByTurn: readonly number[];
}

/** An order that the first farmer to deliver it whole is paid for. A crop has at most one at a time. */
export interface Contract {
  /** It gives the city and the crop. */
  readonly destination: number;
  readonly count: number;
  /** For all of it, after shipping. */
  readonly pays: number;
  /** The last turn in which it can be delivered. */
  readonly dueOn: number;
}

/** Where a farmer's coins came from and went, and what was wasted. */
export interface Account {
  /** By crop, contracts included. */
  readonly earned: readonly number[];
  readonly contracts: number;
  readonly fromContracts: number;
  readonly fromFair: number;
  readonly onSeed: number;
  readonly onUpgrades: number;
  /** Plots. */
  readonly dried: number;
  /** Harvests that did not fit in the store. */
  readonly rotted: number;
  /** Water. */
  readonly spilled: number;
}

/** What the farmers of a game of Mercado share. Prices are by destination, and after shipping. */
export interface Mercado {
  /** The seat that the lot chose to play first in the first turn. */
  readonly starter: number;
  /** The rolls of the next turns, as far as the forecast goes. */
  readonly forecast: readonly number[];
  /** What each price recovers to in this game. */
  readonly usual: readonly number[];
  readonly prices: readonly number[];
  /** The prices as the previous turn ended. */
  readonly before: readonly number[];
  /** The prices as this turn began. */
  readonly opening: readonly number[];
  readonly contracts: readonly Contract[];
  /** By seat. */
  readonly accounts: readonly Account[];
}

export interface GranjerosView {
  readonly setup: GranjerosSetup;
  /** From 1. It stays at the last once the game is over. */
  readonly turn: number;
  readonly toMove: number | null;
  readonly farms: readonly Farm[];
  readonly mercado?: Mercado;
}

export interface MercadoView extends GranjerosView {
  readonly mercado: Mercado;
}

export function isMercado<View extends GranjerosView>(view: View): view is View & MercadoView {
  return view.mercado !== undefined;
}

/** What the rules work on. */
export interface GranjerosPosition extends GranjerosView {
  readonly chance: ChanceState;
}

export type MercadoPosition = GranjerosPosition & MercadoView;

export type GranjerosState = Omit<GranjerosPosition, 'setup'>;

export const goods = ['field', 'tank', 'store'] as const;
export type Good = (typeof goods)[number];

/**
 * Work on a list of plots is done, in order, on each plot that allows it, and is refused only if none does. A shipment
 * goes whole or not at all. There is no action for the die: it is rolled as a turn begins.
 */
export type GranjerosAction =
  | { readonly type: 'sow'; readonly crop: number; readonly plots: readonly PlotRef[] }
  | { readonly type: 'water' | 'harvest'; readonly plots: readonly PlotRef[] }
  | { readonly type: 'ship'; readonly loads: readonly Load[] }
  | { readonly type: 'deliver'; readonly crop: number }
  | { readonly type: 'buy'; readonly good: Good }
  | { readonly type: 'sell'; readonly field: number }
  | { readonly type: 'end' };
