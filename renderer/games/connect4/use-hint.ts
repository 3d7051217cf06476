import { useRef, useState } from 'preact/hooks';
import { ask } from '#renderer/kit/bridge.ts';
import { play } from '#renderer/kit/sound.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { freeCells } from '#shared/games/connect4/board.ts';
import type { Connect4View } from '#shared/games/connect4/types.ts';
import { say } from './messages';
import { chime } from './sounds';
import { verdictWords } from './verdict-words';

export interface HintState {
  /** The column hinted for the position on the board. */
  readonly column: number | null;
  readonly seeking: boolean;
  request(): void;
}

/** Asks for a hint. Its column is announced, marked on the board and aimed at, so that Enter plays it. */
export function useHint(
  { matchId, round, view, awaiting }: Snapshot<Connect4View>,
  match: MatchClient | null,
  aim: (column: number) => void,
): HintState {
  const [hint, setHint] = useState<{ round: string; column: number | null } | null>(null);
  const latestAim = useRef(aim);
  latestAim.current = aim;
  const current = hint?.round === round ? hint : null;
  const seeking = current?.column === null;

  async function seek(): Promise<void> {
    setHint({ round, column: null });
    const reply = await ask('connect4:hint', { matchId, round });
    if (match?.snapshot.round !== round) {
      return;
    }
    setHint(reply.ok ? { round, column: reply.value.column } : null);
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
