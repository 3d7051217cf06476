import { t } from '#renderer/kit/session.ts';
import type { Plant } from '#shared/games/granjeros/art/plants.ts';
import { cropName } from '#shared/games/granjeros/crop-names.ts';
import { inStore } from '#shared/games/granjeros/rules/trade.ts';
import type { Farm, GranjerosSetup } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { Art } from '../art';
import { say } from '../messages';

/** What is in a farm's store, at a glance. */
export function Stock({ setup, farm, plants }: { setup: GranjerosSetup; farm: Farm; plants: readonly Plant[] }) {
  if (farm.store.length === 0) {
    return null;
  }
  return (
    <div class="card granjeros-stock">
      <h3>{t(say('inStore'))}</h3>
      <ul class="plain-list row">
        {[...new Set(farm.store)].map((crop) => {
          const name = t(cropName(setup, crop));
          return (
            <li key={crop} title={name}>
              <Art of={itemAt(plants, crop).emblem} />
              <span class="for-screen-readers">{name}</span>×{t(inStore(farm, crop))}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
