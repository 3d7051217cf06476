import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { notify } from '#renderer/kit/notices.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import { say } from './messages';

interface CopyPositionProps {
  /** Null for a board that came with no history, which has no button. */
  readonly notation: string | null;
  readonly match?: MatchClient | null;
}

export function CopyPosition({ notation, match }: CopyPositionProps) {
  if (notation === null) {
    return null;
  }
  const copy = async () => {
    if ((await attempt('app:copy', { text: notation })).ok) {
      const copied = say('copied', { notation });
      if (match) {
        match.tell([copied]);
      } else {
        notify(copied, 'info');
      }
    }
  };
  return <Button label={say('copyPosition')} icon="copy" look="quiet" disabled={notation === ''} onClick={copy} />;
}
