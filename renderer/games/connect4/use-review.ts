import { useMemo, useState } from 'preact/hooks';
import { ask, attempt } from '#renderer/kit/bridge.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { turningPoint, viewAt, type Review } from '#shared/games/connect4/analysis/review.ts';
import { freeCells } from '#shared/games/connect4/board.ts';
import type { Connect4View } from '#shared/games/connect4/types.ts';
import { remarkOn, type Remark } from './review-words';
import { useSlices } from './use-slices';

/** A review, and the place in it that is on show: the board just before a move, or the final one. */
export interface Reviewing extends Review {
  /** How many moves had been made. */
  readonly step: number;
  readonly view: Connect4View;
  /** The remark on the move that came next; null at the end. */
  readonly remark: Remark | null;
  /** The step of the turning point; -1 if there is none. */
  readonly turning: number;
  goTo(step: number): void;
}

/** The id of a match whose review was asked for from its replay. The review opens once the match is resumed. */
let awaited: string | null = null;

/** Only the match in play can be reviewed, so a review asked for in a replay first resumes the match. */
async function resumeForReview(matchId: string): Promise<void> {
  awaited = matchId;
  if (!(await attempt('match:resume', { matchId })).ok) {
    awaited = null;
  }
}

/** The review opens on the turning point, and follows it as more is found, until the person goes elsewhere. */
export function useReview(snapshot: Snapshot<Connect4View>, inReplay: boolean) {
  const { matchId, round, view: final, seats, results } = snapshot;
  const [opened, setOpened] = useState<{ step: number | null } | null>(() => {
    const isAwaited = awaited === matchId;
    awaited = null;
    return isAwaited ? { step: null } : null;
  });
  const isOpen = opened !== null && results !== null;
  const report = useSlices('review', isOpen ? `${matchId} ${round}` : null, () =>
    ask('connect4:review', { matchId, round }),
  );
  const moves = report?.moves ?? [];
  const people = ([0, 1] as const).filter((side) => seats[side]?.level === null && side !== final.winner);
  const turning = turningPoint(moves, people);
  const step = opened?.step ?? (turning < 0 ? moves.length : turning);
  // Each new report repeats the same moves, so the view is kept: a new one would redraw the board.
  const view = useMemo(() => viewAt(final, moves, step), [final, moves.length, step]);
  const next = moves[step];
  const reviewing: Reviewing | null = report && {
    ...report,
    step,
    view,
    turning,
    remark: next ? remarkOn(next, freeCells(view), seats) : null,
    goTo: (wanted) => setOpened({ step: Math.max(0, Math.min(moves.length, wanted)) }),
  };
  const open = () => (inReplay ? resumeForReview(matchId) : setOpened({ step: null }));
  return { isOpen, reviewing, open, close: () => setOpened(null) };
}
