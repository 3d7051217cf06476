import { useMemo } from 'preact/hooks';
import { t } from '#renderer/kit/session.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import { map, stall } from '#shared/games/granjeros/art/mercado.ts';
import type { Plant } from '#shared/games/granjeros/art/plants.ts';
import { coin, tank, wateringCan } from '#shared/games/granjeros/art/things.ts';
import { cropOf } from '#shared/games/granjeros/mercado/contracts.ts';
import { waterBest } from '#shared/games/granjeros/mercado/farmhands.ts';
import { takingsOfAll } from '#shared/games/granjeros/mercado/prices.ts';
import { deliverable, sellAll, shipBest, sowFree } from '#shared/games/granjeros/mercado/plans.ts';
import { waterNeeded } from '#shared/games/granjeros/rules/chores.ts';
import { currentFarm } from '#shared/games/granjeros/rules/plots.ts';
import { work } from '#shared/games/granjeros/rules/work.ts';
import type { Farm, GranjerosAction, MercadoView } from '#shared/games/granjeros/types.ts';
import { itemAt, sum } from '#shared/lists.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import { Art } from '../art';
import { inMercado, type Farmhand } from '../farmhand';
import { say as sayFarm, sayLetter as sayFarmLetter } from '../messages';
import { signed } from '../panels/signed';
import { EndTurn, Tool } from '../panels/tool';
import { say, sayLetter } from './messages';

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

/** The chosen crop's contract if it can be filled, or else any other that can. */
function deliverOne(view: MercadoView, crop: number): Result<GranjerosAction> {
  const crops = deliverable(view).map((contract) => cropOf(view.setup, contract));
  const filled = crops.includes(crop) ? crop : crops[0];
  return filled === undefined ? refuse(say('nothingToDeliver')) : ok({ type: 'deliver', crop: filled });
}

/** What selling everything would bring now; null if nothing can be sold. */
function takingsOf(view: MercadoView): number | null {
  const plan = sellAll(view);
  const loads = plan.ok ? plan.value.flatMap((action) => (action.type === 'ship' ? action.loads : [])) : null;
  return loads && takingsOfAll(view.mercado, loads) + sum(deliverable(view).map(({ pays }) => pays));
}

/** Mercado's buttons and keys. Watering has a button only while water is short. */
export function Tools({ view, farm, plants, crop, field, farmhand, mapShown, onMap, onShop }: ToolsProps) {
  const orders = {
    sowOne: inMercado((now) => sowFree(now, crop, 1, field)),
    shipOne: inMercado((now) => shipBest(now, crop, 1)),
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
  const works = (plan: Result<GranjerosAction>) =>
    farm !== null && plan.ok && plan.value.type !== 'end' && work(view.setup, farm, plan.value).ok;
  const takings = useMemo(() => farm && takingsOf(view), [view, farm]);
  const missing = farm ? waterNeeded(view.setup, farm) - farm.water : 0;
  return (
    <>
      <div class="granjeros-chores">
        {farm && missing > 0 && (
          <Tool
            {...words('water')}
            art={wateringCan}
            outlook={t(sayFarm('waterShort', { missing }))}
            idle={!works(waterBest(view, farm))}
            short
            onUse={() => farmhand(orders.water)}
          />
        )}
        <Tool
          {...words('sowOne')}
          art={itemAt(plants, crop).emblem}
          idle={!works(sowFree(view, crop, 1, field))}
          repeats
          onUse={() => farmhand(orders.sowOne)}
        />
        <Tool
          {...words('sellAll')}
          art={stall}
          idle={takings === null}
          outlook={takings === null ? '' : t(sayFarm('plusCoins', { coins: takings }))}
          brief={
            takings === null ? undefined : (
              <>
                {signed(takings)}
                <Art of={coin} />
              </>
            )
          }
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
