import { language, t } from '#renderer/kit/session.ts';
import { itemAt } from '#shared/lists.ts';
import type { GameStatistics } from '#shared/players/statistics.ts';
import { say } from './messages';

const plot = { width: 300, height: 100 };

/** Games played and games won, as running totals. Games are evenly spaced, so an evening's play is not one spike. */
export function HistoryChart({ history }: Pick<GameStatistics, 'history'>) {
  const last = itemAt(history, history.length - 1);
  const date = (at: number) => new Date(at).toLocaleDateString(language.value, { dateStyle: 'medium' });
  const [from, to] = [date(itemAt(history, 0).at), date(last.at)];
  const line = (total: 'played' | 'won') =>
    `M0 ${plot.height}${history.map((point) => `L${(point.played / last.played) * plot.width} ${plot.height * (1 - point[total] / last.played)}`).join('')}`;
  return (
    <figure class="history" role="img" aria-label={t(say('chart', { from, to, won: last.won, played: last.played }))}>
      <div class="row soft">
        <span class="history-key played">
          {t(say('played'))}: {t(last.played)}
        </span>
        <span class="history-key won">
          {t(say('won'))}: {t(last.won)}
        </span>
      </div>
      <svg viewBox={`0 -3 ${plot.width} ${plot.height + 6}`} preserveAspectRatio="none">
        <path class="area" d={`${line('won')}V${plot.height}Z`} />
        <path class="played" d={line('played')} />
        <path class="won" d={line('won')} />
      </svg>
      <div class="row soft">
        <span class="grow">{from}</span>
        <span>{to}</span>
      </div>
    </figure>
  );
}
