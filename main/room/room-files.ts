import type { Disk } from '#main/storage/disk.ts';
import { Document } from '#main/storage/document.ts';
import { roomFile } from '#main/storage/folders.ts';
import { nameSchema } from '#shared/contract/seat.ts';
import * as z from '#shared/zod.ts';
import { limits } from './limits';

const storedRoomSchema = z.object({
  code: z.string().regex(/^\d+$/),
  port: z.int().min(1).max(65_535),
  /** The one that the host chose to show, if any. */
  address: z.string().nullable(),
  locked: z.boolean(),
  friendlyNames: z.boolean(),
  guests: z.array(z.object({ key: z.string(), name: nameSchema, seat: z.int().min(0).nullable() })).max(limits.guests),
});
export type StoredRoom = z.infer<typeof storedRoomSchema>;

const kind = { format: 'recreo-room', version: 1, schema: storedRoomSchema.nullable(), empty: null };

/** By match, the room that it was last played in. It is no part of the save, which may be given away. */
export class RoomFiles {
  private readonly opening = new Map<string, Promise<Document<StoredRoom | null>>>();
  private readonly latest = new Map<string, StoredRoom | null>();

  constructor(private readonly disk: Disk) {}

  async load(matchId: string): Promise<StoredRoom | null> {
    const { value } = await this.open(matchId);
    if (!this.latest.has(matchId)) {
      this.latest.set(matchId, value);
    }
    return this.known(matchId);
  }

  /** What has been loaded or stored in this run. */
  known(matchId: string): StoredRoom | null {
    return this.latest.get(matchId) ?? null;
  }

  /** `isWanted` is asked just before writing, since the match may have been thrown away by then. */
  async store(matchId: string, room: StoredRoom, isWanted: () => boolean): Promise<void> {
    if (JSON.stringify(room) !== JSON.stringify(this.known(matchId))) {
      this.latest.set(matchId, room);
      const document = await this.open(matchId);
      await (isWanted() && document.set(room));
    }
  }

  private open(matchId: string): Promise<Document<StoredRoom | null>> {
    const opening = this.opening.get(matchId) ?? Document.open(this.disk, roomFile(this.disk.home, matchId), kind);
    this.opening.set(matchId, opening);
    return opening;
  }
}
