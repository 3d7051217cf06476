import { isSerious, isSound, type Grade } from '#shared/games/connect4/analysis/grades.ts';
import { meritOf } from '#shared/games/connect4/analysis/ideas.ts';
import type { ReviewedMove } from '#shared/games/connect4/analysis/review.ts';
import { doubleThreat, safeColumns, type Sketch } from '#shared/games/connect4/analysis/threats.ts';
import { outcomeOf } from '#shared/games/connect4/analysis/verdict.ts';
import { freeCells, type Position } from '#shared/games/connect4/board.ts';
import { itemAt } from '#shared/lists.ts';
import type { Message, Value } from '#shared/words/message.ts';
import type { Badge } from '../badges';
import { verdictWords } from '../verdict-words';
import { say } from './messages';

/** What the review says and draws of one move. */
export interface Remark {
  readonly grade: Message;
  readonly played: Message;
  /** The name of the idea that the move missed. */
  readonly idea: Message | null;
  readonly why: Message | null;
  readonly better: Message | null;
  readonly sketch: Sketch | undefined;
}

export const gradeSigns: Readonly<Record<Grade, string>> = {
  best: '!',
  good: '·',
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

export function gradeWords({ grade, proven }: ReviewedMove): Message {
  return proven ? say(grade) : say('estimated', { grade: say(grade) });
}

function faultWords({ idea, sketch }: NonNullable<ReviewedMove['fault']>, { side: mover }: ReviewedMove): Message {
  const { side, cell } = itemAt(sketch.threats, 0);
  const attack = sketch.discs.filter((disc) => disc.side === side).map((disc) => String(disc.cell.column + 1));
  return say(`${idea}Text`, {
    column: cell.column + 1,
    row: cell.row + 1,
    attack,
    discs: attack.length,
    rows: sketch.rows ?? '',
    whose: side === mover ? 'own' : 'rival',
  });
}

/** What a move cost, where no idea can be named. */
function lossWords({ before, after }: ReviewedMove): Message | null {
  const [was, is] = [outcomeOf(before), outcomeOf(after)];
  if (was === is) {
    return is ? say(is > 0 ? 'winsLater' : 'losesSooner') : null;
  }
  if (is !== -1) {
    return was === 1 && is === 0 ? say('winToDraw') : null;
  }
  return say(was === null ? 'openToLoss' : was === 1 ? 'winToLoss' : 'drawToLoss');
}

function reasonFor(move: ReviewedMove, position: Position): Pick<Remark, 'why' | 'sketch'> {
  if (move.fault) {
    return { why: faultWords(move.fault, move), sketch: move.fault.sketch };
  }
  if (safeColumns(position).length === 0) {
    return { why: say('hopeless'), sketch: { threats: doubleThreat(position), discs: [] } };
  }
  const merit = isSound(move.grade) ? meritOf(position, move.column) : null;
  if (merit) {
    return { why: say(`${merit.idea}Merit`), sketch: merit.sketch };
  }
  return { why: move.grade === 'best' ? null : lossWords(move), sketch: undefined };
}

export function remarkOn(move: ReviewedMove, position: Position, player: Value): Remark {
  const { column, before, after, better, fault } = move;
  const free = freeCells(position);
  const verdict = outcomeOf(before) === null ? say('seemedBetter') : verdictWords(before, free);
  return {
    grade: gradeWords(move),
    played: say('played', { player, column: column + 1, verdict: verdictWords(after, free) }),
    idea: fault && say(fault.idea),
    better: better === null ? null : say('betterMove', { column: better + 1, verdict }),
    ...reasonFor(move, position),
  };
}

/** What to lay over a remark so that it does not give the better move away. A missed idea keeps only its name. */
export function hiding({ fault, side }: ReviewedMove): Partial<Remark> {
  const isMissed =
    fault?.idea === 'odd-even' ? fault.sketch.threats[0]?.side === side : fault?.idea.startsWith('missed-');
  return isMissed ? { better: null, why: say('lookAgain'), sketch: undefined } : { better: null };
}

export function playedBadge({ column, grade }: ReviewedMove, note: Message = say('playedCell')): Badge {
  const badge = { column, caption: say('playedCaption'), note };
  return isSound(grade)
    ? { ...badge, tone: 'played', icon: { path: 'M12 5v14M6 13l6 6 6-6' } }
    : { ...badge, tone: isSerious(grade) ? 'loss' : 'draw', sign: gradeSigns[grade] };
}

export function betterBadges({ better: column }: ReviewedMove): Badge[] {
  return column === null
    ? []
    : [{ column, tone: 'win', caption: say('betterCaption'), icon: 'check', note: say('betterCell') }];
}
