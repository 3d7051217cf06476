import { ghostsOf, safeColumns, type Sketch } from '#shared/games/connect4/analysis/threats.ts';
import { openColumns, withDisc, type Position } from '#shared/games/connect4/board.ts';
import type { AttemptView } from '#shared/games/connect4/puzzles/channels.ts';
import { isDefence } from '#shared/games/connect4/puzzles/puzzle.ts';
import { ideaOf, sketchOfMoves } from '#shared/games/connect4/puzzles/sketches.ts';
import { itemAt } from '#shared/lists.ts';
import { hintBadges, type Badge } from '../badges';
import { say } from './messages';
import type { Showing } from './use-attempt';

/** What the rack shows: the moves made from the puzzle's position, and what is laid over them. */
export interface Drawing {
  readonly moves: readonly number[];
  readonly sketch?: Sketch;
  readonly badges: readonly Badge[];
}

type Answer = NonNullable<AttemptView['answer']>;

function trapBadges(start: Position, { theme }: Answer): Badge[] {
  const traps = theme === 'under-the-threat' ? openColumns(start) : [];
  return traps
    .filter((column) => !safeColumns(start).includes(column))
    .map((column) => ({ column, tone: 'loss', icon: 'close', note: say('trapCell') }));
}

/** The board goes back to where the idea can be seen. A defence is then still to be played, so a tick marks it. */
function explained(start: Position, id: string, answer: Answer): Drawing {
  const { shown, sketch } = ideaOf({ id, ...answer });
  const tick: Badge = { column: itemAt(answer.line, 0), tone: 'win', icon: 'check', note: say('rightCell') };
  const badges = isDefence(answer.theme) ? [tick, ...trapBadges(start, answer)] : [];
  return { moves: answer.line.slice(0, shown), sketch, badges };
}

/** A lesson's first step: the idea is drawn beforehand, and each move is marked. */
function guided(start: Position, { attempt, moves }: Showing, answer: Answer): Drawing {
  const { shown, sketch } = ideaOf({ id: attempt.id, ...answer });
  const toCome = [...ghostsOf(start, answer.line.slice(0, shown)), ...sketch.discs];
  const isWinning = answer.line.length === 1 && answer.theme === 'win-at-once';
  return {
    moves,
    sketch: { ...sketch, discs: isWinning ? [] : toCome.slice(moves.length) },
    badges: [...hintBadges(answer.line[moves.length] ?? null), ...trapBadges(start, answer)],
  };
}

export function drawingOf(start: Position, showing: Showing, isGuided: boolean): Drawing {
  const { attempt, moves, stage } = showing;
  if (stage === 'wrong' && attempt.wrong) {
    const { replies } = attempt.wrong.refutation;
    const sketch = replies.length > 0 ? sketchOfMoves(moves.reduce(withDisc, start), replies) : undefined;
    return { moves, sketch, badges: [] };
  }
  if (stage === 'explained' && attempt.answer) {
    return explained(start, attempt.id, attempt.answer);
  }
  if (stage === 'asking' && isGuided && attempt.answer) {
    return guided(start, showing, attempt.answer);
  }
  return { moves, badges: hintBadges(stage === 'asking' ? attempt.hint : null) };
}
