import { markId } from '#shared/players/progress.ts';
import * as z from '#shared/zod.ts';
import { reasons } from './computer/deduce';
import { techniques } from './computer/techniques';
import { presetNames } from './presets';
import { highestValue, largestSize, smallestSize, solves } from './rules/puzzle';
import { levels, rangeNames, usualRange } from './values';

export const largestLimit = 1_000_000;

const mostCells = largestSize ** 2;
const size = z.int().min(smallestSize).max(largestSize);
const value = z.int().min(1).max(highestValue);
const amount = z
  .int()
  .min(0)
  .max(highestValue * largestSize);
const cell = z.int().min(0).lt(mostCells);
const line = z
  .int()
  .min(0)
  .lt(2 * largestSize);
const range = z.enum(rangeNames);
const level = z.literal(levels);
const limit = z.int().min(1).max(largestLimit);
const switches = z.array(z.boolean()).max(mostCells).readonly();

const puzzleSchema = z
  .strictObject({ size, values: z.array(value).readonly(), targets: z.array(amount).readonly() })
  .refine((puzzle) => puzzle.values.length === puzzle.size ** 2 && puzzle.targets.length === 2 * puzzle.size);

const sources = [...presetNames, 'daily', 'custom', 'code', 'file'] as const;
/** The kinds of puzzle that the new-game screen offers. */
export type Source = (typeof sources)[number];

/**
 * What the new-game screen chooses. Each source reads only its own fields, and the screen remembers the rest.
 * The defaults are for choices that an earlier release stored.
 */
export const optionsSchema = z
  .strictObject({
    /** `default` is the data folder's `rullo.cnf`, or without one the easy preset. */
    source: z.enum([...sources, 'default']),
    extras: z.strictObject({
      limit: z.boolean(),
      points: z.boolean(),
      sums: z.boolean(),
      solver: z.boolean(),
      aids: z.boolean().default(true),
    }),
    range: range.default(usualRange),
    custom: z.strictObject({ size, off: z.int().min(1), level, limit }),
    code: z.string().max(300),
  })
  .refine(({ custom }) => custom.off < custom.size ** 2);
export type RulloOptions = z.infer<typeof optionsSchema>;

export const setupSchema = z
  .strictObject({
    puzzle: puzzleSchema,
    /** The shortest solution that is known. */
    solution: switches,
    /** `unknown` where the search found one and gave up before it could rule out another. */
    solutions: z.enum(['one', 'several', 'unknown']),
    source: z.enum([...sources, 'lesson', 'ladder']),
    /** The id of a lesson or a rung. */
    stage: markId.nullable(),
    range,
    /** The day of a puzzle of the day. */
    date: z.iso.date().nullable(),
    level,
    limit: limit.nullable(),
    points: z.boolean(),
    sums: z.boolean(),
    solver: z.boolean(),
    /** Takes the chores away: targets show what is left to remove, lines lock whole, and Check sees the cells off. */
    aids: z.boolean(),
  })
  .refine(({ puzzle, solution }) => puzzle.values.length === puzzle.size ** 2 && solves(puzzle, solution));
export type RulloSetup = z.infer<typeof setupSchema>;

const hintSchema = z.union([
  z.strictObject({ reason: z.enum(['wrongLock', 'wrongOff', 'stuck']), cell, on: z.boolean() }),
  z.strictObject({
    reason: z.enum(reasons),
    cell,
    on: z.boolean(),
    line,
    open: z.array(cell).max(largestSize).readonly(),
    need: amount,
  }),
]);
export type Hint = z.infer<typeof hintSchema>;

const nudgeSchema = z.strictObject({ topic: z.enum([...techniques, 'mistake', 'noDeduction']), line });
export type Nudge = z.infer<typeof nudgeSchema>;

const helps = ['hint', 'check', 'solve'] as const;
export type Help = (typeof helps)[number];

const stateShape = z.strictObject({
  on: switches,
  locked: switches,
  /** The solution that hints, checks and the solver use. If there are several, it changes to agree with the player. */
  guide: switches,
  /** The move limit from the set-up; null if there is none, or once it is lifted. */
  limit: limit.nullable(),
  moves: z.int().min(0),
  points: z.int().min(0),
  assisted: z.boolean(),
  /** The first half of a hint. Asking again replaces it with `hint`. */
  nudge: nudgeSchema.nullable(),
  hint: hintSchema.nullable(),
  /** The cells whose locks each `lockLines` changed, oldest first, for undo. */
  lineLocks: z.array(z.array(cell).readonly()).readonly(),
  /** Help that waits for a worker to find a solution near the player’s marks. */
  searching: z.enum(helps).nullable(),
  solving: z.boolean(),
  ending: z.enum(['won', 'lost', 'solved']).nullable(),
});
export type RulloState = z.infer<typeof stateShape>;
/** What the rules work on. */
export type RulloPosition = RulloState & { readonly setup: RulloSetup };

export const stateSchema = ({ puzzle }: RulloSetup) =>
  stateShape.refine(({ on, locked, guide, hint, nudge }) => {
    const cells = puzzle.values.length;
    const hinted = hint === null ? [] : [hint.cell, ...('open' in hint ? hint.open : [])];
    const lineFits = [hint, nudge].every((help) => !help || !('line' in help) || help.line < puzzle.targets.length);
    const boardFits = [puzzle.size ** 2, on.length, locked.length].every((length) => length === cells);
    return boardFits && lineFits && hinted.every((at) => at < cells) && solves(puzzle, guide);
  });

export const actionSchema = z.union([
  /** `undoes` marks the action that takes an earlier one back. It is played like any other. */
  z.strictObject({ type: z.enum(['switch', 'lock']), cell, undoes: z.literal(true).optional() }),
  z.strictObject({
    type: z.literal('lockLines'),
    lines: z.array(line).min(1).max(2).readonly(),
    undoes: z.literal(true).optional(),
  }),
  z.strictObject({ type: z.literal('sums'), cell }),
  /** `solve` sets the solver going, each `step` is one cell of its work, and `stop` halts it. */
  z.strictObject({ type: z.enum([...helps, 'step', 'stop', 'lift']) }),
  /** The worker's answer to `searching`; null if it gave up. */
  z.strictObject({ type: z.literal('found'), solution: switches.nullable() }),
]);
export type RulloAction = z.infer<typeof actionSchema>;
