import { useRef, useState } from 'preact/hooks';
import { attempt } from '#renderer/kit/bridge.ts';
import { play, sounds } from '#renderer/kit/sound.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { isSound } from '#shared/games/connect4/analysis/grades.ts';
import type { ReviewedMove } from '#shared/games/connect4/analysis/review.ts';
import { chime, dropSound } from '../sounds';

/** Another go at one move of a reviewed game. `tried` is the last move tried, once it has been graded. */
export interface Retry {
  readonly tried: ReviewedMove | null;
}

export function useRetry({ matchId, round }: Snapshot) {
  const [retry, setRetry] = useState<Retry | null>(null);
  // Counts every change, so that a grade which comes after the player has moved on is dropped.
  const turn = useRef(0);
  const set = (next: Retry | null) => {
    turn.current++;
    setRetry(next);
  };
  async function tryMove(step: number, column: number): Promise<void> {
    const asked = ++turn.current;
    const reply = await attempt('connect4:retry', { matchId, round, step, column });
    if (reply.ok && turn.current === asked) {
      play(isSound(reply.value.grade) ? [...dropSound, ...chime] : sounds.refused);
      set({ tried: reply.value });
    }
  }
  return { retry, tryMove, begin: () => set({ tried: null }), end: () => set(null) };
}
