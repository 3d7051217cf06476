// What the benchmarks of Conecta 4's levels share: players, and games between them.
import { join } from 'node:path';
import { solversIn } from '#main/games/connect4/solvers.ts';
import {
  emptyPosition,
  freeCells,
  winningColumns,
  withDisc,
  type Position,
  type Side,
  type Size,
} from '#shared/games/connect4/board.ts';
import { chooseColumn } from '#shared/games/connect4/computer.ts';
import type { Level } from '#shared/games/connect4/levels.ts';
import { replyMegabytes } from '#shared/games/connect4/solver/exact-reply.ts';
import { range } from '#shared/lists.ts';
import { buildFolder } from '../project.mjs';

export type Player = (position: Position, seed: number) => number;

export const assets = join(buildFolder, 'assets');
export const never = (): boolean => false;
const solvers = solversIn(assets, replyMegabytes);

export function computer(level: Level): Player {
  return (position, seed) => chooseColumn(position, { level, seed, cancelled: never }, solvers);
}

/** The winner of one game, in which `players[0]` moves first; null for a draw. */
export function play(size: Size, players: readonly [Player, Player], seed: number): Side | null {
  let position = emptyPosition(size, 0);
  while (freeCells(position) > 0) {
    const column = players[position.turn](position, seed);
    if (winningColumns(position, position.turn).includes(column)) {
      return position.turn;
    }
    position = withDisc(position, column);
  }
  return null;
}

/** Prints a figure, and makes the benchmark fail if it is not `met`. */
export function report(line: string, met: boolean): void {
  console.log(met ? line : `${line}: MISSED`);
  if (!met) {
    process.exitCode = 1;
  }
}

/** Plays 20 seeds from both sides, with a draw worth half a point, and reports the first player's share. */
export function duel(title: string, size: Size, player: Player, rival: Player, leastShare: number): void {
  const winners = range(40).map((game) => {
    const winner = play(size, game % 2 === 0 ? [player, rival] : [rival, player], Math.floor(game / 2));
    return winner === null ? 'drawn' : winner === game % 2 ? 'won' : 'lost';
  });
  const count = (result: string): number => winners.filter((winner) => winner === result).length;
  const share = (count('won') + count('drawn') / 2) / winners.length;
  const tally = ['won', 'drawn', 'lost'].map((result) => `${count(result)} ${result}`).join(', ');
  report(`${title}: ${(100 * share).toFixed(1)}% (${tally})`, share >= leastShare);
}
