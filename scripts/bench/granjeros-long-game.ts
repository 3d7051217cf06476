/**
 * Plays the largest game, 6 players on 20×20 for 500 turns, through the real match and journal. It exits 1 if an action
 * costs over twice in the last turns what it did in the first, or if the save takes 2 s to open.
 *
 *   npx tsx scripts/bench/granjeros-long-game.ts
 */
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Connection } from '#main/app/connection.ts';
import { ourMarket } from '#main/games/granjeros/market-files.ts';
import { asMatchOf } from '#main/games/service.ts';
import { Match } from '#main/match/match.ts';
import { Library } from '#main/saves/library.ts';
import { Disk } from '#main/storage/disk.ts';
import { guestId } from '#main/storage/folders.ts';
import { expertTurn } from '#shared/games/granjeros/computer/farmer.ts';
import { granjeros } from '#shared/games/granjeros/game.ts';
import { defaultOptions, limits, setUp } from '#shared/games/granjeros/setup.ts';
import { range, sum } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';

const turnsCompared = 50;

interface Cost {
  readonly turn: number;
  readonly cpu: number;
  readonly wall: number;
}

const home = await mkdtemp(join(tmpdir(), 'recreo-bench-'));
const disk = new Disk(home, { notice: console.error, trouble: (reason) => reason && console.error(reason) });
const newLibrary = () => new Library(disk, [granjeros], Date.now);
const market = await ourMarket('assets');

/** In milliseconds. CPU time counts every thread, and so the writing too. */
async function timed(work: () => Promise<unknown>) {
  const [usage, began] = [process.cpuUsage(), performance.now()];
  await work();
  const { user, system } = process.cpuUsage(usage);
  return { cpu: (user + system) / 1000, wall: performance.now() - began };
}

/** People play what the better computer would. An action's cost runs until its change is sent and it is on disk. */
async function play(id: string, turns: number): Promise<{ costs: Cost[]; path: string }> {
  const setup = setUp({ ...defaultOptions(), rows: limits.side, columns: limits.side, turns }, market);
  const seats = range(limits.players).map(() => ({ kind: 'person' as const }));
  const header = { game: granjeros.id, rules: granjeros.rulesVersion, id, owner: guestId, seats, seed: 1, setup };
  const library = newLibrary();
  const save = library.create({ ...header, created: Date.now() }, granjeros.start(setup, seats, header.seed));
  const nothing = () => undefined;
  const idle = { think: async () => [], ended: nothing, practise: nothing, deserted: nothing };
  const match = asMatchOf(granjeros, new Match(save, { ...idle, paced: false, failed: console.error }));
  const connection = new Connection({
    role: 'owner',
    seats: null,
    send: JSON.stringify,
    handlers: {},
    logError: console.error,
  });
  connection.follow(match);
  match.begin();
  const costs: Cost[] = [];
  while (!match.over) {
    const state = match.view('host');
    for (const action of expertTurn(state, state.turn)) {
      const cost = await timed(async () => {
        unwrap(match.act(connection, action));
        await disk.flush();
      });
      costs.push({ turn: state.turn, ...cost });
    }
  }
  match.close();
  await library.release(save);
  await disk.flush();
  return { costs, path: save.log.path };
}

try {
  // Unwarmed, the first turns would be slow, and flatter the last.
  await play('warm-up', turnsCompared);
  const { costs, path } = await play('long', limits.turns);
  const first = costs.filter(({ turn }) => turn <= turnsCompared);
  const last = costs.filter(({ turn }) => turn > limits.turns - turnsCompared);
  console.log(`${costs.length} actions, and a save of ${((await stat(path)).size / 1e6).toFixed(1)} MB`);
  const ratios = (['cpu', 'wall'] as const).map((clock) => {
    const [early = 0, late = 0] = [first, last].map((part) => sum(part.map((cost) => cost[clock])) / part.length);
    console.log(
      `an action, ${clock} time: ${early.toFixed(2)} ms in the first ${turnsCompared} turns, ` +
        `${late.toFixed(2)} ms in the last, ratio ${(late / early).toFixed(2)}`,
    );
    return late / early;
  });
  const opening = await timed(() => newLibrary().open(guestId, 'long'));
  console.log(`opening the save: ${opening.wall.toFixed(0)} ms of wall time, ${opening.cpu.toFixed(0)} ms of CPU`);
  process.exitCode = (ratios[0] ?? Infinity) <= 2 && opening.wall < 2000 ? 0 : 1;
} finally {
  await rm(home, { recursive: true, force: true });
}
