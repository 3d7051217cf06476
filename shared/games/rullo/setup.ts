import { sum } from '#shared/lists.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import type { Reading } from '#shared/text/user-file.ts';
import type { Message, Value } from '#shared/words/message.ts';
import type { Generated } from './computer/generate';
import type { Findings } from './computer/search';
import { say } from './messages';
import { fairLimit } from './presets';
import { countOff, type Puzzle } from './rules/puzzle';
import { limitTooLow } from './rules/view';
import type { RulloOptions, RulloSetup } from './schemas';
import { usualRange, type RangeName } from './values';

/** A puzzle with what is known of its solutions. Without `solutions` it has one, as every generated puzzle does. */
export type Solvable = Generated & Partial<Pick<RulloSetup, 'solutions'>>;

/** Accepts a board from a file or a code if `survey` found a solution. `name` is what messages call its origin. */
export function judge(name: Value, puzzle: Puzzle, findings: Findings): Result<Reading<Required<Solvable>>> {
  const { solution, several, complete } = findings;
  if (solution === null) {
    const totals = { rows: sum(puzzle.targets.slice(0, puzzle.size)), columns: sum(puzzle.targets.slice(puzzle.size)) };
    const cause = totals.rows !== totals.columns ? 'totalsDiffer' : complete ? 'noSolution' : 'searchGaveUp';
    return refuse(say(cause, { name, ...totals }));
  }
  const solutions = several ? 'several' : complete ? 'one' : 'unknown';
  const warnings = [...(several ? [say('severalSolutions')] : []), ...(complete ? [] : [say('searchCutShort')])];
  return ok({ data: { puzzle, solution, solutions }, warnings });
}

export interface Terms extends Pick<RulloSetup, 'source' | 'level'> {
  readonly extras: RulloOptions['extras'];
  /** Without it, a game with a move limit gets one that allows a win. */
  readonly limit?: number;
  readonly date?: string;
  readonly stage?: string;
  readonly range?: RangeName;
}

export function setUp({ puzzle, solution, solutions = 'one' }: Solvable, terms: Terms): RulloSetup {
  const { source, level, date = null, stage = null, range = usualRange, limit = fairLimit(countOff(solution)) } = terms;
  return {
    puzzle,
    solution,
    solutions,
    source,
    level,
    date,
    stage,
    range,
    ...terms.extras,
    limit: terms.extras.limit ? limit : null,
  };
}

export function limitWarnings({ limit, solution }: RulloSetup): Message[] {
  const tooLow = limitTooLow(limit, solution);
  return tooLow ? [say('limitTooLow', tooLow)] : [];
}
