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

/** A note of a match's picture folders and progress. It is not in the save, which may be shared and holds no paths. */
const noteSchema = z.strictObject({
  /** Where `--bitmaps` sends the pictures; null for Recreo's own folder. */
  folder: folderSchema.nullable(),
  /** Every `--bitmaps` folder that the match has used. */
  chosen: z.array(folderSchema),
  /** The first moment (see moments.ts) whose picture may be missing; null if no past moment needs one. */
  next: z.int().min(0).nullable(),
  /** That picture's file name, recorded before writing it, so that it is not drawn twice after a crash. */
  writing: z.string().nullable(),
});

export type Note = z.infer<typeof noteSchema>;

const noteKind = { format: 'recreo-granjeros-pictures', version: 1, schema: noteSchema.nullable(), empty: null };
const blankNote: Note = { folder: null, chosen: [], next: null, writing: null };

type AlbumDeps = Pick<ServiceContext, 'disk' | 'folders' | 'owner'>;

/** The folder of notes. Each match has its own file, since a terminal and the window may play two matches at once. */
export function notesFolder({ folders, owner }: AlbumDeps): string {
  return join(playerFolder(folders.home, owner), 'granjeros-pictures');
}

/** One match's pictures: the folders that they are in, and how far drawing has got. */
export class Album {
  private constructor(
    readonly matchId: string,
    private readonly ownFolder: string,
    private readonly document: Document<Note | null>,
  ) {}

  /** Reads the note from disk every time, since a terminal may have played the match meanwhile. */
  static async open(deps: AlbumDeps, matchId: string): Promise<Album> {
    const document = await Document.open(deps.disk, join(notesFolder(deps), `${matchId}.json`), noteKind);
    return new Album(matchId, picturesFolder(deps.folders.home, matchId), document);
  }

  /** As `open`, but if the player took this match over from the guest profile, moves the guest's note to them. */
  static async take(deps: AlbumDeps, matchId: string): Promise<Album> {
    const album = await Album.open(deps, matchId);
    if (!album.note && deps.owner !== guestId) {
      const guests = await Album.open({ ...deps, owner: guestId }, matchId);
      if (guests.note && (await album.update(guests.note))) {
        await guests.forget();
      }
    }
    return album;
  }

  /** Null for a new game, a copy of a game, or a game from a release that kept no notes. */
  get note(): Note | null {
    return this.document.value;
  }

  /** Where new pictures go. */
  get folder(): string {
    return this.note?.folder ?? this.ownFolder;
  }

  /** Updates the note in memory at once, and resolves to whether it was written to disk. */
  update(changes: Partial<Note>): Promise<boolean> {
    return this.document.set({ ...blankNote, ...this.note, ...changes });
  }

  /** The match's picture files in order of play, from every folder that it has used and from `other`. */
  async pictures(other?: string | null): Promise<PictureFile[]> {
    const folders = new Set([this.ownFolder, ...(this.note?.chosen ?? []), other ?? this.ownFolder]);
    const found = await Promise.all([...folders].map((folder) => picturesIn(folder, this.matchId)));
    return found.flat().toSorted((one, next) => one.turn - next.turn);
  }

  /** Deletes only this match's pictures. None before moment `next` will be redrawn. Throws `Refused`. */
  async clear(next: number | null): Promise<void> {
    // Update the note first, or after a crash half-way the deleted pictures would be drawn again.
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
    // Delete the .bak first, or recovery would restore the note from it.
    for (const file of [sparePath(path), path]) {
      await fs.rm(file).catch(() => undefined);
    }
  }
}
