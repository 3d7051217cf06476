import { trendPaths } from '#shared/games/granjeros/art/mercado.ts';
import type { Trend } from '#shared/games/granjeros/mercado/prices.ts';

/** An arrow for a price that is on the move. The words for it are its neighbour's job. */
export function TrendMark({ trend }: { trend: Trend }) {
  return trend === 'steady' ? null : (
    <svg class={`mercado-trend ${trend}`} viewBox="-10 -10 20 20" aria-hidden="true">
      <path d={trendPaths[trend]} />
    </svg>
  );
}
