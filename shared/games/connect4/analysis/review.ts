import { itemAt } from '#shared/lists.ts';
import * as z from '#shared/zod.ts';
import { centreFirst, discCount, freeCells, isClassic, winningColumns, withDisc } from '../board';
import type { Board, Position, Side } from '../board';
import { viewAfter } from '../rules';
import { fitsBitboard } from '../solver/bitboard';
import { openingDiscs } from '../solver/openings';
import { within, type Prover, type Stop } from '../solver/prover';
import { isExact, solve, widestBounds, winningScore, type Bounds } from '../solver/score';
import { bookFloor, bookMoves, bookScore, type Solvers } from '../solver/solvers';
import { estimateOf } from './estimate';
import { gradeOf, grades, isSerious, isSound, type Grade } from './grades';
import { explain, ideas, oversight, type Shortfall } from './ideas';
import { safeColumns, sketchSchema } from './threats';
import { forTheOtherSide, outcomeOf, verdictSchema, type Verdict } from './verdict';

/** One move of a game. Both verdicts are from the side that made it. */
export const reviewedMoveSchema = z.object({
  side: z.literal([0, 1]),
  column: z.int(),
  before: verdictSchema,
  after: verdictSchema,
  grade: z.enum(grades),
  /** False where the board is too large to solve, and the grade is an estimate. */
  proven: z.boolean(),
  /** A best column, or one that seems so. Null if the move was one. */
  better: z.int().nullable(),
  fault: z.object({ idea: z.enum(ideas), sketch: sketchSchema }).nullable(),
});
export type ReviewedMove = z.infer<typeof reviewedMoveSchema>;

/** What a position is worth to the side to move, with its best moves or those that seem so. */
interface Appraisal extends Verdict {
  readonly columns: readonly number[];
}

/** A move that was made, and what it is worth to its maker. */
interface Made {
  readonly column: number;
  readonly after: Verdict;
}

/** An estimate that falls by more than this is an inaccuracy. */
const noticeableFall = 0.35;
const nodesForBestPlay = 200_000;

const exactly = (score: number, columns: readonly number[]) => ({ least: score, most: score, lean: 0, columns });
const scoreOf = (verdict: Verdict) => (isExact(verdict) ? verdict.least : null);

/** 7×6 is always solved. Elsewhere, a position is rarely solved once the one after it was not. */
function budgetFor(position: Position, made?: Made): number {
  if (isClassic(position)) {
    return Infinity;
  }
  return (fitsBitboard(position) ? 2_000_000 : 100_000) / (made && !isExact(made.after) ? 20 : 1);
}

/**
 * A position is worth at least as much as the move that was made in it, and as the book allows. That is often all that
 * it is worth, so on 7×6, where no budget can run out, the first question is whether any move does better.
 */
function boundsOf(solvers: Solvers, position: Position, stop: Stop, made?: Made): Bounds {
  const widest = widestBounds(position);
  const least = Math.max(made?.after.least ?? widest.least, bookFloor(solvers, position));
  const proof = made && isClassic(position) ? solvers.prover(position).prove(position, least + 1, stop) : null;
  return proof && proof.bound <= least ? { least, most: least } : { least: proof?.bound ?? least, most: widest.most };
}

function appraise(solvers: Solvers, position: Position, stop: Stop, made?: Made): Appraisal {
  const wins = winningColumns(position, position.turn);
  if (wins.length > 0) {
    return exactly(winningScore(freeCells(position)), wins);
  }
  const [score, inBook] = [bookScore(solvers, position), bookMoves(solvers, position)];
  if (score !== undefined && inBook.length > 0) {
    return exactly(score, inBook.toSorted(centreFirst(position)));
  }
  const prover = solvers.prover(position);
  const limit = within(prover, budgetFor(position, made), stop);
  const known = score === undefined ? boundsOf(solvers, position, limit, made) : { least: score, most: score };
  const found = solve(prover, position, limit, known);
  const { least, most } = found;
  if (!isExact(found)) {
    const { lean, columns } = estimateOf(position, stop);
    return { least, most, lean, columns: least >= 0 && found.column !== null ? [found.column] : columns };
  }
  const column =
    made?.after.least === least ? made.column : (found.column ?? prover.prove(position, least, limit)?.column);
  return exactly(least, column === undefined ? [] : [column]);
}

/** For a move with a score that is not exact on one side of it. */
function unsolvedGrade(position: Position, before: Appraisal, { column, after }: Made): [Grade, proven: boolean] {
  const [was, is] = [outcomeOf(before), outcomeOf(after)];
  const safe = safeColumns(position);
  const plain = oversight(position, column);
  if (plain) {
    return [plain.idea === 'missed-win' && is !== -1 ? 'mistake' : 'blunder', true];
  }
  if (safe.length === 1) {
    return ['best', true];
  }
  if (was !== null && is !== null && is < was) {
    return [was - is > 1 ? 'blunder' : 'mistake', true];
  }
  if (before.columns.includes(column)) {
    return ['best', false];
  }
  if (was === null && is === -1) {
    return ['mistake', false];
  }
  return [was === null && is === null && before.lean - after.lean > noticeableFall ? 'inaccuracy' : 'good', false];
}

/** A move of a known score other than 0, and the best play after it until someone wins. */
function bestPlay(prover: Prover, from: Position, column: number, score: number, stop: Stop): number[] {
  // Before the end of the book, the threats that will decide are still to be made.
  if (discCount(from) < openingDiscs) {
    return [];
  }
  const limit = within(prover, nodesForBestPlay, stop);
  const line = [column];
  for (let position = withDisc(from, column), target = -score; ; target = -target) {
    const [win] = winningColumns(position, position.turn);
    if (win !== undefined) {
      return [...line, win];
    }
    const next = prover.prove(position, target, limit)?.column;
    if (next === undefined) {
      return [];
    }
    line.push(next);
    position = withDisc(position, next);
  }
}

function judge(position: Position, best: Appraisal, made: Made, playOut: Shortfall['bestPlay']): ReviewedMove {
  const { columns, ...before } = best;
  const { column, after } = made;
  const [grade, proven] =
    isExact(before) && isExact(after)
      ? [gradeOf(before.least, after.least, freeCells(position)), true]
      : unsolvedGrade(position, best, made);
  const move = { side: position.turn, column, before, after, grade, proven };
  if (grade === 'best') {
    return { ...move, better: null, fault: null };
  }
  const better = columns.find((other) => other !== column) ?? null;
  const shortfall = { position, column, before: scoreOf(before), after: scoreOf(after), better, bestPlay: playOut };
  const why = grade === 'good' ? null : explain(shortfall);
  return { ...move, better: why?.better ?? better, fault: why && { idea: why.idea, sketch: why.sketch } };
}

/**
 * Grades a game's moves, finished or not. It works from the end backwards, since solving a position speeds up the one
 * before. From a cleared table, the same game always gets the same review. Once stopped, its answer means nothing.
 */
export function review(solvers: Solvers, start: Position, columns: readonly number[], stop: Stop): ReviewedMove[] {
  const end = columns.reduce(withDisc, start);
  const { toMove, winner } = viewAfter(start, columns);
  const prover = solvers.prover(start);
  prover.forget();
  const ending = winner === null ? 0 : -winningScore(freeCells(end) + 1);
  let next: Verdict = toMove === null ? exactly(ending, []) : appraise(solvers, end, stop);
  const moves: ReviewedMove[] = [];
  for (let step = columns.length - 1; step >= 0 && !stop(); step--) {
    const position = columns.slice(0, step).reduce(withDisc, start);
    const made = { column: itemAt(columns, step), after: forTheOtherSide(next) };
    const best = appraise(solvers, position, stop, made);
    moves.unshift(judge(position, best, made, (column, score) => bestPlay(prover, position, column, score, stop)));
    next = best;
  }
  return moves;
}

/**
 * The step to open a review on: the last of the worst moves by one of `sides`, or else by either. Those that changed
 * the outcome come before those that did not. It is -1 if every move was sound.
 */
export function turningPoint(moves: readonly ReviewedMove[], sides: readonly Side[]): number {
  const weight = ({ side, grade, before, after }: ReviewedMove) =>
    isSound(grade)
      ? 0
      : 1 +
        Number(isSerious(grade)) +
        Number(outcomeOf(before) !== outcomeOf(after)) +
        3 * Number(sides.includes(side));
  const heaviest = Math.max(1, ...moves.map(weight));
  return moves.findLastIndex((move) => weight(move) === heaviest);
}

/** The position from which these moves, of which there is at least one, led to the final board. */
export function startOf(final: Board, moves: readonly ReviewedMove[]): Position {
  const stacks = final.stacks.map((stack, column) =>
    stack.slice(0, stack.length - moves.filter((move) => move.column === column).length),
  );
  return { columns: final.columns, rows: final.rows, stacks, turn: itemAt(moves, 0).side };
}
