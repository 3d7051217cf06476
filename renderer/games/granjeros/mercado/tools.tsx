import { useMemo } from 'preact/hooks';
import { t } from '#renderer/kit/session.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import { map, stall } from '#shared/games/granjeros/art/mercado.ts';
import type { Plant } from '#shared/games/granjeros/art/plants.ts';
import { tank, wateringCan } from '#shared/games/granjeros/art/things.ts';
import { waterBest, waterNeeded } from '#shared/games/granjeros/mercado/farmhands.ts';
import { takingsOfAll } from '#shared/games/granjeros/mercado/prices.ts';
import { deliverable, sellAll } from '#shared/games/granjeros/mercado/sell-all.ts';
import { currentFarm } from '#shared/games/granjeros/rules/plots.ts';
import { work } from '#shared/games/granjeros/rules/work.ts';
import type { Farm, MercadoView } from '#shared/games/granjeros/types.ts';
import { itemAt, sum } from '#shared/lists.ts';
import { inMercado, type Farmhand } from '../farmhand';
import { say as sayFarm, sayLetter as sayFarmLetter } from '../messages';
import { EndTurn, Tool } from '../panels/tool';
import { say, sayLetter } from './messages';
import { deliverOne, shipOne, sowOne } from './orders';

interface ToolsProps {
  readonly view: MercadoView;
  /** Null while no person here is to move. */
  readonly farm: Farm | null;
  readonly plants: readonly Plant[];
  readonly crop: number;
  readonly field: number;
  readonly farmhand: Farmhand;
  readonly mapShown: boolean;
  onMap(): void;
  onShop(): void;
}

export const ordered = ['sowOne', 'shipOne', 'deliver', 'sellAll', 'water'] as const;

/** What selling everything would bring now; null if nothing can be sold. */
function takingsOf(view: MercadoView): number | null {
  const plan = sellAll(view);
  const loads = plan.ok ? plan.value.flatMap((action) => (action.type === 'ship' ? action.loads : [])) : null;
  return loads && takingsOfAll(view.mercado, loads) + sum(deliverable(view).map(({ pays }) => pays));
}

/** Mercado's buttons and keys. Watering has a button only while water is short. */
export function Tools({ view, farm, plants, crop, field, farmhand, mapShown, onMap, onShop }: ToolsProps) {
  const orders = {
    sowOne: inMercado((now) => sowOne(now, crop, field)),
    shipOne: inMercado((now) => shipOne(now, crop)),
    deliver: inMercado((now) => deliverOne(now, crop)),
    sellAll: inMercado(sellAll),
    water: inMercado((now) => waterBest(now, currentFarm(now))),
  };
  useKeys(({ key }) => {
    const name = ordered.find((one) => key.toUpperCase() === t(sayLetter(one)));
    if (name) {
      farmhand(orders[name]);
    } else if (key.toUpperCase() === t(sayFarmLetter('shop'))) {
      onShop();
    } else {
      return false;
    }
    return true;
  });

  const words = (name: 'sowOne' | 'sellAll' | 'water' | 'map') => ({
    name,
    label: say(name),
    hint: say(`${name}Hint`),
    letter: sayLetter(name),
  });
  const sowing = farm && sowOne(view, crop, field);
  const canSow = farm && sowing?.ok && sowing.value.type === 'sow' && work(view.setup, farm, sowing.value).ok;
  const takings = useMemo(() => farm && takingsOf(view), [view, farm]);
  const missing = farm ? waterNeeded(view.setup, farm) - farm.water : 0;
  return (
    <>
      <div class="granjeros-chores">
        {missing > 0 && (
          <Tool
            {...words('water')}
            art={wateringCan}
            outlook={t(sayFarm('waterShort', { missing }))}
            short
            onUse={() => farmhand(orders.water)}
          />
        )}
        <Tool
          {...words('sowOne')}
          art={itemAt(plants, crop).emblem}
          idle={!canSow}
          repeats
          onUse={() => farmhand(orders.sowOne)}
        />
        <Tool
          {...words('sellAll')}
          art={stall}
          idle={takings === null}
          outlook={takings === null ? '' : t(sayFarm('plusCoins', { coins: takings }))}
          onUse={() => farmhand(orders.sellAll)}
        />
        <Tool {...words('map')} art={map} pressed={mapShown} onUse={onMap} />
        <Tool
          name="shop"
          label={sayFarm('shop')}
          hint={say('shopHint')}
          letter={sayFarmLetter('shop')}
          art={tank}
          idle={!farm}
          onUse={onShop}
        />
      </div>
      <EndTurn idle={!farm} farmhand={farmhand} />
    </>
  );
}
