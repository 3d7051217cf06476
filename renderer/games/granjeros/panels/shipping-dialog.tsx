import { useMemo, useRef } from 'preact/hooks';
import { Button } from '#renderer/kit/button.tsx';
import { Dialog, Scroll } from '#renderer/kit/dialog.tsx';
import { t } from '#renderer/kit/session.ts';
import type { Plant } from '#shared/games/granjeros/art/plants.ts';
import { cropName } from '#shared/games/granjeros/crop-names.ts';
import { bestLoads } from '#shared/games/granjeros/rules/best-loads.ts';
import { shipAll } from '#shared/games/granjeros/rules/chores.ts';
import {
  demandLeft,
  destinationsFor,
  inStore,
  netOf,
  netOfLoads,
  placeName,
} from '#shared/games/granjeros/rules/trade.ts';
import type { Farm, GranjerosSetup } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { ok } from '#shared/result.ts';
import { Art } from '../art';
import type { Farmhand } from '../farmhand';
import { say } from '../messages';
import { signed } from './signed';

export interface DealingProps {
  readonly setup: GranjerosSetup;
  readonly farm: Farm;
  readonly farmhand: Farmhand;
  /** The outcome of the last action, shown here because the status region is out of reach behind a dialog. */
  readonly news: string;
  onClose(): void;
}

function Route({
  setup,
  farm,
  farmhand,
  destination,
}: Pick<DealingProps, 'setup' | 'farm' | 'farmhand'> & { destination: number }) {
  const route = itemAt(setup.destinations, destination);
  const [net, stock, left] = [
    netOf(setup, destination),
    inStore(farm, route.crop),
    demandLeft(setup, farm.shipped, destination),
  ];
  const most = Math.min(stock, left, net < 0 ? Math.floor(farm.coins / -net) : Infinity);
  const names = { crop: cropName(setup, route.crop), place: placeName(route) };
  const send = (count: number, all: boolean) => (
    <button
      type="button"
      class="button"
      aria-label={t(say(all ? 'shipManyTo' : 'shipOneTo', { ...names, count, net: signed(net * count) }))}
      data-repeats={!all || undefined}
      aria-disabled={most === 0 || undefined}
      onClick={() => most > 0 && farmhand(() => ok({ type: 'ship', loads: [{ destination, count }] }))}
    >
      {t(say(all ? 'shipMany' : 'shipOne', { count }))}
    </button>
  );
  return (
    <tr>
      <th scope="row">{t(names.place)}</th>
      <td class={`number granjeros-net ${net < 0 ? 'bad' : ''}`}>{signed(net)}</td>
      <td class="number">{t(route.cost)}</td>
      {setup.demand !== null && <td class="number">{t(left)}</td>}
      <td>
        <div class="row end">
          {send(1, false)}
          {send(most, true)}
        </div>
      </td>
    </tr>
  );
}

/** The store's crops, each with the net price at every destination. */
export function ShippingDialog({ plants, ...props }: DealingProps & { plants: readonly Plant[] }) {
  const { setup, farm, farmhand, news, onClose } = props;
  // A crop that is sold out stays listed, so that no button vanishes from under the focus.
  const listed = useRef<readonly number[]>([]);
  const crops = (listed.current = [...new Set([...listed.current, ...farm.store])]);
  const best = useMemo(() => bestLoads(setup, farm), [farm]);
  return (
    <Dialog title={say('storeTitle')} wide={crops.length > 0} onClose={onClose}>
      <p class={farm.store.length > farm.storeSize ? 'problem' : 'soft'}>
        {t(say('storeHolds', { stored: farm.store.length, size: farm.storeSize, coins: farm.coins }))}
      </p>
      {crops.length === 0 ? (
        <p>{t(say('storeEmpty'))}</p>
      ) : (
        <Scroll label={say('destinations')}>
          {crops.map((crop) => (
            <table key={crop} class="granjeros-routes">
              <caption>
                <Art of={itemAt(plants, crop).emblem} />
                {t(
                  say('stock', {
                    crop: cropName(setup, crop),
                    count: inStore(farm, crop),
                    value: itemAt(setup.crops, crop).value,
                  }),
                )}
              </caption>
              <thead>
                <tr>
                  <th>{t(say('destination'))}</th>
                  <th class="number">{t(say('net'))}</th>
                  <th class="number">{t(say('freight'))}</th>
                  {setup.demand !== null && <th class="number">{t(say('takes'))}</th>}
                  <td />
                </tr>
              </thead>
              <tbody>
                {destinationsFor(setup, crop).map((destination) => (
                  <Route key={destination} {...props} destination={destination} />
                ))}
              </tbody>
            </table>
          ))}
        </Scroll>
      )}
      <div class="row end">
        <p class="grow soft" role="status">
          {news}
        </p>
        <Button
          label={say('shipBest', { net: signed(netOfLoads(setup, best)) })}
          look="primary"
          autofocus
          disabled={best.length === 0}
          onClick={() => farmhand(shipAll)}
        />
      </div>
    </Dialog>
  );
}
