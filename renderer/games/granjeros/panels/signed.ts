import { t } from '#renderer/kit/session.ts';

/** "+4", "−5" or "0". */
export function signed(coins: number): string {
  return `${coins < 0 ? '−' : coins > 0 ? '+' : ''}${t(Math.abs(coins))}`;
}
