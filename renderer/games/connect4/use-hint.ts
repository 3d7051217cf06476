import { useRef, useState } from 'preact/hooks';
import { ask } from '#renderer/kit/bridge.ts';
import { play } from '#renderer/kit/sound.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { freeCells } from '#shared/games/connect4/board.ts';
import type { Connect4View } from '#shared/games/connect4/types.ts';
import { say } from './messages';
import { verdictWords } from './verdict-words';

const chime = [
  { hz: 880, ms: 120, wave: 'sine', gain: 0.25 },
  { at: 90, hz: 1320, ms: 220, wave: 'sine', gain: 0.2 },
] as const;

export interface HintState {
  /** The column hinted for the position on the board. */
  readonly column: number | null;
  readonly seeking: boolean;
  request(): void;
}

/** A hint is told, marked and aimed at, so that Enter plays it. */
export function useHint(
  { matchId, revision, view, awaiting }: Snapshot<Connect4View>,
  match: MatchClient | null,
  aim: (column: number) => void,
): HintState {
  const [hint, setHint] = useState<{ revision: number; column: number | null } | null>(null);
  const latestAim = useRef(aim);
  latestAim.current = aim;
  const current = hint?.revision === revision ? hint : null;
  const seeking = current?.column === null;

  async function seek(): Promise<void> {
    setHint({ revision, column: null });
    const reply = await ask('connect4:hint', { matchId, revision });
    if (match?.snapshot.revision !== revision) {
      return;
    }
    setHint(reply.ok ? { revision, column: reply.value.column } : null);
    if (reply.ok) {
      const { column, score } = reply.value;
      const verdict =
        score === null ? say('onlyEstimate') : verdictWords({ least: score, most: score, lean: 0 }, freeCells(view));
      match.tell([say('hinted', { column: column + 1, verdict })]);
      play(chime);
      latestAim.current(column);
    } else if (reply.code !== 'cancelled') {
      match.tell([reply.reason], 'refusal');
    }
  }

  return {
    column: current?.column ?? null,
    seeking,
    request: () => void (awaiting === 'person' && !seeking && seek()),
  };
}
