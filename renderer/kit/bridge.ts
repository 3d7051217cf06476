import type { ChannelName, Reply, Request } from '#shared/bridge.ts';
import type { Result } from '#shared/result.ts';
import { notify } from './notices';

/** Asks main. A refusal is the caller's to show. */
export function ask<Name extends ChannelName>(name: Name, request: Request<Name>): Promise<Result<Reply<Name>>> {
  return window.recreo.ask[name](request);
}

/** Asks main, and shows a refusal as a notice. */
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
