import type { Channels } from '#shared/games/registry.ts';
import type { Result } from './result';
import type * as z from './zod';

export type ChannelName = keyof Channels;
export type Request<Name extends ChannelName> = z.input<Channels[Name]['request']>;
export type Reply<Name extends ChannelName> = z.output<Channels[Name]['reply']>;

/** All that the preload gives the page, as `window.recreo`. */
export interface Bridge {
  readonly ask: { readonly [Name in ChannelName]: (request: Request<Name>) => Promise<Result<Reply<Name>>> };
  /** Each `Push` comes as JSON: the bridge copies an object value by value, and a large farm has thousands. */
  listen(listener: (json: string) => void): void;
  /** Opens dropped `File`s. Only the preload learns their paths. */
  openDropped(files: readonly unknown[]): Promise<Result<void>>;
}

export const pushChannel = 'push';
export const dropChannel = 'drop';
