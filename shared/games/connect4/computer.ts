import { Chance, mixSeed } from '#shared/chance.ts';
import type { BotTurn } from '#shared/contract/game.ts';
import { itemAt } from '#shared/lists.ts';
import { discCount, openColumns, other, winningColumns, type Position } from './board';
import { bestMoves, type Effort } from './engine/best-moves';
import { Rack } from './engine/rack';
import type { Level } from './levels';
import { provenMoves } from './maestro';
import type { Reply } from './solver/exact-reply';
import { isExact } from './solver/score';
import type { Solvers } from './solver/solvers';

/** How often `iniciado` moves without looking at what the other side is up to. */
const slipRate = 0.35;
const carelessChoices = 3;

/** A million nodes take about half a second, on any size. */
const efforts: Readonly<Record<Exclude<Level, 'maestro'>, Effort>> = {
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
  // Always block an immediate win. In a lost game the search might not, since every move scores the same.
  const blocks = winningColumns(position, other(position.turn));
  if (blocks.length > 0) {
    return chance.pick(blocks);
  }
  const best =
    level === 'maestro' ? strongestMoves(position, solvers, cancelled) : bestMoves(position, efforts[level], cancelled);
  return chance.pick(best.columns);
}

/** The hint for a person: of the moves that `maestro` finds equally good, the nearest to the centre. */
export function hintFor(position: Position, solvers: Solvers, cancelled: () => boolean): Hint {
  const reply = strongestMoves(position, solvers, cancelled);
  const offCentre = (column: number): number => Math.abs(2 * column + 1 - position.columns);
  const column = itemAt(
    reply.columns.toSorted((a, b) => offCentre(a) - offCentre(b)),
    0,
  );
  return { column, score: isExact(reply) ? reply.least : null };
}
