import { connect4Channels } from '#shared/games/connect4/channels.ts';
import { connect4PuzzleChannels } from '#shared/games/connect4/puzzles/channels.ts';
import { granjerosChannels } from '#shared/games/granjeros/channels.ts';
import { ocaChannels } from '#shared/games/oca/channels.ts';
import { ocaReportChannels } from '#shared/games/oca/report/channels.ts';
import { ocaEditorChannels } from '#shared/games/oca/editor/channels.ts';
import { rulloChannels } from '#shared/games/rullo/channels.ts';
import { appWideChannels } from '#shared/protocol/channels.ts';

/** Everything that a connection can ask. The preload, main's handlers and the page's client all derive from it. */
export const channels = {
  ...appWideChannels,
  ...granjerosChannels,
  ...ocaChannels,
  ...ocaReportChannels,
  ...ocaEditorChannels,
  ...rulloChannels,
  ...connect4Channels,
  ...connect4PuzzleChannels,
};
export type Channels = typeof channels;
