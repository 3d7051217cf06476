import { movesToWin, outcomeOf, type Verdict } from '#shared/games/connect4/analysis/verdict.ts';
import type { Message } from '#shared/words/message.ts';
import type { Badge } from './badges';
import { say } from './messages';

/** An estimate as a whole number from -9 to 9, whose sign never contradicts what has been proven. */
function pointsOf({ least, most, lean }: Verdict): number {
  return Math.max(least < 0 ? -9 : 0, Math.min(most > 0 ? 9 : 0, Math.round(9 * lean)));
}

/** A move's verdict in a few words. `free` is the number of empty cells before it. */
export function verdictWords(verdict: Verdict, free: number): Message {
  const outcome = outcomeOf(verdict);
  if (outcome === null) {
    const points = pointsOf(verdict);
    return say(Math.abs(points) < 2 ? 'seemsEven' : points > 0 ? 'seemsGood' : 'seemsBad');
  }
  if (outcome === 0) {
    return say('draw');
  }
  if (verdict.least !== verdict.most) {
    return say(outcome > 0 ? 'wins' : 'loses');
  }
  return say(outcome > 0 ? 'winsIn' : 'losesIn', { moves: movesToWin(verdict.least, free) });
}

export function verdictBadge(column: number, verdict: Verdict, free: number): Badge {
  const outcome = outcomeOf(verdict);
  const badge = { column, note: verdictWords(verdict, free) };
  if (outcome === null) {
    const points = pointsOf(verdict);
    return { ...badge, tone: 'estimate', sign: `${['−', '', '+'][Math.sign(points) + 1]}${Math.abs(points)}` };
  }
  if (outcome === 0) {
    return { ...badge, tone: 'draw', caption: say('draw'), sign: '=' };
  }
  const [tone, word] = outcome > 0 ? (['win', 'wins'] as const) : (['loss', 'loses'] as const);
  return verdict.least === verdict.most
    ? { ...badge, tone, caption: say(`${word}InCaption`), sign: String(movesToWin(verdict.least, free)) }
    : { ...badge, tone, caption: say(word), sign: '…' };
}
