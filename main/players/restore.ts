import fs from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Library } from '#main/saves/library.ts';
import type { Disk } from '#main/storage/disk.ts';
import { guestId, playerFolder } from '#main/storage/folders.ts';
import * as z from '#shared/zod.ts';
import { say } from './messages';
import type { PlayerStore } from './player-store';

async function lastNameOf(id: string, library: Library): Promise<string | undefined> {
  const [latest] = await library.summaries(id);
  const seats = latest ? (await library.read(id, latest.item.id)).record.header.seats : [];
  return seats.flatMap((seat) => (seat.kind === 'person' && seat.player === id ? [seat.name] : []))[0];
}

/** Lists again any player who has a folder and is missing from `players.json`, under the name that they last played by. */
export async function restoreLostPlayers(disk: Disk, playerStore: PlayerStore, library: Library): Promise<void> {
  const folders = playerStore.locked ? [] : await fs.readdir(dirname(playerFolder(disk.home, guestId))).catch(() => []);
  const found = [];
  // Every player's id is a UUID, so a folder with any other name, such as `backup`, is someone's own.
  for (const id of folders.filter((folder) => z.uuid().safeParse(folder).success && !playerStore.find(folder))) {
    found.push({ id, name: (await lastNameOf(id, library).catch(() => undefined)) ?? id.slice(0, 8) });
  }
  if (found.length > 0) {
    await playerStore.restore(found);
    disk.listener.notice(say('restored', { names: found.map(({ name }) => name) }));
  }
}
