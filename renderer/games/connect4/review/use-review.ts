import { useEffect, useState } from 'preact/hooks';
import { ask, attempt, noticed } from '#renderer/kit/bridge.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import type { ReviewedMove } from '#shared/games/connect4/analysis/review.ts';

export interface ReviewState {
  readonly isOpen: boolean;
  /** Null until the review is open and whole, so that nothing is shown that might change. */
  readonly moves: readonly ReviewedMove[] | null;
  open(): unknown;
  close(): void;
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

export function useReview({ matchId, round, results }: Snapshot, inReplay: boolean): ReviewState {
  const subject = `${matchId} ${round}`;
  const [opened, setOpened] = useState(() => {
    const isAwaited = awaited === matchId;
    awaited = null;
    return isAwaited ? subject : null;
  });
  const [found, setFound] = useState<{ subject: string; moves: readonly ReviewedMove[] } | null>(null);
  const isOpen = opened === subject && results !== null;
  const moves = isOpen && found?.subject === subject ? found.moves : null;
  useEffect(() => {
    if (isOpen && !moves) {
      void ask('connect4:review', { matchId, round }).then((reply) => {
        if (reply.ok) {
          setFound({ subject, moves: reply.value });
        } else if (reply.code !== 'stale') {
          noticed(reply);
          setOpened(null);
        }
      });
    }
  }, [isOpen, subject]);
  return {
    isOpen,
    moves,
    open: () => (inReplay ? resumeForReview(matchId) : setOpened(subject)),
    close: () => setOpened(null),
  };
}
