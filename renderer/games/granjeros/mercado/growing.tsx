import { t } from '#renderer/kit/session.ts';
import type { Plant } from '#shared/games/granjeros/art/plants.ts';
import { suppliesOf } from '#shared/games/granjeros/mercado/supply.ts';
import type { Farm } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { Art } from '../art';

const mostCropsShown = 8;

/** What a farm is growing or holding, at a glance, the soonest to be sold first. */
export function Growing({ farm, plants }: { farm: Farm; plants: readonly Plant[] }) {
  const counts = new Map<number, number>();
  suppliesOf(farm).forEach(({ crop, count }) => counts.set(crop, (counts.get(crop) ?? 0) + count));
  return (
    <p class="mercado-growing">
      {[...counts].slice(0, mostCropsShown).map(([crop, count]) => (
        <b key={crop}>
          <Art of={itemAt(plants, crop).emblem} />
          {t(count)}
        </b>
      ))}
      {counts.size > mostCropsShown && <b>…</b>}
    </p>
  );
}
