import { errorCode } from '#main/storage/durable.ts';
import { causeOf, say as sayStorage } from '#main/storage/messages.ts';
import type { ChannelTable } from '#shared/protocol/channel.ts';
import { channels } from '#shared/protocol/channels.ts';
import { ok, refuse, Refused, type Result } from '#shared/result.ts';
import type { App } from './app';
import { appHandlers } from './app-handlers';
import { checked } from './checked';
import { libraryHandlers } from './library-handlers';
import { matchHandlers } from './match-handlers';
import { say } from './messages';
import { playerHandlers } from './player-handlers';

const table: ChannelTable = channels;
const handlers: Readonly<Record<string, (request: never, app: App) => unknown>> = {
  ...appHandlers,
  ...matchHandlers,
  ...libraryHandlers,
  ...playerHandlers,
};

/** Turns whatever the work throws into a refusal that can be shown. Only a fault of ours is logged. */
export async function guarded<T>(app: App, work: () => T | Promise<T>): Promise<Result<T>> {
  try {
    return ok(await work());
  } catch (error) {
    if (error instanceof Refused) {
      return refuse(error.reason, error.code);
    }
    if (error instanceof Error && error.name === 'AbortError') {
      return refuse(say('cancelled'), 'cancelled');
    }
    app.deps.logError(error);
    const fromDisk = /^E[A-Z]+$/.test(errorCode(error) ?? '');
    return refuse(fromDisk ? sayStorage('diskRefused', { cause: causeOf(error) }) : say('unexpected'), 'failed');
  }
}

/** Answers one message from the page, checking the request and the reply against the channel's schemas. */
export function dispatch(app: App, name: string, request: unknown): Promise<Result<unknown>> {
  return guarded(app, async () => {
    const channel = table[name];
    const own = handlers[name];
    const games = app.deps.services.find((service) => service.handlers?.[name])?.handlers?.[name];
    if (!channel || !(own ?? games)) {
      throw new Error(`Nothing handles the channel ${name}`);
    }
    // The table pairs each handler with the schema that has just passed its request.
    const asked = checked(channel.request, request, name) as never;
    return channel.reply.parse(await (own ? own(asked, app) : games?.(asked, app.context)));
  });
}
