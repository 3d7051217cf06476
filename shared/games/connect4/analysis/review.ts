import { itemAt } from '#shared/lists.ts';
import * as z from '#shared/zod.ts';
import { freeCells, landingCell, winningColumns, withDisc, type Position, type Side } from '../board';
import type { Stop } from '../solver/prover';
import { winningScore } from '../solver/score';
import type { Connect4View } from '../types';
import type { Analyst } from './analyst';
import { forTheOtherSide, outcomeOf, verdictSchema, type Verdict } from './verdict';

/** One move of a game. Both verdicts are from the side that made it. */
const reviewedMoveSchema = z.object({
  side: z.literal([0, 1]),
  column: z.int(),
  before: verdictSchema,
  after: verdictSchema,
  /** Set if the move worsened the outcome: a column that keeps the outcome, or seems to while `before` is unproven. */
  better: z.int().nullable(),
});
export type ReviewedMove = z.infer<typeof reviewedMoveSchema>;

export const reviewSchema = z.object({ moves: z.array(reviewedMoveSchema), settled: z.boolean() });
export type Review = z.infer<typeof reviewSchema>;

function throwsAway(before: Verdict, after: Verdict): boolean {
  const [was, is] = [outcomeOf(before), outcomeOf(after)];
  return was === null ? is === -1 : is !== null && is < was;
}

/** Does one more slice of a game's review, from the end backwards: solving a position speeds up the one before. */
export function review(analyst: Analyst, start: Position, columns: readonly number[], stop: Stop): Review {
  const positions = columns.reduce(
    (line, column) => [...line, withDisc(itemAt(line, line.length - 1), column)],
    [start],
  );
  const last = positions.at(-2);
  const isWon = last !== undefined && winningColumns(last, last.turn).includes(columns.at(-1) ?? -1);
  const isOver = isWon || freeCells(itemAt(positions, columns.length)) === 0;
  const { findings, settled } = analyst.advance(positions.slice(0, isOver ? -1 : undefined).reverse(), 'outcome', stop);
  const inOrder = findings.toReversed();

  const moves: ReviewedMove[] = [];
  const ending = isWon ? winningScore(freeCells(last)) : 0;
  const unfinished = inOrder[columns.length];
  let after = unfinished === undefined ? { least: ending, most: ending, lean: 0 } : forTheOtherSide(unfinished);
  for (const [index, column] of [...columns.entries()].reverse()) {
    const { column: best, ...found } = itemAt(inOrder, index);
    // A position is worth at least as much as the move that was made in it.
    const before = { ...found, least: Math.max(found.least, after.least) };
    const better = throwsAway(before, after) && best !== column ? best : null;
    moves.unshift({ side: itemAt(positions, index).turn, column, before, after, better });
    after = forTheOtherSide(before);
  }
  return { moves, settled };
}

/** The index of the last move that worsened the outcome, by one of `sides` or else by either; -1 if none. */
export function turningPoint(moves: readonly ReviewedMove[], sides: readonly Side[]): number {
  const own = moves.findLastIndex(({ side, better }) => better !== null && sides.includes(side));
  return own >= 0 ? own : moves.findLastIndex(({ better }) => better !== null);
}

/** The board of a reviewed game when only `step` of its moves had been made. */
export function viewAt(final: Connect4View, moves: readonly ReviewedMove[], step: number): Connect4View {
  const later = moves.slice(step);
  const [next] = later;
  if (next === undefined) {
    return final;
  }
  const stacks = final.stacks.map((stack, column) =>
    stack.slice(0, stack.length - later.filter((move) => move.column === column).length),
  );
  const previous = moves[step - 1];
  const above = previous && landingCell({ ...final, stacks }, previous.column);
  return {
    ...final,
    stacks,
    toMove: next.side,
    last: above ? { ...above, row: above.row - 1 } : null,
    winningCells: [],
    winner: null,
    notation: final.notation?.slice(0, -later.length) ?? null,
  };
}
