import * as z from '#shared/zod.ts';
import { freeCells, type Position } from '../board';
import { within, type Prover, type Stop } from '../solver/prover';
import { solveWithMove } from '../solver/score';
import { forcingWin } from './forcing';

/** What the rival makes of a wrong move. */
export const refutationSchema = z.object({
  /** For the player. `slower` is a win all the same, and `open` was too hard to settle. */
  outcome: z.enum(['loss', 'draw', 'slower', 'open']),
  /** Where the rival wins by threats alone, every move up to the four; otherwise just the reply, if one is proven. */
  replies: z.array(z.int()),
});
export type Refutation = z.infer<typeof refutationSchema>;

/** About a fifth of a second. */
const mostNodes = 2_000_000;

/** `position` is the one after the wrong move. */
export function refute(position: Position, prover: Prover, stop: Stop): Refutation {
  const forced = forcingWin(position);
  if (forced || freeCells(position) === 0) {
    return { outcome: forced ? 'loss' : 'draw', replies: forced ?? [] };
  }
  const { least, most, column } = solveWithMove(prover, position, within(prover, mostNodes, stop));
  if (most < 0 || (least <= 0 && least !== most)) {
    return { outcome: most < 0 ? 'slower' : 'open', replies: [] };
  }
  return { outcome: least > 0 ? 'loss' : 'draw', replies: column === null ? [] : [column] };
}
