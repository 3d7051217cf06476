import type { GameEvent } from '#shared/contract/game.ts';

interface Hearer {
  readonly role: 'owner' | 'guest';
  readonly seats: readonly number[] | null;
  hear(events: readonly GameEvent[]): void;
}

/**
 * Tells a crowd's clients of changes. A private change goes to its own seat and the host alone, so that its cost does not
 * grow with the crowd. The host hears once the journal is synced, and of all that came meanwhile at once: so the shared
 * screen never shows the answer to a question before everyone's answers are on disk.
 */
export class Audience {
  private unheard: GameEvent[] | null = null;
  private publicChanges = 0;

  constructor(
    private readonly clients: ReadonlySet<Hearer>,
    private readonly deps: { sync(): Promise<unknown>; failed(error: unknown): void },
  ) {}

  tellAll(events: readonly GameEvent[]): void {
    this.publicChanges++;
    this.clients.forEach((client) => client.role === 'guest' && client.hear(events));
    this.tellHost(events);
  }

  /** With no seat, only the host hears. */
  tellSeat(seat: number | null, events: readonly GameEvent[]): void {
    this.clients.forEach((client) => seat !== null && client.seats?.[0] === seat && client.hear(events));
    this.tellHost(events);
  }

  private tellHost(events: readonly GameEvent[]): void {
    if (this.unheard) {
      this.unheard.push(...events);
    } else {
      this.unheard = [...events];
      this.tellHostOnceSynced().catch(this.deps.failed);
    }
  }

  private async tellHostOnceSynced(): Promise<void> {
    let synced: number;
    do {
      synced = this.publicChanges;
      await this.deps.sync();
    } while (synced !== this.publicChanges);
    const events = this.unheard ?? [];
    this.unheard = null;
    this.clients.forEach((client) => client.role === 'owner' && client.hear(events));
  }
}
