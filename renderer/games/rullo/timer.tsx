import { useLayoutEffect, useState } from 'preact/hooks';
import type { Snapshot } from '../../../shared/game/snapshot';
import type { MatchClient } from '../../match/client';
import { duration, t } from '../../session';
import { say } from './messages';

/** With no input for this long the player is thinking, and only minutes show: each second repaints the window. */
const thinkingMs = 4000;
const minuteMs = 60_000;

/** Time spent playing. Like the match's clock, it rests when the window is hidden. */
export function Timer({ snapshot, match }: { snapshot: Snapshot; match: MatchClient | null }) {
  const [ticked, setTicked] = useState({ snapshot, ms: snapshot.elapsedMs, thinking: false });
  useLayoutEffect(() => {
    if (!match || snapshot.results) {
      return undefined;
    }
    let [ms, since, running] = [snapshot.elapsedMs, match.receivedAt, !document.hidden];
    let lastInput = performance.now();
    let timeout: number | undefined;
    const isThinking = () => performance.now() - lastInput > thinkingMs;
    const tick = () => {
      const now = performance.now();
      [ms, since, running] = [ms + (running ? now - since : 0), now, !document.hidden];
      const every = isThinking() ? minuteMs : 1000;
      setTicked({ snapshot, ms, thinking: isThinking() });
      clearTimeout(timeout);
      timeout = running ? window.setTimeout(tick, every - (ms % every)) : undefined;
    };
    const stir = () => {
      const wasThinking = isThinking();
      lastInput = performance.now();
      if (wasThinking) {
        tick();
      }
    };
    tick();
    const listening = new AbortController();
    document.addEventListener('visibilitychange', tick, { signal: listening.signal });
    document.addEventListener('pointermove', stir, { signal: listening.signal });
    document.addEventListener('keydown', stir, { signal: listening.signal });
    return () => {
      clearTimeout(timeout);
      listening.abort();
    };
  }, [snapshot, match]);
  const { ms, thinking } = ticked.snapshot === snapshot ? ticked : { ms: snapshot.elapsedMs, thinking: false };
  return thinking ? (
    <>
      {Math.floor(ms / minuteMs) || '<1'}
      <small> {t(say('minutes'))}</small>
    </>
  ) : (
    <>{duration(ms)}</>
  );
}
