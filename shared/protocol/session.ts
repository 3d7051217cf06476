import type { Patch } from '#shared/contract/patch.ts';
import { idSchema, snapshotSchema, type Snapshot } from '#shared/contract/snapshot.ts';
import { settingsSchema } from '#shared/players/settings.ts';
import { readChoicesSchema } from '#shared/text/read-choices.ts';
import { languages, type Message } from '#shared/words/message.ts';
import { messageSchema } from '#shared/words/schema.ts';
import * as z from '#shared/zod.ts';
import { roomSchema, type RoomView } from './room';

export const playerSchema = z.object({ id: idSchema, name: z.string(), hasPassword: z.boolean() });
export type PublicPlayer = z.infer<typeof playerSchema>;

/** All that the page needs to know outside a game. */
const sessionSchema = z.object({
  version: z.string(),
  language: z.enum(languages),
  settings: settingsSchema,
  /** Null while nobody is signed in. */
  player: playerSchema.nullable(),
  /** Who was signed in when the app last closed, if they must give their password to go on. */
  returning: playerSchema.nullable(),
  /** Why saving is failing. */
  trouble: messageSchema.nullable(),
});
export type Session = z.infer<typeof sessionSchema>;

const noticeSchema = z.object({ message: messageSchema, tone: z.enum(['info', 'warning', 'error']) });
export type Notice = z.infer<typeof noticeSchema>;

/** A file that a game wants looked at before it is used, and how the command line asked for it to be read and played. */
const previewSchema = z.object({
  game: z.string(),
  id: idSchema,
  choices: readChoicesSchema,
  room: z.boolean().optional(),
});
export type Preview = z.infer<typeof previewSchema>;

export const bootSchema = z.object({
  session: sessionSchema,
  /** The game in play, which outlives the page: one that crashes comes back to it. */
  match: snapshotSchema.nullable(),
  notices: z.array(noticeSchema),
  preview: previewSchema.nullable(),
  room: roomSchema.nullable(),
});

/** What the native menu asks the page to do. */
export type MenuCommand =
  | 'home'
  | 'newGame'
  | 'room'
  | 'open'
  | 'save'
  | 'library'
  | 'statistics'
  | 'players'
  | 'settings'
  | 'undo'
  | 'redo'
  | 'restart'
  | 'resign'
  | 'commandBox'
  | 'readPosition'
  | 'mute'
  | 'rules'
  | 'shortcuts'
  | 'about';

/** What main tells a connection unasked. A guest gets only `opened`, `changed` and `closed`. */
export type Push =
  | { readonly type: 'session'; readonly session: Session }
  /** The connection follows a match from now on, new or resumed, and here is all of it. */
  | { readonly type: 'opened'; readonly snapshot: Snapshot }
  /** How the match's snapshot has changed since the last push, and what happened. */
  | { readonly type: 'changed'; readonly matchId: string; readonly patch: Patch; readonly events: readonly Message[] }
  /** The connection no longer follows that match. */
  | { readonly type: 'closed'; readonly matchId: string }
  /** The room has changed; null once it is closed. */
  | { readonly type: 'room'; readonly room: RoomView | null }
  /** A game has been planned for the room, and waits for its players. */
  | { readonly type: 'lobby' }
  | { readonly type: 'notice'; readonly notice: Notice }
  | { readonly type: 'preview'; readonly preview: Preview }
  | { readonly type: 'menu'; readonly command: MenuCommand };
