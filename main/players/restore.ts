import fs from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Library } from '#main/saves/library.ts';
import type { Disk } from '#main/storage/disk.ts';
import { guestId, playerFolder } from '#main/storage/folders.ts';
import { idSchema } from '#shared/contract/snapshot.ts';
import { say } from './messages';
import type { PlayerStore } from './player-store';

async function lastNameOf(id: string, library: Library): Promise<string | undefined> {
  const [latest] = await library.summaries(id);
  const seats = latest ? await library.use(id, latest.item.id, ({ record }) => record.header.seats) : [];
  return seats.flatMap((seat) => (seat.kind === 'person' && seat.player === id ? [seat.name] : []))[0];
}

/** However the registry came to lack a player, their folder gives them back, under the name that they last played by. */
export async function restoreLostPlayers(disk: Disk, playerStore: PlayerStore, library: Library): Promise<void> {
  const folders = playerStore.locked ? [] : await fs.readdir(dirname(playerFolder(disk.home, guestId))).catch(() => []);
  const found = [];
  for (const id of folders.filter(
    (folder) => folder !== guestId && !playerStore.find(folder) && idSchema.safeParse(folder).success,
  )) {
    found.push({ id, name: (await lastNameOf(id, library).catch(() => undefined)) ?? id.slice(0, 8) });
  }
  if (found.length > 0) {
    await playerStore.restore(found);
    disk.listener.notice(say('restored', { names: found.map(({ name }) => name) }));
  }
}
