import { chanceStateSchema } from '#shared/chance.ts';
import * as z from '#shared/zod.ts';
import { limits } from './setup';
import {
  difficulties,
  goods,
  ruleSets,
  type Farm,
  type GranjerosAction,
  type GranjerosOptions,
  type GranjerosSetup,
  type GranjerosState,
  type Market,
  type Mercado,
} from './types';

const amount = z.int().min(0);
const positive = z.int().min(1);
const name = z.string().min(1);

const market = {
  crops: z
    .array(z.strictObject({ name, cost: amount, growth: positive, value: amount, recovery: amount, thirst: amount }))
    .min(1)
    .max(limits.crops)
    .readonly(),
  destinations: z
    .array(z.strictObject({ place: name.nullable(), crop: amount, km: amount.nullable(), cost: amount }))
    .max(limits.destinations + limits.crops)
    .readonly(),
};

function cropsMatchDestinations({ crops, destinations }: Market): boolean {
  const taken = new Set(destinations.map(({ crop }) => crop));
  return taken.size === crops.length && crops.every((_, crop) => taken.has(crop));
}

const unmatched = 'the destinations do not match the crops';

export const marketSchema: z.ZodType<Market, Market> = z.strictObject(market).refine(cropsMatchDestinations, unmatched);

const chosen = {
  rows: positive.max(limits.side),
  columns: positive.max(limits.side),
  turns: positive.max(limits.turns),
  difficulty: z.enum(difficulties),
  everyAction: z.boolean(),
};

export const optionsSchema: z.ZodType<GranjerosOptions> = z.strictObject({
  ...chosen,
  // Choices that were stored before there was a second set of rules name none.
  rules: z.enum(ruleSets).default('classic'),
  files: z.enum(['ours', 'own']),
  limitedDemand: z.boolean(),
});

const extension = z.strictObject({ price: positive, adds: positive });

export const setupSchema: z.ZodType<GranjerosSetup> = z
  .strictObject({
    ...chosen,
    ...market,
    mercado: z.literal(true).optional(),
    prices: z.strictObject({ land: positive, tank: extension, store: extension }),
    demand: positive.nullable(),
    standardMarket: z.boolean(),
  })
  .refine(cropsMatchDestinations, unmatched);

const plot = z
  .discriminatedUnion('stage', [
    z.strictObject({ stage: z.literal('growing'), crop: amount, ripeOn: positive, wateredOn: amount }),
    z.strictObject({ stage: z.literal('ripe'), crop: amount }),
    z.strictObject({ stage: z.enum(['resting', 'dried', 'rotten']), crop: amount, freeOn: positive }),
  ])
  .nullable();

const load = z.strictObject({ destination: amount, count: positive });

const farm = z.strictObject({
  turn: amount,
  roll: positive.max(6).nullable(),
  spilled: amount,
  coins: amount,
  water: amount,
  tankSize: positive,
  store: z.array(amount),
  storeSize: positive,
  fields: z.array(z.array(plot)).min(1).max(limits.fields),
  shipped: z.array(load),
  coinsByTurn: z.array(amount).min(1),
});

function fits({ rows, columns, crops, destinations }: GranjerosSetup, one: Farm): boolean {
  return (
    one.water <= one.tankSize &&
    one.store.every((crop) => crop < crops.length) &&
    one.shipped.every(({ destination }) => destination < destinations.length) &&
    one.fields.every((field) => field.length === rows * columns && field.every((at) => !at || at.crop < crops.length))
  );
}

const amounts = z.array(amount);

const mercadoShape = z.strictObject({
  starter: amount,
  forecast: z.array(positive.max(6)),
  usual: amounts,
  prices: amounts,
  before: amounts,
  opening: amounts,
  contracts: z.array(z.strictObject({ destination: amount, count: positive, pays: positive, dueOn: positive })),
  accounts: z.array(
    z.strictObject({
      earned: amounts,
      contracts: amount,
      fromContracts: amount,
      fromFair: amount,
      onSeed: amount,
      onUpgrades: amount,
      dried: amount,
      rotted: amount,
      spilled: amount,
    }),
  ),
});

function mercadoFits({ crops, destinations }: GranjerosSetup, mercado: Mercado, players: number): boolean {
  const { usual, prices, before, opening, contracts, accounts } = mercado;
  return (
    [usual, prices, before, opening].every(({ length }) => length === destinations.length) &&
    contracts.every(({ destination }) => destination < destinations.length) &&
    mercado.starter < players &&
    accounts.length === players &&
    accounts.every(({ earned }) => earned.length === crops.length)
  );
}

function isPossible(setup: GranjerosSetup, { turn, toMove, farms, mercado }: GranjerosState): boolean {
  const moving = toMove ?? farms.length - 1;
  return (
    turn <= setup.turns &&
    moving < farms.length &&
    (mercado ? setup.mercado === true && mercadoFits(setup, mercado, farms.length) : !setup.mercado) &&
    farms.every((one, seat) => one.turn === (mercado || seat <= moving ? turn : turn - 1) && fits(setup, one))
  );
}

const stateShape = z.strictObject({
  turn: positive,
  toMove: amount.nullable(),
  farms: z.array(farm).min(1).max(limits.players),
  mercado: mercadoShape.optional(),
  chance: chanceStateSchema,
});

export const stateSchema = (setup: GranjerosSetup): z.ZodType<GranjerosState> =>
  stateShape.refine((state) => isPossible(setup, state), 'the farms do not fit the set-up or the turn');

// Any whole numbers pass, so that a missing plot or field gets the rules' own message.
const plots = z
  .array(z.strictObject({ field: z.int(), row: z.int(), column: z.int() }))
  .max(limits.fields * limits.side ** 2);

export const actionSchema: z.ZodType<GranjerosAction> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('sow'), crop: z.int(), plots }),
  z.strictObject({ type: z.enum(['water', 'harvest']), plots }),
  z.strictObject({ type: z.literal('ship'), loads: z.array(load).max(limits.destinations + limits.crops) }),
  z.strictObject({ type: z.literal('deliver'), crop: z.int() }),
  z.strictObject({ type: z.literal('buy'), good: z.enum(goods) }),
  z.strictObject({ type: z.literal('sell'), field: z.int() }),
  z.strictObject({ type: z.literal('end') }),
]);
