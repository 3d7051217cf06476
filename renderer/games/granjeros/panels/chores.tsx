import { useMemo } from 'preact/hooks';
import { Icon } from '#renderer/kit/icon.tsx';
import { t } from '#renderer/kit/session.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import type { Drawing } from '#shared/games/granjeros/art/drawing.ts';
import type { Plant } from '#shared/games/granjeros/art/plants.ts';
import { barn, basket, coin, lorry, tank, wateringCan } from '#shared/games/granjeros/art/things.ts';
import { say as sayRules } from '#shared/games/granjeros/messages.ts';
import { harvestAll, shipAll, waterAll } from '#shared/games/granjeros/rules/chores.ts';
import { work } from '#shared/games/granjeros/rules/work.ts';
import { netOfLoads } from '#shared/games/granjeros/rules/trade.ts';
import { wasteOf } from '#shared/games/granjeros/rules/wasted-seed.ts';
import type { Farm, GranjerosAction, GranjerosSetup } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import type { Result } from '#shared/result.ts';
import { Art } from '../art';
import type { Farmhand } from '../farmhand';
import { say, sayLetter } from '../messages';
import { sowAll, thirstOf } from '../orders';
import { signed } from './signed';
import { EndTurn, Tool, type ToolProps } from './tool';

export type Place = 'shipping' | 'shop';

interface ChoresProps {
  readonly setup: GranjerosSetup;
  /** Null while no person is to move. */
  readonly farm: Farm | null;
  readonly plants: readonly Plant[];
  readonly crop: number;
  readonly field: number;
  readonly farmhand: Farmhand;
  onOpen(place: Place): void;
}

type ChoreName = 'sowAll' | 'waterAll' | 'harvestAll' | 'shipAll';

type Outlook = Pick<ToolProps, 'outlook' | 'brief' | 'short'>;

function sowingOutlook(setup: GranjerosSetup, farm: Farm, action: Extract<GranjerosAction, { type: 'sow' }>): Outlook {
  const count = action.plots.length;
  const coins = count * itemAt(setup.crops, action.crop).cost;
  const step = work(setup, farm, action);
  const short = step.ok && wasteOf(setup, step.state, action.crop).plots > 0;
  const brief = (
    <>
      {short ? <Icon shape="warning" /> : `×${t(count)} · `}
      {signed(-coins)}
      <Art of={coin} />
    </>
  );
  return { outlook: t(say(short ? 'sowingWastes' : 'sowingCosts', { count, coins })), brief, short };
}

function outlookOf(setup: GranjerosSetup, farm: Farm, action: GranjerosAction): Outlook {
  if (action.type === 'sow') {
    return sowingOutlook(setup, farm, action);
  }
  if (action.type === 'ship') {
    return { outlook: t(say('plusCoins', { coins: netOfLoads(setup, action.loads) })) };
  }
  if (action.type === 'water') {
    const water = thirstOf(setup, farm, action.plots);
    const short = water > farm.water;
    return { outlook: t(say(short ? 'waterShort' : 'waterTaken', { water, missing: water - farm.water })), short };
  }
  return 'plots' in action ? { outlook: t(sayRules('plots', { count: action.plots.length })) } : {};
}

export const lettered = ['sowAll', 'waterAll', 'harvestAll', 'shipAll', 'shipping', 'shop'] as const;

/** A button and a key for each thing that a turn of the assignment's rules is made of. */
export function Chores({ setup, farm, plants, crop, field, farmhand, onOpen }: ChoresProps) {
  const orders: Record<ChoreName, (setup: GranjerosSetup, farm: Farm) => Result<GranjerosAction>> = {
    sowAll: (rules, own) => sowAll(rules, own, crop, field),
    waterAll: (rules, own) => waterAll(rules, own),
    harvestAll,
    shipAll,
  };
  const use = (name: (typeof lettered)[number]) =>
    name === 'shipping' || name === 'shop' ? onOpen(name) : farmhand(orders[name]);
  const tool = (name: (typeof lettered)[number]) => ({
    name,
    label: say(name),
    hint: say(`${name}Hint`),
    letter: sayLetter(name),
    onUse: () => use(name),
  });
  // Finding the best loads is a search over every route, too slow to repeat for each seed that is chosen.
  const shipment = useMemo(() => farm && shipAll(setup, farm), [farm]);
  const chore = (name: ChoreName, art: Drawing) => {
    const planned = name === 'shipAll' ? shipment : farm && orders[name](setup, farm);
    const outlook = farm && planned?.ok ? outlookOf(setup, farm, planned.value) : {};
    return <Tool {...tool(name)} art={art} idle={!planned?.ok} outlook="" {...outlook} />;
  };

  useKeys(({ key }) => {
    const name = lettered.find((one) => key.toUpperCase() === t(sayLetter(one)));
    if (name) {
      use(name);
    }
    return name !== undefined;
  });

  return (
    <>
      <div class="granjeros-chores">
        {chore('sowAll', itemAt(plants, crop).emblem)}
        {chore('waterAll', wateringCan)}
        {chore('harvestAll', basket)}
        {chore('shipAll', lorry)}
        <Tool {...tool('shipping')} art={barn} idle={!farm} />
        <Tool {...tool('shop')} art={tank} idle={!farm} />
      </div>
      <EndTurn idle={!farm} farmhand={farmhand} />
    </>
  );
}
