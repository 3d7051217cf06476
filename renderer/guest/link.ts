import { signal } from '@preact/signals';
import { io, type Socket } from 'socket.io-client';
import {
  mostMessageBytes,
  turnedAway,
  type FromGuest,
  type Standing,
  type ToGuest,
  type TurnedAway,
} from '#shared/protocol/guest.ts';
import { refuse, type Result } from '#shared/result.ts';
import { say } from './messages';

export interface LinkOptions extends Pick<ToGuest, 'match' | 'changed'> {
  /** The room's origin. */
  readonly url: string;
  readonly secret: string;
  readonly code: string | undefined;
  /** How long a reply may take before the connection is taken for dead. Other waits are in proportion. */
  readonly patienceMs?: number;
}

/** Random hexadecimal digits. A phone's page is no secure context, so it has no `crypto.randomUUID`. */
export function randomText(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}

type Replied<T> = (error: Error | null, result: Result<T>) => void;

/**
 * A device's connection to a room, which it makes again for as long as the page lives. A request is kept until it is
 * answered, and sent again under the same id after each reconnection, so it is carried out exactly once.
 */
export class Link {
  /** Connected, and up to date. */
  readonly online = signal(false);
  readonly standing = signal<Standing | null>(null);
  readonly turnedAway = signal<TurnedAway | null>(null);
  /** What the host has done to end this device's stay. */
  readonly dismissed = signal<'removed' | 'closed' | null>(null);
  readonly socket: Socket<ToGuest, FromGuest>;
  private readonly unanswered = new Set<() => void>();
  private readonly patienceMs: number;
  private code: string | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor({ url, secret, code, patienceMs = 4000, match, changed }: LinkOptions) {
    this.code = code;
    this.patienceMs = patienceMs;
    this.socket = io(url, {
      auth: (give) => give({ secret, code: this.code }),
      transports: ['websocket'],
      forceNew: true,
      timeout: patienceMs,
      reconnectionDelay: patienceMs / 10,
      reconnectionDelayMax: patienceMs / 2,
    });
    this.socket.on('connect', () => {
      this.turnedAway.value = null;
      this.dismissed.value = null;
    });
    this.socket.on('standing', (standing) => (this.standing.value = standing));
    this.socket.on('match', (snapshot) => {
      match(snapshot);
      if (!this.online.peek()) {
        this.online.value = true;
        this.unanswered.forEach((send) => send());
      }
    });
    this.socket.on('changed', changed);
    this.socket.on('removed', () => (this.dismissed.value = 'removed'));
    this.socket.on('closing', () => {
      this.dismissed.value = 'closed';
      this.code = undefined;
    });
    this.socket.on('disconnect', () => (this.online.value = false));
    this.socket.on('connect_error', ({ message }) => this.refused(turnedAway.find((reason) => reason === message)));
  }

  tryCode(code: string): void {
    this.code = code;
    this.reconnect();
  }

  join(name: string): Promise<Result<void>> {
    this.dismissed.value = null;
    return this.request((replied) => this.socket.timeout(this.patienceMs).emit('join', name, replied));
  }

  async ask(channel: string, request: unknown): Promise<Result<unknown>> {
    const asking = { channel, request, id: randomText(8) };
    // The room would cut the connection, and it would be sent again for ever. The rest is socket.io's own wrapping.
    if (new Blob([JSON.stringify(asking)]).size > mostMessageBytes - 100) {
      return refuse(say('tooLarge'), 'tooMany');
    }
    return this.request((replied) => this.socket.timeout(this.patienceMs).emit('ask', asking, replied));
  }

  leave(): void {
    this.socket.emit('leave');
  }

  /** Starts afresh. A socket that has been through a phone's sleep can look open and carry nothing. */
  reconnect(): void {
    this.close();
    this.socket.connect();
  }

  close(): void {
    clearTimeout(this.retry);
    this.socket.disconnect();
  }

  /** It goes on trying with its secret alone, which the room will know once the host resumes this device's game. */
  private refused(reason: TurnedAway | undefined): void {
    if (reason === undefined) {
      return;
    }
    this.code = reason === 'wrongCode' ? undefined : this.code;
    this.turnedAway.value = reason === 'needsCode' ? (this.turnedAway.peek() ?? reason) : reason;
    this.retry = setTimeout(() => this.reconnect(), this.patienceMs / 2);
  }

  private request<T>(emit: (replied: Replied<T>) => void): Promise<Result<T>> {
    return new Promise((resolve) => {
      const send = () =>
        emit((error, result) => {
          if (!error) {
            this.unanswered.delete(send);
            resolve(result);
          } else if (this.online.peek()) {
            this.reconnect();
          }
        });
      this.unanswered.add(send);
      if (this.online.peek()) {
        send();
      }
    });
  }
}
