import { onlyFile } from '#main/files/user-files.ts';
import type { GameFiles } from '#main/games/service.ts';
import { connect4 } from '#shared/games/connect4/game.ts';
import { looksLikeJgo, readJgo } from '#shared/games/connect4/jgo.ts';
import type { Connect4Setup } from '#shared/games/connect4/types.ts';
import { unwrap } from '#shared/result.ts';
import type { Reading, UserFile } from '#shared/text/user-file.ts';

const extensions = ['jgo', 'ejgo'];

function read(opened: readonly UserFile[]): Reading<Connect4Setup> {
  return { data: unwrap(readJgo(onlyFile(opened, connect4.title))), warnings: [] };
}

/** Saves of the console game, which open as a game between two people. */
export const files: GameFiles<Connect4Setup> = {
  extensions,
  claim(file) {
    if (extensions.some((extension) => file.name.toLowerCase().endsWith(`.${extension}`))) {
      return 2;
    }
    return looksLikeJgo(file) ? 1 : 0;
  },
  check: async (opened) => ({ kind: 'connect4', ...read(opened) }),
  async open(opened) {
    const { data: setup, warnings } = read(opened);
    return { data: { setup, seats: [{ kind: 'person' }, { kind: 'person' }] }, warnings };
  },
};
