// Plays `maestro` on 7×6 from both sides, times its replies, and times how soon a cancelled search frees the worker.
// Usage: npx tsx scripts/bench/connect4-maestro.ts
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { hintJob, weighJob } from '#main/games/connect4/jobs.ts';
import { solversIn } from '#main/games/connect4/solvers.ts';
import { JobRunner } from '#main/worker/job-runner.ts';
import { Chance, mixSeed } from '#shared/chance.ts';
import { classicSize, discCount, openColumns, type Position } from '#shared/games/connect4/board.ts';
import { provenMoves } from '#shared/games/connect4/maestro.ts';
import { setUp } from '#shared/games/connect4/rules.ts';
import { replyMegabytes } from '#shared/games/connect4/solver/exact-reply.ts';
import { range } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import { buildFolder } from '../project.mjs';
import { assets, computer, never, play, report, type Player } from './connect4-games';

const maestro = computer('maestro');
const random: Player = (position, seed) =>
  Chance.fromSeed(mixSeed(seed, discCount(position))).pick(openColumns(position));
/** Its first move is at random, or it would always play the same opening. */
const varied =
  (player: Player): Player =>
  (position, seed) =>
    (discCount(position) < 2 ? random : player)(position, seed);
const rivals = [
  ...range(80).map(() => random),
  ...range(80).map(() => varied(computer('medio'))),
  ...range(20).map(() => varied(computer('avanzado'))),
  ...range(20).map(() => varied(maestro)),
];
const after = (moves: string): Position => unwrap(setUp({ ...classicSize, first: 0, position: moves }));

let slowest = { cpu: 0, wall: 0 };
function timed(position: Position, seed: number): number {
  const [cpu, wall] = [process.cpuUsage(), performance.now()];
  const column = maestro(position, seed);
  const { user, system } = process.cpuUsage(cpu);
  slowest = {
    cpu: Math.max(slowest.cpu, (user + system) / 1000),
    wall: Math.max(slowest.wall, performance.now() - wall),
  };
  return column;
}

function reportSlowest(title: string, limit: number): void {
  report(
    `${title}: ${slowest.cpu.toFixed(0)} ms of CPU, ${slowest.wall.toFixed(0)} ms on the clock`,
    slowest.cpu < limit,
  );
  slowest = { cpu: 0, wall: 0 };
}

const wins = rivals.filter((rival, seed) => play(classicSize, [timed, rival], seed) === 0).length;
report(`Moving first it wins ${wins} of ${rivals.length}`, wins === rivals.length);

// Each score is solved afresh, so one that falls, or an ending worse than the last, shows a move that gave ground.
const solvers = solversIn(assets, replyMegabytes);
const held = rivals.filter((rival, seed) => {
  const scores: number[] = [];
  const watched: Player = (position) => {
    const { least, most } = provenMoves(position, solvers, never);
    scores.push(least === most ? least : NaN);
    return timed(position, seed);
  };
  const winner = play(classicSize, [rival, watched], seed);
  const ending = winner === null ? 0 : 2 * winner - 1;
  return scores.every((score, turn) => score >= (scores[turn - 1] ?? score) && Math.sign(score) <= ending);
}).length;
report(`Moving second its score never falls in ${held} of ${rivals.length}`, held === rivals.length);
reportSlowest('Its slowest reply', 1000);

const offTheBook = ['1276', '1177', '7216', '26171', '11772'].map(after);
offTheBook.forEach(timed);
reportSlowest('Its slowest reply to a pasted opening', 5000);

const jobs = new JobRunner(join(buildFolder, 'worker.cjs'), console.error);
const delays: number[] = [];
for (const position of offTheBook) {
  for (const job of [hintJob, weighJob]) {
    await jobs.run(hintJob, after('121212'));
    const cancel = new AbortController();
    const search = jobs.run<Position, unknown>(job, position, { signal: cancel.signal }).catch(() => undefined);
    await pause(40);
    const start = performance.now();
    cancel.abort();
    await Promise.all([search, jobs.run(hintJob, after('121212'))]);
    delays.push(performance.now() - start);
  }
}
report(`A cancelled search frees the worker within ${Math.max(...delays).toFixed(1)} ms`, Math.max(...delays) < 50);
