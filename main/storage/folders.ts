import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export interface Folders {
  /** Everything that Recreo stores, pictures included. */
  readonly home: string;
  /** What ships with the app, read-only: a copy of `assets/`, and what the build adds to it. */
  readonly assets: string;
}

function systemDataFolder(): string {
  switch (process.platform) {
    case 'win32':
      return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
    case 'darwin':
      return join(homedir(), 'Library', 'Application Support');
    default:
      return process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
  }
}

/** Worked out without Electron, so that the window and the terminal share their saves. */
export function foldersFor(buildFolder: string): Folders {
  return {
    home: resolve(process.env.RECREO_HOME || join(systemDataFolder(), 'Recreo')),
    assets: join(buildFolder, 'assets'),
  };
}

/** The id that stands for everyone who plays without signing in. */
export const guestId = 'guest';

/** All that is one player's. A game may keep files of its own here; they go when the player does. */
export function playerFolder(home: string, player: string): string {
  return join(home, 'players', player);
}

/** Where a game writes the pictures of one match. The library offers to delete them with it. */
export function picturesFolder(home: string, matchId: string): string {
  return join(home, 'pictures', matchId);
}
