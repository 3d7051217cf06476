import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { Host } from '#main/room/host.ts';
import type { Jobs } from '#main/worker/job.ts';
import { buildFolder } from '../../project.mjs';
import { openWindowless } from '../app/windowless';
import type { Order, Outcome } from './devices';

/** Keeps each device within its rate, and lets the last write end. */
const pauseMs = 50;

/** An app that can open a room on loopback, and a process for its devices, which takes orders. */
export async function openHosted(jobs?: Jobs) {
  const home = mkdtempSync(join(tmpdir(), 'recreo-'));
  const { app } = await openWindowless(home, undefined, jobs);
  const host = new Host(app, {
    send: (push) => void JSON.stringify(push),
    pageFolder: join(buildFolder, 'guest'),
    env: { RECREO_ROOM_ADDRESS: '127.0.0.1' },
    keepAwake: () => () => undefined,
  });
  const devices = fork(join(import.meta.dirname, 'devices.ts'));
  devices.on('exit', (status) => status && process.exit(status));
  return {
    app,
    host,
    async order(sent: Order): Promise<Outcome> {
      await wait(pauseMs);
      devices.send(sent);
      return (await once(devices, 'message'))[0];
    },
    async close(): Promise<void> {
      devices.disconnect();
      await host.close({ forGood: true });
      await app.close();
      rmSync(home, { recursive: true });
    },
  };
}
