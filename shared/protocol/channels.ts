import { nameSchema, seatRequestSchema } from '#shared/contract/seat.ts';
import { actorSchema, hashSchema, idSchema, updateSchema } from '#shared/contract/snapshot.ts';
import { libraryFilters, libraryItemSchema } from '#shared/players/library-item.ts';
import { markId, progressSchema } from '#shared/players/progress.ts';
import { settingsSchema } from '#shared/players/settings.ts';
import { gameStatisticsSchema } from '#shared/players/statistics.ts';
import { messageSchema, valueSchema } from '#shared/words/schema.ts';
import * as z from '#shared/zod.ts';
import { channel, openToGuests, query } from './channel';
import { papers } from './paper';
import { roomChannels } from './room';
import { bootSchema, playerSchema } from './session';

const game = z.string().max(40);
const seats = z.array(seatRequestSchema).max(12);
/** Loose here, so that main can say in the player's language what is wrong with it. */
const typed = z.string().max(1000);
const recoveryCode = z.string().nullable();

export const appChannels = {
  'app:boot': query({}, bootSchema),
  'app:settings': channel({ changes: settingsSchema.partial().strict() }),
  'app:copy': channel({ text: z.string().max(100_000) }),
  'app:thirdParty': query({}, z.string()),
  'app:showData': channel({}),
  'app:logError': channel({ text: z.string().max(10_000) }),
  /** A picture as a `data:` URL; null if it is lost. A guest gets only those of the match that it follows. */
  'app:attachment': openToGuests(query({ id: hashSchema }, z.string().nullable())),
  /** Asks for files with the system's dialog, and opens them. */
  'app:open': channel({}),
};

/** What a request about a match's present position begins with. */
export const inRound = { matchId: idSchema, round: z.string().max(200) };
/** Who acts. Without it, the first awaited seat that the connection holds. */
const by = actorSchema.optional();

const commandReplySchema = z.union([
  z.object({ kind: z.enum(['done', 'save', 'leave']) }),
  z.object({ kind: z.literal('tell'), lines: z.array(messageSchema).readonly() }),
]);
/** What is left for a client to do about a typed line, once the match has done its part. */
export type CommandReply = z.infer<typeof commandReplySchema>;

/** Playing the match that a connection follows, for the seats that it holds. */
export const playChannels = {
  'match:act': openToGuests(channel({ ...inRound, by, action: z.unknown() })),
  'match:command': openToGuests(channel({ ...inRound, by, line: z.string() }, commandReplySchema)),
  'match:undo': openToGuests(channel(inRound)),
  'match:redo': openToGuests(channel(inRound)),
  'match:resign': openToGuests(channel({ ...inRound, seat: z.int().optional() })),
  /** Answers the snapshot's `proposal`. Whoever made it withdraws it by not agreeing. */
  'match:consent': openToGuests(channel({ ...inRound, agree: z.boolean() })),
  /** Stops following the match, which is put away if no other connection does. */
  'match:leave': channel({ matchId: idSchema }),
};

/** A match that starts or changes is told by a push, whoever asked for it. */
export const matchChannels = {
  /** The choices last made for a game, or else its defaults. */
  'match:choices': query({ game }, z.object({ options: z.unknown(), seats })),
  /** What one click on each game's box starts, in words, and who must sign in again for it to count for them. */
  'match:boxes': query({}, z.array(z.object({ game, says: z.array(valueSchema), lockedOut: z.array(playerSchema) }))),
  /** With no choices, it starts what the game's box says. */
  'match:start': channel({ game, choices: z.strictObject({ options: z.unknown(), seats }).optional() }),
  'match:resume': channel({ matchId: idSchema }),
  /** Replies once it is known whether the game is on disk. */
  'match:sync': channel({ matchId: idSchema }, z.object({ saved: z.boolean() })),
  /** Keeps the position under a name. */
  'match:save': channel({ matchId: idSchema, name: nameSchema }, z.object({ saved: z.boolean() })),
  /** The players in the match who must sign in for their seat again, or its rematch will not count for them. */
  'match:lockedOut': query({ matchId: idSchema }, z.array(playerSchema)),
  'match:restart': channel({ matchId: idSchema }),
};

export const libraryChannels = {
  'library:list': query(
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
  'library:replay': query(
    { matchId: idSchema, step: z.int().min(0) },
    z.object({ frame: updateSchema, steps: z.int() }),
  ),
  'library:export': channel({ matchId: idSchema }, z.object({ exported: z.boolean() })),
  'library:pictures': query({ matchId: idSchema }, z.object({ count: z.int(), bytes: z.number() })),
  'library:delete': channel({ matchId: idSchema, pictures: z.boolean() }),
};

export const playerChannels = {
  'players:list': query({}, z.array(playerSchema)),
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
  'statistics:get': query({}, z.array(gameStatisticsSchema)),
  'statistics:reset': channel({ game: game.nullable() }),
  'progress:get': query({ game }, progressSchema),
  /** For a lesson that is played in the page alone. */
  'progress:done': channel({ game, id: markId }),
};

const paper = z.enum(papers);
const pdf = z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array);
/** `done` is false if the person cancels the system's dialog. */
const printed = z.object({ done: z.boolean() });

/** What is printed is the window's page, under its print styles. */
export const printChannels = {
  /** The paper last chosen, or else the usual one in the system's region. */
  'print:paper': query({}, paper),
  'print:choosePaper': channel({ paper }),
  'print:send': channel({ paper }, printed),
  'print:pdf': query({ paper }, pdf),
  'print:savePdf': channel({ name: typed, pdf }, printed),
};

/** The channels that belong to no game. */
export const appWideChannels = {
  ...appChannels,
  ...playChannels,
  ...matchChannels,
  ...libraryChannels,
  ...playerChannels,
  ...printChannels,
  ...roomChannels,
};
