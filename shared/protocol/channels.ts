import { nameSchema, seatRequestSchema } from '#shared/contract/seat.ts';
import { idSchema, updateSchema } from '#shared/contract/snapshot.ts';
import { gameChannels } from '#shared/games/registry.ts';
import { libraryFilters, libraryItemSchema } from '#shared/players/library-item.ts';
import { settingsSchema } from '#shared/players/settings.ts';
import { gameStatisticsSchema } from '#shared/players/statistics.ts';
import { messageSchema, valueSchema } from '#shared/words/schema.ts';
import * as z from '#shared/zod.ts';
import { channel } from './channel';
import { bootSchema, playerSchema } from './session';

const game = z.string().max(40);
const seats = z.array(seatRequestSchema).max(12);
const position = { matchId: idSchema, revision: z.int() };
/** Loose here, so that the registry can say in the player's language what is wrong with it. */
const typed = z.string().max(1000);
const recoveryCode = z.string().nullable();

export const appChannels = {
  'app:boot': channel({}, bootSchema),
  'app:settings': channel({ changes: settingsSchema.partial().strict() }),
  'app:copy': channel({ text: z.string().max(100_000) }),
  'app:thirdParty': channel({}, z.string()),
  'app:showData': channel({}),
  'app:logError': channel({ text: z.string().max(10_000) }),
  /** Asks for files with the system's dialog, and opens them. */
  'app:open': channel({}),
};

/** A match that starts or changes is told by a push, whoever asked for it. */
export const matchChannels = {
  /** The choices last made for a game, or else its defaults. */
  'match:choices': channel({ game }, z.object({ options: z.unknown(), seats })),
  /** What one click on each game's box starts, in words, and who must sign in again for it to count for them. */
  'match:boxes': channel({}, z.array(z.object({ game, says: z.array(valueSchema), lockedOut: z.array(playerSchema) }))),
  /** With no choices, it starts what the game's box says. */
  'match:start': channel({ game, choices: z.strictObject({ options: z.unknown(), seats }).optional() }),
  'match:resume': channel({ matchId: idSchema }),
  'match:act': channel({ ...position, action: z.unknown() }),
  'match:command': channel(
    { ...position, line: z.string().max(500) },
    z.union([
      z.object({ kind: z.enum(['done', 'save', 'leave']) }),
      z.object({ kind: z.literal('tell'), lines: z.array(messageSchema).readonly() }),
    ]),
  ),
  'match:undo': channel(position),
  'match:redo': channel(position),
  'match:resign': channel({ ...position, seat: z.int().optional() }),
  /** Replies once it is known whether the game is on disk. */
  'match:sync': channel({ matchId: idSchema }, z.object({ saved: z.boolean() })),
  /** Keeps the position under a name. */
  'match:save': channel({ matchId: idSchema, name: nameSchema }, z.object({ saved: z.boolean() })),
  /** The players in the match who must sign in for their seat again, or its rematch will not count for them. */
  'match:lockedOut': channel({ matchId: idSchema }, z.array(playerSchema)),
  'match:restart': channel({ matchId: idSchema }),
  'match:leave': channel({ matchId: idSchema }),
};

export const libraryChannels = {
  'library:list': channel(
    {
      game: game.optional(),
      only: z.enum(libraryFilters).optional(),
      search: z.string().max(100).optional(),
      offset: z.int().min(0),
      limit: z.int().min(1).max(100),
    },
    z.object({ items: z.array(libraryItemSchema), total: z.int() }),
  ),
  'library:name': channel({ matchId: idSchema, name: nameSchema }, z.object({ saved: z.boolean() })),
  'library:replay': channel(
    { matchId: idSchema, step: z.int().min(0) },
    z.object({ frame: updateSchema, steps: z.int() }),
  ),
  'library:export': channel({ matchId: idSchema }, z.object({ exported: z.boolean() })),
  'library:pictures': channel({ matchId: idSchema }, z.object({ count: z.int(), bytes: z.number() })),
  'library:delete': channel({ matchId: idSchema, pictures: z.boolean() }),
};

export const playerChannels = {
  'players:list': channel({}, z.array(playerSchema)),
  'players:register': channel({ name: typed, password: typed }, z.object({ recoveryCode })),
  'players:signIn': channel({ player: idSchema, password: typed }),
  /** Signs a player in for one seat of a new game, and leaves whoever is playing signed in. */
  'players:sit': channel({ player: idSchema, password: typed }, z.object({ ticket: z.string() })),
  'players:signOut': channel({}),
  'players:recover': channel({ player: idSchema, code: typed, next: typed }, z.object({ recoveryCode })),
  'players:rename': channel({ name: typed }),
  'players:password': channel({ current: typed, next: typed }, z.object({ recoveryCode })),
  'players:removePassword': channel({ current: typed }),
  'players:export': channel({}, z.object({ exported: z.boolean() })),
  'players:delete': channel({ password: typed }),
  'statistics:get': channel({}, z.array(gameStatisticsSchema)),
  'statistics:reset': channel({ game: game.nullable() }),
};

/** Everything that the page can ask. The preload, main's handlers and the page's client all derive from it. */
export const channels = { ...appChannels, ...matchChannels, ...libraryChannels, ...playerChannels, ...gameChannels };
export type Channels = typeof channels;
