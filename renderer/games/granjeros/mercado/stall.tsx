import { t } from '#renderer/kit/session.ts';
import { contract as seal } from '#shared/games/granjeros/art/mercado.ts';
import type { Plant } from '#shared/games/granjeros/art/plants.ts';
import { cropName } from '#shared/games/granjeros/crop-names.ts';
import { contractValues, cropOf } from '#shared/games/granjeros/mercado/contracts.ts';
import { bestLoadsOf, buyersOf } from '#shared/games/granjeros/mercado/prices.ts';
import { deliverable, shipBest } from '#shared/games/granjeros/mercado/plans.ts';
import { currentFarm } from '#shared/games/granjeros/rules/plots.ts';
import { inStore, placeName } from '#shared/games/granjeros/rules/trade.ts';
import type { MercadoView } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { ok } from '#shared/result.ts';
import { Art } from '../art';
import { inMercado, type Farmhand } from '../farmhand';
import { signed } from '../panels/signed';
import { say } from './messages';

interface StallProps {
  readonly view: MercadoView;
  readonly plants: readonly Plant[];
  readonly farmhand: Farmhand;
}

/** The store of the farmer to move, as buttons: one for each crop, with its next price, and one for each contract that it fills. */
export function Stall({ view, plants, farmhand }: StallProps) {
  const { setup, mercado } = view;
  const farm = currentFarm(view);
  // A crop that is sold out stays for the turn, so that a quick click does not land on the next one.
  const shipped = farm.shipped.map(({ destination }) => itemAt(setup.destinations, destination).crop);
  const crops = [...new Set([...farm.store, ...shipped])].toSorted((one, other) => one - other);
  if (crops.length === 0) {
    return null;
  }
  return (
    <div class="mercado-stall" role="group" aria-label={t(say('sell'))}>
      <h3>{t(say('sell'))}</h3>
      {crops.map((crop) => {
        const [next] = bestLoadsOf(view, crop, 1);
        const buyer = next?.destination ?? itemAt(buyersOf(view, crop), 0);
        const [price, stock] = [itemAt(mercado.prices, buyer), inStore(farm, crop)];
        const place = placeName(itemAt(setup.destinations, buyer));
        const label = t(say('shipOneTo', { crop: cropName(setup, crop), place, price, stock }));
        return (
          <button
            key={crop}
            type="button"
            class="button"
            aria-label={label}
            title={label}
            aria-disabled={stock === 0 || !next || undefined}
            data-repeats
            onClick={() => farmhand(inMercado((now) => shipBest(now, crop, 1)))}
          >
            <Art of={itemAt(plants, crop).emblem} />
            <small>×{t(stock)}</small>
            <b>{next ? signed(price) : '–'}</b>
          </button>
        );
      })}
      {deliverable(view).map((contract) => {
        const crop = cropOf(setup, contract);
        const label = t(say('deliverTo', contractValues(setup, contract)));
        return (
          <button
            key={`for ${crop}`}
            type="button"
            class="button mercado-deliver"
            aria-label={label}
            title={label}
            onClick={() => farmhand(() => ok({ type: 'deliver', crop }))}
          >
            <Art of={seal} />
            <span>{t(say('deliverShort'))}</span>
            <Art of={itemAt(plants, crop).emblem} />
            <b>{signed(contract.pays)}</b>
          </button>
        );
      })}
    </div>
  );
}
