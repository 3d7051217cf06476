import { mkdtempSync, rmSync } from 'node:fs';
import fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { services } from '#main/games/registry.ts';
import { snapshotFor } from '#main/match/snapshot.ts';
import { Host } from '#main/room/host.ts';
import type { Jobs } from '#main/worker/job.ts';
import type { ChannelName, Reply, Request } from '#shared/bridge.ts';
import type { Push } from '#shared/protocol/session.ts';
import { translate } from '#shared/words/translate.ts';
import { App, type AppDeps } from './app';

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'recreo-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** The built assets, which hold what the build compiles. `npm run test:unit` builds first. */
export const assets = join(import.meta.dirname, '..', '..', 'out', 'assets');

/** Each worker has ports of its own, so that a room that opens again finds its port still free. */
export const roomPort = 21_000 + 20 * Number(process.env.VITEST_POOL_ID);

/** Runs jobs on the calling thread. */
export const inlineJobs: Jobs = {
  async run(job, input, options) {
    await Promise.resolve();
    const output = await job.run(structuredClone(input), {
      assets,
      cancelled: () => options?.signal?.aborted ?? false,
    });
    options?.signal?.throwIfAborted();
    return structuredClone(output);
  },
};

/** The whole app without Electron, driven through an owner's connection. `picked` is what the system's dialogs answer. */
export async function openTestApp(home = temporaryFolder(), deps: Partial<AppDeps> = {}) {
  const pushes: Push[] = [];
  const errors: unknown[] = [];
  const picked: string[] = [];
  const main = await App.open({
    folders: { home, assets },
    services,
    jobs: inlineJobs,
    desktop: {
      pickFiles: async () => picked.splice(0),
      pickFolder: async () => picked.shift() ?? null,
      async saveFile(_name, data) {
        const path = picked.shift();
        await (path && fs.writeFile(path, data));
        return path !== undefined;
      },
      show: async () => undefined,
      copy: () => undefined,
      region: () => '',
      print: () => Promise.reject(new Error('There is no page to print')),
      pdf: () => Promise.reject(new Error('There is no page to print')),
    },
    locales: ['en'],
    paced: false,
    logError: (error) => errors.push(error),
    ...deps,
  });
  const awake = new Set<object>();
  const host = new Host(main, {
    send: (push) => pushes.push(push),
    pageFolder: join(assets, '..', 'guest'),
    env: { RECREO_ROOM_ADDRESS: '127.0.0.1', RECREO_ROOM_PORT: String(roomPort) },
    keepAwake() {
      const blocker = {};
      awake.add(blocker);
      return () => void awake.delete(blocker);
    },
  });
  const { connection } = host;
  onTestFinished(async () => {
    await host.close({ forGood: false });
    await main.close();
  });

  const ask = async <Name extends ChannelName>(name: Name, request: Request<Name>) => {
    const result = await connection.ask(name, request);
    if (!result.ok) {
      throw new Error(translate(result.reason, 'en'), { cause: errors.at(-1) });
    }
    return result.value as Reply<Name>;
  };
  const early = (await ask('app:boot', {})).notices;
  const snapshot = () => snapshotFor(connection.matchWithId(connection.match?.id ?? ''), connection);
  const position = () => ({ matchId: snapshot().matchId, round: snapshot().round });
  return {
    main,
    host,
    awake,
    connection,
    context: () => main.contextFor(connection),
    home,
    pushes,
    errors,
    picked,
    /** Rejects with the refusal in English. */
    ask,
    snapshot,
    position,
    /** Plays actions in the match in play, letting the computer answer each. */
    async act(...actions: unknown[]) {
      for (const action of actions) {
        await ask('match:act', { ...position(), action });
        await connection.match?.settled();
      }
    },
    notices: () =>
      [...early, ...pushes.flatMap((push) => (push.type === 'notice' ? [push.notice] : []))].map(({ message }) =>
        translate(message, 'en'),
      ),
  };
}

export type TestApp = Awaited<ReturnType<typeof openTestApp>>;
