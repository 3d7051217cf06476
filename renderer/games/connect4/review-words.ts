import type { Snapshot } from '#shared/contract/snapshot.ts';
import type { ReviewedMove } from '#shared/games/connect4/analysis/review.ts';
import { outcomeOf } from '#shared/games/connect4/analysis/verdict.ts';
import { itemAt } from '#shared/lists.ts';
import type { Message } from '#shared/words/message.ts';
import type { Badge } from './badges';
import { say } from './messages';
import { verdictWords } from './verdict-words';

interface Choice {
  readonly what: Message;
  readonly verdict: Message;
}

/** What the review says of one move. */
export interface Remark {
  readonly played: Choice;
  /** What the move gave away, and a better one; null unless it made the result worse. */
  readonly slip: { readonly loss: Message; readonly better: Choice } | null;
  readonly badges: readonly Badge[];
}

function lossOf({ before, after }: ReviewedMove): Message {
  const was = outcomeOf(before);
  if (was === 1) {
    return say(outcomeOf(after) === 0 ? 'winToDraw' : 'winToLoss');
  }
  return say(was === 0 ? 'drawToLoss' : 'openToLoss');
}

/** `free` is the number of empty cells before the move. */
export function remarkOn(move: ReviewedMove, free: number, seats: Snapshot['seats']): Remark {
  const { side, column, before, after, better } = move;
  const played = {
    what: say('played', { player: itemAt(seats, side).name, column: column + 1 }),
    verdict: verdictWords(after, free),
  };
  const made = { column, caption: say('playedCaption'), note: say('playedCell') };
  if (better === null) {
    return { played, slip: null, badges: [{ ...made, tone: 'played', icon: { path: 'M12 5v14M6 13l6 6 6-6' } }] };
  }
  const verdict = outcomeOf(before) === null ? say('seemedBetter') : verdictWords(before, free);
  return {
    played,
    slip: { loss: lossOf(move), better: { what: say('betterMove', { column: better + 1 }), verdict } },
    badges: [
      { ...made, tone: 'loss', icon: 'close' },
      { column: better, tone: 'win', caption: say('betterCaption'), icon: 'check', note: say('betterCell') },
    ],
  };
}
