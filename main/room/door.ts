import { createHash } from 'node:crypto';
import { checked, guarded, type Connection } from '#main/app/connection.ts';
import { say as sayApp } from '#main/app/messages.ts';
import type { TurnedAway } from '#shared/protocol/guest.ts';
import { refuse, type Result } from '#shared/result.ts';
import * as z from '#shared/zod.ts';
import { Allowance, limits } from './limits';
import { say } from './messages';
import type { GuestSocket, Sockets } from './server';

const credentialsSchema = z.object({ secret: z.string().min(32).max(100), code: z.string().max(100).optional() });
const askingSchema = z.object({ channel: z.string().max(40), request: z.unknown(), id: z.string().min(1).max(40) });

/** The room behind a door. A `key` stands for one device. */
export interface DoorDeps {
  readonly code: string;
  knows(key: string): boolean;
  /** A device has connected, or its connection has ended. */
  changed(): void;
  /** Throws `Refused`. */
  join(key: string, name: string): void;
  leave(key: string): void;
  connectionOf(socket: GuestSocket): Connection | null;
  /** Sends in order with all else that devices are told. */
  send(emit: () => void): void;
  logError(error: unknown): void;
}

/** Who may connect to a room, who is connected, and how much each may send. */
export class Door {
  /** By key, oldest first. */
  private readonly tabs = new Map<string, GuestSocket[]>();
  private readonly guesses = new Map<string, Allowance>();

  constructor(
    sockets: Sockets,
    private readonly deps: DoorDeps,
  ) {
    sockets.use((socket, next) => {
      const refusal = this.refusalFor(socket);
      next(refusal ? new Error(refusal) : undefined);
    });
    sockets.on('connection', (socket) => this.welcome(socket));
  }

  get connected(): [key: string, socket: GuestSocket][] {
    return [...this.tabs].flatMap(([key, sockets]) => sockets.map((socket): [string, GuestSocket] => [key, socket]));
  }

  socketsOf(key: string): readonly GuestSocket[] {
    return this.tabs.get(key) ?? [];
  }

  /** Only its hash is kept, so the room's file gives nobody a seat. */
  private keyOf({ handshake }: GuestSocket): string {
    return createHash('sha256').update(String(handshake.auth.secret)).digest('hex');
  }

  private refusalFor(socket: GuestSocket): TurnedAway | null {
    const { auth, address } = socket.handshake;
    const { data } = credentialsSchema.safeParse(auth);
    if (data && this.deps.knows(this.keyOf(socket))) {
      return null;
    }
    if (data?.code === undefined) {
      return 'needsCode';
    }
    const guesses = this.guesses.get(address) ?? new Allowance(limits.wrongCodes);
    this.guesses.set(address, guesses);
    // The right code must wait too, or the refusals themselves would tell which it is.
    if (guesses.spent) {
      return 'tooManyTries';
    }
    if (data.code === this.deps.code) {
      return null;
    }
    guesses.take();
    return 'wrongCode';
  }

  private welcome(socket: GuestSocket): void {
    const { deps } = this;
    const key = this.keyOf(socket);
    const answer = (reply: unknown, result: Promise<Result<unknown>>) =>
      void result.then((settled) => typeof reply === 'function' && deps.send(() => reply(settled)));

    this.limitRate(socket);
    socket.on('join', (name, reply) =>
      answer(
        reply,
        guarded(deps.logError, () => deps.join(key, checked(z.string(), name, 'join'))),
      ),
    );
    socket.on('ask', (asking, reply) => answer(reply, this.ask(socket, asking)));
    socket.on('leave', () => deps.leave(key));
    socket.on('disconnect', () => {
      const others = this.socketsOf(key).filter((other) => other !== socket);
      void (others.length > 0 ? this.tabs.set(key, others) : this.tabs.delete(key));
      deps.changed();
    });

    const tabs = [...this.socketsOf(key), socket];
    this.tabs.set(key, tabs);
    tabs.slice(0, -limits.tabs).forEach((oldest) => oldest.disconnect(true));
    deps.changed();
  }

  private async ask(socket: GuestSocket, asking: unknown): Promise<Result<unknown>> {
    const connection = this.deps.connectionOf(socket);
    if (!connection) {
      return refuse(say('joinFirst'), 'forbidden');
    }
    const { data, error } = askingSchema.safeParse(asking);
    return data
      ? connection.ask(data.channel, data.request, data.id)
      : refuse(sayApp('malformed', { channel: 'ask', detail: z.prettifyError(error) }), 'malformed');
  }

  private limitRate(socket: GuestSocket): void {
    const allowance = new Allowance(limits.messages);
    let refused = 0;
    socket.use((message, next) => {
      const reply: unknown = message.at(-1);
      refused = allowance.take() ? 0 : refused + 1;
      if (refused === 0) {
        next();
      } else if (refused >= limits.flood) {
        socket.conn.close();
      } else if (typeof reply === 'function') {
        reply(refuse(say('tooFast'), 'tooMany'));
      }
    });
  }
}
