import type { ChannelName, Reply, Request } from '#shared/bridge.ts';
import type { Result } from '#shared/result.ts';
import { notify } from './notices';

export type Ask = <Name extends ChannelName>(name: Name, request: Request<Name>) => Promise<Result<Reply<Name>>>;

let send: Ask = (name, request) => window.recreo.ask[name](request);

/** For a page that has no preload: a room's guest asks over its socket. */
export function askThrough(other: Ask): void {
  send = other;
}

/** Sends a request to the main process. Showing a refusal is left to the caller. */
export const ask: Ask = (name, request) => send(name, request);

/** Like `ask`, and shows a refusal as an error notice. */
export async function attempt<Name extends ChannelName>(
  name: Name,
  request: Request<Name>,
): Promise<Result<Reply<Name>>> {
  return noticed(await ask(name, request));
}

export function noticed<T>(result: Result<T>): Result<T> {
  if (!result.ok && result.code !== 'cancelled') {
    notify(result.reason, 'error');
  }
  return result;
}
