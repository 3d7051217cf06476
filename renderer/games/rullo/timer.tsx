import { useLayoutEffect, useState } from 'preact/hooks';
import { duration } from '#renderer/kit/session.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';

/** Time spent playing. Like the match's clock, it pauses while the window is hidden. */
export function Timer({ snapshot, match }: { snapshot: Snapshot; match: MatchClient | null }) {
  const [ticked, setTicked] = useState({ snapshot, ms: snapshot.elapsedMs });
  useLayoutEffect(() => {
    if (!match || snapshot.results) {
      return undefined;
    }
    let [ms, since, running] = [snapshot.elapsedMs, match.receivedAt, !document.hidden];
    let timeout: number | undefined;
    const tick = () => {
      const now = performance.now();
      [ms, since, running] = [ms + (running ? now - since : 0), now, !document.hidden];
      setTicked({ snapshot, ms });
      clearTimeout(timeout);
      timeout = running ? window.setTimeout(tick, 1000 - (ms % 1000)) : undefined;
    };
    tick();
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearTimeout(timeout);
      document.removeEventListener('visibilitychange', tick);
    };
  }, [snapshot, match]);
  return <>{duration(ticked.snapshot === snapshot ? ticked.ms : snapshot.elapsedMs)}</>;
}
