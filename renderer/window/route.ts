import { signal } from '@preact/signals';
import { ask } from '#renderer/kit/bridge.ts';
import { notices } from '#renderer/kit/notices.ts';
import type { MatchClient } from '#renderer/match/client.ts';

export type Route =
  | { readonly to: 'home' | 'library' | 'statistics' }
  | { readonly to: 'newGame'; readonly game: string }
  | { readonly to: 'replay'; readonly game: string; readonly matchId: string }
  | { readonly to: 'match'; readonly game: string; readonly match: MatchClient };

export const route = signal<Route>({ to: 'home' });

/** Going from a match to any other screen stops following it. Main puts it away unless someone else still does. */
export function go(next: Route): void {
  const current = route.peek();
  if (current.to === 'match' && next.to !== 'match') {
    void ask('match:leave', { matchId: current.match.snapshot.matchId });
  }
  if (current.to === 'match') {
    // Its warnings were about that game.
    notices.value = [];
  }
  route.value = next;
}
