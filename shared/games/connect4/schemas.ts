import * as z from '#shared/zod.ts';
import { countsAllowTurn, discCount, freeCells, hasLine, longestSide, other, shortestSide } from './board';
import type { Position } from './board';
import type { Connect4Action, Connect4Options, Connect4Setup, Connect4State } from './types';

const side = z.literal([0, 1]);
const length = z.int().min(shortestSide).max(longestSide);
const count = z.int().min(0);
const size = { columns: length, rows: length };

const position = {
  ...size,
  stacks: z.array(z.array(side).max(longestSide)).max(longestSide),
  turn: side,
  notation: z
    .string()
    .regex(/^[1-9a-c]*$/)
    .nullable(),
  series: z.strictObject({ wins: z.tuple([count, count]), draws: count }).optional(),
};

function isPossible(setup: Connect4Setup): boolean {
  return (
    setup.stacks.length === setup.columns &&
    setup.stacks.every((stack) => stack.length <= setup.rows) &&
    countsAllowTurn(setup) &&
    (setup.notation === null || setup.notation.length === discCount(setup))
  );
}

function lastIsOnTop({ last, stacks, turn }: Connect4State): boolean {
  return last === null || (stacks[last.column]?.length === last.row + 1 && stacks[last.column]?.at(-1) === other(turn));
}

const impossible = 'the discs do not fit the size, the turn or the moves';

export const optionsSchema: z.ZodType<Connect4Options> = z.strictObject({
  ...size,
  first: side,
  position: z.string().max(2000).optional(),
});

/** An unfinished position that is no part of any game. */
export const positionSchema: z.ZodType<Position> = z
  .object({ ...size, stacks: position.stacks, turn: side })
  .refine((asked) => setupSchema.safeParse({ ...asked, notation: null }).success, impossible);

export const setupSchema: z.ZodType<Connect4Setup> = z
  .strictObject(position)
  .refine(isPossible, impossible)
  .refine((setup) => !hasLine(setup) && freeCells(setup) > 0, 'the game is over before it starts');

export const stateSchema: z.ZodType<Connect4State> = z
  .strictObject({
    ...position,
    last: z.strictObject({ column: z.int(), row: z.int() }).nullable(),
    headStart: z.boolean(),
  })
  .refine((state) => isPossible(state) && lastIsOnTop(state), impossible);

// Any whole number passes, so that a missing column gets the rules' own message.
export const actionSchema: z.ZodType<Connect4Action> = z.strictObject({ type: z.literal('drop'), column: z.int() });
