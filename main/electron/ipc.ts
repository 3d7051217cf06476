import { ipcMain } from 'electron';
import type { App } from '#main/app/app.ts';
import { checked } from '#main/app/checked.ts';
import { dispatch, guarded } from '#main/app/dispatch.ts';
import { openFiles } from '#main/app/open-files.ts';
import { dropChannel } from '#shared/bridge.ts';
import { channels } from '#shared/protocol/channels.ts';
import * as z from '#shared/zod.ts';
import { isFromPage } from './hardening';

const droppedSchema = z.array(z.string().min(1)).min(1).max(2);

/** Requests wait for `ready`, so the page can load while the stored files are being read. */
export function answerPage(ready: Promise<App>): void {
  const answer = (name: string, handle: (app: App, request: unknown) => Promise<unknown>) =>
    ipcMain.handle(name, async (event, request: unknown) => {
      if (!isFromPage(event)) {
        throw new Error(`Refused a message on ${name} from outside the app's page`);
      }
      return handle(await ready, request);
    });

  for (const name of Object.keys(channels)) {
    answer(name, (app, request) => dispatch(app, name, request));
  }
  answer(dropChannel, (app, paths) => guarded(app, () => openFiles(app, checked(droppedSchema, paths, dropChannel))));
}
