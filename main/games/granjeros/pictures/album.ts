import fs from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import type { ServiceContext } from '#main/games/context.ts';
import { Document } from '#main/storage/document.ts';
import { guestId, picturesFolder, playerFolder } from '#main/storage/folders.ts';
import { causeOf } from '#main/storage/messages.ts';
import { sparePath } from '#main/storage/recover.ts';
import { Refused } from '#shared/result.ts';
import * as z from '#shared/zod.ts';
import { say } from '../messages';
import { picturesIn, type PictureFile } from './picture-files';

const folderSchema = z.string().refine(isAbsolute);

/** What is known of a match's pictures. It is kept apart from the save, which travels and so must name no folder. */
const noteSchema = z.strictObject({
  /** Where `--bitmaps` sends the pictures; null for Recreo's own folder. */
  folder: folderSchema.nullable(),
  /** Every folder that was ever chosen. */
  chosen: z.array(folderSchema),
  /** The first moment whose picture may be missing; null if none is wanted for any of the play so far. */
  next: z.int().min(0).nullable(),
  /** The name of that picture, noted before it is written, so that after a kill it is not drawn twice. */
  writing: z.string().nullable(),
});

export type Note = z.infer<typeof noteSchema>;

const noteKind = { format: 'recreo-granjeros-pictures', version: 1, schema: noteSchema.nullable(), empty: null };
const blankNote: Note = { folder: null, chosen: [], next: null, writing: null };

type Place = Pick<ServiceContext, 'disk' | 'folders' | 'owner'>;

/** It has one file for each match, since a terminal and the window may be playing two at once. */
export function notesFolder({ folders, owner }: Place): string {
  return join(playerFolder(folders.home, owner), 'granjeros-pictures');
}

/** One match's pictures: the folders that they are in, and how far drawing has got. */
export class Album {
  private constructor(
    readonly matchId: string,
    private readonly ownFolder: string,
    private readonly document: Document<Note | null>,
  ) {}

  /** Read afresh each time, since a terminal may have played the match meanwhile. */
  static async open(place: Place, matchId: string): Promise<Album> {
    const document = await Document.open(place.disk, join(notesFolder(place), `${matchId}.json`), noteKind);
    return new Album(matchId, picturesFolder(place.folders.home, matchId), document);
  }

  /** For a match in play. A guest's game keeps its id when a new player takes it over, and its note goes with it. */
  static async take(place: Place, matchId: string): Promise<Album> {
    const album = await Album.open(place, matchId);
    if (!album.note && place.owner !== guestId) {
      const guests = await Album.open({ ...place, owner: guestId }, matchId);
      if (guests.note && (await album.update(guests.note))) {
        await guests.forget();
      }
    }
    return album;
  }

  /** Null for a new game, a copy of one, or one from a release that kept no notes. */
  get note(): Note | null {
    return this.document.value;
  }

  /** Where new pictures go. */
  get folder(): string {
    return this.note?.folder ?? this.ownFolder;
  }

  /** Takes effect at once, and resolves to whether it is on disk too. */
  update(changes: Partial<Note>): Promise<boolean> {
    return this.document.set({ ...blankNote, ...this.note, ...changes });
  }

  /** In order of play, from all its folders and any `other`. */
  async pictures(other?: string | null): Promise<PictureFile[]> {
    const folders = new Set([this.ownFolder, ...(this.note?.chosen ?? []), other ?? this.ownFolder]);
    const found = await Promise.all([...folders].map((folder) => picturesIn(folder, this.matchId)));
    return found.flat().toSorted((one, next) => one.turn - next.turn);
  }

  /** Deletes the match's pictures and nothing else, and wants none before the moment `next`. Throws `Refused`. */
  async clear(next: number | null): Promise<void> {
    // The note goes first, or a kill half-way would have the deleted pictures drawn again.
    await this.update({ next, writing: null });
    const removals = (await this.pictures()).map(({ path }) => fs.rm(path, { force: true }));
    const failure = (await Promise.allSettled(removals)).find((removal) => removal.status === 'rejected');
    if (failure) {
      throw new Refused(say('notCleared', { cause: causeOf(failure.reason) }));
    }
  }

  /** Deletes the note, and leaves the pictures. */
  async forget(): Promise<void> {
    const { path } = this.document;
    await Promise.allSettled([sparePath(path), path].map((file) => fs.rm(file)));
  }
}
