import { itemAt } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import { settledBy, techniques } from '../computer/techniques';
import { readCode } from '../files/code';
import { onlyAids } from '../presets';
import type { RulloSetup } from '../schemas';
import { setUp } from '../setup';
import { rangeOf } from '../values';
import { boards } from './boards';
import type { Stage } from './course';

export function stageSetup({ id, technique, rung }: Stage): RulloSetup {
  const puzzle = unwrap(readCode(itemAt(boards[technique], rung)));
  const solution = settledBy(puzzle, techniques.length).map(Boolean);
  const source = rung === 0 ? 'lesson' : 'ladder';
  return setUp({ puzzle, solution }, { source, stage: id, level: 2, range: rangeOf(puzzle), extras: onlyAids });
}
