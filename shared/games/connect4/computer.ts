import { Chance, mixSeed } from '#shared/chance.ts';
import type { BotTurn } from '#shared/contract/game.ts';
import { itemAt } from '#shared/lists.ts';
import { doubleThreat } from './analysis/threats';
import { centreFirst, discCount, openColumns, other, winningColumns, withDisc, type Position } from './board';
import { bestMoves, type Effort } from './engine/best-moves';
import { Rack } from './engine/rack';
import type { Level } from './levels';
import { provenMoves } from './maestro';
import type { Reply } from './solver/exact-reply';
import { isExact } from './solver/score';
import { bookMoves, bookScore, type Solvers } from './solver/solvers';

/** How often `iniciado` moves without looking at what the other side is up to. */
const slipRate = 0.35;
const carelessChoices = 3;

/** How often `peque` blocks a threat, and how often it is willing to make one. */
const [blockRate, threatRate] = [0.2, 0.35];

/** A million nodes take about half a second, on any size. */
const efforts: Readonly<Record<Exclude<Level, 'peque' | 'maestro'>, Effort>> = {
  iniciado: { depth: 1, nodes: 5_000, slack: 16 },
  medio: { depth: 4, nodes: 50_000, slack: 4 },
  avanzado: { depth: Infinity, nodes: 1_000_000, slack: 0 },
};

export interface Turn extends BotTurn {
  readonly level: Level;
}

export interface Hint {
  readonly column: number;
  /** The exact score of the move; null if that is not known. */
  readonly score: number | null;
}

/** The moves that look best to someone who does not look ahead at all: sensible ones, which may overlook a threat. */
function carelessMoves(position: Position): number[] {
  const rack = new Rack(position);
  return openColumns(position)
    .sort((a, b) => rack.gain(b) - rack.gain(a))
    .slice(0, carelessChoices);
}

/** `peque`'s moves: any that make no double threat and, most of the time, no threat at all. */
function gentleMoves(position: Position, chance: Chance): number[] {
  const blocks = winningColumns(position, other(position.turn));
  if (blocks.length > 0 && chance.happens(blockRate)) {
    return blocks;
  }
  const mayThreaten = chance.happens(threatRate);
  const isGentle = (next: Position) =>
    mayThreaten ? doubleThreat(next).length === 0 : winningColumns(next, position.turn).length === 0;
  const gentle = openColumns(position).filter((column) => isGentle(withDisc(position, column)));
  return gentle.length > 0 ? gentle : openColumns(position);
}

/** The moves that `maestro` can prove or, if there are none, those that `avanzado` would choose. */
function strongestMoves(position: Position, solvers: Solvers, cancelled: () => boolean): Reply {
  const reply = provenMoves(position, solvers, cancelled);
  if (reply.columns.length > 0) {
    return reply;
  }
  // Once cancelled, skip the second search, which would only keep the worker busy.
  const columns = cancelled() ? openColumns(position) : bestMoves(position, efforts.avanzado, cancelled).columns;
  return { ...reply, columns };
}

/** The computer's column in an unfinished game. It depends only on the position, the level and the seed. */
export function chooseColumn(position: Position, { level, seed, cancelled }: Turn, solvers: Solvers): number {
  const chance = Chance.fromSeed(mixSeed(seed, discCount(position)));
  const wins = winningColumns(position, position.turn);
  if (wins.length > 0) {
    return chance.pick(wins);
  }
  if (level === 'iniciado' && chance.happens(slipRate)) {
    return chance.pick(carelessMoves(position));
  }
  if (level === 'peque') {
    return chance.pick(gentleMoves(position, chance));
  }
  // Always block an immediate win. In a lost game the search might not, since every move scores the same.
  const blocks = winningColumns(position, other(position.turn));
  if (blocks.length > 0) {
    return chance.pick(blocks);
  }
  const best =
    level === 'maestro' ? strongestMoves(position, solvers, cancelled) : bestMoves(position, efforts[level], cancelled);
  return chance.pick(best.columns);
}

/** The hint for a person: of the best moves in the book, or else those that `maestro` finds, the nearest to the centre. */
export function hintFor(position: Position, solvers: Solvers, cancelled: () => boolean): Hint {
  const [score, columns] = [bookScore(solvers, position), bookMoves(solvers, position)];
  const isInBook = score !== undefined && columns.length > 0;
  const reply = isInBook ? { least: score, most: score, columns } : strongestMoves(position, solvers, cancelled);
  // Where every move loses at once, a person would still block.
  const blocks = winningColumns(position, other(position.turn)).filter((column) => reply.columns.includes(column));
  const column = itemAt((blocks.length > 0 ? blocks : reply.columns).toSorted(centreFirst(position)), 0);
  return { column, score: isExact(reply) ? reply.least : null };
}
