import { useEffect, useState } from 'preact/hooks';
import { t } from '#renderer/kit/session.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import type { ClassView } from '#shared/games/oca/class/types.ts';
import { say } from './messages';

/** The time that the open question has left; null if it has no timer. */
export function msLeft({ view, deadlineMs, elapsedMs }: Snapshot<ClassView>, match: MatchClient | null): number | null {
  if (deadlineMs === null || !match) {
    return view.leftMs;
  }
  return Math.max(0, Math.round(deadlineMs - elapsedMs - (performance.now() - match.receivedAt)));
}

export function Timer({ snapshot, match }: { snapshot: Snapshot<ClassView>; match: MatchClient | null }) {
  const [, redraw] = useState(0);
  const left = msLeft(snapshot, match);
  useEffect(() => {
    const running = snapshot.deadlineMs !== null && left;
    const timer = running ? setTimeout(() => redraw(performance.now()), (left % 1000) + 1) : undefined;
    return () => clearTimeout(timer);
  });
  if (left === null) {
    return null;
  }
  const seconds = Math.ceil(left / 1000);
  return (
    <strong class={`class-timer ${seconds <= 5 ? 'low' : ''}`} role="timer">
      {t(snapshot.view.leftMs === 0 ? say('timeUp') : say('seconds', { seconds }))}
    </strong>
  );
}
