import { ipcMain } from 'electron';
import type { Desk } from '#main/app/app.ts';
import { checked } from '#main/app/checked.ts';
import { dispatch, guarded } from '#main/app/dispatch.ts';
import { openFiles } from '#main/app/open-files.ts';
import { dropChannel } from '#shared/bridge.ts';
import { channels } from '#shared/protocol/channels.ts';
import * as z from '#shared/zod.ts';
import { isFromPage } from './hardening';

const droppedSchema = z.array(z.string().min(1)).min(1).max(2);

/** Requests wait for `ready`, so the page can load while the stored files are being read. */
export function answerPage(ready: Promise<Desk>): void {
  const answer = (name: string, handle: (desk: Desk, request: unknown) => Promise<unknown>) =>
    ipcMain.handle(name, async (event, request: unknown) => {
      if (!isFromPage(event)) {
        throw new Error(`Refused a message on ${name} from outside the app's page`);
      }
      return handle(await ready, request);
    });

  for (const name of Object.keys(channels)) {
    answer(name, (desk, request) => dispatch(desk, name, request));
  }
  answer(dropChannel, (desk, paths) =>
    guarded(desk, () => openFiles(desk, checked(droppedSchema, paths, dropChannel))),
  );
}
