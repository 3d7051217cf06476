import { join } from 'node:path';
import { App } from '#main/app/app.ts';
import { connect } from '#main/app/connect.ts';
import type { Connection } from '#main/app/connection.ts';
import { services } from '#main/games/registry.ts';
import type { Jobs } from '#main/worker/job.ts';
import { Chance } from '#shared/chance.ts';
import { range } from '#shared/lists.ts';
import type { Push } from '#shared/protocol/session.ts';
import { buildFolder } from '../../project.mjs';

const unused = (): never => {
  throw new Error('A benchmark opens no dialog');
};

const assets = join(buildFolder, 'assets');
const inlineJobs: Jobs = { run: async (job, input) => job.run(input, { assets, cancelled: () => false }) };

/** The app with no window, and no worker unless `jobs` has one, and an owner's connection to it. */
export async function openWindowless(home: string, send: (push: Push) => void = () => undefined, jobs = inlineJobs) {
  const desktop = {
    pickFiles: unused,
    pickFolder: unused,
    saveFile: unused,
    show: unused,
    copy: unused,
    region: unused,
    print: unused,
    pdf: unused,
  };
  const app = await App.open({
    folders: { home, assets },
    services,
    jobs,
    desktop,
    locales: [],
    paced: false,
    logError: console.error,
  });
  return { app, connection: connect(app, { role: 'owner', seats: null, send }) };
}

/** Gives whoever is signed in so many saves of Conecta 4, each of up to 20 random moves. */
export async function addSaves(app: App, connection: Connection, count: number): Promise<void> {
  const chance = Chance.fromSeed(count);
  const choices = { options: { columns: 7, rows: 6, first: 0 }, seats: [{ kind: 'person' }, { kind: 'person' }] };
  for (const _ of range(count)) {
    await connection.ask('match:start', { game: 'connect4', choices });
    range(20).forEach(() => connection.match?.act(connection, { type: 'drop', column: chance.between(0, 6) }));
    await app.matches.closeAll();
  }
}
