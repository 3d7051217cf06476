// How strong `avanzado` is: how often it keeps a won or drawn 7×6 position, and its score on 10×10 against a plain
// alpha-beta search. Usage: npx tsx scripts/bench/connect4-avanzado.ts [POSITIONS_FOLDER]; with no folder, the games.
import { solversIn, studyMegabytes } from '#main/games/connect4/solvers.ts';
import { Chance, mixSeed } from '#shared/chance.ts';
import { classicSize, discCount, largeSize, winningColumns, withDisc } from '#shared/games/connect4/board.ts';
import { Rack } from '#shared/games/connect4/engine/rack.ts';
import { setUp } from '#shared/games/connect4/rules.ts';
import { range } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import { assets, computer, duel, never, report, type Player } from './connect4-games';
import { readSet, typedPath } from './connect4-sets';

const avanzado = computer('avanzado');

function keepsResults(folder: string, set: string, leastShare: number): void {
  const prover = solversIn(assets, studyMegabytes).prover(classicSize);
  const open = readSet(typedPath(folder, '7x6', `${set}.txt`)).filter(({ score }) => score >= 0);
  const kept = open.filter(({ moves, score }, seed) => {
    const position = unwrap(setUp({ ...classicSize, first: 0, position: moves }));
    const column = avanzado(position, seed);
    // What the other side must not reach: a draw where this one was winning, and else a win.
    const target = score > 0 ? 0 : 1;
    return (
      winningColumns(position, position.turn).includes(column) ||
      (prover.prove(withDisc(position, column), target, never)?.bound ?? target) < target
    );
  });
  const share = kept.length / open.length;
  report(`${set}: keeps ${kept.length} of ${open.length}, ${(100 * share).toFixed(1)}%`, share >= leastShare);
}

const plies = 7;
const won = 100_000;

/** Fixed depth and no table, from the centre outwards, valuing the lines that each side can still fill. */
const plain: Player = (position, seed) => {
  const rack = new Rack(position);
  const offCentre = (column: number): number => Math.abs(2 * column + 1 - rack.columns);
  const order = range(rack.columns).sort((a, b) => offCentre(a) - offCentre(b));
  const hasRoom = (column: number): boolean => (rack.heights[column] ?? 0) < rack.rows;
  const scoreOf = (column: number, depth: number, alpha: number, beta: number): number => {
    if ((((rack.threats[2 * column + (rack.free & 1)] ?? 0) >> (rack.heights[column] ?? 0)) & 1) !== 0) {
      return won + depth;
    }
    if (depth === 1 || rack.free === 1) {
      return rack.free === 1 ? 0 : rack.gain(column) + (rack.free % 2 === 0 ? rack.balance : -rack.balance);
    }
    rack.play(column);
    let best = -2 * won;
    for (const reply of order) {
      if (best < -alpha && hasRoom(reply)) {
        best = Math.max(best, scoreOf(reply, depth - 1, Math.max(-beta, best), -alpha));
      }
    }
    rack.takeBack(column);
    return -best;
  };
  let top = -2 * won;
  const scored = order.filter(hasRoom).map((column) => {
    const score = scoreOf(column, plies, top - 1, 2 * won);
    top = Math.max(top, score);
    return { column, score };
  });
  return Chance.fromSeed(mixSeed(seed, discCount(position))).pick(scored.filter(({ score }) => score === top)).column;
};

/** The first four discs fall at random in the middle, or few of the games would differ. */
function afterOpening(player: Player): Player {
  return (position, seed) =>
    discCount(position) < 4
      ? Chance.fromSeed(mixSeed(seed, discCount(position))).between(2, 7)
      : player(position, seed);
}

const [folder] = process.argv.slice(2);
if (folder === undefined) {
  duel(`10x10 against ${plies} plies of alpha-beta`, largeSize, afterOpening(avanzado), afterOpening(plain), 0.75);
} else {
  keepsResults(folder, 'middle-medium', 0.97);
  keepsResults(folder, 'begin-medium', 0.9);
}
