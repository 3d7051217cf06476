import { connect4Channels } from '#shared/games/connect4/channels.ts';
import { granjerosChannels } from '#shared/games/granjeros/channels.ts';
import { ocaChannels } from '#shared/games/oca/channels.ts';
import { rulloChannels } from '#shared/games/rullo/channels.ts';

/** The IPC channels that games add to the table, each from its own `channels.ts`. */
export const gameChannels = {
  ...granjerosChannels,
  ...ocaChannels,
  ...rulloChannels,
  ...connect4Channels,
};
