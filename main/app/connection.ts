import type { Client, Match } from '#main/match/match.ts';
import { eventsFor, snapshotFor } from '#main/match/snapshot.ts';
import { errorCode } from '#main/storage/durable.ts';
import { causeOf, say as sayStorage } from '#main/storage/messages.ts';
import type { GameEvent } from '#shared/contract/game.ts';
import { say as sayGame } from '#shared/contract/messages.ts';
import { patchBetween } from '#shared/contract/patch.ts';
import type { Role, Snapshot } from '#shared/contract/snapshot.ts';
import { channels } from '#shared/games/registry.ts';
import type { Channel } from '#shared/protocol/channel.ts';
import type { Push } from '#shared/protocol/session.ts';
import { ok, refuse, Refused, type Result } from '#shared/result.ts';
import type { Language } from '#shared/words/message.ts';
import * as z from '#shared/zod.ts';
import { say } from './messages';

/** What one way into the app says of itself. */
export interface ConnectionOptions {
  readonly role: Role;
  /** The seats that it plays for; null for every person's seat that no other connection lists. */
  readonly seats: readonly number[] | null;
  /** Without it, the app's. */
  readonly language?: Language;
  send(push: Push): void;
  /** Called just before it follows another match, or none. */
  moving?(to: Match | null): void;
}

export interface ConnectionDeps extends ConnectionOptions {
  /** By channel. Each is given a request that its channel's schema has passed. */
  readonly handlers: Readonly<Record<string, (request: never, connection: Connection, id?: string) => unknown>>;
  logError(error: unknown): void;
}

const channelsByName = new Map<string, Channel>(Object.entries(channels));

/** How many of a connection's latest requests can be sent again harmlessly. */
const repliesKept = 256;

/** The value, if it is what the schema asks for. Else throws `Refused`, naming the channel and the fault. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, channel: string): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) {
    throw new Refused(say('malformed', { channel, detail: z.prettifyError(parsed.error) }), 'malformed');
  }
  return parsed.data;
}

/** Turns whatever the work throws into a refusal that can be shown. Only a fault of ours is logged. */
export async function guarded<T>(logError: (error: unknown) => void, work: () => T | Promise<T>): Promise<Result<T>> {
  try {
    return ok(await work());
  } catch (error) {
    if (error instanceof Refused) {
      return refuse(error.reason, error.code);
    }
    if (error instanceof Error && error.name === 'AbortError') {
      return refuse(say('cancelled'), 'cancelled');
    }
    logError(error);
    const fromDisk = /^E[A-Z]+$/.test(errorCode(error) ?? '');
    return refuse(fromDisk ? sayStorage('diskRefused', { cause: causeOf(error) }) : say('unexpected'), 'failed');
  }
}

/** One client of the app, such as the window or a terminal: what it may ask, and the match that it follows. */
export class Connection implements Client {
  readonly role: Role;
  readonly seats: readonly number[] | null;
  readonly language: Language | undefined;
  readonly send: (push: Push) => void;
  /** The match, and the snapshot of it that the client has. */
  private following: { readonly match: Match; sent: Snapshot } | null = null;
  private outOfSight = false;
  private readonly replies = new Map<string, Promise<Result<unknown>>>();

  constructor(private readonly deps: ConnectionDeps) {
    ({ role: this.role, seats: this.seats, language: this.language, send: this.send } = deps);
  }

  get match(): Match | null {
    return this.following?.match ?? null;
  }

  /** The snapshot that the next patch is made for, at the present time. In a crowd it may be behind the match. */
  get snapshot(): Snapshot | null {
    if (!this.following) {
      return null;
    }
    const { match, sent } = this.following;
    return sent.results ? sent : { ...sent, elapsedMs: match.clock.elapsedMs };
  }

  get away(): boolean {
    return this.outOfSight;
  }

  set away(away: boolean) {
    if (away !== this.outOfSight) {
      this.outOfSight = away;
      this.match?.regroup(this);
    }
  }

  /** The match that it follows. Throws `Refused` if that is not the one asked for. */
  matchWithId(id: string): Match {
    if (this.match?.id !== id) {
      throw new Refused(sayGame('notInPlay'), 'missing');
    }
    return this.match;
  }

  /** Answers a request. One that comes again with the same id is not carried out again, and gets the first reply. */
  ask(name: string, request: unknown, id?: string): Promise<Result<unknown>> {
    const key = `${name} ${id}`;
    const reply = this.replies.get(key) ?? guarded(this.deps.logError, () => this.answer(name, request, id));
    if (id !== undefined && channelsByName.get(name)?.readOnly === false) {
      this.replies.set(key, reply);
      const [oldest = key] = this.replies.keys();
      if (this.replies.size > repliesKept) {
        this.replies.delete(oldest);
      }
    }
    return reply;
  }

  /** The client gets the whole snapshot now, and its changes from then on. Following the same match sends it again. */
  follow(match: Match | null): void {
    const left = this.match;
    if (match !== left) {
      this.deps.moving?.(match);
    }
    this.following = null;
    if (left && left !== match) {
      left.part(this);
      this.send({ type: 'closed', matchId: left.id });
    }
    if (match) {
      match.join(this);
      this.following = { match, sent: snapshotFor(match, this) };
      this.send({ type: 'opened', snapshot: this.following.sent });
    }
  }

  hear(events: readonly GameEvent[]): void {
    if (this.following) {
      const { match, sent } = this.following;
      this.following.sent = snapshotFor(match, this);
      const patch = patchBetween(sent, this.following.sent);
      this.send({ type: 'changed', matchId: match.id, patch, events: eventsFor(match, this, events) });
    }
  }

  private async answer(name: string, request: unknown, id?: string): Promise<unknown> {
    const channel = channelsByName.get(name);
    if (!channel?.roles.includes(this.role)) {
      throw new Refused(say('notAllowed', { channel: name }), 'forbidden');
    }
    const handle = this.deps.handlers[name];
    if (!handle) {
      throw new Error(`Nothing handles the channel ${name}`);
    }
    // Each handler is typed by its own channel's schema, which has just passed this request.
    const asked = checked(channel.request, request, name) as never;
    return channel.reply.parse(await handle(asked, this, id));
  }
}
