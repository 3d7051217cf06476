import { signal } from '@preact/signals';
import type { MatchClient } from '#renderer/match/client.ts';
import type { LoadedGame } from '#renderer/match/game-ui.ts';
import { patched, type Patch } from '#shared/contract/patch.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import type { Message } from '#shared/words/message.ts';

interface Shown {
  readonly match: MatchClient;
  readonly game: LoadedGame;
  readonly GuestMatch: typeof import('./guest-match').GuestMatch;
}

const placeIn = ({ matchId, held }: Snapshot) => `${matchId} ${held}`;

/** The match that the room shows this device. Its screen and its game are fetched only once there is one. */
export class Playing {
  readonly shown = signal<Shown | 'loading' | null>(null);
  /** While they are being fetched: the match as it stands. */
  private waiting: Snapshot | null = null;

  show(snapshot: Snapshot | null): void {
    const shown = this.shown.peek();
    if (shown instanceof Object && snapshot && placeIn(shown.match.snapshot) === placeIn(snapshot)) {
      shown.match.catchUp(snapshot);
      return;
    }
    this.waiting = snapshot;
    this.shown.value = snapshot && 'loading';
    if (snapshot) {
      void this.load(snapshot.game);
    }
  }

  change(patch: Patch, events: readonly Message[]): void {
    const shown = this.shown.peek();
    if (shown instanceof Object) {
      shown.match.receive(patch, events);
    } else {
      this.waiting &&= patched(this.waiting, patch);
    }
  }

  private async load(id: string): Promise<void> {
    const { GuestMatch, clientMaker } = await import('./guest-match');
    const makeClient = await clientMaker(id);
    if (this.waiting?.game === id) {
      this.shown.value = { ...makeClient(this.waiting), GuestMatch };
      this.waiting = null;
    }
  }
}
