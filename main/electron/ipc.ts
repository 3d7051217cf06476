import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import type { App } from '#main/app/app.ts';
import { checked, guarded, type Connection } from '#main/app/connection.ts';
import { openFiles } from '#main/app/open-files.ts';
import type { Host } from '#main/room/host.ts';
import { dropChannel } from '#shared/bridge.ts';
import { channels } from '#shared/games/registry.ts';
import * as z from '#shared/zod.ts';
import { pageUrl } from './hardening';

/** The app, and the window's connection to it, which outlives any one page. */
export interface Running {
  readonly app: App;
  readonly connection: Connection;
  readonly host: Host;
}

const droppedSchema = z.array(z.string().min(1)).min(1).max(2);

/** Whether a message comes from our page, and not from a frame inside it or any other address. */
function isFromPage({ senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame?.url === pageUrl && senderFrame.parent === null;
}

/** Requests wait for `ready`, so the page can load while the stored files are being read. */
export function answerPage(ready: Promise<Running>): void {
  const answer = (name: string, handle: (running: Running, request: unknown, id: string) => Promise<unknown>) =>
    ipcMain.handle(name, async (event, request: unknown, id: string) => {
      if (!isFromPage(event)) {
        throw new Error(`Refused a message on ${name} from outside the app's page`);
      }
      return handle(await ready, request, id);
    });

  for (const name of Object.keys(channels)) {
    answer(name, ({ connection }, request, id) => connection.ask(name, request, id));
  }
  answer(dropChannel, ({ app, connection }, paths) =>
    guarded(app.deps.logError, () => openFiles(app, connection, checked(droppedSchema, paths, dropChannel))),
  );
}
