// What ten times as much costs: saves to index, and a pack or a field to send to the page after each action.
import fs from 'node:fs/promises';
import { join } from 'node:path';
import { ourMarket } from '#main/games/granjeros/market-files.ts';
import type { Game } from '#shared/contract/game.ts';
import { granjeros } from '#shared/games/granjeros/game.ts';
import { defaultOptions, setUp } from '#shared/games/granjeros/setup.ts';
import { oca } from '#shared/games/oca/game.ts';
import { questionsOf, setupOf } from '#shared/games/oca/games.testing.ts';
import { range } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import { temporaryFolder } from '../../e2e/support/launch';
import { buildFolder } from '../project.mjs';
import { median, report } from './app/figures';
import { addSaves, openWindowless } from './app/windowless';

const rounds = 5;

/** Every stored file is written through a handle's `writeFile`. */
let bytesWritten = 0;
const { open } = fs;
fs.open = async (...asked) => {
  const file = await open(...asked);
  const writeFile = file.writeFile.bind(file);
  file.writeFile = (data) => {
    bytesWritten += Buffer.byteLength(data as string);
    return writeFile(data);
  };
  return file;
};

async function homeWith(saves: number): Promise<string> {
  const home = temporaryFolder();
  const { app, connection } = await openWindowless(home);
  await addSaves(app, connection, saves);
  await app.close();
  return home;
}

/** Starts the app with no index, as after an upgrade, and lists the library. */
async function indexing(home: string): Promise<{ ms: number; bytes: number }> {
  await fs.rm(join(home, 'players', 'guest', 'saves.cache'));
  const [usage, before] = [process.cpuUsage(), bytesWritten];
  const { app, connection } = await openWindowless(home);
  unwrap(await connection.ask('library:list', { offset: 0, limit: 12 }));
  await app.close();
  const { user, system } = process.cpuUsage(usage);
  return { ms: (user + system) / 1000, bytes: bytesWritten - before };
}

/** The mean bytes of JSON, pushes and reply together, that a connection gets for each of the lines that it types. */
async function bytesPerAction(
  game: Game,
  setup: unknown,
  lineFor: (view: never, step: number) => string,
): Promise<number> {
  const actions = 24;
  let bytes = 0;
  const count = (message: unknown) => void (bytes += Buffer.byteLength(JSON.stringify(message)));
  const { app, connection } = await openWindowless(temporaryFolder(), count);
  await app.contextFor(connection).start(game, setup, [{ kind: 'person' }, { kind: 'person' }], 1);
  bytes = 0;
  for (const step of range(actions)) {
    const { matchId, round, view } = connection.snapshot ?? {};
    count(unwrap(await connection.ask('match:command', { matchId, round, line: lineFor(view as never, step) })));
  }
  await app.close();
  return bytes / actions;
}

function compare(what: string, small: number, large: number, least: number, most: number): void {
  const ratio = large / small;
  const figures = `${large.toFixed(0)} against ${small.toFixed(0)}, ${ratio.toFixed(2)} times (${least} to ${most})`;
  report(what, figures, ratio >= least && ratio <= most);
}

const homes = [await homeWith(100), await homeWith(1000)];
const costs = homes.map((home) => ({ home, ms: [] as number[], bytes: [] as number[] }));
for (const _ of range(rounds)) {
  for (const { home, ms, bytes } of costs) {
    const cost = await indexing(home);
    ms.push(cost.ms);
    bytes.push(cost.bytes);
  }
}
for (const unit of ['ms', 'bytes'] as const) {
  const [small = 0, large = 0] = costs.map((cost) => median(cost[unit]));
  compare(`indexing 1,000 saves beside 100, ${unit === 'ms' ? 'ms of CPU' : 'bytes written'}`, small, large, 0, 12);
}

const ocaLine = ({ phase, used }: { phase: string; used: number[] }) =>
  ({ pick: String(used.length + 1), answer: 'pass', verdict: 'continue' })[phase] ?? 'roll';
const withPack = (size: number) =>
  bytesPerAction(oca, setupOf({ board: 'grandote', questions: questionsOf(size) }), ocaLine);
compare('bytes an action, 5,000 questions beside 500', await withPack(500), await withPack(5000), 0.8, 1.2);

const market = await ourMarket(join(buildFolder, 'assets'));
const farmLine = (_view: never, step: number) => {
  const column = Math.floor(step / 3) + 1;
  return [`sow lechuga 1 ${column}`, `sow papa 2 ${column}`, 'end'][step % 3] ?? '';
};
const withField = (rows: number, columns: number) =>
  bytesPerAction(granjeros, setUp({ ...defaultOptions(), rows, columns }, market), farmLine);
compare('bytes an action, 400 plots beside 40', await withField(5, 8), await withField(20, 20), 0.8, 1.2);
