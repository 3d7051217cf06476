import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Disk } from '#main/storage/disk.ts';
import { Document } from '#main/storage/document.ts';
import { nameSchema } from '#shared/contract/seat.ts';
import * as z from '#shared/zod.ts';

const storedRoomSchema = z.object({
  code: z.string().regex(/^\d+$/),
  port: z.int(),
  /** The one that the host chose to show, if any. */
  address: z.string().nullable(),
  locked: z.boolean(),
  friendlyNames: z.boolean(),
  guests: z.array(z.object({ key: z.string(), name: nameSchema, asked: z.string() })),
});
export type StoredRoom = z.infer<typeof storedRoomSchema>;

const contentSchema = z.object({
  passes: z.array(z.tuple([z.string(), z.string()])),
  last: storedRoomSchema.nullable(),
});
type Content = z.infer<typeof contentSchema>;

/** Years of a school's games. Past it the oldest are forgotten, and the host gives those seats back by hand. */
const passesKept = 5000;

/**
 * What outlives a room: how it last stood, and which device each pass stands for. A save holds only passes, so every
 * copy and rematch of it keeps its guests, and one that is given away lets nobody in.
 */
export class RoomFile {
  /** From a pass to the key of its device, oldest first. */
  private readonly passes: Map<string, string>;
  /** Rises whenever a pass changes hands. */
  revision = 0;

  private constructor(private readonly document: Document<Content>) {
    this.passes = new Map(document.value.passes);
  }

  static async open(disk: Disk): Promise<RoomFile> {
    const kind = { format: 'recreo-room', version: 1, schema: contentSchema, empty: { passes: [], last: null } };
    return new RoomFile(await Document.open(disk, join(disk.home, 'room.json'), kind));
  }

  get last(): StoredRoom | null {
    return this.document.value.last;
  }

  /** Undefined for a pass that is not, or no longer, any device's. */
  keyOf(pass: string | undefined): string | undefined {
    return pass === undefined ? undefined : this.passes.get(pass);
  }

  passFor(key: string): string {
    const [pass = randomUUID()] = [...this.passes].findLast(([, holder]) => holder === key) ?? [];
    this.give(pass, key);
    return pass;
  }

  /** The device gets every seat that the pass has, in any game. */
  give(pass: string, key: string): void {
    this.passes.delete(pass);
    this.passes.set(pass, key);
    this.revision++;
  }

  revoke(key: string): void {
    this.passes.forEach((holder, pass) => holder === key && this.passes.delete(pass));
    this.revision++;
  }

  /** Writes the room and the passes, if either has changed. */
  store(last: StoredRoom): void {
    const content = { passes: [...this.passes].slice(-passesKept), last };
    if (JSON.stringify(content) !== JSON.stringify(this.document.value)) {
      void this.document.set(content);
    }
  }
}
