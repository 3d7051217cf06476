import { range } from '#shared/lists.ts';
import { freeCells, linesThrough, other, winningColumns, withDisc, type Position, type Side } from '../board';
import {
  depthOf,
  doubleThreat,
  ghostsOf,
  ownRows,
  parityOf,
  safeColumns,
  threatsOf,
  type Sketch,
  type Threat,
} from './threats';
import { movesToWin } from './verdict';

/** Why a move falls short, the plainest reason first. */
export const ideas = [
  'missed-win',
  'missed-block',
  'under-threat',
  'missed-double-threat',
  'double-threat',
  'spoiled-threat',
  'odd-even',
] as const;
export type Idea = (typeof ideas)[number];

/** What a sound move does. */
export type Merit = 'win' | 'block' | 'double-threat';

export interface Explained<Name = Idea> {
  readonly idea: Name;
  /** To be drawn on the board as it was before the move. */
  readonly sketch: Sketch;
  /** The move that the sketch recommends, which is a best one. */
  readonly better?: number;
}

/** A move that is not the best, and what is proven about it. */
export interface Shortfall {
  readonly position: Position;
  readonly column: number;
  /** The mover's exact scores before and after the move; null where that is not known. */
  readonly before: number | null;
  readonly after: number | null;
  readonly better: number | null;
  /** A move, whose exact score is given, and the best play after it to the end. Empty if that is too hard to find. */
  bestPlay(column: number, score: number): readonly number[];
}

/** The most threats in a row, each with its forced block, that a sketch shows. */
const longestAttack = 4;
/** A threat that decides by its row is shown if it is made within so many discs, and then waits for at least so many. */
const [longestBuildUp, shortestWait] = [7, 4];

/** The moves by which the side to move reaches a double threat with so many discs, each but the last forcing a block. */
function attack(position: Position, discs: number): number[] | null {
  for (const column of safeColumns(position)) {
    const next = withDisc(position, column);
    const [block] = winningColumns(next, position.turn);
    if (doubleThreat(next).length > 0) {
      return [column];
    }
    const rest = discs > 1 && block !== undefined && attack(withDisc(next, block), discs - 1);
    if (rest) {
      return [column, block, ...rest];
    }
  }
  return null;
}

/** The attack that wins as soon as this exact score says, if there is one. */
function bestAttack(position: Position, score: number | null): number[] | null {
  const discs = score !== null && score > 0 ? movesToWin(score, freeCells(position)) - 1 : 0;
  return discs > 0 && discs <= longestAttack ? attack(position, discs) : null;
}

function attackSketch(position: Position, columns: readonly number[]): Sketch {
  return { discs: ghostsOf(position, columns), threats: doubleThreat(columns.reduce(withDisc, position)) };
}

function threatsNow(position: Position, side: Side): Threat[] {
  return threatsOf(position, side).filter(({ cell }) => depthOf(position, cell) === 0);
}

function threatsAbove(position: Position, column: number, side: Side): Threat[] {
  return threatsNow(withDisc(position, column), side).filter(({ cell }) => cell.column === column);
}

/** The winning threat of a line of play, if it lies on the winner's own rows and waits there for its column to fill. */
function waitingThreat(from: Position, line: readonly number[]): Explained | null {
  const discs = ghostsOf(from, line);
  const threat = discs.at(-1);
  if (!threat || parityOf(threat.cell) !== ownRows(from, threat.side)) {
    return null;
  }
  const made = range(Math.min(longestBuildUp, line.length - shortestWait) + 1).find((count) => {
    const position = line.slice(0, count).reduce(withDisc, from);
    return depthOf(position, threat.cell) > 0 && linesThrough(position, threat.cell, threat.side).length > 0;
  });
  return made === undefined
    ? null
    : { idea: 'odd-even', sketch: { discs: discs.slice(0, made), threats: [threat], rows: parityOf(threat.cell) } };
}

/** Who gets which rows is certain only where the columns are of even height. */
function rowFight({ position, column, before, after, better, bestPlay }: Shortfall): Explained | null {
  if (position.rows % 2 !== 0 || before === null || after === null) {
    return null;
  }
  const allowed = after < 0 && waitingThreat(position, bestPlay(column, after));
  const isMissed = before > 0 && after <= 0 && better !== null;
  return allowed || (isMissed ? waitingThreat(position, bestPlay(better, before)) : null);
}

/** What the board alone shows to be wrong with a move: it misses a win, or loses at once when another does not. */
export function oversight(position: Position, column: number): Explained | null {
  const [mover, rival] = [position.turn, other(position.turn)];
  const wins = winningColumns(position, mover);
  const safe = safeColumns(position);
  if (wins.length > 0) {
    const sketch = { threats: threatsNow(position, mover), discs: [] };
    return wins.includes(column) ? null : { idea: 'missed-win', sketch, better: wins[0] };
  }
  if (safe.length === 0 || safe.includes(column)) {
    return null;
  }
  const unblocked = threatsNow(position, rival);
  return unblocked.length > 0
    ? { idea: 'missed-block', sketch: { threats: unblocked, discs: [] }, better: safe[0] }
    : { idea: 'under-threat', sketch: { threats: threatsAbove(position, column, rival), discs: [] } };
}

/** The plainest reason why a move is not the best; null if it takes a search to see one. */
export function explain(shortfall: Shortfall): Explained | null {
  const { position, column, before, after } = shortfall;
  const plain = oversight(position, column);
  if (plain) {
    return plain;
  }
  const missed = bestAttack(position, before);
  if (missed) {
    return { idea: 'missed-double-threat', sketch: attackSketch(position, missed), better: missed[0] };
  }
  const allowed = bestAttack(withDisc(position, column), after === null ? null : -after);
  if (allowed) {
    return { idea: 'double-threat', sketch: attackSketch(position, [column, ...allowed]) };
  }
  const spoiled = threatsOf(position, position.turn).filter(
    ({ cell }) => cell.column === column && depthOf(position, cell) === 1,
  );
  return spoiled.length > 0 ? { idea: 'spoiled-threat', sketch: { threats: spoiled, discs: [] } } : rowFight(shortfall);
}

export function meritOf(position: Position, column: number): Explained<Merit> | null {
  const at = (side: Side) => threatsNow(position, side).filter(({ cell }) => cell.column === column);
  const candidates: Explained<Merit>[] = [
    { idea: 'win', sketch: { threats: at(position.turn), discs: [] } },
    { idea: 'double-threat', sketch: attackSketch(position, [column]) },
    { idea: 'block', sketch: { threats: at(other(position.turn)), discs: [] } },
  ];
  return candidates.find(({ sketch }) => sketch.threats.length > 0) ?? null;
}
